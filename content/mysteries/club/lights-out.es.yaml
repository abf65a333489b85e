title: Luces fuera
deed: el golpe al neón
opening: El letrero decía GARZA AZUL desde el fin de la ley seca. Anoche alguien le dio un golpe, y ahora dice GAR AZUL. Entra gente a preguntar qué es un gar.
meanwhile: Ha entrado otro por lo del letrero. Este dice que es gar de nacimiento.
means: [el taco de billar, la resortera, el palo de la escoba, el palo de golf, el pie de micrófono, la cachiporra]
ending: Arreglan las letras. La clientela baja un tercio.
