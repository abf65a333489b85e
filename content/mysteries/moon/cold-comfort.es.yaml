title: Ni frío ni calor
deed: la manipulación
opening: El termostato está bajo llave desde el motín. Anoche alguien forzó la cerradura y lo movió un grado y medio. Los ánimos están caldeados, o helados.
meanwhile: La tripulación se ha dividido en dos bandos por el termostato. Los del Suéter controlan el pasillo.
means: [la sierra para metales, el atornillador de impacto, la lima de uñas, el pico de geólogo, el sacacorchos, la pistola de calor]
ending: Se reajusta el termostato. Nunca le he dicho a nadie que no está conectado.
