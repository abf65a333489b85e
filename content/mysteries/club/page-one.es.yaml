title: Primera plana
deed: el asalto a la caja fuerte
opening: En la caja fuerte de la oficina había una foto del jefe de policía bailando entre las coristas. Anoche abrieron la caja, y la foto está en todos los quioscos de la ciudad.
meanwhile: El jefe de policía ha declarado que el de la foto no es él. También ha pedido seis copias.
means: [el estetoscopio, el taladro de mano, la palanca, la horquilla, el soplete, la llave maestra]
ending: El jefe de policía sale reelegido por goleada. Son las piernas.
