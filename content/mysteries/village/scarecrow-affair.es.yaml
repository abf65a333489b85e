title: El caso del espantapájaros
deed: el asunto del espantapájaros
opening: Se supone que el concurso de espantapájaros es para divertirse. Ayer por la tarde alguien retocó el de la escuela de modo que es, sin lugar a dudas, nuestro diputado. Ya le han preguntado por los baches.
meanwhile: El espantapájaros lleva ya más tiempo en el distrito que el original.
means: [la grapadora, la brocha del pegamento, la aguja de velero, el marcador, el secador de pelo, el pelador]
ending: El espantapájaros se queda en su puesto, y atiende a los vecinos los viernes.
