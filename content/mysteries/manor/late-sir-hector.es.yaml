title: El difunto sir Hector
deed: el asesinato
opening: Sir Hector Harrowby anunció anoche en la cena que tenía algo que decir de todos y cada uno. Lo han hallado en su escritorio, abatido de un golpe a la altura de «En primer lugar».
meanwhile: Ha aparecido el resto de las notas de sir Hector. Llegan hasta «En decimonoveno lugar», y desde entonces todos están muy callados.
means: [el candelabro, el mazo de cróquet, el busto de Milton, el tope de la puerta, la plancha, el lucio disecado]
ending: El discurso de sir Hector se lee en el funeral. Resulta que trataba de los desagües.
