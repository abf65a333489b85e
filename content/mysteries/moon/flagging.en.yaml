title: Flagging
deed: the flag theft
opening: The flag of all nations stands in a sealed case by the front door. The case was opened last night, and all morning we have been saluting a tea towel.
meanwhile: Three countries have now recognised the tea towel.
means: [the tyre lever, the glass cutter, the sink plunger, the dental pick, the tent pole, the letter opener]
ending: The flag is found under a mattress. By a vote of the crew, the tea towel stays.
