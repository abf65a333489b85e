title: Gira la ruleta
deed: el amaño
opening: En la ruleta que la Garza no tiene ha salido catorce veces seguidas el diecisiete. Anoche alguien le hurgó las tripas, y la gerencia ha tenido que acostarse.
meanwhile: Ha vuelto a salir el diecisiete. La cola para una sala que no existe da la vuelta a la manzana.
means: [el imán, el resorte de reloj, la lima de uñas, la púa de guitarra, la horquilla, la hoja de afeitar]
ending: Dejan la ruleta como estaba. Ya vuelve a hacer trampa a favor de la casa, y todos se sienten más seguros.
