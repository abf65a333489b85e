title: El último café
deed: el robo
opening: Había una bolsa de café de verdad en la Luna, y se guardaba para el aniversario. Anoche abrieron su cámara acorazada. El próximo envío llega dentro de doscientos seis días.
meanwhile: La tripulación lleva unas horas sin la perspectiva del café. Dos personas han dejado de usar verbos.
means: [la llave dinamométrica, el cortador láser, el martillo de rocas, el imán, el taladro de muestras, la cuchara-tenedor de titanio]
ending: Se recupera el café, menos una taza. Se reparte con pipeta.
