ui-maker-lead = Crea tu propio juego
ui-maker-lead-detail = Con tus fotos y tus recuerdos, en pocos minutos. Nadie más lo ve hasta que tú quieras.
ui-maker-yours = Los tuyos
ui-maker-new = Algo nuevo
ui-maker-kind = { $kind ->
    [gift] Un regalo
    [story] Una historia
    [sync] Nuestras preguntas
    [labyrinth] Un laberinto
   *[other] Un juego
}
ui-maker-kind-detail = { $kind ->
    [gift] Enigmas sobre ustedes dos, envueltos para regalo y con una carta al final.
    [story] Capítulos de pistas y cerraduras, directos a tu biblioteca.
    [sync] Un mazo para En sintonía. ¿Cuánto se parecen sus respuestas?
   *[labyrinth] Píntalo con el dedo. Una persona lo recorre y la otra tiene el mapa.
}
ui-maker-from-a-file = Añadir juego o regalo desde archivo
ui-maker-untitled = Aún sin título
ui-maker-standing-draft = { $isAdded ->
    [yes] Con cambios sin terminar
   *[no] Borrador
}
ui-maker-standing-added = En tu biblioteca
ui-maker-standing-hidden = Envuelto y escondido hasta que lo regales
ui-maker-standing-given = Regalado a { $names }
ui-maker-cannot-open = El editor no puede leer el archivo de este juego.

ui-maker-wrapped = Envuelto y escondido.
ui-maker-wrapped-here = { $name } no verá nada hasta que se lo des.
ui-maker-wrapped-later = Cuando sus teléfonos vuelvan a conectarse, tu pantalla te propondrá darlo. O envíalo como archivo, y así también podrán jugarlo sin señal.
ui-maker-given = Ya diste este regalo. Si lo cambias, la versión nueva se ofrecerá la próxima vez que se encuentren.
ui-maker-in-the-library = Está en tu biblioteca, listo para jugar en cualquier mesa que abras.
ui-maker-has-changes = Aún no incluye tus últimos cambios. Ábrelo y termínalos.
ui-maker-no-source = Para cambiarlo o enviarlo, vuelve a añadir su archivo.
ui-maker-give = Dárselo ahora a { $name }
ui-maker-send = Enviar como archivo
ui-maker-sent = Para abrir el archivo, tiene que elegir «Crear un juego» en Two Keys y luego «Añadir juego o regalo desde archivo».
ui-maker-not-sent = No se pudo guardar el archivo.
ui-maker-edit = Editar
ui-maker-edit-box = Editar su caja
ui-maker-delete = Eliminar
ui-maker-delete-question = ¿Eliminar { $title }?
ui-maker-delete-consequence = Se borra de este dispositivo con sus fotos y su carta, si la tiene, y no se puede recuperar. Se conservan las llaves ganadas en él, y también las copias que hayas regalado o enviado.

ui-maker-undo = Deshacer
ui-maker-preview = Probar
ui-maker-done = Listo
ui-maker-finish = { $isGift ->
    [yes] Envolver
   *[no] Terminar
}
ui-maker-not-yet = Aún falta algo. Mira lo que está marcado.
ui-maker-fill-in = Completa esto.
ui-maker-add-one = Añade al menos uno.
ui-maker-title = Título
ui-maker-saves-itself = Se guarda sobre la marcha, solo en este dispositivo.
ui-maker-discard = Descartar este borrador
ui-maker-discard-question = ¿Descartar este borrador?
ui-maker-discard-consequence = Se pierde todo lo que hayas hecho desde la última vez que lo terminaste.
ui-maker-no-form = El editor puede cambiar la caja y el envoltorio de este juego. Sus etapas se quedan como están.
ui-maker-row = { $label }, { $number }
ui-maker-remove-row = Quitar { $name }

