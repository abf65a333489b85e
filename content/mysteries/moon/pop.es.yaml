title: Plop
deed: el reventón
opening: Teníamos una lámina de plástico de burbujas, racionada a burbuja por cumpleaños. Anoche alguien las reventó todas. La tripulación lo lleva con entereza.
meanwhile: El jueves hay un cumpleaños. He estado ensayando decir «Plop», pero me dicen que no es lo mismo.
means: [el rodillo, la chincheta, el mazo de cocina, el compás, la grapadora, la bota lunar]
ending: Aparece una burbuja viva en una esquina. Tiene escolta.

