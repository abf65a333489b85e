maker-maze-no-turning-point = Dale al ganso un punto de vuelta al que caminar.
maker-maze-no-goose = El punto de vuelta necesita un ganso.
maker-maze-two-geese = En un laberinto caben un ganso y un punto de vuelta.
maker-maze-beat-blocked = Abre un pasillo entre el ganso y su punto de vuelta.
maker-maze-beat-too-long = El ganso recorre { $limit } casillas como máximo. Acerca su punto de vuelta.
maker-maze-beat-over-start = El ganso pasa por el inicio. Mueve uno de los dos.
