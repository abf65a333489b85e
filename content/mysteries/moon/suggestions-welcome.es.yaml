title: Se aceptan sugerencias
deed: el asalto al buzón
opening: El buzón de sugerencias estaba sellado desde la inauguración, por la moral. Anoche lo forzaron, y las sugerencias andan sueltas. Muchas son sobre mí.
meanwhile: Han aparecido más sugerencias. Una dice solo «Menos MABEL», que ni siquiera es una oración.
means: [el cincel, el cuchillo de mantequilla, la broca, la pinza, el piolet, la regla de acero]
ending: He considerado todas las sugerencias. No me llevó nada de tiempo.
