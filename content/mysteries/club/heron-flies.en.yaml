title: The Heron Flies
deed: the heist
opening: The heron over the bar is two feet of solid silver with a sapphire for an eye. It left last night. There is a bolt where it stood, and a lot of people looking at their drinks.
meanwhile: Somebody has hung a hat on the bolt where the heron stood. The regulars keep toasting it anyway.
means: [the monkey wrench, the hacksaw, the tire iron, the ice pick, the bottle opener, the nail file]
ending: The heron comes home in a laundry cart. The jeweller says that it's tin, and everybody agrees not to have heard.
