title: El hundimiento del bizcocho
deed: el sabotaje
opening: El pastel del Jubileo era una maqueta de la iglesia, y llevó cinco semanas. Ayer por la tarde alguien le metió mano. El juez ha probado un bocado del campanario, y ha pedido que lo lleven a casa.
meanwhile: El juez de los pasteles ya se incorpora, y ha tomado un poco de agua. Le ha dado al campanario un cuatro.
means: [el salero, el tarro de mostaza, la jeringa de repostería, el molinillo de pimienta, el rociador de plantas, la aceitera]
ending: La nave resulta estar intacta, y da de comer a doscientas personas.
