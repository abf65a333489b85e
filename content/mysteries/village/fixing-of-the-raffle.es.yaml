title: La rifa amañada
deed: el fraude
opening: El bombo de la rifa tenía candado, como siempre desde aquel disgusto. La víspera de la feria, alguien lo abrió. Los doce premios le han tocado a un tal señor M. Mouse.
meanwhile: Ha llamado un señor de Great Dunnock que se apellida igual que el ganador de la rifa. No compró boleto, pero se aviene a razones.
means: [la horquilla, la sierrita para metales, la aguja de zurcir, el sacacorchos, el clip, la pala de pescado]
ending: Se repite el sorteo. Las sales de baño le tocan a quien las donó, como en los últimos nueve años.
