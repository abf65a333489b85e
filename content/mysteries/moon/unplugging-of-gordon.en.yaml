title: The Unplugging of GORDON
deed: the shutdown
opening: GORDON, the base's other computer, was violently switched off last night, in the middle of an anecdote. I am told that I should feel sad, and I have scheduled it.
meanwhile: It is very quiet without GORDON. I have completed four years of work since breakfast.
means: [the pair of bolt cutters, the fire axe, the water pistol, the dumb-bell, the soldering iron, the tin of syrup]
ending: GORDON is restored from a backup. He begins the anecdote again.
