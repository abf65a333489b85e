title: El silencio del órgano
deed: el sabotaje
opening: Lord Harrowby toca el órgano para sus invitados cada mañana, dos horas, de memoria. Hoy el instrumento ha dado un suspiro y olor a polvo. Anoche alguien le metió mano al fuelle.
meanwhile: Privado de su órgano, Lord Harrowby se ha ofrecido a tararear. Se les ruega que se den prisa.
means: [la tijera de jardín, el tenedor de trinchar, la aguja de tejer, el dardo, la espuela, el alambre de cortar queso]
ending: El jueves el órgano ya está reparado. Varios invitados recuerdan que tienen compromisos en la ciudad.
