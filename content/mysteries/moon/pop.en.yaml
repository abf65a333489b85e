title: Pop
deed: the popping
opening: We had one sheet of bubble wrap, rationed at one bubble per birthday. Last night somebody did the whole sheet. The crew are being very brave.
meanwhile: There is a birthday on Thursday. I have been practising saying "Pop", but I am told that it is not the same.
means: [the rolling pin, the drawing pin, the meat mallet, the compass, the stapler, the moon boot]
ending: One bubble is found alive in a corner. It has its own guard.

