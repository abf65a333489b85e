command-unreadable = No se puede leer esa orden: { $cause }.
command-not-an-object = No se puede leer esa orden: una orden es un objeto con un `type`.
command-unknown = No se puede leer esa orden: no existe la orden `{ $name }`.
device-lacks-game = No hay ningún juego llamado `{ $game }`.
no-seat = No tienes asiento. Primero abre una mesa o únete a una.
no-table-to-return-to = No hay ninguna mesa a la que volver. Abre una o únete a una.
already-at-table = Ya estás en una mesa. Sal de ella primero.
text-size-out-of-range = El tamaño del texto va del 100 al 200 por ciento.
relay-unreadable = Esa no es la dirección de un repetidor. Debe ser como https://relay.example.org, sin nada después del nombre o del puerto.
not-sharing = Eso es para dos personas que se pasan un mismo dispositivo.
not-hosting = Eso solo puede hacerlo quien abre la mesa.
nobody-knocking = No hay nadie esperando para unirse.
partner-not-at-table = Espera a que esté en tu mesa.
player-at-table = Esa persona está en la mesa. Sal de la mesa primero.
unknown-player = Este dispositivo no ha jugado con esa persona.
cannot-listen = Este dispositivo no puede abrir un puerto para tu pareja: { $cause }. Comprueba que Two Keys tenga permiso para usar la red, o deja que tu pareja abra la mesa.
game-uncheckable = No se pudo revisar ese archivo.
game-has-errors = Ese archivo tiene errores, así que no se añadió.
game-not-added = Solo puedes quitar los juegos que hayas añadido tú.
change-unsaved = No se pudo guardar el cambio: { $cause }. { $remedy } y vuelve a intentarlo.
keyring-import-at-table = Sal primero de la mesa y luego importa las llaves.
keyring-not-yours = Ese llavero es de { $name }. Las llaves que comparten llegarán cuando se sienten a la misma mesa. Si este dispositivo ahora es suyo, elige «Es de otra persona» en Ajustes.
keyring-confirm-import =
    Este llavero es de { $name } y tiene { $keys ->
        [one] { $keys } llave
       *[other] { $keys } llaves
    }. Impórtalo solo si eres tú: este dispositivo jugará como esa persona, y lo que hayas ganado aquí se sumará a sus llaves.
no-import-to-undo = No hay ninguna importación que deshacer. Solo se puede deshacer antes de volver a jugar.
new-player-at-table = Sal primero de la mesa y luego elige de quién es este dispositivo.
keyring-damaged = Eso no es un llavero completo de Two Keys. Vuelve a exportarlo en el otro dispositivo.
keyring-newer = Ese llavero es de una versión más reciente de Two Keys. Actualiza la app en este dispositivo.

code-is-web-address = Eso es una dirección web, no un código de Two Keys. Usa el código de la pantalla de tu pareja.
code-is-no-code = Eso no es un código de Two Keys. Usa el enlace o el código de la pantalla de tu pareja.
code-damaged = Ese enlace está incompleto o dañado. Vuelve a copiarlo entero.
code-wrong-length = Ese código debería tener 12, 13 o 22 caracteres, y tiene { $length }. Compáralo con la pantalla de tu pareja.
code-wrong-deal-length = Ese código debería tener 12 caracteres, y tiene { $length }. Pide a tu pareja que te lo lea otra vez.
code-mistyped = Hay un carácter mal escrito en ese código. Compáralo con la pantalla de tu pareja.
code-newer = Ese código es de una versión más reciente de Two Keys. Actualiza la app en este dispositivo.
code-of-this-device = Ese es el código de este mismo dispositivo, y es para que lo escanee tu pareja. Si está en su pantalla, este dispositivo es una copia del suyo y necesita una identidad propia.
code-only-local = Ese código solo funciona en la app instalada. Pide a quien abrió la mesa que elija «Jugar por internet» o «En el navegador», y escanea el código nuevo.
code-needs-internet = Ese código va por internet, y el juego por internet está desactivado en este dispositivo. Actívalo para unirte.
code-of-unknown-relay = Ese código es de un repetidor que este dispositivo no usa. Revisa el código o pide a tu pareja que te envíe el enlace.

hello-unreadable = El dispositivo que abrió la mesa no entendió a este. Vuelve a escanear el código.
code-of-this-player = Ese es tu propio código: los dos dispositivos juegan como la misma persona. Si este cambió de manos, necesita una identidad propia.
someone-else-knocking = Otra persona está pidiendo unirse a esa mesa. Vuelve a intentarlo en un momento.
partner-calling-back = El dispositivo de tu pareja está devolviendo la llamada. Vuelve a intentarlo en un momento.
table-reserved = Esa mesa espera a otra persona. Inténtalo más tarde o escanea su código.
device-changed-hands = Ahora juega otra persona en ese dispositivo. Escanea el código de la pantalla de tu pareja.
spoken-code-spent = Ese código ya se usó o es demasiado viejo. Cada uno deja entrar a una persona y dura diez minutos. Pide el que tu pareja tiene ahora en pantalla.
knock-from-afar = Desde otra red no basta con ese código. Pide el enlace o el código de la pantalla de tu pareja.
knock-declined = Quien abrió la mesa no te dejó entrar. Comprueba que escribiste su código.
seat-taken-first = Otra persona ocupó antes el asiento.
seat-replaced = Tu asiento está abierto ahora en otra pestaña o ventana.
table-closed = Quien abrió la mesa la ha cerrado. Tus llaves se conservan. Vuelve a unirte cuando abra otra.

