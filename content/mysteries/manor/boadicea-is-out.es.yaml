title: Boadicea anda suelta
deed: el rapto porcino
opening: A Boadicea, tres veces cerda campeona del condado, la sacaron anoche de su pocilga con engaños, en vísperas de la feria. Lord Harrowby guarda cama, abrazado a su fotografía.
meanwhile: Alguien creyó ver a Boadicea en el camino, lo que ha ilusionado a Lord Harrowby y ofendido mucho al alcalde.
means: [la campanilla de la cena, la correa del perro, la cuerda de saltar, el cubo de la comida, el cazamariposas, la sombrilla]
ending: Boadicea aparece en la estación, en la sala de espera de primera clase. Vuelve a ganar la copa.
