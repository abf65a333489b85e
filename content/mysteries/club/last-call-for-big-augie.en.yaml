title: Last Call for Big Augie
deed: the killing
opening: Big Augie Brandt owned the club, the block and two judges. Since last night he has been face down in the week's takings, and for once he isn't counting them.
meanwhile: Augie's two judges have called. They want to know who they belong to now.
means: [the ice bucket, the bowling pin, the seltzer bottle, the brass ashtray, the bookend, the frozen salami]
ending: Augie gets the biggest funeral of the year. Most of them have come to make sure.
