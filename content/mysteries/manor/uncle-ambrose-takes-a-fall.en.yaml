title: Uncle Ambrose Takes a Fall
deed: the attempt on Uncle Ambrose
opening: Uncle Ambrose, who is ninety and very rich, was tripped on the landing last night by something stretched across it. He bounced, and is now at breakfast, demanding an inquest.
meanwhile: Uncle Ambrose is showing callers how he fell. He has now done it more often than the culprit intended.
means: [the bell rope, the fishing line, the dressing-gown cord, the cello string, the dog lead, the feather boa]
ending: Uncle Ambrose has not enjoyed a weekend so much in years, and asks who is doing it next time.
