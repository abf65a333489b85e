title: A Very Rude Hedge
deed: the topiary
opening: The yew peacock by the show gate was to be admired today by the judges of Best Kept Village. Yesterday evening it was reshaped. We are a family newsletter.
meanwhile: A sheet has been put over the hedge. It is generally felt that this has made it worse.
means: [the pair of shears, the pruning saw, the carving knife, the pair of sheep clippers, the sickle, the pair of kitchen scissors]
ending: The judges award silver, with a special mention for vigour.
