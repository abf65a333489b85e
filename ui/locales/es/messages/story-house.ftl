story-house-no-such-door = La casa no tiene esa puerta.
story-house-too-few-keys = Esta puerta pide { $needed } llaves, y ustedes han ganado { $held } en equipo.
story-house-stuck = Esta puerta está atascada, y no es culpa de ustedes.
