ui-journal-with = Veladas con
ui-journal-count = { $n ->
    [one] Una velada con { $partner }
   *[other] { $n } veladas con { $partner }
}
ui-journal-empty = La primera página sigue en blanco
ui-journal-empty-detail = Todo lo que jueguen queda escrito aquí, con sus llaves y las respuestas que guarden.
ui-journal-earlier = Veladas anteriores
ui-journal-begun = Empezado
ui-journal-finished = Jugado hasta el final
ui-journal-stages = { $n ->
    [one] Una etapa ganada
   *[other] { $n } etapas ganadas
}
ui-journal-tonight = El juego del día · { $result }
ui-journal-key = { $name }, { $grade }
ui-journal-kept = Lo que dijimos
ui-journal-answer = { $name }: { $text }
ui-journal-picture = Guardar como imagen
ui-journal-picture-of = Guardar como imagen: { $date }
ui-journal-picture-failed = No se pudo crear la imagen. Cierra alguna otra app y vuelve a intentarlo.
ui-journal-picture-more = Hay más en tu diario.
ui-journal-brand = Two Keys
ui-journal-won-in = { $grade }, en { $game }
ui-journal-ending = Cómo terminó
ui-journal-that-evening = Aquella velada
