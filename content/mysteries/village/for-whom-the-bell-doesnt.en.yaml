title: For Whom the Bell Doesn't
deed: the silencing
opening: The show is always opened with the town crier's bell. He swung it this morning before four hundred people, for some time. Its clapper had been removed the evening before.
meanwhile: Since the bell has not rung, the show is not officially open. Readers are asked not to enjoy anything yet.
means: [the spanner, the nutcracker, the hacksaw, the claw hammer, the pipe wrench, the tin opener]
ending: The clapper is found in the lucky dip. The crier had been managing by shouting "Dong".
