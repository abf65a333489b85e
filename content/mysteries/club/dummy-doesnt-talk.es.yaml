title: El muñeco no habla
deed: el rapto
opening: El pequeño Mortimer es un metro de pino y el cerebro del número de ventriloquia. Anoche forzaron su baúl. Su socio está tan afectado que no mueve los labios.
meanwhile: Ha llegado un sobre para el ventrílocuo. Solo trae un poco de serrín, y han tenido que sujetarlo.
means: [el calzador, la bayoneta, la pinza del hielo, el bichero, el hacha, el abrecartas]
ending: Mortimer aparece en la terminal de autobuses. No quiere hablar del tema.