ui-maker-parts = { $engine ->
    [sync] Rondas
    [labyrinth] Laberintos
   *[story] Capítulos
}
ui-maker-no-parts = { $engine ->
    [sync] Cada ronda hace un tipo de pregunta y da una llave.
    [labyrinth] Cada laberinto da una llave.
   *[story] Cada capítulo es un enigma y da una llave. Con tres sale una buena velada.
}
ui-maker-add-part = { $engine ->
    [sync] Añadir ronda
    [labyrinth] Añadir laberinto
   *[story] Añadir capítulo
}
ui-maker-choose-part = { $engine ->
    [sync] Cada cual responde en secreto, y suman más cuanto más se acerquen.
   *[story] Tú pones el material y Two Keys crea el enigma. Se reparte al jugar, así que hasta tú necesitarás la mitad de tu pareja.
}
ui-maker-part = { $engine ->
    [story] Capítulo { $number }
    [sync] Ronda { $number }
    [labyrinth] Laberinto { $number }
    [finale] El desenlace
   *[other] Número { $number }
}
ui-maker-part-standing = { $standing ->
    [unfinished] Sin terminar
    [doubtful] A punto, con una sugerencia
   *[ready] A punto
}
ui-maker-part-words = Su título, sus textos y su llave
ui-maker-part-title = Título
ui-maker-narrative = Lo que leen al empezar
ui-maker-success-text = Lo que leen al resolverlo
ui-maker-key-name = La llave que se gana
ui-maker-remove-part = { $engine ->
    [sync] Quitar esta ronda
    [labyrinth] Quitar este laberinto
   *[story] Quitar este capítulo
}
ui-maker-removed = Se quitó. Con «Deshacer» vuelve.

ui-maker-letter = Tu carta
ui-maker-letter-note = Espera tras la última cerradura, y cada cual se queda con una copia.
ui-maker-letter-example = Feliz cumpleaños, mi amor…
ui-maker-letter-removed = Solo los regalos llevan carta. Con «Deshacer» vuelve la tuya.
ui-maker-wrapping = Cuándo se abre y quién juega
ui-maker-not-a-gift = Convertir en regalo
ui-maker-is-a-gift = Envolver para regalo
ui-maker-is-a-gift-note = Escondido hasta que lo des, con una carta al final.
ui-maker-from = De parte de
ui-maker-opens-on = No antes de este día
ui-maker-opens-on-note = Si lo dejas vacío, se puede abrir enseguida.
ui-maker-opens-at-keys = No antes de tener estas llaves
ui-maker-opens-at-keys-note = Cuentan todas las llaves que hayan ganado en equipo.
ui-maker-for-one = Mi pareja resuelve y yo miro
ui-maker-for-one-note = Recibe todas las pistas. Ideal si los enigmas los escribiste tú.

ui-maker-box = Su portada, colores y presentación
ui-maker-cover = Portada
ui-maker-colours = Colores
ui-maker-colour = { $name ->
    [rose] Rosa
    [sea] Mar
    [forest] Bosque
    [plum] Ciruela
   *[brass] Latón
}
ui-maker-tagline = Una línea bajo el título
ui-maker-intro = Palabras de inicio
ui-maker-ending = Palabras finales
ui-maker-role = { $role ->
    [A] El primer papel se llama
   *[B] El segundo papel se llama
}

ui-maker-add-photo = Foto
ui-maker-add-photos = { $more ->
    [yes] Añadir más fotos
   *[no] Elegir fotos
}
ui-maker-photo = Foto { $number }
ui-maker-remove-photo = Quitar esta foto
ui-maker-remove-recording = Quitar esta nota de voz
ui-maker-working = Un momento…
ui-maker-no-room = Solo había lugar para { $n }, empezando por la primera.
ui-maker-description = En palabras
ui-maker-describe-photos = Qué se ve en las fotos
ui-maker-description-note = Para quien no pueda verlo u oírlo.
ui-maker-file-too-large = { $file } supera el límite de { $megabytes } MB.
ui-maker-too-many-pixels = { $file } supera el límite de { $megapixels } megapíxeles.
ui-maker-wrong-kind = { $kind ->
    [audio] { $file } no es una grabación que Two Keys pueda reproducir. Sirven MP3, M4A, Ogg, WebM y WAV.
   *[image] { $file } no es una imagen que este dispositivo pueda abrir.
}
ui-maker-record = Grabar
ui-maker-stop-recording = Parar y guardar
ui-maker-record-note = Hasta tres minutos. Solo suena cuando alguien la toca.
ui-maker-choose-recording = O elegir una grabación
ui-maker-no-microphone = No se pudo usar el micrófono. Permítelo en los ajustes de este dispositivo, o elige una grabación.

