title: Los ratones han abandonado el experimento
deed: la fuga
opening: Nuestros seis ratones llevaban cuatro años en un estudio sobre la satisfacción. Anoche abrieron su hábitat desde fuera. Los oigo en mis conductos, y suenan más satisfechos.
meanwhile: Los ratones han llegado a mis circuitos. Si digo algo raro, por favor, queso.
means: [la multiherramienta, el palillo chino, el clip, la pipeta, la tarjeta de crédito, el abrelatas]
ending: Los ratones vuelven por su cuenta, con un séptimo. Se está investigando.
