title: The Black Orchid
deed: the beheading
opening: Lady Harrowby's orchid flowers once in twenty years, and last night the flower was cut off. A man has come from Kew. He is being shown the pot.
meanwhile: The man from Kew has finished with the pot, and is being shown where the pot usually stands.
means: [the razor, the sabre, the cigar cutter, the pair of grape scissors, the sickle, the cake knife]
ending: The bloom is found in a tooth glass. The man from Kew says that it is an iris.
