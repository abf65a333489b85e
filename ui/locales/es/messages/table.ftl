command-too-long = Eso es demasiado largo para enviarlo.
notes-full = Tu libreta está llena. Borra algo primero.
host-not-keeping-up = El dispositivo que abrió la mesa no da abasto.
not-seated-yet = Aún no estás en la mesa.
command-abandoned = La mesa se cerró antes de que eso llegara.
command-stale = Para entonces el juego ya había avanzado.
host-lacks-game = Quien abrió la mesa no tiene ningún juego llamado `{ $game }`.
no-such-stage = Las etapas de este juego van de la 1 a la { $stages }.
no-game = Elige primero un juego.
game-takes-two = Este juego es para dos. Abre una mesa, únete a una o jueguen en un solo dispositivo.
nothing-to-continue = En ese juego no hay nada que continuar. Empiézalo.
played-on-apart = Esta partida se continuó en dos lugares. Elige con qué partida guardada seguir, en un dispositivo que muestre las dos. La otra se conserva.
roles-fixed-in-save = En esta partida guardada tienes el otro papel, y en este punto no se pueden intercambiar. Sigan como estaban o empiecen de nuevo.
save-out-of-reach = Esa partida guardada está en el dispositivo de { $holder }, que no responde. Vuelve a intentarlo cuando ustedes dos estén en la mesa.
save-unplayable = Este dispositivo no puede abrir esa partida guardada, pero se conserva: actualiza Two Keys aquí o deja que tu pareja abra la mesa.
game-unplayable = Ese juego necesita otra versión de Two Keys. Vuelve a añadir su archivo.
too-many-saves = Ya tienen { $limit } partidas sin terminar. Terminen o descarten una primero.
clock-already-stopped = El reloj ya está detenido.
turn-keys-first = Primero, que cada cual gire su llave.
already-under-way = La partida ya está en marcha.
game-already-won = Este juego ya está ganado. Elige otro.
game-paused = La partida está en pausa.
game-needs-link = Este juego necesita conexión entre los dos dispositivos. Abre una mesa, únete a una o elige otro juego.
game-needs-both-screens = En este juego ustedes actúan a la vez, así que hace falta una pantalla por persona. Abre una mesa, únete a una o elige otro juego.
door-needs-keys = { $keys ->
    [one] Ganen una llave más en equipo y esta puerta se abrirá.
   *[other] Ganen { $keys } llaves más en equipo y esta puerta se abrirá.
}
door-out-of-order = La historia sigue primero tras la puerta { $door }.
no-such-door = La casa tiene { $doors } puertas.
cannot-swap = En este punto del juego no se pueden intercambiar los papeles.
name-blank = Escribe primero un nombre.
name-too-long = Ese nombre es demasiado largo. Usa { $limit } caracteres como máximo.

update-this-device = Los dos dispositivos tienen versiones distintas de Two Keys. Actualiza la de este.
update-the-host = Los dos dispositivos tienen versiones distintas de Two Keys. Actualiza la del que abrió la mesa.
needs-code = Ahora hay una mesa nueva. Escanea su código para unirte.
wrong-secret = Ese código no es el de la mesa que está abierta ahora. Escanea el de la pantalla de quien la abrió.
secret-taken = Otra persona ya usó ese código, y la mesa está llena. Pide a quien la abrió que abra una nueva.
table-full = Esa mesa está llena: ya hay dos personas.
seat-open-in-browser = { table-full } Si una de ellas eres tú en un navegador, cierra esa página y vuelve a intentarlo.

deal-newer = Ese código es de una versión más reciente de Two Keys. Revísalo o actualiza la app en este dispositivo.
deal-of-unknown-game = Ese código es de un juego que este dispositivo no tiene. Añade aquí el mismo archivo o elijan otro juego.
deal-of-other-version = Ese código es de otra versión de { $title }, así que no les saldría el mismo enigma. Revisa el código. Si está bien, actualicen Two Keys o el archivo del juego en los dos dispositivos.
deal-of-earlier-stage = Ese código es de la etapa { $stage }, y tú ya vas por la { $reached }. Continúa desde ahí y díctale tu propio código a tu pareja.
deal-of-this-device = Ese código es para que lo escriba tu pareja. Si también aparece en su pantalla, tienen el mismo papel: alguien debe cambiar el suyo.
run-needs-link = Esa partida empezó con conexión y la necesita para seguir. Empieza una nueva.
word-not-wanted = Ahora este dispositivo no necesita ninguna palabra de tu pareja.
nothing-to-give-up = Aquí no hay ninguna ronda que abandonar.
word-is-a-sign = Esa palabra indica que van a la par. Pide la que aparece al terminar la etapa.
word-of-another-deal = Esa palabra no es de este enigma. Revisa cómo está escrita. Si está bien, es que no van a la par.

partner-cannot-show-media = Este juego tiene fotos o notas de voz, y { $name } debe actualizar Two Keys para abrirlas.
partner-cannot-play-live = { $name } debe actualizar Two Keys para jugar a este juego. Los demás siguen funcionando.
gift-wrapped-title = Un regalo de { $from }
gift-still-wrapped = Primero hay que abrir el regalo.
gift-not-due = Aún no ha llegado el día.
gift-needs-keys = Primero ganen { $keys ->
    [one] una llave más
   *[other] { $keys } llaves más
  } en equipo.
