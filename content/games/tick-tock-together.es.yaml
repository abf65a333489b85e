texts:
  title@b67542: Tic Tac a dúo
  tagline@007e13: Una caja que hace tictac de un lado de la mesa, y sus instrucciones del otro.
  roles.A.name@bd19ea: Artífice
  roles.A.blurb@f4a4b2: Tienes la caja en las manos, y ni idea de cómo funciona. Di lo que ves.
  roles.B.name@48b796: Especialista
  roles.B.blurb@835f0e: Sabes exactamente cómo funciona la caja, y no la has visto en tu vida. Pregunta.
  intro@3afec4: |
    Nadie en esta mesa pidió la caja de acero, pero ahí está, entre el pan y la vela, en plena cuenta regresiva.
    El camarero cree que es solo un simulacro. Aun así, ha adelantado su descanso.

    **{A}** tiene la caja. **{B}** tiene el manual que venía con ella. Cada cual con su pantalla, y a hablar.

    Cada paso en falso es un fallo, y acelera el reloj. Al tercero, estalla el confeti.
  levels.lvl1.title@58cd90: Échame un cable
  levels.lvl1.keyName@6bb022: Llave del Cable Rojo
  levels.lvl2.title@eb28e8: Para muestra, un botón
  levels.lvl2.keyName@001445: Llave del Gran Botón
  levels.lvl3.title@810bc1: Corazones y símbolos
  levels.lvl3.keyName@919f2d: Llave del Corazón
