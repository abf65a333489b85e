title: The Gravity of the Situation
deed: the sabotage
opening: The exercise centrifuge was tampered with yesterday evening, and ran all night at ten times its usual speed. Nobody was in it. All the laundry was.
meanwhile: The first sock has been recovered from the centrifuge. It is two metres wide.
means: [the hex key, the duct tape, the tuning fork, the spanner, the cable tie, the ball bearing]
ending: The laundry is peeled off the wall. It has never been so dry, or so thin.
