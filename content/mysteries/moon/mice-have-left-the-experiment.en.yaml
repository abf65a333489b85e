title: The Mice Have Left the Experiment
deed: the breakout
opening: Our six mice were four years into a study of contentment. Last night their habitat was opened from the outside. I can hear them in my ducts, and they sound more content.
meanwhile: The mice have reached my circuit boards. If I say anything unusual, please cheese.
means: [the multitool, the chopstick, the paper clip, the pipette, the credit card, the tin opener]
ending: The mice come back on their own, with a seventh. This is being looked into.
