title: Suggestions Welcome
deed: the break-in
opening: The suggestion box has been sealed since the base opened, for morale. It was forced last night, and the suggestions are loose. Many are about me.
meanwhile: More suggestions have been found. One says only "Less MABEL", which is not even a sentence.
means: [the chisel, the butter knife, the drill bit, the pair of tweezers, the ice axe, the steel ruler]
ending: I have considered all the suggestions. It took no time at all.
