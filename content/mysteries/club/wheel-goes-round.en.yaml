title: The Wheel Goes Round
deed: the fix
opening: The roulette wheel that the Heron doesn't have has come up seventeen on fourteen spins running. Somebody got inside it last night, and the management is lying down.
meanwhile: The wheel has come up seventeen again. There is a line around the block for a room that doesn't exist.
means: [the magnet, the watch spring, the nail file, the guitar pick, the bobby pin, the razor blade]
ending: The wheel is put back the way it was. Now it's crooked for the house again, and everyone feels safer.
