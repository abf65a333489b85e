## Refusals

till-too-little = That is not their change: the tray holds too little.
till-too-much = That is not their change: the tray holds too much.
till-change-possible = Their change can be made. Count it again.
till-no-such-visitor = Nobody is at that place in the window.
till-no-such-coin = There is no such coin.
till-none-in-till = There is none of those in the till.
till-none-in-tray = There is none of those in the tray.

## A shift, unless its author has written a brief

till-queue-brief = A queue of { $visitors }
till-window-brief = A queue of { $visitors }, { $window } at the window

## The closing line. Programs read its English, which is the same for one visitor as for many.

till-won = You win: score { $score }, { $served } visitors served, { $fewest } with fewest-coins change, { $lost } lost
till-lost = You lose: { $lost } visitors went away without their change, score { $score }
