texts:
  title@1d64de: Un ganso en las cañerías
  tagline@c18561: El pueblo quiere bañarse por la mañana. El Concejal tiene otros planes.
  roles.A.name@1e89ce: Caminante
  roles.A.blurb@893b33: Estás abajo, entre las tuberías, y solo ves la casilla que pisas. Avisa de cada puerta, cada estanque y cada pluma.
  roles.B.name@eb454b: Guía
  roles.B.blurb@b43142: Tienes los planos y las palancas de latón. Los planos muestran las puertas, el agua y el ganso, pero nunca a tu pareja.
  intro@15d2a5: |
    En Charcos de Abajo no queda un grifo que dé agua. La señora Ormerod, ingeniera jefa desde hace cuarenta años, se ha ido a casa de su hermana
    y ha dejado unos planos y cuatro palabras: *cuidado con el Concejal*.

    {A} ha bajado por la escalerilla a encender los faroles de señales. {B} está arriba, en la sala de palancas.

    **Cada palanca abre un paso y cierra otro.** Moverlas no cuesta nada ni le hace daño a nadie, así que pruébenlas:
    saber qué puerta se movió es una buena pista de dónde está {A}. Los planos también marcan los desagües abiertos, que {A} no ve.
  mazes.valve-hall.title@796efa: La sala de válvulas
  mazes.valve-hall.keyName@0032c8: Llave de Paso
  mazes.valve-hall.landmarks.1@ea8d92: rueda de válvula
  mazes.valve-hall.landmarks.2@50fc1a: barril de aceite
  mazes.valve-hall.explorerNote@94aca8: Puertas de hierro por todos lados, y ni un solo picaporte. Di cuáles están abiertas, y avisa a {B} cuando alguna se mueva.
  mazes.valve-hall.navigatorNote@728658: '*La A se abre al cerrarse la B, y la C, al cerrarse la D. Así no hay corrientes. ¿Se te perdió alguien? Mueve una palanca y pregunta.* Sra. Ormerod'
  mazes.valve-hall.successText@b8b680: La última puerta se descorre. En el escalón hay una pluma blanca, bastante más grande de lo que te gustaría.
  mazes.filter-beds.title@0f2447: Los estanques de filtrado
  mazes.filter-beds.keyName@b8e56e: Llave de la Compuerta
  mazes.filter-beds.landmarks.1@7b4bf6: pez de latón
  mazes.filter-beds.landmarks.2@1e32fb: reloj de mareas
  mazes.filter-beds.explorerNote@564d4b: Solo puedes cruzar un estanque cuando está seco. El agua corre mientras das un paso o esperas, y se detiene cuando tú te detienes.
  mazes.filter-beds.navigatorNote@dbf7fa: '*El agua no es una puerta. Tarda tres jugadas en cambiar de estanque, así que mándala con tiempo.* Sra. Ormerod'
  mazes.filter-beds.successText@5fb22b: Los estanques se aquietan. Por la arena mojada corre una hilera de huellas palmeadas, justo hacia donde tienes que ir.
  mazes.aldermans-walk.title@e0f3be: El paseo del Concejal
  mazes.aldermans-walk.keyName@8f6a13: Llave de la Pluma
  mazes.aldermans-walk.landmarks.1@5c7856: banco duro
  mazes.aldermans-walk.landmarks.2@846e38: estatua del alcalde
  mazes.aldermans-walk.explorerNote@195299: El Concejal es un ganso. Solo se mueve cuando tú te mueves, y solo {B} puede verlo. Si hay plumas, anda cerca.
  mazes.aldermans-walk.navigatorNote@a8344f: '*No pises su casilla, ni la que esté fulminando con la mirada. Lo único que respeta es una puerta cerrada.* Sra. Ormerod'
  mazes.aldermans-walk.successText@cf0f30: A tu espalda, algo le bufa un buen rato a una puerta. Luego lo oyes partir, a paso ligero, por otro camino.
  mazes.engine-house.title@d4888c: La sala de máquinas
  mazes.engine-house.keyName@8e7e4d: Llave del Huevo de Oro
  mazes.engine-house.landmarks.1@628251: campana de aviso
  mazes.engine-house.landmarks.2@5218aa: gran rueda
  mazes.engine-house.explorerNote@c1a759: Sobre tu cabeza calla la gran máquina de balancín. Por debajo, en alguna parte, algo chapotea.
  mazes.engine-house.navigatorNote@9073d4: '*Sabe nadar, por supuesto. Lo que atasca la tubería principal está en el centro, y él no me deja mirar.* Sra. Ormerod'
  mazes.engine-house.successText@395b9f: |
    En la boca de la tubería principal, {A} encuentra un nido hecho con los guantes perdidos de la señora Ormerod, y cinco huevos. Resulta
    que el Concejal es Concejala.

    Mudan a la familia al lado tibio de la caldera. {B} se apoya en la última palanca, el balancín asiente y, por todo
    Charcos de Abajo, empiezan a llenarse las bañeras que se quedaron con el grifo abierto.
