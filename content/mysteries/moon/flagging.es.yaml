title: A media asta
deed: el robo de la bandera
opening: La bandera de todas las naciones está en una vitrina sellada, junto a la puerta principal. Anoche abrieron la vitrina, y llevamos toda la mañana saludando a un paño de cocina.
meanwhile: Tres países han reconocido ya al paño de cocina.
means: [la palanca de neumáticos, el cortavidrios, el desatascador, el gancho de dentista, el poste de acampar, el abrecartas]
ending: La bandera aparece bajo un colchón. Por votación de la tripulación, el paño se queda.
