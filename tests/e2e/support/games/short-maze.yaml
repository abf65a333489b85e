# A corridor with one lantern: four steps east.
id: short-maze
engine: labyrinth
category: co-op
title: Short Maze
tagline: Over in a moment.
estimatedMinutes: 1
difficulty: 1
theme:
  { primary: "#23735f", accent: "#ffd166", background: "#0b1a17", headingFont: Playfair Display }
roles:
  A: { name: First, blurb: You go first. }
  B: { name: Second, blurb: You go second. }
intro: Be quick.
mazes:
  - id: corridor
    title: The Corridor
    keyName: Corridor Key
    map: |
      #######
      #S.L.E#
      #######
