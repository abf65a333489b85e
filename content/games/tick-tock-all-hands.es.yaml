texts:
  title@28c3ef: 'Tic Tac: A cuatro manos'
  tagline@2fbd49: Cinco cajas en el fondo del mar, y esta vez cada cual tiene sus controles.
  roles.A.name@bd19ea: Artífice
  roles.A.blurb@f189ce: Tienes la caja y la mitad de sus controles. Si algo se mueve solo, di qué hizo.
  roles.B.name@48b796: Especialista
  roles.B.blurb@2a0cf0: Tienes el manual y un panel conectado a la caja. Pregunta antes de tocar, y vuelve a preguntar después.
  intro@54218d: |
    Al ferri nocturno se le han caído cinco cajas por la borda, y Objetos Perdidos ha pedido prestado un submarino muy pequeño.

    **{A}** sale hasta cada caja y le enchufa un cable. **{B}** se queda a bordo con el manual y, por una vez, un panel lleno de perillas.
    Haga lo que haga una persona, suele ser la otra quien ve lo que pasa.

    Hay seis módulos nuevos, y ninguno se resuelve a solas.
  levels.shallows.title@7c1326: Donde se hace pie
  levels.shallows.keyName@6059a4: Llave del Periscopio
  levels.kelp.title@38fefe: Algo entre las algas
  levels.kelp.keyName@927004: Llave de la Sonda
  levels.engine-trouble.title@de7bf6: Avería en las máquinas
  levels.engine-trouble.keyName@0032c8: Llave de Paso
  levels.captains-safe.title@f182d6: La caja fuerte del capitán
  levels.captains-safe.keyName@ab04c1: Llave del Capitán
  levels.the-deep-end.title@a9f04f: Tocar fondo
  levels.the-deep-end.keyName@5b665a: Llave del Aire Fresco
