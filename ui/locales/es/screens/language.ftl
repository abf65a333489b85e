ui-language = Idioma
ui-language-unloaded = No se pudo descargar ese idioma. Revisa tu conexión y vuelve a abrir Two Keys.
ui-language-ribbon = En inglés
ui-language-lacking = Este juego no está traducido al español, así que lo leerás en su idioma original.
ui-language-partner-lacking = Este juego no está traducido al idioma de { $partner }, que lo leerá en su idioma original.
