title: One Small Smudge
deed: the vandalism
opening: The first footprint on the Moon is kept indoors now, under glass, for visitors. Last night somebody lifted the glass and gave the print toes.
meanwhile: A school on Earth has asked for a photograph of the footprint. I have said that it is cloudy.
means: [the paintbrush, the teaspoon, the sample scoop, the toothbrush, the stylus, the golf tee]
ending: Earth is not told. Visitor numbers double.
