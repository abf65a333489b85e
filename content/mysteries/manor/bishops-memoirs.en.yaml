title: The Bishop's Memoirs
deed: the theft of the memoirs
opening: The Bishop has written his memoirs, and has remembered everything. The only copy was locked in his trunk. The trunk was opened last night, and chapters four to nineteen are gone.
meanwhile: The Bishop says that he can write the chapters again, and has remembered some more. Two guests have asked about trains.
means: [the hoof pick, the sardine key, the chisel, the crochet hook, the bayonet, the shoehorn]
ending: The chapters are found up a chimney. Everybody is hurt to learn that they are not in them.
