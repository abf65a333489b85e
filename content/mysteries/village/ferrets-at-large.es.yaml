title: Hurones en fuga
deed: la suelta de hurones
opening: Ayer por la tarde alguien abrió las jaulas de los catorce hurones de carreras. Se han recuperado nueve, tres de ellos del interior de la banda de música.
meanwhile: "Última hora de los hurones: once. Se ruega al caballero que salió tan deprisa de la carpa que se revise los pantalones."
means: [la tijera de podar, la aguja de ganchillo, el alicate, la brocheta, la tijerita de uñas, el abrebotellas]
ending: El último hurón se entrega en la fiesta de la cosecha, desde dentro del órgano.
