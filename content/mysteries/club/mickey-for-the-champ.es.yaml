title: Dulces sueños, campeón
deed: el dopaje
opening: Kid Dynamite pasó anoche a tomar un vaso de leche antes de la pelea por el título. Desde entonces duerme en la tarima de la orquesta, y sonríe.
meanwhile: Kid se ha dado la vuelta dormido. Su representante le dice a la prensa que es juego de piernas.
means: [el cuentagotas, la petaca, el anillo hueco, el atomizador de perfume, la pluma estilográfica, la jeringa de cocina]
ending: Kid despierta el jueves, como nuevo, y se retira invicto.
