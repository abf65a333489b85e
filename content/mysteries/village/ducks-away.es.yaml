title: Patos al agua
deed: la suelta de patos
opening: Mil patos de goma numerados esperaban en la presa la carrera de hoy. Ayer por la tarde alguien cortó la red. Se cree que los primeros ya han llegado al mar.
meanwhile: Los guardacostas han llamado por lo de los patos. El 637 va muy bien.
means: [la navaja, la podadera, el cortapizzas, la guadaña, el cúter, el cuchillo del queso]
ending: El ganador aparece en Noruega, y se le envía su vale.
