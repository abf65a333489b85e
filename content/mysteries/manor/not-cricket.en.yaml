title: Not Cricket
deed: the nobbling
opening: The House plays the Village today, and Lord Harrowby's lucky bat has never been out before tea. Last night it was weakened by an expert, and it has come apart in his hands like a biscuit.
meanwhile: The Village has won the toss. Lord Harrowby is going round the house, swinging things.
means: [the fretsaw, the gimlet, the bread knife, the rasp, the cheese scoop, the pruning hook]
ending: Lord Harrowby bats with a warming pan, and makes fifty.
