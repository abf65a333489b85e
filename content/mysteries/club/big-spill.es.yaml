title: El gran derrame
deed: el derrame
opening: El último barril de whisky de antes de la guerra era lo único auténtico de la Garza. Anoche alguien lo agujereó. Los gatos del callejón cantan a tres voces.
meanwhile: El whisky ha llegado a la calle. Han tenido que mandar a casa a un caballo de la policía.
means: [el berbiquí, el hacha de incendios, el clavo de vía, el punzón, el gancho de carnicero, el dardo]
ending: La gerencia escurre la alfombra. Recibe buenas críticas.

