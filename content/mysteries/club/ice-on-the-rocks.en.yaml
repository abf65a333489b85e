title: Ice on the Rocks
deed: the diamond job
opening: The Countess checked her diamonds in the house strongbox last night, to keep them out of the soup. What she got back this morning has been melting since breakfast.
meanwhile: What is left of the Countess's necklace now fits in a highball glass. She is wearing it anyway.
means: [the lock pick, the jeweller's saw, the corkscrew, the dentist's drill, the pry bar, the steak knife]
ending: The diamonds turn up in a pitcher of water. The Countess turns out to be from Toledo.
