defuse-color =
    { $color_name ->
        [red] rojo
        [blue] azul
        [yellow] amarillo
        [green] verde
        [white] blanco
        [black] negro
        [orange] naranja
        [purple] morado
        [pink] rosa
        [brown] marrón
        [grey] gris
        [gray] gris
       *[other] { $color_name }
    }
defuse-spelt-count =
    { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[other] { $count }
    }
defuse-first-that-fits = Lee la lista en orden y aplica solo la **primera** regla que se cumpla.

defuse-rule = Si { $condition }, { $outcome }.
defuse-rule-otherwise = En cualquier otro caso, { $outcome }.
defuse-rule-cited = Regla { $number }: { $sentence }
defuse-heading-if = Si { $condition }
defuse-heading-otherwise = En cualquier otro caso
defuse-if-both = { $earlier } y { $next }
defuse-if-last-digit =
    { $is_even ->
        [yes] el número de serie termina en un dígito **par**
       *[no] el número de serie termina en un dígito **impar**
    }
defuse-if-vowel =
    { $has_vowel ->
        [yes] el número de serie tiene **alguna vocal**
       *[no] el número de serie **no tiene vocales**
    }
defuse-if-batteries-exactly =
    { $count ->
        [one] hay **exactamente una pila**
       *[other] hay **exactamente { defuse-spelt-count } pilas**
    }
defuse-if-batteries-at-least =
    { $count ->
        [one] hay **al menos una pila**
       *[other] hay **al menos { defuse-spelt-count } pilas**
    }
defuse-if-batteries-at-most =
    { $count ->
        [0] **no hay pilas**
        [one] hay **como máximo una pila**
       *[other] hay **como máximo { defuse-spelt-count } pilas**
    }
defuse-if-lit = hay un indicador **encendido** con las letras **{ $marking }**
defuse-if-unlit = hay un indicador **apagado** con las letras **{ $marking }**

defuse-note-zero = El cero es par.
defuse-note-vowels =
    { $has_i_or_o ->
        [yes] Las vocales son A, E, I, O y U.
       *[no] Busca A, E o U. Los números de serie no llevan I ni O, sino los dígitos 1 y 0.
    }
defuse-note-indicators = Un indicador que no aparece en la caja no está ni encendido ni apagado.

defuse-words-column-initial = Inicial
defuse-words-column-words = Palabras

defuse-refused-no-such-module = Ahí no hay ningún módulo «{ $title }».
defuse-refused-already-solved = Ese módulo ya está resuelto.
defuse-refused-which-module = Esta caja tiene más de uno de esos. Indica cuál con `module`.
defuse-refused-already-tried = Eso ya lo probaste.
defuse-refused-code-mistyped = Ese no es el código de un manual. Revísalo: lleva un dígito y luego seis letras o dígitos.
defuse-refused-code-newer = Ese código está mal escrito, o es de un Two Keys más reciente. Los de esta versión empiezan por 1 o 2.
defuse-refused-code-has-no-page = Ese manual no tiene página para «{ $title }». Los códigos que empiezan por 1 solo cubren los seis primeros módulos.
defuse-refused-module-needs-link = El módulo «{ $title }» necesita conexión entre sus dispositivos. Elige entre los seis primeros.
defuse-refused-manual-needs-link = Sin conexión, cada partida trae un manual nuevo. Deja vacío el código del manual.
defuse-refused-time-needs-link = Sin conexión, el tiempo se ajusta en pasos de { $step } segundos.
defuse-refused-option =
    { $option ->
        [difficulty] La dificultad debe estar entre { $min } y { $max }; no puede ser { $value }.
        [modules] El número de tipos de módulo debe estar entre { $min } y { $max }; no puede ser { $value }.
        [count] El número de módulos debe estar entre { $min } y { $max }; no puede ser { $value }.
        [timeSeconds] El tiempo en segundos debe estar entre { $min } y { $max }; no puede ser { $value }.
       *[strikes] El número de fallos debe estar entre { $min } y { $max }; no puede ser { $value }.
    }

defuse-brief =
    { $time } · { $modules } · { $strikes ->
        [one] { $strikes } fallo
       *[other] { $strikes } fallos
    }
defuse-brief-time = { $time }
defuse-brief-no-time-limit = Sin límite de tiempo
defuse-brief-modules =
    { $count ->
        [one] { $count } módulo
       *[other] { $count } módulos
    }
