title: Sir Guy toma asiento
deed: la profanación
opening: La armadura de sir Guy llevaba siglos de pie en el rellano. Anoche la desmontaron, y la volvieron a montar sentada.
meanwhile: Una tía miope lleva una hora sentada junto a sir Guy, y lo tiene por el único hombre sensato de la casa.
means: [el abrelatas, la llave de la cama, el cuchillo de pescado, el estribo, la cuchara de tuétano, la tenaza]
ending: Dejan a sir Guy como está. Se opina que se lo ha ganado.
