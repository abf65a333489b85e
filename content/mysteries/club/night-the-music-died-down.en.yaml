title: The Night the Music Died Down
deed: the sabotage
opening: Last night the band was going out coast to coast on the radio, one time only. Forty million people tuned in and heard a man say "Is it on?" Somebody had cut the line.
meanwhile: Mail is coming in from all over the country. Most of it says yes, it was on.
means: [the pair of pliers, the cleaver, the straight razor, the cigar cutter, the pair of pinking shears, the pair of tin snips]
ending: The network gives the band another date. The man who said "Is it on?" gets his own show.
