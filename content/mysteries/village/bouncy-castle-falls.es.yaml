title: La caída del castillo inflable
deed: el asedio
opening: El castillo inflable se ha alzado en todas las ferias desde hace diecinueve años. Ayer por la tarde lo atacaron, y ahora está tumbado de lado, suspirando. No se cree que hayan sido las polillas.
meanwhile: Varios niños se han descalzado y están de pie sobre el castillo de todos modos.
means: [el alfiler de sombrero, el tenedor de tostar, el dardo, el punzón, el palito de brocheta, la horca del heno]
ending: El castillo se repara con parches de bicicleta. Ahora está inclinado, y lo han declarado monumento.
