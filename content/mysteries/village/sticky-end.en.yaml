title: A Sticky End
deed: the jam fraud
opening: The entries for Best Raspberry Jam are judged blind, and kept in a locked cabinet. It was opened on the eve of the show, and first prize has gone to a jar from the supermarket, with the price still on.
meanwhile: The jam judge stands by her decision, and has asked which aisle.
means: [the butter knife, the screwdriver, the knitting needle, the palette knife, the meat skewer, the tyre lever]
ending: The supermarket has written to thank us, and is entering again next year.
