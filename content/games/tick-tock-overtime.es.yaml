texts:
  title@95017c: 'Tic Tac: Horas extra'
  tagline@4b009d: Cinco cajas más, y a casa.
  roles.A.name@bd19ea: Artífice
  roles.A.blurb@ad59ba: Estas cajas parpadean, giran y contestan. Lee en voz alta también las lucecitas.
  roles.B.name@48b796: Especialista
  roles.B.blurb@56841e: Esta es la edición nocturna del manual. Olvida todo lo que aprendiste de día.
  intro@3d9c52: |
    Se corrió la voz de lo del restaurante, y ahora llevan el turno de noche en Objetos Perdidos.
    Ya tenían el abrigo puesto cuando llegó el último tren con cinco cajas sin dueño, todas haciendo tictac.

    **{A}** se queda con las cajas. **{B}**, con el manual nocturno, donde todas las reglas han cambiado y hay tres módulos nuevos.

    La cuarta caja perdona un fallo. La quinta, ninguno.
  levels.coats-off.title@475f66: Fuera abrigos
  levels.coats-off.keyName@e771b7: Llave del Guardarropa
  levels.signal-box.title@de380a: La caseta de señales
  levels.signal-box.keyName@f3ca46: Llave de las Señales
  levels.small-hours.title@a805f3: De madrugada
  levels.small-hours.keyName@ac6ab3: Llave del Eco
  levels.double-shift.title@12e7ff: Doble turno
  levels.double-shift.keyName@036d4d: Llave del Café Frío
  levels.first-train.title@50afa1: El primer tren a casa
  levels.first-train.keyName@cf8b9d: Llave del Amanecer
