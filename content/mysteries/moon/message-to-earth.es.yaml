title: Un mensaje a la Tierra
deed: la emisión
opening: Anoche alguien forzó el transmisor, y ocho mil millones de personas disfrutaron de cuatro minutos de kazú. Las Naciones Unidas piden explicaciones.
meanwhile: Las Naciones Unidas siguen en espera. Lamento decir que nuestra música de espera es ahora el kazú.
means: [la tarjeta de acceso clonada, el juego de cables de arranque, el destornillador, la antena doblada, la ventosa, la palanca]
ending: La grabación llega al número uno en treinta países. A la base le piden un álbum.
