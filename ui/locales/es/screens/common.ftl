ui-common-app-name = Two Keys
ui-common-cannot-start = Two Keys no pudo iniciarse
ui-common-cannot-start-next = Cuando esté resuelto, cierra esta ventana y vuelve a abrir Two Keys.
ui-common-close = Cerrar
ui-common-back = Atrás
ui-common-cancel = Cancelar
ui-common-copy = Copiar
ui-common-copied = Copiado
ui-common-copy-by-hand = El texto está seleccionado. Cópialo desde ahí.
ui-common-dismiss = Cerrar aviso
ui-common-table = Tabla
ui-common-code-block = Texto preformateado
ui-common-keyring = Llavero
ui-common-journal = Diario
ui-common-settings = Ajustes
ui-common-add-game = Añadir juego
ui-common-make = Crear un juego
ui-common-your-name = Tu nombre
ui-common-not-saved = Aún sin guardar. No cierres Two Keys y sigue el aviso de arriba.
ui-common-pair = { $one } & { $other }
ui-common-keys-won = { $all ->
    [one] { $won } de { $all } llave
   *[other] { $won } de { $all } llaves
}

ui-common-grade = { $grade ->
    [gold] Oro
    [silver] Plata
   *[bronze] Bronce
}
ui-common-stage = { $engine ->
    [story] Capítulo { $stage }
   *[other] Etapa { $stage }
}
ui-common-stage-of = { $engine ->
    [story] Capítulo { $stage } de { $stages }
   *[other] Etapa { $stage } de { $stages }
}

ui-media-voice-note = Nota de voz
ui-media-zoom = Ver de cerca: { $title }
ui-media-zoom-in = Acercar
ui-media-zoom-out = Alejar

ui-reorder-label = Arrastra para ordenar, o usa las flechas.
ui-reorder-up = Subir: { $item }
ui-reorder-down = Bajar: { $item }
ui-reorder-placed = { $item } está ahora en el puesto { $place } de { $all }.

ui-common-pass-on = Pásaselo a { $name } con las flechas de arriba.
