title: Bola va
deed: el lanzamiento
opening: Nuestra única pelota de golf la golpeó aquí un astronauta, y es monumento protegido. Anoche alguien la volvió a golpear. Nos sobrevuela cada dos horas.
meanwhile: Agáchense, por favor. Gracias. Era la pelota de golf.
means: [el cucharón, el trípode, la mopa solar, el rastrillo, la sartén, la muleta]
ending: La pelota se reclasifica como luna. Es un gran orgullo.
