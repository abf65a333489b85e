title: Mutis, con lámpara detrás
deed: el atentado fallido
opening: La lámpara de cristal cayó anoche sobre la mesa uno, cuatro segundos después de que el alcalde se levantara a quejarse de las vistas. Alguien había trabajado la cadena.
meanwhile: Ha llamado el alcalde por lo de la lámpara. Quiere la misma mesa la semana que viene, ahora que tiene vistas.
means: [la lima redonda, la llave de tubos, el cortafrío, la sierra de marquetería, el martillo de carpintero, el gato del auto]
ending: El alcalde lo cuenta durante años en todas las cenas, y cada vez tarda un poco más en levantarse.
