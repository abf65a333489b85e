title: Muerte de un calabacín
deed: el calabacinicidio
opening: Goliat pesaba sesenta y un kilos, y se esperaba que batiera el récord del condado. Ayer por la tarde lo dejaron en la carpa de las hortalizas, bajo un edredón. No describiremos lo que se encontró.
meanwhile: Se ha abierto un libro de condolencias por Goliat. Se ruega no usarlo para recetas.
means: [el cuchillo del pan, el plantador, el palo de críquet, el rodillo de amasar, el tenedor de jardín, el mazo de la carpa]
ending: Goliat se convierte en setenta frascos de conserva, y gana el primer premio en esa categoría.
