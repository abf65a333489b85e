title: The Big Spill
deed: the spill
opening: The last barrel of pre-war rye was the only thing in the Heron that was what it said. Last night somebody holed it. The alley cats are singing in parts.
meanwhile: The rye has reached the street. A police horse has been sent home.
means: [the hand drill, the fire axe, the railroad spike, the awl, the meat hook, the dart]
ending: The management wrings out the carpet. It gets good reviews.

