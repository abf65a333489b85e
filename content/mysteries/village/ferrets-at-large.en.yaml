title: Ferrets at Large
deed: the ferret breakout
opening: Yesterday evening somebody opened the cages of all fourteen racing ferrets. Nine have been recovered, three of them from the brass band.
meanwhile: "Ferret update: eleven. Would the gentleman who left the beer tent rather quickly please check his trousers."
means: [the pair of secateurs, the crochet hook, the pair of pliers, the skewer, the pair of nail scissors, the bottle opener]
ending: The last ferret gives itself up at harvest festival, from inside the organ.
