title: The Scarecrow Affair
deed: the scarecrow business
opening: The scarecrow competition is meant to be fun. Yesterday evening somebody altered the school's entry so that it is, unmistakably, our Member of Parliament. It has since been asked about potholes.
meanwhile: The scarecrow has now been in the constituency for longer than the original.
means: [the staple gun, the glue brush, the sail needle, the felt pen, the hairdryer, the potato peeler]
ending: The scarecrow is left up, and holds a surgery on Fridays.
