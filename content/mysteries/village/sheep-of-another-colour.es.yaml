title: La oveja malva
deed: el teñido
opening: Princesa, favorita a Mejor Oveja, fue blanca hasta ayer por la tarde. Ahora es malva. A su dueño lo están consolando, y ella parece encantada.
meanwhile: A Princesa la han lavado dos veces, y ahora es lila. Las otras ovejas han empezado a imitarle la postura.
means: [la regadera, el rodillo de pintar, la esponja, la pistola de agua, el pincel de repostería, la mopa]
ending: Princesa compite en Arte Floral, y queda segunda.
