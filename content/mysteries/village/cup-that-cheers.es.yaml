title: Una copa de menos
deed: el robo
opening: La Copa Dunnock se entrega todos los años desde 1887, normalmente a la misma familia. La víspera de la feria forzaron su vitrina. En su lugar hay una huevera.
meanwhile: La familia que suele ganar la copa ha preguntado si puede ir grabando la huevera.
means: [la palita de jardín, la estaca de la carpa, la pala de pastel, el limpiacascos, la pinza de la parrilla, el calzador]
ending: La copa aparece en el barril de las sorpresas. La huevera se entrega de todos modos, como Premio Revelación.
