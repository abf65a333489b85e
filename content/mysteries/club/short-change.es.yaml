title: Gato por liebre
deed: el timo
opening: El premio del maratón de baile eran cinco mil dólares, en una urna de cristal cerrada con llave hasta anoche. Tras nueve días de pie, los ganadores han recibido cinco mil cupones de sopa.
meanwhile: Los ganadores del maratón siguen meciéndose en el vestíbulo. Nadie se atreve a quitarles el disco.
means: [el cortavidrios, el destornillador, la espátula, la percha, el cuchillo de mantequilla, el abrelatas]
ending: Los ganadores reciben su dinero, y duermen durante toda la entrega. Se quedan con la sopa.
