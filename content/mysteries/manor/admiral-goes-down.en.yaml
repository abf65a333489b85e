title: The Admiral Goes Down
deed: the scuttling
opening: The Admiral was to review the lake this morning from the family punt. It had been holed in the night. He saluted until the water reached his hat.
meanwhile: The Admiral is still in the lake. He will not leave his ship, and his lunch is being floated out.
means: [the chisel, the boathook, the ice axe, the skewer, the hand drill, the golf club]
ending: The Admiral wades ashore, and says that it was his best command.

