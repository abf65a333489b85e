ui-host-choice-title = Abrir mesa
ui-host-choice-question = ¿Tu pareja tiene Two Keys?
ui-host-choice-detail = En la misma red Wi-Fi o punto de acceso, no hace falta internet.
ui-host-choice-app = Sí, tiene la app
ui-host-choice-app-detail = Se une con un código, desde donde sea
ui-host-choice-browser = No, solo un teléfono
ui-host-choice-browser-detail = Juega en el navegador, en esta red Wi-Fi
ui-host-choice-both = Mesa para dos teléfonos
ui-host-choice-both-detail = Cada cual juega en su navegador

ui-lobby-title = Tu mesa
ui-lobby-how = Cómo se une tu pareja
ui-lobby-app = Con la app
ui-lobby-browser = En el navegador
ui-lobby-anywhere = Donde sea
ui-lobby-this-wifi = En esta Wi-Fi
ui-lobby-app-steps = En su app: que elija «Unirse» y escanee esto.
ui-lobby-camera-steps = Que apunte aquí con su cámara. No necesita la app.
ui-lobby-browser-steps = Apunta aquí la cámara de un teléfono y abre el enlace.
ui-lobby-qr-label = Código QR de la invitación
ui-lobby-spoken-code = O dile este código, esté donde esté
ui-lobby-where-to-type = Que abra { $site } y elija Unirse.
ui-lobby-short-code = Código para la misma red Wi-Fi
ui-lobby-link = Enlace de invitación
ui-lobby-copy-link = Copiar enlace
ui-lobby-send-link = Enviar enlace
ui-lobby-message = Juega conmigo a Two Keys. Abre esto, o pégalo en «Unirse»: { $link }
ui-lobby-come-back = Vuelve aquí después de enviarlo: la mesa solo está abierta mientras Two Keys está en pantalla. Entretanto, su teléfono seguirá intentándolo.
ui-lobby-other-link = ¿No se abre? Prueba otro código ({ $shown } de { $all })
ui-lobby-not-encrypted = En el navegador la partida no va cifrada: otras personas de esta red podrían verla.
ui-lobby-waiting-for = Esperando a { $partner }…
ui-lobby-preparing = Preparando la invitación…
ui-lobby-phone = { $number ->
    [1] Primer teléfono
   *[2] Segundo teléfono
}
ui-lobby-waiting-for-unnamed = Esperando a tu pareja…
ui-lobby-seated-unnamed = Alguien ya se sentó
ui-lobby-seated = { $name } ya se sentó
ui-lobby-awaited = Reservado para { $name }
ui-lobby-left = { $partner } se fue de la mesa
ui-lobby-left-detail = Tus llaves y tu partida se conservan. Puede volver, o puede unirse otra persona.
ui-lobby-free = Asiento libre
ui-lobby-serving = Mesa completa
ui-lobby-serving-detail = Elijan un juego en cualquiera de los teléfonos. Dejen esta ventana abierta mientras juegan.
ui-lobby-serving-awaited = Esperando a los dos teléfonos. Pueden volver desde su pantalla de inicio, o escanear esto en la app…
ui-lobby-close = Cerrar la mesa
ui-lobby-close-question = ¿Cerrar la mesa?
ui-lobby-close-consequence = Los dos teléfonos se desconectan. Las llaves y las partidas sin terminar se conservan aquí.

ui-admit-title = { $name } llama a la puerta
ui-admit-check = Ábrele solo si su pantalla muestra estos mismos cuatro dígitos.
ui-admit-admit = Que pase
ui-admit-decline = Es otra persona

ui-join-title = Unirse
ui-join-question = ¿Cuál es el código de la mesa?
ui-join-detail = Pide a tu pareja que elija «Abrir mesa». Aparecerá en su pantalla.
ui-join-label = O escribe un código, o pega un enlace
ui-join-submit = Unirse a la mesa
ui-join-another = Usar otro código
ui-join-looking = Buscando la mesa
ui-join-looking-detail = No cierren Two Keys en ninguno de los dos dispositivos…
ui-join-digits = Muestra estos dígitos a tu pareja
ui-join-digits-detail = Esperando a que te deje pasar…

ui-returning-looking = Buscando a { $host }
ui-returning-waiting-for-host = Esperando a que elija «{ ui-home-back-to }»…
ui-returning-show-code = Mostrar mi código
ui-returning-elsewhere = { $isOnline ->
    [yes] ¿Tiene un teléfono nuevo?
   *[no] ¿No es la red Wi-Fi de la otra vez?
}
ui-returning-stuck = Esta vez toca escanear
ui-returning-app-guest = Solo tiene que elegir «{ ui-home-back-to }». El código es por si tiene un teléfono nuevo, o por si así no te encuentra.
ui-returning-new-device = Estos dos dispositivos aún no se conocen. Que uno escanee el código del otro, solo por esta vez.
ui-returning-browser-guest = Puede volver a la página en la que jugó, o escanear esto una vez.

ui-scanner-title = Escanear su código
ui-scanner-aim = Encuadra el código de la pantalla de tu pareja entre las esquinas.
ui-scanner-still-looking = Seguimos buscando el código de tu pareja…
ui-scanner-type = Escribir el código
ui-scanner-retry = Reintentar con la cámara
ui-scanner-problem = { $problem ->
    [denied] Two Keys no tiene permiso para usar la cámara. Dáselo en los ajustes de privacidad de este dispositivo, o escribe el código.
    [missing] No se encontró ninguna cámara en este dispositivo. Escribe el código.
   *[busy] La cámara no responde. Cierra cualquier otra app que la esté usando, o escribe el código.
}

