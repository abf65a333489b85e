title: Fore
deed: the launch
opening: Our only golf ball was hit here by an astronaut, and is a protected monument. Last night somebody hit it again. It passes overhead every two hours.
meanwhile: Please duck. Thank you. That was the golf ball.
means: [the soup ladle, the camera tripod, the solar mop, the rake, the frying pan, the crutch]
ending: The ball is reclassified as a moon. We are very proud.
