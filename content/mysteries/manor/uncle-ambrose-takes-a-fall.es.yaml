title: El tropiezo del tío Ambrose
deed: el atentado contra el tío Ambrose
opening: El tío Ambrose, que tiene noventa años y mucho dinero, tropezó anoche con algo que tendieron de lado a lado del rellano. Rebotó, y ahora está desayunando y exige una autopsia.
meanwhile: El tío Ambrose enseña a las visitas cómo se cayó. Lleva ya más caídas de las que pretendía el culpable.
means: [la cuerda de la campana, el hilo de pescar, el cordón de la bata, la cuerda de violonchelo, la correa del perro, la boa de plumas]
ending: Hacía años que el tío Ambrose no disfrutaba tanto de un fin de semana, y pregunta a quién le toca la próxima vez.
