title: The Last Coffee
deed: the theft
opening: There was one bag of real coffee on the Moon, and it was being saved for the anniversary. Its vault was opened last night. The next delivery is in two hundred and six days.
meanwhile: The crew have been without the prospect of coffee for some hours. Two of them have stopped using verbs.
means: [the torque wrench, the laser cutter, the rock hammer, the magnet, the core drill, the titanium spork]
ending: The coffee is recovered, less one cup. It is shared out by pipette.
