texts:
  title@0690c5: La taquilla
  tagline@a175e3: Día de fiesta, una fila que recorre el muelle y nunca bastantes monedas de cinco.
  roles.A.name@8a4056: Caja
  roles.A.blurb@5a1a3b: Tienes la caja y le das la espalda a la ventanilla. Pon el cambio en la bandeja y avisa de lo que escasea.
  roles.B.name@f27988: Ventanilla
  roles.B.blurb@aaba6c: Tienes la ventanilla y no ves la caja. Calcula el cambio, pídelo en voz alta y entrégalo.
  intro@2d6cd4: |
    El banco está cerrado, hace sol y el pueblo entero quiere pasear hasta la punta del muelle.

    En **Ventanilla** se suman las entradas y se pide el cambio. En **Caja** se buscan las monedas.
    El cambio exacto vale 10 puntos, y 5 más si lleva **el mínimo de monedas**.

    No derrochen las pequeñas. Si no hay forma de dar el cambio, el visitante se queda sin entrar,
    y al tercero que se vaya, la taquilla cierra.
  shifts.opening-time.title@4a905d: Hora de abrir
  shifts.opening-time.keyName@f46715: Llave de la Persiana
  shifts.opening-time.brief@f90877: Doce visitantes, de uno en uno, y una caja recién surtida.
  shifts.coach-party.title@2ce622: La excursión
  shifts.coach-party.keyName@28e69e: Llave de la Sombrilla
  shifts.coach-party.brief@f08de4: Hay tres esperando, y Ventanilla elige a quién atender. Las monedas de uno son el cambio de otro.
  shifts.fireworks-night.title@1f3459: Noche de fuegos
  shifts.fireworks-night.keyName@1b046a: Llave del Faro
  shifts.fireworks-night.brief@be579b: La recaudación se fue a la caja fuerte y les dejó las migajas. Miren a los tres antes de llamar a uno.
