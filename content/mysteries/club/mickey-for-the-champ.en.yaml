title: A Mickey for the Champ
deed: the doping
opening: Kid Dynamite dropped by last night for one glass of milk before the title fight. He has been asleep on the bandstand ever since, and he is smiling.
meanwhile: The Kid has rolled over. His manager is telling the press that it's footwork.
means: [the eye dropper, the hip flask, the hollow ring, the perfume spray, the fountain pen, the turkey baster]
ending: The Kid wakes on Thursday, feeling wonderful, and retires undefeated.
