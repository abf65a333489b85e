ui-story-mystery-title = Misterios sin fin
ui-story-mystery-tagline = Un caso nuevo cada vez, con la mitad de las pruebas para cada cual.
ui-story-mystery-role-a = La Libreta
ui-story-mystery-role-b = La Lupa
ui-story-mystery-setting = Escenario
ui-story-mystery-setting-name = { $setting ->
    [manor] Líos en Harrowby
    [club] Noches en La Garza Azul
    [moon] Incidente en Tranquilidad
   *[village] La feria de Little Dunnock
}
ui-story-mystery-setting-about = { $setting ->
    [manor] Una casa de campo en los años veinte, y una anciana que teje.
    [club] Un club nocturno en 1949, y un detective privado con una rodilla mala.
    [moon] Una base lunar muy pequeña, y su computadora, muy alegre.
   *[village] Una feria de pueblo, contada por el boletín parroquial.
}
ui-story-mystery-difficulty = Dificultad
ui-story-mystery-minutes = Unos { $minutes } minutos.
ui-story-mystery-difficulty-about = { $difficulty ->
    [1] Dos capítulos cortos y cuatro sospechosos.
    [2] Tres capítulos, cuatro sospechosos y un móvil por descubrir.
    [3] Tres capítulos más difíciles y cinco sospechosos.
    [4] Cuatro capítulos largos y cinco sospechosos.
   *[5] Cinco capítulos y seis sospechosos. Usen la libreta.
}
ui-story-mystery-start = Abrir el caso
