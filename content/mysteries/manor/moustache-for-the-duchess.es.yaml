title: Un bigote para la duquesa
deed: el ultraje
opening: El retrato de la primera duquesa debía descubrirse hoy ante un ministro. Así se hizo. Por la noche le había salido bigote, y le favorece.
meanwhile: El ministro ha vuelto a mirar a la duquesa. Cree que fueron juntos al colegio.
means: [el cepillo de botas, el corcho quemado, el marcador, el lápiz de cejas, el pincel de repostería, la pluma de ganso]
ending: Viene un señor de la National Gallery a quitar el bigote, y encuentra debajo otro más antiguo.
