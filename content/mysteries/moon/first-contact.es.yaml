title: Primer contacto
deed: el engaño
opening: Anoche apareció un mensaje por fuera del ventanal, en una escritura desconocida. La Tierra ha cancelado todos los permisos. Visto desde el otro lado, dice LÁVAME.
meanwhile: Los mejores lingüistas de la Tierra han enviado una primera traducción del ventanal. Creen que es un poema sobre la pérdida.
means: [la escobilla limpiavidrios, el palo de selfis, el bastón de esquí, la mopa, la espátula, el taco de billar]
ending: Se lava el ventanal. La Tierra conserva el comité que había creado.
