title: Por quién no dobla la campana
deed: el silenciamiento
opening: La feria se inaugura siempre con la campana del pregonero. Esta mañana la agitó ante cuatrocientas personas, durante un buen rato. La víspera le habían quitado el badajo.
meanwhile: Como la campana no ha sonado, la feria no está oficialmente abierta. Se ruega no disfrutar todavía de nada.
means: [la llave de tuercas, el cascanueces, la sierra para metales, el martillo de carpintero, la llave de tubos, el abrelatas]
ending: El badajo aparece en la pesca de regalos. El pregonero se las iba arreglando a gritos de «Tolón».
