### The maze painter's doors, basins and goose.

ui-maker-maze-piece = { $name ->
    [door-a] Door A, open at first
    [door-b] Door B, shut at first
    [door-c] Door C, open at first
    [door-d] Door D, shut at first
    [dry] Basin I, dry at first
    [flooded] Basin II, flooded at first
    [goose] Goose
   *[turn] The goose’s turning point
}
ui-maker-maze-piece-does = { $name ->
    [door-a] The Navigator’s lever shuts A as it opens B.
    [door-b] The Navigator’s lever opens B as it shuts A.
    [door-c] A second lever shuts C as it opens D.
    [door-d] A second lever opens D as it shuts C.
    [dry] The sluice floods it as it drains basin II.
    [flooded] The sluice drains it into basin I, over three moves.
    [goose] It paces to its turning point and back. Only the map shows it.
   *[turn] The goose takes the shortest way here.
}
