title: Un seto muy grosero
deed: la poda
opening: El jurado del Pueblo Mejor Cuidado iba a admirar hoy el seto en forma de pavo real que hay a la entrada de la feria. Ayer por la tarde le dieron otra forma. Somos un boletín familiar.
meanwhile: Se ha cubierto el seto con una sábana. La opinión general es que así es peor.
means: [la tijera de setos, el serrucho de podar, el cuchillo de trinchar, la esquiladora, la hoz, la tijera de cocina]
ending: El jurado concede la plata, con mención especial al vigor.
