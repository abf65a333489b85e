texts:
  title@7a4bb0: 'En sintonía: En una servilleta'
  tagline@f06b18: Esta vez las pistas las ponen ustedes. El talento no se exige, ni se aconseja.
  roles.A.name@69f988: Sol
  roles.A.blurb@ad5971: Inventa una pista que solo tu pareja sabría apreciar. Luego descifra la suya.
  roles.B.name@43dee8: Luna
  roles.B.blurb@ef74eb: Inventa tu pista, no muestres tu pantalla y no ayudes.
  intro@12ae5f: |
    {A} y {B}: cada cual recibe un secreto, que es una marca en un dial o algo que dibujar. Inventen una pista para el suyo,
    intercambien las pistas y adivinen. Nada de explicaciones hasta que estén las dos respuestas. Después, las van a necesitar.

    No hay reloj. Quien no pueda ver un dibujo, o prefiera no hacerlo, puede usar palabras.
  rounds.dial-it-in.title@d1a288: Afina el dial
  rounds.dial-it-in.keyName@f6165f: Llave de la Brújula
  rounds.dial-it-in.brief@7e89f3: Cada cual ve una marca secreta en el dial. Nombra algo que vaya justo ahí, y luego sitúa lo que nombró tu pareja.
  rounds.dial-it-in.prompts.1.text@eda4df: Algo que aparece bajo la cama del hotel
  rounds.dial-it-in.prompts.1.ends@5332db:
  - Nos vamos de aquí
  - Nos lo quedamos
  rounds.dial-it-in.prompts.2.text@c9d3ca: Un animal con el que compartir ascensor
  rounds.dial-it-in.prompts.2.ends@7681e3:
  - Mejor por la escalera
  - Pulsa todos los botones
  rounds.dial-it-in.prompts.3.text@425741: Un relleno de sándwich
  rounds.dial-it-in.prompts.3.ends@988908:
  - Asunto policial
  - Digno de una última cena
  rounds.dial-it-in.prompts.4.text@9db784: Una excusa para llegar tarde
  rounds.dial-it-in.prompts.4.ends@20185b:
  - No se la cree nadie
  - Te mandan flores
  rounds.dial-it-in.prompts.5.text@ced91c: Un nombre para un caballo de carreras
  rounds.dial-it-in.prompts.5.ends@85656d:
  - Todavía no ha llegado
  - Gana de lejos
  rounds.dial-it-in.prompts.6.text@8a31e8: Un anuncio del piloto
  rounds.dial-it-in.prompts.6.ends@3c3057:
  - A seguir durmiendo
  - Dame la mano
  rounds.dial-it-in.prompts.7.text@4e9f58: Algo que comer con camisa blanca
  rounds.dial-it-in.prompts.7.ends@49dc25:
  - Ningún peligro
  - Quema la camisa
  rounds.dial-it-in.prompts.8.text@5e71a7: Una celebridad para cuidar a los niños
  rounds.dial-it-in.prompts.8.ends@219e89:
  - Llamar a cada hora
  - Volver al amanecer
  rounds.dial-it-in.prompts.9.text@ec1340: Un olor para una vela aromática
  rounds.dial-it-in.prompts.9.ends@eaf1cd:
  - Evacuen el edificio
  - Deme doce
  rounds.dial-it-in.prompts.10.text@1710da: Una afición que mencionar en una entrevista de trabajo
  rounds.dial-it-in.prompts.10.ends@2b22af:
  - Llaman a seguridad
  - El puesto es tuyo
  rounds.dial-it-in.prompts.11.text@bb18cc: Algo que un vecino pide prestado
  rounds.dial-it-in.prompts.11.ends@e36fae:
  - Faltaría más
  - Nos mudamos
  rounds.dial-it-in.prompts.12.text@045160: Una canción para caminar hacia el altar
  rounds.dial-it-in.prompts.12.ends@353eab:
  - Los invitados se oponen
  - Llora hasta el fotógrafo
  rounds.dial-it-in.prompts.13.text@acfdae: Un objeto de la casa para batirse en duelo
  rounds.dial-it-in.prompts.13.ends@447622:
  - Haz testamento
  - Eso es abusar
  rounds.dial-it-in.prompts.14.text@f919d2: Un lugar donde dormirse
  rounds.dial-it-in.prompts.14.ends@6f4c02:
  - Sale en las noticias
  - Para eso está
  rounds.dial-it-in.prompts.15.text@682eed: Un tatuaje que le descubres a tu abuela
  rounds.dial-it-in.prompts.15.ends@8b2254:
  - Era de esperar
  - Tengo muchas preguntas
  rounds.dial-it-in.prompts.16.text@f0d2f0: Un sabor de helado
  rounds.dial-it-in.prompts.16.ends@7fef6b:
  - Tímido
  - Temerario
  rounds.dial-it-in.prompts.17.text@f34697: Algo que el loro repite ante las visitas
  rounds.dial-it-in.prompts.17.ends@0d0fbd:
  - Qué encanto
  - Ese loro se va
  rounds.dial-it-in.prompts.18.text@82dc03: Un personaje de ficción como casero
  rounds.dial-it-in.prompts.18.ends@803abe:
  - Mejor dormir en el auto
  - Firmo por diez años
  rounds.dial-it-in.prompts.19.text@66e291: Una palabra, solo por cómo suena
  rounds.dial-it-in.prompts.19.ends@a00c21:
  - Da escalofríos
  - La diría todo el día
  rounds.dial-it-in.prompts.20.text@14c97b: Una forma de llegar a una reunión de exalumnos
  rounds.dial-it-in.prompts.20.ends@6609b9:
  - Nadie levanta la vista
  - Se comenta durante décadas
  rounds.dial-it-in.prompts.21.text@ce0fa4: Algo que se te cae desde un puente
  rounds.dial-it-in.prompts.21.ends@0b5e2e:
  - Qué se le va a hacer
  - Me tiro detrás
  rounds.dial-it-in.prompts.22.text@8d665e: Un tema para un documental de tres horas
  rounds.dial-it-in.prompts.22.ends@297e3c:
  - Ronquidos desde el título
  - Que hagan la segunda parte
  rounds.dial-it-in.prompts.23.text@755ee6: Algo que hacer por tu cuenta, con un tutorial
  rounds.dial-it-in.prompts.23.ends@05eecf:
  - Lo hace cualquiera
  - Llama a un profesional, por favor
  rounds.dial-it-in.prompts.24.text@55ee1f: Una nueva prueba olímpica
  rounds.dial-it-in.prompts.24.ends@6c649d:
  - Gradas vacías
  - La ve todo el planeta
  rounds.dial-it-in.prompts.25.text@7085f1: Algo que ponerse para ir a la tienda de la esquina
  rounds.dial-it-in.prompts.25.ends@210d33:
  - Apenas cuenta como ropa
  - Rumbo a una coronación
  rounds.dial-it-in.prompts.26.text@42d627: Un mensaje en una galleta de la suerte
  rounds.dial-it-in.prompts.26.ends@0a35a6:
  - Arruina la noche
  - Se queda en la billetera
  rounds.dial-it-in.prompts.27.text@8d42af: Lo primero que mostrarles a los extraterrestres
  rounds.dial-it-in.prompts.27.ends@b75e0b:
  - Nos desintegran
  - Piden quedarse
  rounds.dial-it-in.prompts.28.text@064878: Un pequeño delito
  rounds.dial-it-in.prompts.28.ends@ab3d34:
  - Lo hace todo el mundo
  - Cadena perpetua
  rounds.dial-it-in.prompts.29.text@0a5dde: Un premio en la rifa del pueblo
  rounds.dial-it-in.prompts.29.ends@1f95dc:
  - Finge que perdiste el número
  - Vuelta de honor
  rounds.dial-it-in.prompts.30.text@4f5150: Algo que te dice el dentista
  rounds.dial-it-in.prompts.30.ends@7d1b68:
  - Qué tranquilidad
  - Corre hacia la puerta
  rounds.dial-it-in.prompts.31.text@4652be: Algo que subir cinco pisos por la escalera
  rounds.dial-it-in.prompts.31.ends@1ba9f5:
  - Silbando
  - Ahora vive en la planta baja
  rounds.dial-it-in.prompts.32.text@743d93: Un nombre para un perro enorme
  rounds.dial-it-in.prompts.32.ends@976e88:
  - Le iría bien a un gatito
  - Guarda el inframundo
  rounds.dial-it-in.prompts.33.text@d2d999: Algo que cocinar para una reina de visita
  rounds.dial-it-in.prompts.33.ends@0e9553:
  - Que te corten la cabeza
  - Un título nobiliario
  rounds.dial-it-in.prompts.34.text@b2fa48: Un invento
  rounds.dial-it-in.prompts.34.ends@b60213:
  - Vivíamos bien sin eso
  - Merece una estatua
  rounds.dial-it-in.prompts.35.text@9bcf9d: Algo que gritar en una biblioteca
  rounds.dial-it-in.prompts.35.ends@3e0802:
  - Un solo «chist»
  - Expulsión de por vida
  rounds.dial-it-in.prompts.36.text@8c92a5: Una maldición para un enemigo
  rounds.dial-it-in.prompts.36.ends@36ac8a:
  - Ni se entera
  - Ni él merece tanto
  rounds.dial-it-in.prompts.37.text@221540: Algo que tiene a un niño pequeño muy callado
  rounds.dial-it-in.prompts.37.ends@e68ea9:
  - Termina tu café
  - Corre
  rounds.dial-it-in.prompts.38.text@e7e35b: Un tema que sacarle a un taxista
  rounds.dial-it-in.prompts.38.ends@0f1352:
  - Se acaba en una frase
  - Llegan y sigue hablando
  rounds.dial-it-in.prompts.39.text@5da855: Algo que desenterrar en el jardín
  rounds.dial-it-in.prompts.39.ends@836ca0:
  - Vuelve a enterrarlo
  - Llama al museo
  rounds.dial-it-in.prompts.40.text@584ab8: Un deporte, practicado por una jirafa
  rounds.dial-it-in.prompts.40.ends@0f49ce:
  - Un caso perdido
  - Campeona del mundo
  rounds.lookalikes.title@7ce4af: Parecidos razonables
  rounds.lookalikes.keyName@111c5c: Llave del Borrón
  rounds.lookalikes.brief@fda734: Cuatro cosas que, en tinta, son casi iguales. Cada cual dibuja una, y puede ser la misma. Sin letras ni números, palabra de honor.
  rounds.lookalikes.prompts.1.text@6517a0: Alguien lo olvidó en un taxi
  rounds.lookalikes.prompts.1.options@880a29:
  - Violonchelo
  - Guitarra
  - Pera
  - Pino de bolos
  rounds.lookalikes.prompts.2.text@45d606: Lo que presentas al concurso del pueblo
  rounds.lookalikes.prompts.2.options@c92820:
  - Coliflor
  - Oveja
  - Caniche
  - Peluca de juez
  rounds.lookalikes.prompts.3.text@0a763e: Lo que juras haber visto sobre la autopista
  rounds.lookalikes.prompts.3.options@3ce433:
  - Platillo volador
  - Sombrero mexicano
  - Saturno
  - Huevo frito
  rounds.lookalikes.prompts.4.text@5a2e07: Te rozó la pierna en el mar
  rounds.lookalikes.prompts.4.options@c278dd:
  - Medusa
  - Pulpo
  - Mopa
  - Lámpara de araña
  rounds.lookalikes.prompts.5.text@8e57d8: Te sentaste encima en el pícnic
  rounds.lookalikes.prompts.5.options@7d1a3e:
  - Erizo
  - Cepillo de pelo
  - Piña de pino
  - Piña tropical
  rounds.lookalikes.prompts.6.text@8e51ef: Lo único que había en el testamento
  rounds.lookalikes.prompts.6.options@7ada56:
  - Tetera
  - Regadera
  - Lámpara de Aladino
  - Elefante bebé
  rounds.lookalikes.prompts.7.text@86e199: Lo que el perro trajo a casa
  rounds.lookalikes.prompts.7.options@fa31ac:
  - Hueso
  - Mancuerna
  - Corbata de moño
  - Auricular de teléfono
  rounds.lookalikes.prompts.8.text@daecd7: Algo enroscado en el césped, al anochecer
  rounds.lookalikes.prompts.8.options@29f89c:
  - Serpiente
  - Manguera
  - Lazo de vaquero
  - Salchicha larguísima
  rounds.lookalikes.prompts.9.text@9e1e56: En lugar del anillo de compromiso
  rounds.lookalikes.prompts.9.options@7b19e1:
  - Rosquilla
  - Bagel
  - Salvavidas
  - Neumático de repuesto
  rounds.lookalikes.prompts.10.text@a327bc: La única arma del ladrón
  rounds.lookalikes.prompts.10.options@0c1186:
  - Plátano
  - Bumerán
  - Cruasán
  - Luna creciente
  rounds.lookalikes.prompts.11.text@1a09e2: Un refugio para la llovizna
  rounds.lookalikes.prompts.11.options@cea4b8:
  - Paraguas
  - Hongo
  - Paracaídas
  - Palmera
  rounds.lookalikes.prompts.12.text@4a1220: Según la inmobiliaria, «con encanto»
  rounds.lookalikes.prompts.12.options@9f0218:
  - Iglú
  - Horno de pizza
  - Tortuga
  - Casita de perro
  rounds.lookalikes.prompts.13.text@c06cb4: Alguien volvió a casa con esto en la cabeza
  rounds.lookalikes.prompts.13.options@4b93ac:
  - Cono de tráfico
  - Sombrero de mago
  - Embudo
  - Cucurucho de helado
  rounds.lookalikes.prompts.14.text@7a83cb: La vista por la que pagaste de más
  rounds.lookalikes.prompts.14.options@7eb057:
  - Faro
  - Cohete
  - Torre de ajedrez
  - Molinillo de pimienta
  rounds.lookalikes.prompts.15.text@aa2ccd: Confiscado en la aduana
  rounds.lookalikes.prompts.15.options@895306:
  - Cocodrilo
  - Pepinillo
  - Grapadora
  - Serrucho
  rounds.lookalikes.prompts.16.text@7889a7: Lo que llevaste al tenis por error
  rounds.lookalikes.prompts.16.options@97fc0e:
  - Sartén
  - Banjo
  - Lupa
  - Paleta de caramelo
  rounds.lookalikes.prompts.17.text@88d287: Tu mejor idea a las dos de la mañana
  rounds.lookalikes.prompts.17.options@a4ef28:
  - Bombilla de luz
  - Globo aerostático
  - Cebolla
  - Calavera
  rounds.lookalikes.prompts.18.text@f5291c: Así salió del horno
  rounds.lookalikes.prompts.18.options@ce048e:
  - Volcán
  - Gelatina
  - Castillo de arena
  - Pantalla de lámpara
  rounds.lookalikes.prompts.19.text@afb37a: Primer premio a la buena postura
  rounds.lookalikes.prompts.19.options@c56008:
  - Flamenco
  - Avestruz
  - Lámpara de escritorio
  - Grúa de obra
  rounds.lookalikes.prompts.20.text@982202: Hay algo en tu saco de dormir
  rounds.lookalikes.prompts.20.options@5ae92e:
  - Araña
  - Cangrejo
  - Guante
  - Gaita
  rounds.lookalikes.prompts.21.text@52ca7c: Preside la cena de gala
  rounds.lookalikes.prompts.21.options@0dbeae:
  - Pingüino
  - Monja
  - Camarero
  - Muñeca rusa
  rounds.lookalikes.prompts.22.text@602dbb: Lo que más tarda en salir de la panadería
  rounds.lookalikes.prompts.22.options@e9a21a:
  - Caracol
  - Rollo de canela
  - Cinta métrica
  - Corno francés
  rounds.lookalikes.prompts.23.text@cfb989: Cómo piensas cruzar el Atlántico
  rounds.lookalikes.prompts.23.options@876551:
  - Bañera
  - Bote de remos
  - Salsera
  - Zueco
  rounds.lookalikes.prompts.24.text@df992c: El vehículo de la fuga
  rounds.lookalikes.prompts.24.options@bd64e1:
  - Cochecito de bebé
  - Carretilla
  - Carrito de supermercado
  - Cortacésped
  rounds.lookalikes.prompts.25.text@d445d0: Lo lanzó la novia
  rounds.lookalikes.prompts.25.options@0e1394:
  - Ramo de flores
  - Brócoli
  - Plumero
  - Antorcha encendida
  rounds.lookalikes.prompts.26.text@31f467: Creció durante el invierno, sin avisar
  rounds.lookalikes.prompts.26.options@685475:
  - Bigote
  - Murciélago
  - Gaviota
  - Percha
  rounds.lookalikes.prompts.27.text@e9a354: El atajo del mapa
  rounds.lookalikes.prompts.27.options@598acc:
  - Escalera de mano
  - Vía de tren
  - Cremallera
  - Xilófono
  rounds.lookalikes.prompts.28.text@8bf216: Tu pronóstico del tiempo para el martes
  rounds.lookalikes.prompts.28.options@30f181:
  - Sol
  - León
  - Girasol
  - Timón de barco
  rounds.lookalikes.prompts.29.text@5c3e0f: Digno de un rey muy pequeño
  rounds.lookalikes.prompts.29.options@219e6c:
  - Corona
  - Pastel de cumpleaños
  - Castillo
  - Tulipán
  rounds.lookalikes.prompts.30.text@02ad23: Lo que vio la adivina
  rounds.lookalikes.prompts.30.options@c2a79c:
  - Bola de cristal
  - Bola de nieve
  - Pecera
  - Astronauta
  rounds.lookalikes.prompts.31.text@5b1e62: Para armar en casa, sin instrucciones
  rounds.lookalikes.prompts.31.options@a4891c:
  - Silla de playa
  - Tabla de planchar
  - Caballete
  - Jirafa
  rounds.lookalikes.prompts.32.text@26631d: Lo confundieron con el desayuno
  rounds.lookalikes.prompts.32.options@1aaf0c:
  - Wafle
  - Tablero de ajedrez
  - Crucigrama
  - Ventana de cárcel
  rounds.lookalikes.prompts.33.text@79fd64: Te saluda a lo lejos en el desierto
  rounds.lookalikes.prompts.33.options@39585c:
  - Cactus
  - Candelabro
  - Tridente
  - Perchero
  rounds.lookalikes.prompts.34.text@d3bebc: La única posesión del inquilino
  rounds.lookalikes.prompts.34.options@f17c39:
  - Acordeón
  - Radiador
  - Escurreplatos
  - Oruga
  rounds.lookalikes.prompts.35.text@7cd7a9: Ronda tu bote de pedales
  rounds.lookalikes.prompts.35.options@01fbac:
  - Tiburón
  - Delfín
  - Submarino
  - Avión de pasajeros
  rounds.lookalikes.prompts.36.text@02ad92: Te mira fijamente desde el seto
  rounds.lookalikes.prompts.36.options@8375a5:
  - Búho
  - Binoculares
  - Casete
  - Bicicleta
  rounds.lookalikes.prompts.37.text@a6478a: En alto, para brindar por los ausentes
  rounds.lookalikes.prompts.37.options@0c2941:
  - Copa de vino
  - Trofeo
  - Reloj de arena
  - Desatascador
  rounds.lookalikes.prompts.38.text@53eb06: Lo que resultó ser el monstruo del lago
  rounds.lookalikes.prompts.38.options@e1dffd:
  - Cisne
  - Dinosaurio
  - Periscopio
  - Títere de calcetín
  rounds.close-to-home.title@c35f7a: Cosas de casa
  rounds.close-to-home.keyName@cbfa62: Llave del Hogar
  rounds.close-to-home.brief@caa7a9: El mismo dial, pero ahora los mide a ustedes. Un chiste privado es una pista perfectamente válida.
  rounds.close-to-home.prompts.1.text@5e6761: Un regalo para {A}
  rounds.close-to-home.prompts.1.ends@652804:
  - Una sonrisa valiente
  - Sin habla de la emoción
  rounds.close-to-home.prompts.2.text@cc84d2: Una salida sorpresa para {B}
  rounds.close-to-home.prompts.2.ends@b8ec59:
  - Finge dolor de cabeza
  - Ya espera en el auto
  rounds.close-to-home.prompts.3.text@d685d5: El tema de {A} en un concurso de preguntas
  rounds.close-to-home.prompts.3.ends@b967b8:
  - Paso. Paso. Paso.
  - Corrige al presentador
  rounds.close-to-home.prompts.4.text@2aab7c: Un empleo para {B}, a partir del lunes
  rounds.close-to-home.prompts.4.ends@347410:
  - En la calle al mediodía
  - Al mando para el viernes
  rounds.close-to-home.prompts.5.text@ea2cce: Un reto para {A}
  rounds.close-to-home.prompts.5.ends@1b208d:
  - Hecho antes de que acabes la frase
  - Ni por un millón
  rounds.close-to-home.prompts.6.text@d77a05: Un soborno para sacar a {B} de una cama calentita
  rounds.close-to-home.prompts.6.ends@cb23b2:
  - Ni se inmuta
  - Se viste en segundos
  rounds.close-to-home.prompts.7.text@894d49: Una estrella de cine para hacer de {A}
  rounds.close-to-home.prompts.7.ends@736624:
  - Intervienen los abogados
  - Dos gotas de agua
  rounds.close-to-home.prompts.8.text@9fc6a8: Un atuendo para {B}
  rounds.close-to-home.prompts.8.ends@abbc2c:
  - Protección de testigos
  - Nació para llevarlo
  rounds.close-to-home.prompts.9.text@28f89e: Algo que dejar a cargo de {A}
  rounds.close-to-home.prompts.9.ends@b89252:
  - Revisa el seguro
  - Mejor de lo que estaba
  rounds.close-to-home.prompts.10.text@14605e: Una forma de hacer reír a {B}
  rounds.close-to-home.prompts.10.ends@d00b5c:
  - Asiente por cortesía
  - Tiene que acostarse
  rounds.close-to-home.prompts.11.text@371f3b: Un lugar donde pasar un mes, ustedes dos
  rounds.close-to-home.prompts.11.ends@b6e208:
  - De vuelta el miércoles
  - Que nos reenvíen el correo
  rounds.close-to-home.prompts.12.text@03bfe3: Algo a lo que ustedes llegan tarde
  rounds.close-to-home.prompts.12.ends@fadba1:
  - Pidamos otro café
  - A correr, zapatos en mano
  rounds.close-to-home.prompts.13.text@49ffb0: Algo en lo que no estar de acuerdo
  rounds.close-to-home.prompts.13.ends@d84f16:
  - Olvidado para el postre
  - Taxis separados
  rounds.close-to-home.prompts.14.text@2c1434: Una mascota que criar a medias
  rounds.close-to-home.prompts.14.ends@e0ce6c:
  - Los cría ella a ustedes
  - Primer premio del certamen
  rounds.close-to-home.prompts.15.text@389acc: Lo que dice una nota en el refrigerador
  rounds.close-to-home.prompts.15.ends@e30a12:
  - Puro trámite
  - Se guarda para siempre
  rounds.close-to-home.prompts.16.text@92c169: Un favor que pedir a medianoche
  rounds.close-to-home.prompts.16.ends@531f90:
  - Lo haría cualquiera
  - Solo tú lo harías
  rounds.close-to-home.prompts.17.text@8ce6ee: Una forma de pedir perdón
  rounds.close-to-home.prompts.17.ends@38d0c0:
  - Lo empeora
  - Todo perdonado
  rounds.close-to-home.prompts.18.text@3ea49d: Algo que compartir
  rounds.close-to-home.prompts.18.ends@ed77c8:
  - Sírvete
  - Consíguete el tuyo
  rounds.close-to-home.prompts.19.text@f25541: Algo que confesar en la tercera cita
  rounds.close-to-home.prompts.19.ends@8e35d4:
  - Vaya novedad
  - Mejor siéntate
  rounds.close-to-home.prompts.20.text@d394f0: Un apodo que te digan en público
  rounds.close-to-home.prompts.20.ends@405a2e:
  - No conozco a esta persona
  - Dímelo otra vez
  rounds.close-to-home.prompts.21.text@45d678: Un momento de un día cualquiera
  rounds.close-to-home.prompts.21.ends@e7c85c:
  - Que pase rápido
  - Pausa justo aquí
  rounds.close-to-home.prompts.22.text@51a512: Algo de la infancia
  rounds.close-to-home.prompts.22.ends@0ee3ab:
  - Hasta nunca
  - Daría lo que fuera
  rounds.close-to-home.prompts.23.text@7ca748: Algo que hacer bien a los ochenta
  rounds.close-to-home.prompts.23.ends@71ce6c:
  - Es lo normal
  - Leyenda del barrio
  rounds.close-to-home.prompts.24.text@89496b: Un curso para tomar en pareja
  rounds.close-to-home.prompts.24.ends@e95d44:
  - Les piden que no vuelvan
  - El orgullo de la clase
  rounds.close-to-home.prompts.25.text@3095e1: Algo que ves hacer a tu pareja
  rounds.close-to-home.prompts.25.ends@69bf76:
  - Mejor mirar a otro lado
  - Te enamoras un poco más
  rounds.close-to-home.prompts.26.text@85edf2: Una compra hecha sin consultarse
  rounds.close-to-home.prompts.26.ends@35488d:
  - Ni vale la pena contarlo
  - Hay que convocar una cumbre
  rounds.close-to-home.prompts.27.text@4af1c4: Un lugar para un beso
  rounds.close-to-home.prompts.27.ends@4b6879:
  - Como declarar impuestos
  - Que suenen los violines
  rounds.close-to-home.prompts.28.text@b45ad2: Algo que susurrar en una ceremonia solemne
  rounds.close-to-home.prompts.28.ends@1b2add:
  - Nadie pierde la compostura
  - Tienen que salir de la sala
  rounds.close-to-home.prompts.29.text@288d71: Algo que tener en común
  rounds.close-to-home.prompts.29.ends@b0f48b:
  - Como todo el mundo
  - Tiene que ser el destino
  rounds.close-to-home.prompts.30.text@d0312f: Una regla de la casa
  rounds.close-to-home.prompts.30.ends@c99dcc:
  - Rota en menos de una hora
  - Grabada en piedra
  rounds.close-to-home.prompts.31.text@af3d47: Algo que, según dicen, haces mientras duermes
  rounds.close-to-home.prompts.31.ends@4fd25a:
  - Qué ternura
  - Consulta a un especialista
  rounds.close-to-home.prompts.32.text@44f55e: Un motivo para abrir la botella buena
  rounds.close-to-home.prompts.32.ends@705a98:
  - Cualquier excusa sirve
  - Una vez en la vida
  rounds.close-to-home.prompts.33.text@c3bec2: Una película para ver bajo la misma manta
  rounds.close-to-home.prompts.33.ends@206887:
  - Cada cual con su teléfono
  - Se saben todos los diálogos
  rounds.close-to-home.prompts.34.text@619092: Algo que hacer por alguien con gripe
  rounds.close-to-home.prompts.34.ends@676400:
  - Lo mínimo
  - La santidad
  rounds.close-to-home.prompts.35.text@133619: Una foto de ustedes dos
  rounds.close-to-home.prompts.35.ends@7e2a69:
  - Bórrala ya
  - Sobre la chimenea
  rounds.close-to-home.prompts.36.text@ebcf28: Un secreto entre ustedes dos
  rounds.close-to-home.prompts.36.ends@5782ca:
  - Para la merienda ya se sabe
  - Hasta la tumba
  rounds.close-to-home.prompts.37.text@09f4b4: Algo que extrañar de quien está lejos
  rounds.close-to-home.prompts.37.ends@1ef250:
  - Tardé un mes en notarlo
  - Antes de cerrarse la puerta
  rounds.close-to-home.prompts.38.text@04043c: Un plan para dentro de un año
  rounds.close-to-home.prompts.38.ends@db7d84:
  - Es el vino el que habla
  - Prácticamente reservado
  rounds.five-lines.title@7c1182: Cinco trazos
  rounds.five-lines.keyName@d72ca4: Llave Maestra
  rounds.five-lines.brief@71e893: Ahora son escenas enteras, y solo hay cinco trazos. Decide qué importa, y confíale el resto a tu pareja.
  rounds.five-lines.prompts.1.text@9ef5b0: Ustedes dos, desde el otro lado de la plaza
  rounds.five-lines.prompts.1.options@dabb57:
  - Baile lento
  - Combate de judo
  - Despedida interminable
  - Abrigo compartido
  rounds.five-lines.prompts.2.text@7fe57f: Rodilla en tierra, pero ¿por qué?
  rounds.five-lines.prompts.2.options@0f75d0:
  - Pedir matrimonio
  - Atarse un zapato
  - Ser armado caballero
  - Plantar un tulipán
  rounds.five-lines.prompts.3.text@facdb6: Con los dos brazos en alto
  rounds.five-lines.prompts.3.options@899853:
  - Ganar un maratón
  - Sufrir un asalto
  - Cambiar la bombilla
  - Atascarse en un suéter
  rounds.five-lines.prompts.4.text@892326: En horizontal a las tres de la tarde
  rounds.five-lines.prompts.4.options@11de77:
  - Tomar el sol
  - Flotar en la piscina
  - Arreglar un auto
  - Hacer un ángel de nieve
  rounds.five-lines.prompts.5.text@5cfc6d: Cómo se conocieron, en la versión para desconocidos
  rounds.five-lines.prompts.5.options@92885f:
  - Naufragio
  - Salto de esquí
  - Caballo desbocado
  - Rueda de la fortuna atascada
  rounds.five-lines.prompts.6.text@caa8ae: Cada cual en un extremo
  rounds.five-lines.prompts.6.options@7564a6:
  - Subibaja
  - Mudanza de sofá
  - Tira y afloja
  - Espagueti compartido
  rounds.five-lines.prompts.7.text@55e880: Una postal de la luna de miel
  rounds.five-lines.prompts.7.options@c2c878:
  - Cordillera alpina
  - Pirámides de Egipto
  - Tiendas de campaña
  - Regata de veleros
  rounds.five-lines.prompts.8.text@795073: Dónde encontrarlos cuando se jubilen
  rounds.five-lines.prompts.8.options@1986ef:
  - Hamaca
  - Canoa
  - Puente colgante
  - Columpio de porche
  rounds.five-lines.prompts.9.text@c4cb61: Lo grabó la cámara del timbre
  rounds.five-lines.prompts.9.options@6e19a1:
  - Caminar en sueños
  - Cruzar la cuerda floja
  - Llevar un pastel caliente
  - Hacer de zombi
  rounds.five-lines.prompts.10.text@817b0d: Por fin sale a la luz el talento oculto
  rounds.five-lines.prompts.10.options@f39b8f:
  - Hacer malabares
  - Soplar burbujas
  - Girar platos chinos
  - Vender globos
  rounds.five-lines.prompts.11.text@c175f1: Una mañana tranquila con un palo largo
  rounds.five-lines.prompts.11.options@366fbc:
  - Pescar
  - Jugar al golf
  - Llevar la góndola
  - Detectar metales
  rounds.five-lines.prompts.12.text@52e754: La cara al abrir el sobre
  rounds.five-lines.prompts.12.options@8fb29a:
  - Casi estornudando
  - En pleno bostezo
  - Cantando ópera
  - Viendo un fantasma
  rounds.five-lines.prompts.13.text@23f091: Esa mirada, de un lado a otro del salón
  rounds.five-lines.prompts.13.options@35ac64:
  - Flechazo
  - Sospecha
  - Muchísimo sueño
  - Mordió el limón
  rounds.five-lines.prompts.14.text@8e45d5: Vale la pena parar el auto
  rounds.five-lines.prompts.14.options@7c33c9:
  - Puesta de sol
  - Arcoíris
  - Puente de piedra
  - Ballena asomando
  rounds.five-lines.prompts.15.text@c44bd8: El gran gesto romántico
  rounds.five-lines.prompts.15.options@d05131:
  - Fuegos artificiales
  - Fuente
  - Diente de león
  - Champán descorchado
  rounds.five-lines.prompts.16.text@648fe0: Al otro extremo de una cuerda
  rounds.five-lines.prompts.16.options@09b655:
  - Volar la cometa
  - Pasear al perro
  - Jugar al yoyó
  - Hacer esquí acuático
  rounds.five-lines.prompts.17.text@7fec3e: ¿Quién ocupa toda la cama?
  rounds.five-lines.prompts.17.options@c6bdd1:
  - Estrella de mar
  - Gato acurrucado
  - Montón de ropa
  - Alguien tapado
  rounds.five-lines.prompts.18.text@698f6a: La lesión de las vacaciones, reconstruida
  rounds.five-lines.prompts.18.options@449a78:
  - Resbalón en el hielo
  - Baile de limbo
  - Salto de trampolín
  - Voltereta lateral
  rounds.five-lines.prompts.19.text@b893b2: Manos ocupadas, ya de noche
  rounds.five-lines.prompts.19.options@39a0fa:
  - Tejer
  - Comer fideos
  - Dirigir la orquesta
  - Tocar la batería
  rounds.five-lines.prompts.20.text@c0848c: Cena para dos, con poco presupuesto
  rounds.five-lines.prompts.20.options@1bd55b:
  - Fogata
  - Vela solitaria
  - Fondue
  - Tostadas saltando
  rounds.five-lines.prompts.21.text@982dd7: Alguien te lleva a casa
  rounds.five-lines.prompts.21.options@76b6c7:
  - A caballito
  - En camello
  - En sidecar
  - Mochila enorme
  rounds.five-lines.prompts.22.text@b5fdb6: La casa de ustedes, dibujada por un niño
  rounds.five-lines.prompts.22.options@db7420:
  - Molino de viento
  - Casa en el árbol
  - Reloj de cuco
  - Comedero de pájaros
  rounds.five-lines.prompts.23.text@40a263: Algo cae sobre el desfile
  rounds.five-lines.prompts.23.options@85d0db:
  - Nieve
  - Confeti
  - Hojas de otoño
  - Meteoritos
  rounds.five-lines.prompts.24.text@e07ed9: Sobre una pierna, y sus razones tendrá
  rounds.five-lines.prompts.24.options@0e5372:
  - Ballet
  - Yoga
  - Ponerse el pantalón
  - Golpe en el meñique
  rounds.five-lines.prompts.25.text@96ac1f: Un mensaje en el espejo empañado
  rounds.five-lines.prompts.25.options@4b8399:
  - Corazón
  - Fresa
  - Mariposa
  - Pretzel
  rounds.five-lines.prompts.26.text@90fc6d: Tu semana, en una sola línea
  rounds.five-lines.prompts.26.options@56f1d9:
  - Montaña rusa
  - Electrocardiograma
  - Serpiente marina
  - Horizonte de rascacielos
  rounds.five-lines.prompts.27.text@d0fe0c: Dos cabezas juntas, y algo en medio
  rounds.five-lines.prompts.27.options@d59223:
  - Batido compartido
  - Mapa de carreteras
  - Recién nacido
  - Duelo de pulso
  rounds.five-lines.prompts.28.text@9e07e0: Lo trajeron para la serenata
  rounds.five-lines.prompts.28.options@8541e6:
  - Trompeta
  - Megáfono
  - Telescopio
  - Rosa solitaria
  rounds.five-lines.prompts.29.text@e2bfc0: Vueltas y más vueltas
  rounds.five-lines.prompts.29.options@51a1ca:
  - Tornado
  - Escalera de caracol
  - Sacacorchos
  - Hula-hula
  rounds.five-lines.prompts.30.text@581515: Doblarse en dos, y no de risa
  rounds.five-lines.prompts.30.options@e513cf:
  - Saludar al público
  - Buscar un arete
  - Empujar un auto
  - Acariciar un perro salchicha
  rounds.five-lines.prompts.31.text@0ffbcd: Solo asoma la cabeza
  rounds.five-lines.prompts.31.options@4aa630:
  - Baño de espuma
  - Enterrarse en la playa
  - Espiar tras la valla
  - Ir en un auto diminuto
  rounds.five-lines.prompts.32.text@054834: El rastro que dejaron atrás
  rounds.five-lines.prompts.32.options@1b5fa0:
  - Huellas
  - Patitos
  - Piedras de un arroyo
  - Latas atadas
  rounds.five-lines.prompts.33.text@223eb5: Tal para cual, lado a lado
  rounds.five-lines.prompts.33.options@1fd321:
  - Cerezas
  - Cepillos de dientes
  - Pantuflas
  - Tortolitos
  rounds.five-lines.prompts.34.text@032131: Colgando todo el fin de semana
  rounds.five-lines.prompts.34.options@a8560f:
  - Oso perezoso
  - Ropa tendida
  - Trapecista
  - Banderines de cumpleaños
  rounds.five-lines.prompts.35.text@ef4c09: El último plano de la película sobre ustedes
  rounds.five-lines.prompts.35.options@5590e7:
  - Carretera al horizonte
  - Tren alejándose
  - Puerta entreabierta
  - Estrella fugaz
  rounds.five-lines.prompts.36.text@30f173: Te espera cuando llegas tarde
  rounds.five-lines.prompts.36.options@ff39ed:
  - Gato en la ventana
  - Lámpara de noche
  - Muñeco de nieve
  - Taza humeante
