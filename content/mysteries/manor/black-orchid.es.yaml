title: La orquídea negra
deed: la decapitación
opening: La orquídea de Lady Harrowby florece cada veinte años, y anoche le cortaron la flor. Ha venido un experto de Kew. Le están enseñando la maceta.
meanwhile: El experto de Kew ha terminado con la maceta, y ahora le enseñan dónde suele estar la maceta.
means: [la navaja, el sable, el cortapuros, la tijera de uvas, la hoz, el cuchillo de pastel]
ending: La flor aparece en un vaso. El experto dice que es un lirio.
