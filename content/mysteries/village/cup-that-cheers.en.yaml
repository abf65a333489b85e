title: The Cup That Cheers
deed: the theft
opening: The Dunnock Challenge Cup has been presented every year since 1887, usually to the same family. Its cabinet was forced on the eve of the show. In its place is an egg cup.
meanwhile: The family who usually win the cup have asked whether they might have the egg cup engraved.
means: [the trowel, the tent peg, the cake slice, the hoof pick, the pair of barbecue tongs, the shoehorn]
ending: The cup is found in the bran tub. The egg cup is awarded anyway, for Best Newcomer.
