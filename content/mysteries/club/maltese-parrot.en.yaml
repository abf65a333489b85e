title: The Maltese Parrot
deed: the snatch
opening: The club's parrot has sat by the telephone for ten years, and has a wonderful memory. He is due before a grand jury on Monday. His cage was jimmied last night, and he isn't in it.
meanwhile: The phone rings, and a voice says "Pretty boy" and is cut off. So the parrot is alive.
means: [the oyster fork, the drumstick, the stiletto heel, the cocktail spoon, the jackknife, the tuning key]
ending: The parrot is found in a hotel across the river. He takes the Fifth.