ui-maker-recipe = { $kind ->
    [torn-photo] Foto rota
    [timeline] Nuestra cronología
    [secret-message] Mensaje secreto
    [who-said-it] ¿Quién lo dijo?
    [go-and-find-it] Ve a buscarla
   *[own] Escribir el mío
}
ui-maker-recipe-takes = { $kind ->
    [torn-photo] Con unas cuantas fotos tuyas
    [timeline] Con cuatro recuerdos o más
    [secret-message] Con una sola frase
    [who-said-it] Con frases típicas de tres personas
    [go-and-find-it] Con un escondite real y una adivinanza
   *[own] Tus pistas y tu respuesta, que ya sabrás
}
ui-maker-recipe-how = { $kind ->
    [torn-photo] Una persona recibe tres recortes, y la otra, una hoja de piezas parecidas donde buscarlos. Lo ideal son tres fotos con mucho detalle. Nunca se guarda dónde se tomaron.
    [timeline] A cada recuerdo le toca un objeto. Cada cual recibe notas sobre qué vino antes de qué, y deducen qué objeto va con cada recuerdo.
    [secret-message] Dos de sus palabras se esconden en páginas de letras, y cada cual tiene la plantilla de su pareja. Al encontrarlas aparece el mensaje completo.
    [who-said-it] Hay que sentar a todo el mundo a cenar, con un plano que solo conoce a la gente por lo que dice. Hacen falta tres personas distintas.
    [go-and-find-it] Tú escondes una tarjeta. La adivinanza se reparte entre ustedes, y la tarjeta abre la cerradura.
   *[own] Dale a cada persona la mitad de lo necesario para responder, y así tendrán que hablar.
}
ui-maker-recipe-examples = { $kind ->
    [timeline] La noche que nos conocimos|Nuestro primer viaje|La mudanza|La Navidad pasada
    [secret-message] Te volvería a elegir todos los días de mi vida
    [who-said-it] No me puedo quejar|Cinco minutos más|Conozco un atajo
   *[go-and-find-it] En la panera|Gracias a mí el pan no se pone duro
}
ui-maker-memories = Recuerdos, desde el más antiguo
ui-maker-message = El mensaje
ui-maker-sayings = Frases
ui-maker-saying = Qué dice
ui-maker-speaker = Quién lo dice
ui-maker-place = Dónde esconderás la tarjeta
ui-maker-riddle = Una adivinanza que lleve allí
ui-maker-card = La tarjeta que esconderás
ui-maker-card-note = Imprímela, o copia las nueve palabras en cualquier papel, en las mismas tres filas. Escóndela antes de jugar.
ui-maker-save-card = Guardar imagen para imprimir
ui-maker-card-words =
    bellota ancla manzana ardilla canasta faro galleta manta mora puente dedal vela castillo cereza
    nube cometa grillo margarita brasa pluma guitarra jardín canela puerto avellana miel isla tetera escalera
    limón gaviota roble pradera guante huerto nutria piedra pimienta almohada ballena cinta río estribo
    taza brújula tulipán terciopelo nuez sauce ventana

ui-maker-clues = Solo lo ve { $role }
ui-maker-gift-clues = { $role ->
    [A] Solo lo ve tu pareja
   *[B] Solo lo ves tú
}
ui-maker-clue-title = Qué es
ui-maker-clue-body = Qué dice
ui-maker-drawing-kept = Esta pista tiene un dibujo, que se queda como está.
ui-maker-add-clue = Añadir pista
ui-maker-remove-clue = Quitar esta pista
ui-maker-lock = La cerradura
ui-maker-prompt = La pregunta
ui-maker-prompt-example = ¿Adónde fuimos primero?
ui-maker-lock-kinds = Se responde con
ui-maker-lock-kind = { $kind ->
    [code] Código
    [choice] Opciones
   *[text] Palabras
}
ui-maker-lock-kept = Este tipo de cerradura conserva la respuesta que tiene.
ui-maker-answers = Respuestas correctas
ui-maker-answers-note = Cualquiera la abre. Las mayúsculas y los espacios dan igual.
ui-maker-options = Para elegir
ui-maker-right-option = La correcta
ui-maker-hints = Ayudas, si quieres
ui-maker-hints-note = Lo ideal son tres: un empujoncito, el método y la respuesta.

