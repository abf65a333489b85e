title: Before Its Time
deed: the unearthing
opening: The school's time capsule was to stay under the show field for a century. It was dug up yesterday evening, after a week. We are struck by how little has changed.
meanwhile: A historian has been to see the time capsule. He says that it tells us a great deal about last Tuesday.
means: [the spade, the hoe, the soup ladle, the coal shovel, the seaside bucket, the garden fork]
ending: The capsule is buried again, without the sandwich.

