title: Lights Out
deed: the neon job
opening: The sign out front has said BLUE HERON since Repeal. Somebody got to it last night, and now it says BLUE HERO. Men keep coming in to apply.
meanwhile: Another one has come in about the sign. This one brought his own cape.
means: [the pool cue, the slingshot, the mop handle, the golf club, the mike stand, the blackjack]
ending: The letter gets fixed. Business drops by a third.
