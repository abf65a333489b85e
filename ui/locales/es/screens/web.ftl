ui-web-elsewhere-title = Abierto en otra pestaña
ui-web-elsewhere = Two Keys funciona en una sola pestaña a la vez, para no sobrescribir nada.
ui-web-take-over = Jugar aquí
ui-web-broken-title = Two Keys se detuvo
ui-web-broken = Tus llaves están a salvo. Si es tu primera visita, revisa tu conexión. El navegador dijo: { $cause }
ui-web-reload = Reiniciar
ui-web-insecure = Esta página debe abrirse con una dirección que empiece por https://.
ui-web-nothing-kept = Este navegador no guardará nada, como en una ventana privada. Puedes jugar, pero exporta tus llaves antes de cerrarlo.
ui-web-fetching = Trayendo los juegos…
ui-web-lobby-title = Una mesa para dos
ui-web-lobby-detail = Tu pareja solo necesita un teléfono con cámara.
ui-web-consent-title = ¿Conectarse por internet?
ui-web-invited = Hay un asiento esperándote.
ui-web-joined-by-relay = Te unirás por internet. La partida va cifrada, y un repetidor solo ve sus direcciones de red y cuándo juegan.
ui-web-have-it = ¿Ya tienes Two Keys?
ui-web-have-it-why = Tus llaves están allí, y en este navegador serías una persona nueva.
ui-web-have-it-open = Abrir la app instalada
ui-web-have-it-paste = Si añadiste Two Keys a tu pantalla de inicio, entra desde allí, elige «Unirse» y escanea o pega la invitación.
ui-web-have-it-code = La invitación
ui-web-have-it-copy = Copiar la invitación
ui-web-in-use = Esta mesa lo está usando. Si lo desactivas, la partida queda en pausa.
ui-web-unreachable = No se puede conectar con el repetidor de internet, así que aún no puede unirse nadie. Revisa tu conexión: algunas redes Wi-Fi piden iniciar sesión primero.

ui-web-install-open = Pon tus llaves a salvo
ui-web-install-title = Añadir a pantalla de inicio
ui-web-install-why = Tus llaves están en este navegador, que puede borrarlas si tardas en volver, y siempre lo hace al cerrar una ventana privada. Desde la pantalla de inicio, Two Keys las conserva y se abre aunque no haya señal.
ui-web-install = Añadir Two Keys
ui-web-install-how = { $isApple ->
    [yes] Toca «Compartir» y luego «Añadir a pantalla de inicio» (o «Agregar a Inicio»).
   *[no] Abre el menú del navegador y elige «Instalar» o «Añadir a pantalla de inicio» (o «Agregar a la pantalla principal»).
}
ui-web-install-carry = Allí empieza sin nada. Copia antes tus llaves aquí e impórtalas del otro lado.

ui-get-title = Consigue Two Keys
ui-get-why = Con Two Keys en tu dispositivo puedes abrir mesa, jugar desde donde sea y guardar tus propias llaves. Las que ganaste aquí te llegarán cuando vuelvas a sentarte con quien abrió esta mesa.
ui-get-open = Abrir Two Keys con mi identidad
ui-get-by-hand = Para instalar la app, pregúntale a tu pareja dónde la consiguió. Luego copia esto y pégalo allí, en Ajustes, «Exportar o importar llaves».
ui-get-pass = Quién eres en esta mesa
ui-get-copy = Copiar mi identidad
ui-get-arrived = Aquí eres la misma persona. Tus llaves llegarán cuando vuelvas a sentarte con quien abrió aquella mesa.
ui-get-confirm = Este navegador ha jugado como otra persona. Desde ahora serás quien eras en aquella mesa, y conservas las llaves ganadas aquí.
