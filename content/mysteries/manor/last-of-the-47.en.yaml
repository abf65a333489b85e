title: The Last of the '47
deed: the plundering
opening: The last bottle of the '47 port was being kept for a coronation or a death. Its cage in the cellar was forced last night, and the bottle now holds cold tea.
meanwhile: A wine merchant, called in to confirm the loss, has tasted the cold tea and offered ten guineas.
means: [the coal hammer, the skate, the tent peg, the nutcracker, the bicycle spanner, the umbrella]
ending: The port is found in a hot-water bottle, and is thought to have improved.
