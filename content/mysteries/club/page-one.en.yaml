title: Page One
deed: the safecracking
opening: There was a photograph in the office safe, of the police commissioner in the chorus line. The safe was cracked last night, and the picture is on every news-stand in town.
meanwhile: The commissioner has issued a statement that it isn't him. He has also asked for six copies.
means: [the stethoscope, the hand drill, the crowbar, the hairpin, the blowtorch, the skeleton key]
ending: The commissioner is re-elected by a landslide. It's the legs.
