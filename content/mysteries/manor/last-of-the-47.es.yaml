title: La última del 47
deed: el saqueo
opening: La última botella de oporto del 47 se guardaba para una coronación o un entierro. Anoche forzaron su jaula en la bodega, y ahora la botella contiene té frío.
meanwhile: Un vinatero, llamado para certificar la pérdida, ha probado el té frío y ofrece diez guineas.
means: [el martillo del carbón, el patín, la estaca de acampar, el cascanueces, la llave de la bicicleta, el paraguas]
ending: El oporto aparece en una bolsa de agua caliente, y se opina que ha mejorado.
