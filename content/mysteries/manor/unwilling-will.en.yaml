title: The Unwilling Will
deed: the burglary
opening: The new will was to be signed at noon. Last night somebody forced the deed box, and left nothing in it but the part about the parrot.
meanwhile: With the will still missing, the relations have begun being nice to the parrot.
means: [the poker, the boot jack, the toasting fork, the trowel, the paper knife, the pair of curling tongs]
ending: The will turns up inside the piano. Everything goes to the parrot in any case.
