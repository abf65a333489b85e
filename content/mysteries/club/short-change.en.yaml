title: Short Change
deed: the swindle
opening: The prize for the dance marathon was five thousand dollars, in a glass box that was locked until last night. After nine days on their feet, the winners have been handed five thousand soup coupons.
meanwhile: The marathon winners are still swaying in the lobby. Nobody has had the heart to stop the record.
means: [the glass cutter, the screwdriver, the putty knife, the coat hanger, the butter knife, the can opener]
ending: The winners get their money, and sleep through the presentation. They keep the soup.
