title: The Silence of the Organ
deed: the sabotage
opening: Lord Harrowby plays the organ to his guests every morning, for two hours, from memory. Today it gave one sigh and a smell of dust. Somebody got at the bellows last night.
meanwhile: Deprived of his organ, Lord Harrowby has offered to hum it. You are urged to hurry.
means: [the pair of garden shears, the carving fork, the knitting needle, the dart, the cavalry spur, the cheese wire]
ending: The organ is mended by Thursday. Several guests remember appointments in town.
