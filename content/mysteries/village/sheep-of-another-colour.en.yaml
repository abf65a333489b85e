title: A Sheep of Another Colour
deed: the dyeing
opening: Princess, the favourite for Best Ewe, was white until yesterday evening. She is now mauve. Her owner is being comforted, and she herself seems pleased.
meanwhile: Princess has been washed twice, and is now lilac. The other ewes have started standing like her.
means: [the watering can, the paint roller, the sponge, the water pistol, the pastry brush, the mop]
ending: Princess is entered under Floral Art, and comes second.
