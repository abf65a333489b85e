title: Sir Guy Takes a Seat
deed: the desecration
opening: The armour of Sir Guy had stood on the landing since Bosworth. Last night it was taken apart, and put together again sitting down.
meanwhile: A short-sighted aunt has been sitting beside Sir Guy for an hour, and thinks him the only sensible man in the house.
means: [the tin opener, the bed key, the fish knife, the stirrup, the marrow spoon, the pair of pincers]
ending: Sir Guy is left as he is. It is felt that he has earned it.
