title: Juego sucio
deed: la jugarreta
opening: Hoy la Casa juega al críquet contra el Pueblo, y el bate de la suerte de Lord Harrowby nunca ha caído antes del té. Anoche lo debilitó una mano experta, y se le ha deshecho entre los dedos como una galleta.
meanwhile: El Pueblo ha ganado el sorteo. Lord Harrowby recorre la casa blandiendo cosas, por probar.
means: [la sierra de calar, la barrena, el cuchillo del pan, la escofina, la cuchara del queso, la podadera]
ending: Lord Harrowby batea con un calentador de cama, y anota cincuenta.
