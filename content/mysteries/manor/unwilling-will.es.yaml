title: Última voluntad, a la fuerza
deed: el hurto
opening: El nuevo testamento iba a firmarse a mediodía. Anoche alguien forzó la caja de las escrituras, y solo dejó dentro la parte que habla del loro.
meanwhile: Como el testamento no aparece, los parientes han empezado a ser amables con el loro.
means: [el atizador, el sacabotas, el tenedor de tostar, la palita de jardín, el abrecartas, la tenacilla de rizar]
ending: El testamento aparece dentro del piano. De todos modos, lo hereda todo el loro.
