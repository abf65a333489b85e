title: Las memorias del obispo
deed: el robo de las memorias
opening: El obispo ha escrito sus memorias, y se ha acordado de todo. El único ejemplar estaba bajo llave en su baúl. Anoche abrieron el baúl, y faltan los capítulos del cuatro al diecinueve.
meanwhile: El obispo dice que puede reescribir los capítulos, y que se ha acordado de más. Dos invitados han preguntado por los trenes.
means: [el limpiacascos, la llave de la lata de sardinas, el cincel, la aguja de ganchillo, la bayoneta, el calzador]
ending: Los capítulos aparecen dentro de una chimenea. A todos les duele enterarse de que no salen.
