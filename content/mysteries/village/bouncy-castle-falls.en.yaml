title: The Bouncy Castle Falls
deed: the siege
opening: The bouncy castle has stood at every show for nineteen years. It was attacked yesterday evening, and is now lying on its side, sighing. The damage is not thought to be moths.
meanwhile: Several children have taken off their shoes and are standing on the castle anyway.
means: [the hatpin, the toasting fork, the dart, the bradawl, the kebab stick, the pitchfork]
ending: The castle is patched with a bicycle kit. It now leans, and is listed.
