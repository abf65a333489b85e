title: Diamantes con hielo
deed: el robo de los diamantes
opening: La condesa dejó anoche sus diamantes en la caja fuerte de la casa, para que no se le metieran en la sopa. Lo que le devolvieron esta mañana lleva derritiéndose desde el desayuno.
meanwhile: Lo que queda del collar de la condesa ya cabe en un vaso. Ella insiste en lucirlo.
means: [la ganzúa, la sierra de joyero, el sacacorchos, el torno de dentista, la palanqueta, el cuchillo de carne]
ending: Los diamantes aparecen en una jarra de agua. La condesa resulta ser de Toledo, Ohio.
