title: La última copa de Big Augie
deed: el homicidio
opening: Big Augie Brandt era dueño del club, de la manzana y de dos jueces. Desde anoche está boca abajo sobre la recaudación de la semana y, por una vez, no la está contando.
meanwhile: Han llamado los dos jueces de Augie. Quieren saber de quién son ahora.
means: [el cubo del hielo, el pino de bolos, el sifón, el cenicero de latón, el sujetalibros, el salami congelado]
ending: Augie tiene el mayor funeral del año. Casi todos han venido a asegurarse.
