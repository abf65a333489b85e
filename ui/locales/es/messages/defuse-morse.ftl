defuse-morse-title = Luz morse

defuse-morse-instructions = La lámpara deletrea una palabra una y otra vez. Un destello corto es un punto, y uno largo, una raya. Hace una pausa entre letras, y otra más larga antes de volver a empezar. Descifra la palabra y di en qué frecuencia hay que enviar.
defuse-morse-column-letter = Letra
defuse-morse-column-flashes = Destellos
defuse-morse-settings-heading = Frecuencias del dial
defuse-morse-column-word = Palabra
defuse-morse-column-setting = Frecuencia

defuse-morse-did = Se envió en { $setting }, la frecuencia de { $word }.
defuse-morse-rule = La lámpara deletreaba **{ $word }**: { $signal }
defuse-morse-answer = Su frecuencia era { $setting }.

defuse-morse-refused-no-such-setting = Ese número no está en el dial.
