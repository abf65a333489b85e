title: La garza vuela
deed: el golpe
opening: La garza que preside la barra son sesenta centímetros de plata maciza, con un zafiro por ojo. Anoche voló. Hay un perno en su lugar, y mucha gente mirando su copa.
meanwhile: Alguien ha colgado un sombrero en el perno de la garza. Los habituales siguen brindando por él.
means: [la llave inglesa, la sierra para metales, la palanca de neumáticos, el picahielos, el abrebotellas, la lima de uñas]
ending: La garza vuelve a casa en un carrito de lavandería. El joyero dice que es de hojalata, y todos acuerdan no haberlo oído.
