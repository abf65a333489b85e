title: A Message to Earth
deed: the broadcast
opening: Somebody broke into the transmitter last night, and eight billion people were treated to four minutes of kazoo. The United Nations would like a word.
meanwhile: The United Nations are still on hold. I regret that our hold music is now the kazoo.
means: [the cloned key card, the pair of jump leads, the screwdriver, the bent aerial, the suction cup, the crowbar]
ending: The recording reaches number one in thirty countries. The base is asked for an album.
