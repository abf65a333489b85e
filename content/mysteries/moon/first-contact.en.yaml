title: First Contact
deed: the hoax
opening: Last night a message appeared on the outside of the big window, in an unknown script. Earth has cancelled all leave. Seen from the other side, it says WASH ME.
meanwhile: Earth's finest linguists have sent a first translation of the window. They think that it is a poem about loss.
means: [the squeegee, the selfie stick, the ski pole, the mop, the spatula, the pool cue]
ending: The window is washed. Earth keeps the committee that it formed.
