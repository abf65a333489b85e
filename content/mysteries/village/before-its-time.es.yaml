title: Antes de tiempo
deed: el desentierro
opening: La cápsula del tiempo de la escuela debía pasar un siglo bajo el prado. La desenterraron ayer por la tarde, a la semana. Impresiona lo poco que ha cambiado todo.
meanwhile: Un historiador ha examinado la cápsula del tiempo. Dice que revela mucho sobre el martes pasado.
means: [la pala, la azada, el cucharón, la pala del carbón, el cubo de playa, la horca de jardín]
ending: Vuelven a enterrar la cápsula, sin el sándwich.

