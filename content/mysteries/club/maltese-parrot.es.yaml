title: El loro maltés
deed: el secuestro
opening: El loro del club lleva diez años junto al teléfono, y tiene una memoria estupenda. El lunes debe declarar ante un gran jurado. Anoche forzaron su jaula, y él no está dentro.
meanwhile: Suena el teléfono, una voz dice «Lorito bonito» y se corta. Así que el loro sigue vivo.
means: [el tenedor de ostras, la baqueta, el tacón de aguja, la cuchara de cóctel, la navaja, la llave de afinar]
ending: El loro aparece en un hotel al otro lado del río. Se acoge a su derecho a guardar silencio.
