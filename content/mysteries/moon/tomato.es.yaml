title: El tomate
deed: la abducción
opening: Al cabo de tres años, el invernadero dio un tomate. Tenía nombre y jefe de prensa. Desde anoche hay un tallo.
meanwhile: El jefe de prensa del tomate ha hecho un llamamiento. Fue muy emotivo, y pidió que nadie mencione la albahaca.
means: [el bisturí, el cortaúñas, el brazo de agarre, el pelacables, el hilo dental, la tijera de podar]
ending: El tomate aparece ileso, dentro de un calcetín. Se lo comen el viernes, con todos los honores.
