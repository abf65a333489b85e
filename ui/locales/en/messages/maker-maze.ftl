## What the maze painter says of a goose

maker-maze-no-turning-point = Give the goose a turning point to walk to.
maker-maze-no-goose = The turning point needs a goose.
maker-maze-two-geese = A maze has room for one goose and one turning point.
maker-maze-beat-blocked = Dig a passage from the goose to its turning point.
maker-maze-beat-too-long = The goose can pace at most { $limit } tiles. Bring its turning point nearer.
maker-maze-beat-over-start = The goose walks over the start. Move one of them.