link-no-network = Este dispositivo no está en ninguna red local. Conéctate a una red Wi-Fi o activa su punto de acceso.
link-nobody-came = Aún no ha llegado nadie. Si tu pareja ya escaneó el código, es probable que la red esté aislando los dispositivos, y eso se arregla con el punto de acceso de un teléfono. En un iPhone o Mac, comprueba también que Two Keys tenga activado «Red local».
link-nobody-came-online = Aún no ha llegado nadie. Si tu pareja ya lo intentó, comprueba que tenga Two Keys al día y que no haya desactivado el juego por internet. En un iPhone o Mac, comprueba también que Two Keys tenga activado «Red local».
link-nobody-came-to-the-page = Aún no ha llegado nadie. Deja esta página en pantalla y comprueba que el teléfono de tu pareja tenga internet. La primera visita tarda un poco más.
link-blocked = Parece que este dispositivo no deja que Two Keys use la red local. Permítelo en los ajustes del sistema («Red local», en un iPhone o Mac) y desactiva cualquier VPN. Seguimos intentándolo.
link-unreachable = No se puede conectar con la mesa. Comprueba que esté abierta y que ustedes estén en la misma red Wi-Fi. Una red de invitados, una VPN o un firewall pueden aislar los dispositivos, y eso se arregla con el juego por internet o el punto de acceso de un teléfono. Seguimos intentándolo.
link-local-code-unreachable = No se puede conectar con la mesa, y ese código solo funciona en su red. Una red de invitados, una VPN o un firewall pueden aislar los dispositivos. Pide a quien la abrió que elija «Jugar por internet» y escanea su código nuevo, o usa el punto de acceso de un teléfono. Seguimos intentándolo.
link-partner-not-found = { $name } aún no responde. Si también eligió jugar, los dispositivos no se ven entre sí: activen el juego por internet en los dos, o conéctense a la misma red Wi-Fi o al mismo punto de acceso. Si no basta, escaneen un código. Seguimos intentándolo.
link-host-silent = Tienes internet, pero quien abrió la mesa no responde. Pídele que vuelva a Two Keys, con el juego por internet activado. Seguimos intentándolo.
link-partner-silent = Tienes internet, pero { $name } aún no responde. Necesita tener Two Keys en pantalla y el juego por internet activado. Seguimos intentándolo.
link-spoken-unanswered = Ninguna mesa responde a ese código. Cada uno dura diez minutos, y quien abre la mesa debe tener Two Keys en pantalla. Compáralo con el que ve ahora.
link-page-has-no-relay = No se puede conectar con el repetidor de internet, y en un navegador Two Keys no tiene otra forma de llegar a tu pareja. Revisa tu conexión: algunas redes Wi-Fi piden iniciar sesión primero. Seguimos intentándolo.
link-page-is-not-online = En un navegador, Two Keys solo llega a tu pareja por internet. Activa el juego por internet.
link-no-relay = Tu pareja no está en esta red, y no se puede conectar con el repetidor de internet. Revisa tu conexión: algunas redes Wi-Fi piden iniciar sesión primero. El punto de acceso de un teléfono no necesita internet. Seguimos intentándolo.
link-internet-off = Quien abrió la mesa no está en esta red, y el juego por internet está desactivado en este dispositivo. Actívalo o conéctate a la misma red Wi-Fi. Seguimos intentándolo.
link-partner-left = { $name } se fue de la mesa. Tus llaves y tu partida se conservan.
link-wrong-certificate = El dispositivo que respondió no es el de ese código: su certificado es distinto. Vuelve a escanear el código de la pantalla de tu pareja.

notice-unsaved = Tus últimas llaves y tu progreso están sin guardar: { $cause }. { $remedy } y se guardarán, siempre que no cierres Two Keys.
notice-quarantined =
    El archivo con { $contents } { $newer ->
        [yes] es de una versión más reciente de Two Keys
       *[no] estaba dañado
    }. { $recovered ->
        [yes] En su lugar se usa la copia anterior.
       *[no] Two Keys sigue adelante sin él.
    } El archivo se conserva como { $place }.
notice-needs-another-version = El archivo con { $contents } necesita otra versión de Two Keys: { $cause }.
notice-unplayable-save = No se puede abrir una partida sin terminar. Puedes seguir desde la última llave que ganaste en ella.
notice-new-certificate = El certificado de este dispositivo estaba dañado, así que ahora tiene uno nuevo. Vuelvan a conectarse con un código.

notice-history-full = El dispositivo de tu pareja guarda más historial de ustedes del que admite una mesa, que son unas 20 000 llaves. El resto se queda en su dispositivo.

contents-profile = tu nombre y tus ajustes
contents-keyring = tus llaves
contents-progress = tu última mesa
contents-unfinished-game = una partida sin terminar
contents-added-game = un juego que añadiste
contents-draft = uno de tus borradores
contents-partners = los datos para reencontrar a tus parejas de juego

remedy-free-space = Libera algo de espacio
remedy-allow-access = Permite que Two Keys lea y escriba en su carpeta de datos
remedy-find-folder = Comprueba que la carpeta de datos esté en su sitio
remedy-check-disk = Revisa el disco y la carpeta de datos

gift-not-offered = Ese regalo no está disponible ahora.
gift-unreadable = No se pudo recibir el regalo. Actualiza Two Keys en los dos dispositivos y vuelve a intentarlo.
gift-cannot-hand-over = El dispositivo que abrió la mesa no puede recibir un regalo para { $name }. Abre tú la mesa o envía el regalo como archivo.
key-not-on-keyring = Esa llave no está en este llavero.
language-unknown = Two Keys no está en ese idioma. Elige { $languages }.
