## A list is joined from the left: `earlier` is all that comes before `next`.

list-comma = { $earlier }, { $next }
list-and = { $earlier } and { $next }
list-or = { $earlier } or { $next }

## Refusals that every engine shares

stage-over = This stage is over.
wrong-role = Only your partner can do that.