ui-door-connecting = Buscando tu asiento…
ui-door-alone = Esperando a que tu pareja escanee su código…
ui-door-seated = Ya estás en la mesa
ui-door-closed = Fuera de la mesa
ui-door-retry = Reintentar este asiento
ui-door-retrying = Esperando a que se abra la mesa…
ui-door-home = Volver al inicio
ui-door-new-code = Unirse con otro código

ui-link-after-table-full = Para tener asiento, pide a quien abrió la mesa que salga y abra otra.
ui-link-after-replaced = Sigue allí, o reintenta aquí para recuperarlo.
ui-banner-reconnecting-unnamed = Reconectando con tu pareja…

ui-banner-reconnecting = Reconectando con { $partner }…
ui-banner-help = Ayuda
ui-banner-help-title = Cómo reencontrarse
ui-banner-reassurance = La partida está a salvo, y seguirá en cuanto ustedes dos estén de vuelta.
ui-banner-leave = Salir de la mesa

ui-internet-title = Juego por internet
ui-internet-undecided = Mientras no elijas, solo se usa para una invitación que tú abras.
ui-internet-question = ¿No están en la misma red Wi-Fi?
ui-internet-consent = Two Keys puede conectarse por internet, a través de un repetidor. La partida va cifrada: el repetidor solo ve sus direcciones de red y cuándo juegan.
ui-internet-join-consent = Si quien abrió la mesa tiene activado el juego por internet, al unirte se usará en esa mesa. La partida va cifrada, y un repetidor solo ve sus direcciones de red y cuándo juegan.
ui-internet-agree = Jugar por internet
ui-internet-connecting = Conectando a internet…
ui-internet-unreachable = No se puede conectar con el repetidor de internet, así que por ahora solo puede unirse alguien de esta red. Revisa tu conexión: algunas redes Wi-Fi piden iniciar sesión primero.
ui-internet-route = { $route ->
    [direct] Jugando por internet, con conexión directa y cifrada
   *[relay] Jugando por internet, con conexión cifrada a través de un repetidor
}
ui-internet-in-use = Esta mesa lo está usando. Si lo desactivas, la partida queda en pausa hasta que estén en la misma red.
ui-internet-other-relay = Usar otro repetidor
ui-internet-relay = Dirección de tu repetidor
ui-internet-relay-hint = Déjala vacía para usar los repetidores públicos, que n0 ofrece para uso aficionado y sin garantías.
ui-internet-relay-saved = { $isNamed ->
    [yes] Repetidor guardado
   *[no] De vuelta a los repetidores de siempre
}

ui-hotspot-open = ¿Problemas para conectar?
ui-hotspot-title = Usa un punto de acceso
ui-hotspot-why = Las redes Wi-Fi de restaurantes y hoteles suelen aislar a sus clientes entre sí. El punto de acceso de un teléfono es una pequeña red propia, y el juego no gasta sus datos móviles.
ui-hotspot-step = { $step ->
    [1] Activa el punto de acceso de un teléfono
    [2] Conecta a él el otro dispositivo
   *[3] Únete con el código nuevo
}
ui-hotspot-step-detail = { $step ->
    [1] Primero desactiva Wi-Fi en ese teléfono. iPhone: Ajustes (o Configuración), Punto de acceso personal (o Compartir Internet), Permitir a otros conectarse. Android: Ajustes (o Configuración), Redes e Internet, Zona Wi-Fi (o Compartir Internet, o Hotspot).
    [2] Elige el punto de acceso en su lista de redes Wi-Fi. Si avisa de que no hay internet, mantén la conexión.
   *[3] El código de la mesa cambia por sí solo al cambiar de red.
}
ui-hotspot-still-stuck = ¿Todavía nada?
ui-hotspot-check = { $check ->
    [1] Desactiva cualquier VPN en los dos dispositivos.
    [2] Permite que Two Keys use la red local, en los ajustes de privacidad del teléfono.
    [3] En una computadora, deja pasar a Two Keys por el firewall.
    [4] En Android 17 o posterior, dale al navegador el permiso «Dispositivos cercanos».
   *[5] En una red Wi-Fi sin internet, el navegador del teléfono usa los datos móviles. Desactívalos mientras juegan.
}

ui-browser-seat-no-token = Este enlace no incluye asiento. Escanea el código en la pantalla de quien abrió la mesa.
ui-browser-seat-left = Saliste de la mesa. Escanea el código de quien la abrió para volver a sentarte.
ui-browser-seat-needs-app = Para eso hace falta la app. Hazlo en el dispositivo que abrió la mesa.
ui-browser-seat-unreachable = No se puede conectar con el dispositivo que abrió la mesa. Comprueba que tenga Two Keys en marcha y que estés en su misma red, o vuelve a escanear su código.
ui-browser-seat-unsaved = El dispositivo que abrió la mesa no puede guardar, así que tus últimas llaves aún no están a salvo. Su pantalla dice qué hacer.
ui-browser-seat-partner-left = { $partner } se fue de la mesa.
