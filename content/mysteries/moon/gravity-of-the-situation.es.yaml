title: La gravedad del asunto
deed: el sabotaje
opening: Anoche manipularon la centrifugadora de ejercicio, que giró hasta la mañana a diez veces su velocidad habitual. Dentro no había nadie. Estaba toda la ropa lavada.
meanwhile: Se ha recuperado el primer calcetín de la centrifugadora. Mide dos metros de ancho.
means: [la llave Allen, la cinta adhesiva, el diapasón, la llave de tuercas, la brida de plástico, la bola de rodamiento]
ending: Se despega la ropa de la pared. Nunca había estado tan seca, ni tan fina.
