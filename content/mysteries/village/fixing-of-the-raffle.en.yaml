title: The Fixing of the Raffle
deed: the fraud
opening: The raffle drum was padlocked, as it has been since the unpleasantness. On the eve of the show, it was got into. All twelve prizes have been won by a Mr M. Mouse.
meanwhile: A Mr Malcolm Mouse, of Great Dunnock, has telephoned. He bought no ticket, but is willing to be reasonable.
means: [the hair grip, the junior hacksaw, the darning needle, the corkscrew, the paper clip, the fish slice]
ending: The raffle is drawn again. The bath salts go to the person who gave them, as they have for nine years.
