title: El almirante se hunde
deed: el hundimiento
opening: El almirante iba a pasar revista al lago desde la barca de la familia. Por la noche la habían agujereado. Saludó hasta que el agua le llegó a la gorra.
meanwhile: El almirante sigue en el lago. No abandona su nave, y le mandan el almuerzo flotando.
means: [el formón, el bichero, el piolet, la brocheta, el berbiquí, el palo de golf]
ending: El almirante sale vadeando, y dice que ha sido su mejor mando.

