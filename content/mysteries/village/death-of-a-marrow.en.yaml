title: Death of a Marrow
deed: the marrowcide
opening: Goliath weighed sixty-one kilos and was expected to take the county record. He was left in the produce tent yesterday evening, under a duvet. We will not describe what was found.
meanwhile: A book of condolence for Goliath has been opened in the produce tent. Please do not use it for recipes.
means: [the bread knife, the dibber, the cricket stump, the rolling pin, the hand fork, the tent mallet]
ending: Goliath is made into seventy jars of chutney, and takes first prize in that.
