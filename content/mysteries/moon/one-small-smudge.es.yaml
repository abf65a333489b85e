title: Un pequeño borrón para el hombre
deed: el acto vandálico
opening: La primera huella en la Luna se guarda ahora bajo techo, tras un cristal, para las visitas. Anoche alguien levantó el cristal y le puso deditos a la huella.
meanwhile: Una escuela de la Tierra ha pedido una foto de la huella. He dicho que está nublado.
means: [el pincel, la cucharita, la pala de muestras, el cepillo de dientes, el lápiz táctil, el tee de golf]
ending: No se informa a la Tierra. Las visitas se duplican.
