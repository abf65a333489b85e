list-comma = { $earlier }, { $next }
list-and = { $earlier } y { $next }
list-or = { $earlier } o { $next }

stage-over = Esta etapa ya terminó.
wrong-role = Eso solo puede hacerlo tu pareja.
