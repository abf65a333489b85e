list-and = { $earlier } y { $next }
