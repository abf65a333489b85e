title: La noche en que calló la música
deed: el sabotaje
opening: Anoche la orquesta iba a salir por radio de costa a costa, por una sola vez. Cuarenta millones de personas sintonizaron y oyeron a un hombre decir «¿Esto funciona?». Alguien había cortado la línea.
meanwhile: Llegan cartas de todo el país. Casi todas le contestan al hombre del micrófono que sí, que se oía.
means: [el alicate, el hacha de carnicero, la navaja de afeitar, el cortapuros, la tijera dentada, la cizalla de hojalatero]
ending: La cadena le da otra fecha a la orquesta. Al hombre que dijo «¿Esto funciona?» le dan su propio programa.
