title: Boadicea Is Out
deed: the pignapping
opening: Boadicea, three times champion pig of the county, was lured from her sty last night, on the eve of the show. Lord Harrowby is lying down with her photograph.
meanwhile: A sighting of Boadicea in the lane has raised Lord Harrowby's hopes, and deeply offended the Mayor.
means: [the dinner bell, the dog lead, the skipping rope, the feed bucket, the butterfly net, the parasol]
ending: Boadicea is found at the railway station, in the first-class waiting room. She takes the cup again.
