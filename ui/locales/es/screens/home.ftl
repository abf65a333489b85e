ui-name-question = ¿Cómo te llamamos?
ui-name-invited = { $partner } te guardó un asiento.
ui-name-submit = Así me llamo

ui-home-motto = Dos personas. Medio enigma cada una.
ui-home-host = Abrir mesa
ui-home-host-detail = Una mesa para dos
ui-home-join = Unirse
ui-home-join-detail = Tu pareja abre la mesa
ui-home-one-device = Un dispositivo
ui-home-one-device-detail = Por turnos, o a solas
ui-home-no-link = Sin señal
ui-home-no-link-detail = Basta dictar un código
ui-home-no-link-offer = Jugar sin señal
ui-home-back-to-unlinked = Volver a { $game }, sin señal
ui-home-back-to = Jugar con { $name }
ui-home-carry-on = Continuar
ui-home-back-to-game = Volver a { $game }
ui-home-back-to-table = Sigan donde lo dejaron
ui-home-others = Otras parejas de juego
ui-home-way = { $way ->
    [app] En dos teléfonos, sin código
    [browser] Juega en su navegador
    [one-device] Pasándose este dispositivo
    [unlinked] Dictando un código
   *[code] Escanea tu código una vez
}

ui-one-device-title = Un dispositivo
ui-one-device-partner = ¿Quién juega contigo?
ui-one-device-partner-placeholder = Nombre (opcional)
ui-one-device-pass = Pasar y jugar
ui-one-device-pass-detail = Úsenlo por turnos. El reloj se detiene al cambiar de manos.
ui-one-device-alone = Por tu cuenta
ui-one-device-alone-detail = Los juegos para una sola persona
ui-one-device-side = Lado a lado
ui-one-device-side-detail = Las dos mitades a la vez, para practicar. No se ganan llaves.

ui-keyring-empty = Aún no hay llaves. Cada etapa que terminen en equipo cuelga una aquí.
ui-keyring-won-with = Ganadas con
ui-keyring-anyone = Cualquiera
ui-keyring-with = con { $partner }
ui-keyring-other-partners = { $n ->
    [one] { $n } persona más
   *[other] { $n } personas más
}
ui-keyring-alone = por tu cuenta
ui-keyring-won = Ganadas
ui-keyring-to-win = Por ganar
ui-keyring-more = Ver más llaves
ui-keyring-not-won = Aún sin ganar
ui-keyring-unsaved = Tus últimas llaves aún no se han guardado. Sigue el aviso de arriba antes de cerrar la app.

ui-settings-save = Guardar
ui-settings-saved = Nombre guardado
ui-settings-sound = Sonido
ui-settings-on = Sí
ui-settings-off = No
ui-settings-text-size = Tamaño del texto
ui-settings-percent = { $n }%
ui-settings-licences = Licencias
ui-settings-no-licences = No se pudieron cargar las licencias. Ábrelas de nuevo cuando vuelva quien abrió la mesa.
ui-settings-partners = Parejas de juego
ui-settings-forget = Olvidar
ui-settings-forget-question = ¿Olvidar a { $partner }?
ui-settings-forget-consequence = Se borran de este dispositivo su nombre y las llaves y partidas sin terminar que comparten. Su dispositivo conserva una copia, así que, si vuelven a jugar, las llaves regresan.
ui-settings-at-table = En la mesa
ui-settings-recognise-hint = ¿{ $partner } es alguien con quien ya jugaste, en otro teléfono o navegador? Di quién es y las llaves se juntarán.
ui-settings-recognise = Misma persona
ui-settings-recognise-question = ¿{ $now } es la persona que conoces como { $before }?
ui-settings-recognise-consequence = Tus llaves y partidas sin terminar con esos dos nombres se unen para siempre.
ui-settings-recognise-action = Sí, unirlas

ui-move-keys-title = Exportar o importar llaves
ui-move-keys-why = Guarda una copia de tu llavero, o llévalo a un dispositivo nuevo. No lo compartas: quien lo importe jugará como tú.
ui-move-keys-export = Exportar
ui-move-keys-copy = Copiar como texto
ui-move-keys-exported = Tu llavero, como texto
ui-move-keys-save = Guardar como archivo
ui-move-keys-import = Importar
ui-move-keys-choose = Elegir archivo de llavero
ui-move-keys-paste = O pega su texto
ui-move-keys-submit = Añadir estas llaves
ui-move-keys-unreadable = Ese archivo es demasiado grande o no se pudo leer. Vuelve a exportar el llavero.
ui-move-keys-imported = Las llaves ya están en tu llavero.
ui-move-keys-confirm-question = ¿Es tuyo este llavero?
ui-move-keys-confirm = Sí, es mío
ui-move-keys-undo-hint = Este dispositivo adoptó la identidad del llavero que importaste. Mientras no vuelvas a jugar, puedes volver a ser quien eras.
ui-move-keys-undo = Deshacer la importación
ui-move-keys-unsaved = No se pudo guardar el archivo. Prueba a copiar el texto.
ui-move-keys-undone = Tu llavero está como estaba.

ui-new-player-open = Es de otra persona
ui-new-player-title = ¿De quién es ahora este dispositivo?
ui-new-player-why = Juega como { $name }. Si cambió de manos, o se restauró con su copia de seguridad, di quién eres. No se pierde ninguna llave ni partida, y se le puede devolver.
ui-new-player-known = Soy { $name }
ui-new-player-known-detail = Con tus llaves y partidas
ui-new-player-stranger = Una persona nueva
ui-new-player-stranger-detail = Estrena tu propio llavero
ui-new-player-question = ¿Jugar como { $name } en este dispositivo?
ui-new-player-stranger-question = ¿Jugar como una persona nueva en este dispositivo?
ui-new-player-consequence = Cada pareja de juego tendrá que escanear un código una vez más.
ui-new-player-confirm = Cambiar de manos
