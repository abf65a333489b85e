title: Un asunto pegajoso
deed: el fraude de la mermelada
opening: Las candidatas a Mejor Mermelada de Frambuesa se juzgan a ciegas, y se guardan bajo llave. La víspera de la feria abrieron el armario, y el primer premio ha sido para un frasco del supermercado, con el precio puesto.
meanwhile: La jueza de las mermeladas se ratifica en su fallo, y ha preguntado en qué pasillo.
means: [el cuchillo de mantequilla, el destornillador, la aguja de tejer, la espátula, el pincho de la carne, la palanca de neumáticos]
ending: El supermercado nos ha escrito para dar las gracias, y el año que viene vuelve a presentarse.
