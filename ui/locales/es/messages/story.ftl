story-empty-answer = Escribe primero una respuesta.
story-too-long = La respuesta es más corta.
story-one-answer = Una respuesta a la vez. ¿Con cuál te quedas?
story-misspelt = Casi: revisa la ortografía.
story-part-of-the-answer = Casi: escríbela completa.
story-misworded = Casi: revisa cómo la escribiste.
story-wordy = Casi: escribe solo la respuesta.
story-partner-nearly = Casi: revisa cómo está escrita la mitad de tu pareja.
story-no-such-option = Esa no es una de las opciones.
story-incomplete-order = Ordena todos los elementos, sin repetir ninguno.
story-incomplete-dials = Pon cada rueda en una de sus posiciones.
story-incomplete-accusation = Responde a todas las partes de la acusación.
story-not-a-lock = Esta etapa termina con una acusación.
story-not-an-accusation = No es momento de acusar a nadie.
story-no-such-control = Eso no se puede usar ahora.
story-takes-no-answer = Esta cerradura no pide respuesta. Se abre sola.
story-not-split = Esta cerradura pide una sola respuesta.
story-both-halves = Escribe las dos mitades: la tuya y la que te diga tu pareja.
story-already-tried = Eso ya lo probaron. Cambia algo primero.
story-no-more-hints = Aquí no quedan más ayudas.
story-only-watching = Esto le toca resolverlo a tu pareja. Tú puedes mirar.
story-no-reveal = Ahora no hay ninguna solución que mostrar.
story-bad-difficulty = Elige una dificultad de 1, 2, 3, 4 o 5.
story-bad-setting = Ese escenario no existe. Elige { $settings }.

story-chapter-label = Capítulo { $number } de { $count }
story-finale-label = Desenlace
story-finale-brief = El desenlace

story-miss-warning = Cuidado: una respuesta incorrecta agotaría el tiempo y pondría fin a la historia.
story-hint-warning = Cuidado: esta ayuda agotaría el tiempo y pondría fin a la historia. Si aun así la quieren, que cada cual la pida otra vez.

story-suspects-title = Sospechosos
story-accusation-title = La acusación
story-last-lock-title = La última cerradura
story-accusation-prompt = ¿Qué pasó en realidad?
story-fail-ending = Esta vez, la historia se guarda su secreto.
