title: Ducks Away
deed: the duck release
opening: A thousand numbered ducks were penned above the weir for today's race. Somebody cut the net yesterday evening. The leaders are believed to have reached the sea.
meanwhile: The coastguard has been in touch about the ducks. Number 637 is doing very well.
means: [the penknife, the pair of loppers, the pizza wheel, the scythe, the craft knife, the cheese knife]
ending: The winner is reported from Norway, and is sent its voucher.
