title: La esmeralda de los Harrowby
deed: el robo
opening: La esmeralda de los Harrowby pertenece a la familia desde que un antepasado la encontró en un equipaje ajeno. Anoche abrieron su estuche, que ahora contiene una nuez en vinagre.
meanwhile: Ha venido el del seguro por lo de la esmeralda. Ya ha tasado la nuez dos veces.
means: [el alfiler de sombrero, el sacacorchos, el abotonador, el cuchillo de ostras, el diapasón, la pinza del azúcar]
ending: La esmeralda aparece en un frasco de sales de baño. La nuez se conserva, pues ha sido más admirada.