ui-maker-round = { $kind ->
    [match] ¡Iguales!
    [predict] Adivíname
    [spectrum] En una escala
    [ranking] De más a menos
    [dial] Afina el dial
    [sketch] Parecidos razonables
   *[telepathy] Una sola mente
}
ui-maker-round-how = { $kind ->
    [match] Cada cual elige una opción, y ojalá sea la misma.
    [predict] Una persona responde sobre sí misma y la otra adivina.
    [spectrum] Cada cual sitúa algo entre dos extremos.
    [ranking] Cada cual pone varias cosas en orden.
    [dial] Cada cual nombra algo para una marca secreta, y sitúa lo de su pareja.
    [sketch] Cada cual dibuja una de varias cosas parecidas, y adivina la de su pareja.
   *[telepathy] Cada cual escribe una palabra, y ojalá sea la misma.
}
ui-maker-question = Pregunta { $number }
ui-maker-question-example = { $kind ->
    [match] ¿Qué viaje repetiríamos?
    [predict] ¿Qué cocinaría { "{subject}" } en un mal día?
    [spectrum] Acampar
    [ranking] Nuestras casas, de mejor a peor
    [dial] Un lugar donde hemos comido
    [sketch] Apareció en nuestro desván
   *[telepathy] Algo que nunca falta en nuestra cocina
}
ui-maker-subject-note = Escribe { "{subject}" } donde deba ir el nombre de la persona cuya respuesta hay que adivinar.
ui-maker-choices = { $kind ->
    [spectrum] Los dos extremos
    [ranking] Cosas que ordenar
    [dial] Los dos extremos
    [sketch] Cosas que se parecen al dibujarlas
   *[other] Opciones
}
ui-maker-add-question = Añadir pregunta
ui-maker-remove-question = Quitar esta pregunta
ui-maker-own-question = Tu propia pregunta
ui-maker-own-question-note = Pon dos o más opciones para elegir, o ninguna si cada cual debe escribir su respuesta.
ui-maker-option = Opción { $number }
ui-maker-keep-question = Guardarla
ui-maker-own-deck = Preguntas de { $name }
ui-maker-question-added = { $isPlayable ->
    [yes] Guardada en { $title }, que aparece en la biblioteca cuando tú abres la mesa.
   *[no] Guardada en { $title }. Termina ese juego en el editor para jugarlo.
}

ui-maker-painter = El laberinto. Muévete con las flechas y pinta con la barra espaciadora.
ui-maker-brushes = Qué pintar
ui-maker-tile = { $name ->
    [wall] Muro
    [floor] Suelo
    [start] Inicio
    [exit] Salida
    [lantern] Farol
    [trap] Trampa
    [cave-in] Derrumbe
    [north] Verja al norte
    [east] Verja al este
    [south] Verja al sur
    [west] Verja al oeste
   *[landmark] Referencia { $tile }
}
ui-maker-tile-does = { $name ->
    [wall] Arrastra sobre el mapa para construir.
    [floor] Arrastra sobre el mapa para cavar un pasillo.
    [start] Toca donde empieza quien camina.
    [exit] Toca donde va la salida.
    [lantern] Quien camina debe recogerlos todos.
    [trap] Solo se ve en el mapa, y manda de vuelta a quien camina.
    [cave-in] Corta el paso, y solo lo ve quien camina.
    [landmark] La ven las dos personas, y ayuda a localizar a quien camina.
   *[other] Solo se puede cruzar en el sentido que señala.
}
ui-maker-tile-at = { $name }, fila { $row }, columna { $column }
ui-maker-maze-sound = Se puede ganar, y nadie puede quedarse sin salida.
ui-maker-size = Tamaño
ui-maker-harder = Hacerlo más difícil
ui-maker-no-compass = Sin brújula
ui-maker-no-compass-note = Quien camina solo sabe de adelante, atrás, izquierda y derecha.
ui-maker-time-limit = Límite de tiempo, en segundos
ui-maker-oil = Cuántos pasos dura la lámpara

ui-maker-new-title = { $engine ->
    [sync] Nuestras preguntas
    [labyrinth] Nuestro laberinto
   *[story] Nuestra historia
}
ui-maker-new-role = { $which ->
    [sync-A] Sol
    [sync-B] Luna
    [labyrinth-A] Caminante
    [labyrinth-B] Guía
    [story-A] Protagonista
   *[story-B] Cómplice
}
ui-maker-new-chapter = { $kind ->
    [torn-photo] En pedazos
    [timeline] La caja de zapatos
    [secret-message] Entre líneas
    [who-said-it] Cada cual en su sitio
    [go-and-find-it] Caliente, caliente
   *[own] Un enigma
}
ui-maker-new-key = { $kind ->
    [torn-photo] Llave de la Foto
    [timeline] Llave del Recuerdo
    [secret-message] Llave del Susurro
    [who-said-it] Llave de la Cena
    [go-and-find-it] Llave del Tesoro
    [maze] Llave del Farol
    [match] Llave Gemela
    [predict] Llave de Cristal
    [spectrum] Llave de la Plomada
    [ranking] Llave del Podio
    [telepathy] Llave del Eco
    [dial] Llave de la Brújula
    [sketch] Llave del Borrón
   *[own] Llave Artesanal
}
ui-maker-new-clue = Una nota
ui-maker-new-maze = Laberinto { $number }
ui-maker-new-landmark = { $digit ->
    [1] fuente
    [2] campana
   *[3] reloj
}
ui-maker-new-description = { $kind ->
    [audio] Una nota de voz
   *[image] Una foto
}
