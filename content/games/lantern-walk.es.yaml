texts:
  title@a1a3f7: Paseo de faroles
  tagline@d329c3: La fiesta empieza al anochecer, y quien lleva los fósforos se ha perdido entre los setos.
  roles.A.name@1e89ce: Caminante
  roles.A.blurb@2f08bb: Recorres el laberinto y solo ves el lugar que pisas. Di por dónde hay paso y qué encuentras.
  roles.B.name@eb454b: Guía
  roles.B.blurb@57ea20: Tienes el mapa, pero tu pareja no aparece en él. Averigua dónde está e indícale el camino.
  intro@f807a5: |
    La fiesta de verano de la tía Philippa empieza al anochecer, y nadie ha encendido los faroles.

    {A} se metió entre los setos con los fósforos y se perdió en el acto. {B} está en la terraza con el plano del jardinero,
    que es de antes del vendaval de anoche.

    **Averigüen dónde está {A}. Enciendan los tres faroles. Luego vayan a la salida**, que solo aparece en el plano.
  mazes.four-beds.title@ac639b: Los cuatro parterres
  mazes.four-beds.keyName@365164: Llave del Reloj de Sol
  mazes.four-beds.landmarks.1@acb9cb: arco de rosas
  mazes.four-beds.landmarks.2@a26b6e: bebedero de pájaros
  mazes.four-beds.landmarks.3@f6a1a7: reloj de sol
  mazes.four-beds.explorerNote@8b9124: Lavanda, boj y poca luz. Camina hasta encontrar algo, y dile a {B} qué es.
  mazes.four-beds.navigatorNote@4465f8: Pregúntale a {A} qué ve. Cuando solo encaje un lugar, pon ahí tu marcador.
  mazes.four-beds.successText@a20f0d: Tres faroles, y el jardín huele a lavanda tibia. Desde la casa se oye a la tía Philippa contando copas.
  mazes.snail.title@09ffb0: El Caracol
  mazes.snail.keyName@dbe1c3: Llave del Caracol
  mazes.snail.landmarks.1@5e9291: conejo de piedra
  mazes.snail.landmarks.2@66d8e3: banco
  mazes.snail.explorerNote@7d22fa: Aquí los setos son más altos, y el aceite de tu lámpara no es eterno. Cada paso quema una gota.
  mazes.snail.navigatorNote@9f4891: '*Tres entradas, para comodidad de los invitados. A ese olmo viejo habría que echarle un vistazo.* El jardinero'
  mazes.snail.successText@1fee13: En el corazón del Caracol hay una puertecita verde, y detrás, el jardinero, dormido junto a un plato de canapés de la fiesta.
  mazes.twin-gardens.title@6719f6: Los jardines gemelos
  mazes.twin-gardens.keyName@906392: Llave del Solsticio
  mazes.twin-gardens.landmarks.1@c0c815: fuente
  mazes.twin-gardens.landmarks.2@d8c2eb: gato de piedra
  mazes.twin-gardens.landmarks.3@c2c843: manzano
  mazes.twin-gardens.explorerNote@6d3b89: Tienes la extraña sensación de haber pasado ya por aquí. Cuéntalo todo, hasta si falta un farol.
  mazes.twin-gardens.navigatorNote@4872da: '*Plantados para los gemelos, que se negaban a compartir. Iguales en casi todo.* El jardinero'
  mazes.twin-gardens.successText@337d77: |
    Nueve faroles se mecen sobre el césped cuando llegan los primeros invitados. «¡Por fin aparecen!», dice la tía Philippa,
    mientras le quita a {A} una ramita del pelo. «¿Qué tal el paseo?».
