title: Exit, Pursued by a Chandelier
deed: the near miss
opening: The chandelier came down on table one last night, four seconds after the mayor left it to complain about the view. The chain had been worked on.
meanwhile: The mayor has phoned about the chandelier. He would like the same table next week, now that it has a view.
means: [the rat-tail file, the pipe wrench, the cold chisel, the coping saw, the claw hammer, the car jack]
ending: The mayor tells it at every dinner for years, and each time he's sitting there a little longer.
