title: The Tomato
deed: the abduction
opening: After three years, the greenhouse produced a tomato. It had a name and a press officer. Since last night, there is a stalk.
meanwhile: The tomato's press officer has made an appeal. It was very moving, and he asked that nobody mention basil.
means: [the scalpel, the pair of nail clippers, the grabber arm, the pair of wire strippers, the dental floss, the pair of secateurs]
ending: The tomato is found unharmed, inside a sock. It is eaten on Friday, with full honours.
