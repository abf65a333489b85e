ui-defuse-passwords-name = Claves
ui-defuse-passwords-lesson = Toca las flechas de una rueda y léele a { $partner } todas sus letras. Luego forma la palabra que te diga.
ui-defuse-passwords-wheel = Rueda { $number }: { $letters }
ui-defuse-passwords-back = Rueda { $number }, letra anterior
ui-defuse-passwords-on = Rueda { $number }, letra siguiente
ui-defuse-passwords-enter = Probar
ui-defuse-passwords-tried = Ya probado: { $words }
