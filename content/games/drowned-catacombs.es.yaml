texts:
  title@11815b: Las catacumbas sumergidas
  tagline@8c7161: Hace trescientos años que el mar se quedó con la abadía. Esta noche la presta.
  roles.A.name@1e89ce: Caminante
  roles.A.blurb@65ace8: Vadeas las criptas, losa a losa. El agua oculta los socavones, así que pregunta antes de pisar.
  roles.B.name@eb454b: Guía
  roles.B.blurb@b36a5b: Tienes el plano del sacristán, con cada socavón y cada verja. No muestra a tu pareja, ni dónde se ha caído el techo.
  intro@f1b600: |
    Una vez por generación, la marea baja tanto que deja al descubierto Santa Oda. Su campana sigue allá abajo, y las cerraduras de los monjes
    solo se abren cuando arden sus faroles.

    {A} ha bajado por el pozo. {B} espera en el bote, con un tubo acústico y el plano del último sacristán.

    **Las verjas se abren en un solo sentido. Hay trampas bajo el agua**, que solo se ven en el plano y arrastran a {A} de vuelta al inicio.
    Enciendan todos los faroles y lleguen a la salida antes de que se acabe el aceite.
  mazes.ossuary.title@2ef13e: El osario
  mazes.ossuary.keyName@fde62b: Llave de Hueso
  mazes.ossuary.landmarks.1@4b01be: calavera
  mazes.ossuary.landmarks.2@1a7824: urna
  mazes.ossuary.explorerNote@0b8e70: El agua, helada, te llega a las rodillas. Cada nicho es igual al anterior, y algunos no tienen suelo. Cuenta las aberturas al pasar.
  mazes.ossuary.navigatorNote@df5e64: '*Abades al norte, hermanos al sur. No dejes la galería hasta saber cuál es tu lugar.* Fray Wystan, sacristán'
  mazes.ossuary.successText@aa0735: Una losa se desliza con un chirrido. A tu espalda, dos faroles alumbran hileras de monjes que parecen agradecer la visita.
  mazes.tide-wheel.title@210e0e: El molino de marea
  mazes.tide-wheel.keyName@c37caf: Llave de la Esclusa
  mazes.tide-wheel.landmarks.1@675111: ancla
  mazes.tide-wheel.landmarks.2@105378: rueda de molino
  mazes.tide-wheel.explorerNote@5c27b3: La corriente te tira de las botas. Avisa de cada verja antes de cruzarla, porque no hay vuelta atrás.
  mazes.tide-wheel.navigatorNote@7fb3ec: '*El canal de fuera gira como el reloj, y el de dentro, al revés. Si te pasas de puerta, darás otra vuelta entera, como yo.* Fray Wystan'
  mazes.tide-wheel.successText@ca6d13: La vieja rueda gime, da una vuelta y levanta una reja que se queda goteando un buen rato.
  mazes.nave.title@d39155: La nave hundida
  mazes.nave.keyName@681575: Llave del Peregrino
  mazes.nave.landmarks.1@d09408: pila bautismal
  mazes.nave.landmarks.2@4d1b8c: vela de altar
  mazes.nave.explorerNote@ae344d: 'Más allá del pórtico, tu lámpara no encuentra paredes: solo agua negra, lisa como una mesa. No des un paso que {B} no te haya indicado.'
  mazes.nave.navigatorNote@c456bc: '*El suelo de la nave es, en su mayor parte, cuestión de fe. Hay dos pórticos iguales. Asegúrate de cuál es el tuyo.* Fray Wystan'
  mazes.nave.successText@615b46: Miras atrás. Cuatro llamas se alzan sobre el agua y, por un momento, vuelve a ser una iglesia.
  mazes.ebb-stair.title@434662: La escalera de la bajamar
  mazes.ebb-stair.keyName@194eb7: Llave de la Campana
  mazes.ebb-stair.landmarks.1@bde4c7: pez tallado
  mazes.ebb-stair.landmarks.2@4592b2: caracola
  mazes.ebb-stair.landmarks.3@733be0: campana
  mazes.ebb-stair.explorerNote@1c827b: Allá arriba ha cambiado la marea. El agua baja por los escalones, un poco más a cada minuto.
  mazes.ebb-stair.navigatorNote@d217c3: '*Se sube por las escaleras y se baja por las esclusas. No dejes farol por encima de ti, o tendrás que subir a buscarlo. Yo vuelvo por la campana.* Fray Wystan'
  mazes.ebb-stair.successText@a3e845: |
    {B} sube a {A} a bordo de un tirón, justo cuando el mar se cierra sobre el pozo. Entonces, allá en lo hondo, la crecida levanta la campana de Santa Oda
    y la hace sonar, una sola vez, la primera en trescientos años. Deciden que está muy bien donde está.
