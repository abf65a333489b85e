title: The Harrowby Emerald
deed: the theft
opening: The Harrowby Emerald has been in the family since an ancestor found it in somebody else's luggage. Its case was opened last night, and now holds a pickled walnut.
meanwhile: The man from the insurance has come about the emerald. He has valued the walnut twice.
means: [the hatpin, the corkscrew, the button hook, the oyster knife, the tuning fork, the pair of sugar tongs]
ending: The emerald is recovered from a jar of bath salts. The walnut is kept, having been more admired.
