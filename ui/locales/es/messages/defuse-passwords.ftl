defuse-passwords-title = Claves

defuse-passwords-instructions = Hay cinco ruedas, y cada una da una letra de la palabra, en orden. Solo se puede formar **una** de estas palabras. Pide las seis letras de una rueda y ve descartando palabras hasta que quede una. Esa es la clave.

defuse-passwords-did = Se probó { $word }.
defuse-passwords-rule = Solo una palabra de la lista se puede formar con { $wheels }.
defuse-passwords-answer = La clave era { $word }.

defuse-passwords-refused-cannot-spell = Eso no se puede formar con las ruedas.
