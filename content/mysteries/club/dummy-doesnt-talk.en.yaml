title: The Dummy Doesn't Talk
deed: the kidnapping
opening: Little Mortimer is three feet of pine and the brains of the ventriloquist act. Last night his trunk was forced. His partner is too upset to move his lips.
meanwhile: An envelope has come for the ventriloquist. There's nothing in it but a little sawdust, and he has had to be held.
means: [the shoehorn, the bayonet, the pair of ice tongs, the boat hook, the hatchet, the letter opener]
ending: Mortimer turns up at the bus depot. He won't discuss it.
