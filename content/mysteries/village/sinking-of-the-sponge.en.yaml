title: The Sinking of the Sponge
deed: the sabotage
opening: The Jubilee Cake was a scale model of the church, and took five weeks. Yesterday evening it was got at. The judge has had one bite of the tower, and has asked to be taken home.
meanwhile: The cake judge is sitting up, and has taken a little water. He has given the tower four out of ten.
means: [the salt cellar, the mustard pot, the icing syringe, the pepper mill, the plant sprayer, the oil can]
ending: The nave proves to be unaffected, and feeds two hundred.
