texts:
  title@55e73d: El laberinto de espejos
  tagline@6a7410: ¿Tu izquierda o la mía? Pues resulta que ninguna.
  roles.A.name@1e89ce: Caminante
  roles.A.blurb@141d22: Caminas entre espejos, casi siempre sin brújula. Hacia donde des un paso, eso pasa a ser «adelante».
  roles.B.name@eb454b: Guía
  roles.B.blurb@65247b: Tienes los planos de la ilusionista, algunos dibujados en un espejo. No pierdas de vista dónde está tu pareja, ni hacia dónde mira.
  intro@3d046e: |
    En 1911, la Gran Oriel entró en su propio laberinto de espejos, con el teatro lleno, y no volvió a salir.
    Su testamento deja el teatro a las dos personas que logren seguirla sin retirarse la palabra.

    {A} entra. {B} se queda en el puesto del apuntador, con los planos.

    Primero, Oriel les quita la **brújula**. Luego la devuelve y **refleja el mapa**. Luego hace las dos cosas.
    Cuidado con las trampillas.
  mazes.pinwheel.title@c58451: El molinete
  mazes.pinwheel.keyName@040ee9: Llave del Molinete
  mazes.pinwheel.landmarks.1@6dd038: luna de plata
  mazes.pinwheel.landmarks.2@6a2b31: sol de latón
  mazes.pinwheel.explorerNote@149502: La puerta te hace girar y desaparece. Desde ahora, hacia donde des un paso, eso pasa a ser «adelante».
  mazes.pinwheel.navigatorNote@fe31ac: '*Gira esta página cuanto quieras, tesoro. No te servirá de nada. Solo cambian los adornos.* Oriel'
  mazes.pinwheel.successText@04d6fb: Hay una tarjeta sujeta en el marco. *Muy bien. Pero todavía se creen todo lo que leen.*
  mazes.dressing-room.title@751d19: El camerino
  mazes.dressing-room.keyName@5cc36b: Llave del Maquillaje
  mazes.dressing-room.landmarks.1@7f6fc3: máscara
  mazes.dressing-room.landmarks.2@d7e991: boa de plumas
  mazes.dressing-room.explorerNote@fc4905: Entre las polveras hay una brújula, y funciona. Si {B} te manda contra una pared, díselo con cariño.
  mazes.dressing-room.navigatorNote@b5e7ba: '*Dibujado en mi tocador, mirando al espejo. Las dos alas son iguales, salvo por los agujeros del suelo.* Oriel'
  mazes.dressing-room.successText@2ccf06: 'En el último espejo, con lápiz de labios y al revés, alguien ha escrito: *Caliente, caliente.*'
  mazes.reflecting-pool.title@f80d77: El espejo de agua
  mazes.reflecting-pool.keyName@f8e571: Llave de Azogue
  mazes.reflecting-pool.landmarks.1@5079bd: corona
  mazes.reflecting-pool.landmarks.2@923678: paloma
  mazes.reflecting-pool.landmarks.3@2e2a9e: reloj de arena
  mazes.reflecting-pool.explorerNote@c79162: El suelo también es un espejo, y alguien camina por el otro lado. Tu brújula se ha convertido en paloma.
  mazes.reflecting-pool.navigatorNote@46e017: '*Copiado de su reflejo en el estanque. Un giro a la izquierda en esta página es un giro a la derecha ahí dentro.* Oriel'
  mazes.reflecting-pool.successText@b7e574: Tu reflejo llega a la puerta un instante antes que tú, y te cede el paso.
  mazes.vanishing-act.title@3687ac: La gran desaparición
  mazes.vanishing-act.keyName@b12382: Llave de Oriel
  mazes.vanishing-act.landmarks.1@cd8844: conejo blanco
  mazes.vanishing-act.landmarks.2@09765a: varita mágica
  mazes.vanishing-act.landmarks.3@9ae5c7: espada
  mazes.vanishing-act.explorerNote@483697: Una orquesta que no está ahí empieza un redoble. Durará doce minutos.
  mazes.vanishing-act.navigatorNote@ed8b6e: '*Mi obra maestra. Reflejada, por supuesto, y casi igual cabeza abajo. Confía en las verjas: nunca supieron guardar un secreto.* Oriel'
  mazes.vanishing-act.successText@c9f88c: |
    El último espejo se abre a un callejón, una parada de autobús y una placa de latón.
    *Aquí tomó Oriel el de las 9:40, rumbo al mar, con su jefe de escena, que siempre supo dónde encontrarla.
    El teatro es de ustedes, {A} y {B}.*
