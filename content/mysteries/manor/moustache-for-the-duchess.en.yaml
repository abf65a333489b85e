title: A Moustache for the Duchess
deed: the outrage
opening: The portrait of the first Duchess was to be unveiled today before a Cabinet minister. It was. She had acquired a moustache in the night, and it suits her.
meanwhile: The Cabinet minister has been back for another look at the Duchess. He thinks that he was at school with her.
means: [the boot brush, the burnt cork, the marking pen, the eyebrow pencil, the pastry brush, the quill]
ending: A man comes from the National Gallery to remove the moustache, and finds an older one underneath.
