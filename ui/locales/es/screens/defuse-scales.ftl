ui-defuse-scales-name = Balanza
ui-defuse-scales-lesson = { $partner } carga dos pesas y tú otras dos, y el manual dice qué diferencia debe haber. Díganse los totales hasta dar con la combinación.
ui-defuse-scales-weight = Pesa de { $weight }
ui-defuse-scales-total = Total: { $total }
ui-defuse-scales-load = Cargar
ui-defuse-scales-unload = Retirar
ui-defuse-scales-you = Tú
ui-defuse-scales-other-pan = { $isLoaded ->
    [yes] El otro platillo está cargado.
   *[no] El otro platillo está vacío.
}
