# yaml-language-server: $schema=../schema/game.json
id: sixty-summers
engine: story
category: adventure
title: Sixty Summers
tagline: One walled garden, two gardeners sixty years apart, and a tortoise who is in no hurry.
estimatedMinutes: 35
difficulty: 2
players: { min: 2, max: 2 }
theme: { primary: "#7fb069", accent: "#f9c4d0", background: "#14241a", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 60
roles:
  A:
    name: The Under-Gardener
    blurb: It is 1966. You are seventeen, and work for Mr Pryce, who gives very odd orders and never says why.
  B:
    name: The Grandchild
    blurb: It is 2026. You were driving Nan to the chiropodist when she said "Stop here", beside a wall.
intro: |
  **The walled garden at Hartle Court, on the longest day of the year. Twice.**

  For {A} it is 1966, and the garden is mostly string. For {B} it is 2026, and nobody has been inside for a lifetime, or so it is said.
  You can hear each other perfectly well through a drainpipe. It seems best not to look into this.

  Whatever {A} plants, moves or leaves out in the rain has had sixty summers by the time that {B} sees it.

  Nothing goes the other way, except Gladstone. Gladstone is a tortoise, and so slow that he has not yet finished with 1966.
  He is in both years at once, and can be given things to carry.

chapters:
  - id: wall
    title: The Slow Ladder
    narrative: |
      The garden gate was bricked up long ago, and Nan wishes to go in. {B} has no ladder.

      {A} has one sapling, six plots along the outside of the wall, and all the time in the world.
    props:
      willow: [barrow, 1, 2, 3, 4, 5, 6]
      yew: [barrow, 1, 2, 3, 4, 5, 6]
      pear: [barrow, 1, 2, 3, 4, 5, 6]
      muck: [barrow, 1, 2, 3, 4, 5, 6]
      saw: [none, yew, willow, pear]
      willow_h: [stump, low, middling, tall]
      yew_h: [stump, low, middling, tall]
      pear_h: [stump, low, middling, tall]
      found: [nothing, willow, pear, top]
    triggers:
      - { when: willow is barrow, sets: willow_h is stump }
      - { when: willow is 1/3/5, sets: willow_h is tall }
      - { when: willow is 2/4, sets: willow_h is low }
      - { when: willow is 6 or willow is 1 and muck is 1 or willow is 2 and muck is 2 or willow is 3 and muck is 3 or willow is 4 and muck is 4 or willow is 5 and muck is 5, sets: willow_h is middling }
      - { when: saw is willow and willow_h is low, sets: willow_h is stump }
      - { when: saw is willow and willow_h is middling, sets: willow_h is low }
      - { when: saw is willow and willow_h is tall, sets: willow_h is middling }
      - { when: yew is barrow, sets: yew_h is stump }
      - { when: yew is 1/3/5, sets: yew_h is stump }
      - { when: yew is 2/4, sets: yew_h is middling }
      - { when: yew is 6 or yew is 1 and muck is 1 or yew is 2 and muck is 2 or yew is 3 and muck is 3 or yew is 4 and muck is 4 or yew is 5 and muck is 5, sets: yew_h is low }
      - { when: saw is yew and yew_h is low, sets: yew_h is stump }
      - { when: saw is yew and yew_h is middling, sets: yew_h is low }
      - { when: pear is barrow, sets: pear_h is stump }
      - { when: pear is 1/3/5, sets: pear_h is stump }
      - { when: pear is 2/4, sets: pear_h is low }
      - { when: pear is 6 or pear is 1 and muck is 1 or pear is 2 and muck is 2 or pear is 3 and muck is 3 or pear is 4 and muck is 4 or pear is 5 and muck is 5, sets: pear_h is tall }
      - { when: saw is pear and pear_h is low, sets: pear_h is stump }
      - { when: saw is pear and pear_h is tall, sets: pear_h is middling }
    clues:
      A:
        - id: plots
          title: Outside the wall, 1966
          type: map
          svg: |
            <svg viewBox="0 0 300 250" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v250H0z" fill="#edb"/><path d="M0 0h300v32H0z" fill="#c74"/><path d="M0 0h300M0 16h300" stroke="#eb9"/><path d="M15 0V32M45 16V32M75 0V32M105 16V32M135 0V32M165 16V32M195 0V32M225 16V32M255 0V32M285 16V32" stroke="#eb9" stroke-dasharray="16"/><path d="M0 32h300v162H0z" fill="#ca7"/><path d="M0 32h50v162H0zM150 32h50v162h-50z" fill="#acc"/><path d="M200 32h50v162h-50z" fill="#753"/><path d="M14 70q5-5 10 0t10 0M14 120q5-5 10 0t10 0M14 166q5-5 10 0t10 0M164 70q5-5 10 0t10 0M164 120q5-5 10 0t10 0M164 166q5-5 10 0t10 0" fill="none" stroke="#689" stroke-width="2"/>
            <path d="M63 62h.1M86 84h.1M69 112h.1M88 140h.1M64 164h.1M113 62h.1M136 84h.1M119 112h.1M138 140h.1M114 164h.1M263 62h.1M286 84h.1M269 112h.1M288 140h.1M264 164h.1" stroke="#eed" stroke-width="7"/><path d="M50 32v162M100 32v162M150 32v162M200 32v162M250 32v162" stroke="#edb" stroke-width="2"/><circle cx="25" cy="16" r="11" fill="#fed"/><text x="25" y="21">1</text><circle cx="75" cy="16" r="11" fill="#fed"/><text x="75" y="21">2</text><circle cx="125" cy="16" r="11" fill="#fed"/><text x="125" y="21">3</text><circle cx="175" cy="16" r="11" fill="#fed"/><text x="175" y="21">4</text><circle cx="225" cy="16" r="11" fill="#fed"/><text x="225" y="21">5</text><circle cx="275" cy="16" r="11" fill="#fed"/><text x="275" y="21">6</text>
            <text x="25" y="188" fill="#000">wet</text><text x="75" y="188">stony</text><text x="125" y="188">stony</text><text x="175" y="188" fill="#000">wet</text><text x="225" y="188" fill="#fff">rich</text><text x="275" y="188">stony</text><path d="M62 204h176l-14 34H82z" fill="#585"/><path d="M238 206l28-4M214 238v9M82 234l-20 3" stroke="#542" stroke-width="4"/><circle cx="58" cy="236" r="11" fill="#542"/><circle cx="58" cy="236" r="4" fill="#edb"/></svg>
          description: Six plots in a row along the wall. 1 is wet, 2 stony, 3 stony, 4 wet, 5 rich and 6 stony. Below them is your barrow.
          body: |
            Drag the yew (Y) to a plot. You can always move things again.

            This is the soil today. It may change before anything roots in autumn, so ask {B} what it became. Your one load of muck (M) makes a plot rich, come what may.

            | Tree | Wet | Stony | Rich |
            |---|---|---|---|
            | Yew | dies | middling | low |
          extraLines:
            - { when: found is not nothing, text: "| Willow (W), by tortoise | tall | low | middling |" }
            - { when: found is pear/top, text: "| Pear (P), by tortoise | dies | low | tall |" }
          controls:
            - { id: yew, type: drag, label: The yew, icon: Y, places: [[75, 220], [25, 48], [75, 48], [125, 48], [175, 48], [225, 48], [275, 48]] }
            - { id: willow, type: drag, label: The willow, showsWhen: found is not nothing, icon: W, places: [[125, 220], [25, 86], [75, 86], [125, 86], [175, 86], [225, 86], [275, 86]] }
            - { id: pear, type: drag, label: The pear, showsWhen: found is pear/top, icon: P, places: [[175, 220], [25, 124], [75, 124], [125, 124], [175, 124], [225, 124], [275, 124]] }
            - { id: muck, type: drag, label: The muck, icon: M, places: [[225, 220], [25, 162], [75, 162], [125, 162], [175, 162], [225, 162], [275, 162]] }
        - id: orders-monday
          title: Mr Pryce's orders, on a seed packet
          type: note
          body: |
            When you have done out there, come in. The **holly** is to lean towards the water. The **laurel** is to have two gaps in it, front and back. Do not ask.

            And fill my kettle from the rain butt. I will not drink from the tap.
      B:
        - id: lane
          title: Outside the wall, 2026
          type: photo
          svg: |
            <svg viewBox="0 0 300 232" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v232H0z" fill="#cee"/><path d="M30 46h.1M64 34h.1M104 48h.1M236 44h.1M274 32h.1" stroke="#8b8" stroke-width="52"/><path d="M0 48h300v112H0z" fill="#a65"/><path d="M0 48h300M0 64h300M0 80h300M0 96h300M0 112h300M0 128h300M0 144h300" stroke="#c87"/><path d="M15 48V160M45 64V160M75 48V160M105 64V160M135 48V160M165 64V160M195 48V160M225 64V160M255 48V160M285 64V160" stroke="#c87" stroke-dasharray="16"/><path d="M0 48l4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 M200 48l4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 " fill="#265"/>
            <g when="found is nothing/willow" says=""><path d="M150 48l4-13 6 13 8-8 7 8 4-13 6 13 8-8 7 8 " fill="#265"/></g><g when="found is nothing" says="A willow twig sprouts from the wall above plot 5."><path d="M225 92l6-22M228 82l-11-8M229 78l11-3" stroke="#de8" stroke-width="4"/></g><g when="found is willow" says="A pear is lodged in the ivy above plot 2."><circle cx="75" cy="62" r="14" fill="#363"/><circle cx="75" cy="65" r="7" fill="#fd6"/><circle cx="75" cy="57" r="4" fill="#fd6"/></g><path d="M0 160h300v72H0z" fill="#8a6"/><path when="yew is 1 or willow is 1 or pear is 1" says="" d="M17 160l3-14h10l3 14z" fill="#543"/><path when="yew is 2 or willow is 2 or pear is 2" says="" d="M67 160l3-14h10l3 14z" fill="#543"/>
            <path when="yew is 3 or willow is 3 or pear is 3" says="" d="M117 160l3-14h10l3 14z" fill="#543"/><path when="yew is 4 or willow is 4 or pear is 4" says="" d="M167 160l3-14h10l3 14z" fill="#543"/><path when="yew is 5 or willow is 5 or pear is 5" says="" d="M217 160l3-14h10l3 14z" fill="#543"/><path when="yew is 6 or willow is 6 or pear is 6" says="" d="M267 160l3-14h10l3 14z" fill="#543"/>
            <g when="willow is 1" says="At 1, the willow: {willow_h}." transform="translate(25 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is tall" says=""><path d="M0 0V-92h4V0"/><path d="M-23 -76q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g>
            <g when="willow is 2" says="At 2, the willow: {willow_h}." transform="translate(75 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g>
            <g when="willow is 3" says="At 3, the willow: {willow_h}." transform="translate(125 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is tall" says=""><path d="M0 0V-92h4V0"/><path d="M-23 -76q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g>
            <g when="willow is 4" says="At 4, the willow: {willow_h}." transform="translate(175 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g>
            <g when="willow is 5" says="At 5, the willow: {willow_h}." transform="translate(225 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is tall" says=""><path d="M0 0V-92h4V0"/><path d="M-23 -76q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g>
            <g when="willow is 6" says="At 6, the willow: {willow_h}." transform="translate(275 160)"><g when="willow_h is low" says=""><path d="M0 0V-28h4V0"/><path d="M-23 -12q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g><g when="willow_h is middling" says=""><path d="M0 0V-60h4V0"/><path d="M-23 -44q0-34 23-34t23 34l-8-10-6 12-9-16-9 16-6-12z" fill="#bc6"/></g></g><g when="yew is 1" says="At 1, the yew: {yew_h}." transform="translate(25 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g></g>
            <g when="yew is 2" says="At 2, the yew: {yew_h}." transform="translate(75 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g><g when="yew_h is middling" says=""><path d="M-22 0Q-20 -78 0 -78Q20 -78 22 0z" fill="#253"/></g></g><g when="yew is 3" says="At 3, the yew: {yew_h}." transform="translate(125 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g></g><g when="yew is 4" says="At 4, the yew: {yew_h}." transform="translate(175 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g><g when="yew_h is middling" says=""><path d="M-22 0Q-20 -78 0 -78Q20 -78 22 0z" fill="#253"/></g></g>
            <g when="yew is 5" says="At 5, the yew: {yew_h}." transform="translate(225 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g></g><g when="yew is 6" says="At 6, the yew: {yew_h}." transform="translate(275 160)"><g when="yew_h is low" says=""><path d="M-22 0Q-20 -46 0 -46Q20 -46 22 0z" fill="#253"/></g></g>
            <g when="pear is 1" says="At 1, the pear: {pear_h}." transform="translate(25 160)"><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g>
            <g when="pear is 2" says="At 2, the pear: {pear_h}." transform="translate(75 160)"><g when="pear_h is low" says=""><path d="M-3 0V-28h6V0"/><circle cy="-26" r="22" fill="#594"/><path d="M-10 -28h.1M8 -36h.1M7 -16h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g>
            <g when="pear is 3" says="At 3, the pear: {pear_h}." transform="translate(125 160)"><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g>
            <g when="pear is 4" says="At 4, the pear: {pear_h}." transform="translate(175 160)"><g when="pear_h is low" says=""><path d="M-3 0V-28h6V0"/><circle cy="-26" r="22" fill="#594"/><path d="M-10 -28h.1M8 -36h.1M7 -16h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g>
            <g when="pear is 5" says="At 5, the pear: {pear_h}." transform="translate(225 160)"><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g>
            <g when="pear is 6" says="At 6, the pear: {pear_h}." transform="translate(275 160)"><g when="pear_h is middling" says=""><path d="M-3 0V-60h6V0"/><circle cy="-58" r="22" fill="#594"/><path d="M-10 -60h.1M8 -68h.1M7 -48h.1" stroke="#fd6" stroke-width="7"/></g><g when="pear_h is tall" says=""><path d="M-3 0V-92h6V0"/><circle cy="-90" r="22" fill="#594"/><path d="M-10 -92h.1M8 -100h.1M7 -80h.1" stroke="#fd6" stroke-width="7"/></g></g><text x="25" y="178" fill="#000">1</text><text x="75" y="178" fill="#000">2</text><text x="125" y="178" fill="#000">3</text><text x="175" y="178" fill="#000">4</text><text x="225" y="178" fill="#000">5</text><text x="275" y="178" fill="#000">6</text></svg>
          description: A high wall topped with broken glass, and six plots in a row along its foot.
          body: |
            Tap below a number to prod the ground. Trees side by side make steps: low, then middling, then tall.
          extraLines:
            - { when: found is nothing, text: "A willow twig sprouts above **plot 5**. You could reach it from a **low** tree." }
            - { when: found is willow, text: "From up there you saw a pear, in the ivy above **plot 2**. It needs a **middling** tree, and a step up to that." }
            - { when: found is pear/top, text: "From up there you saw one gap in the glass, above **plot 4**. It needs a **tall** tree, and both steps." }
            - { when: found is not nothing, text: "Nan's bread knife will keep any one tree a size smaller." }
          controls:
            - { id: prod1, type: spot, label: Prod the ground at 1, at: [25, 206], does: [{ when: muck is 1, say: Rich. Somebody has been generous. }], say: "Wet. A frog looks at you." }
            - { id: prod2, type: spot, label: Prod the ground at 2, at: [75, 206], does: [{ when: muck is 2, say: Rich. Somebody has been generous. }], say: "Stony. You find half a clay pipe." }
            - { id: prod3, type: spot, label: Prod the ground at 3, at: [125, 206], does: [{ when: muck is 3, say: Rich. Somebody has been generous. }], say: "Wet, since the water main burst in July 1966. They are coming on Tuesday." }
            - { id: prod4, type: spot, label: Prod the ground at 4, at: [175, 206], does: [{ when: muck is 4, say: Rich. Somebody has been generous. }], say: "Stony. The council tipped its rubble here in July 1966." }
            - { id: prod5, type: spot, label: Prod the ground at 5, at: [225, 206], does: [{ when: muck is 5, say: Rich. Somebody has been generous. }], say: "Wet, since the water main burst in July 1966. A sign regrets any delay." }
            - { id: prod6, type: spot, label: Prod the ground at 6, at: [275, 206], does: [{ when: muck is 6, say: Rich. Somebody has been generous. }], say: "Rich, since the gymkhana of July 1966." }
            - { id: saw, type: slider, showsWhen: found is not nothing, label: Tree to lop }
            - id: climb
              type: button
              label: Try the climb
              does:
                - { when: found is nothing and yew is 5 and yew_h is low, sets: found is willow, say: "You give the twig to Gladstone, who sets off for 1966." }
                - { when: found is willow and yew is 2 and yew_h is middling and willow is 1 and willow_h is low or found is willow and yew is 2 and yew_h is middling and willow is 3 and willow_h is low, sets: found is pear, say: "Gladstone takes the pear. The pips, at least, will reach 1966." }
                - { when: found is pear and pear is 4 and pear_h is tall and willow is 5 and willow_h is middling and yew is 6 and yew_h is low, sets: found is top }
                - { when: willow is barrow and yew is barrow and pear is barrow, say: You run at a bare wall. Nan asks if it helped. }
              say: The steps must start low, rise one size at a time, and end under what you want. Nan gives you four out of ten.
        - id: nan-school
          title: Nan, from the passenger seat
          type: transcript
          body: |
            *She has begun to mislay things: her glasses, your name, the nineties. What she does find is very old, and as good as new.*

            **Nan:** Our school had the one window. Round, it was, and too high to see out of. That was the idea.
    lock:
      inputType: state
      prompt: Grow a way over the wall, and climb it.
      opensWhen: found is top
      needs: [plots, lane]
      hints:
        - Start with the twig that 2026 can see. Plant the yew under it, and ask what came up. Is the soil still what it was?
        - Each climb wins another tree. Trees grow by the soil that 2026 finds, so prod it. Muck changes one plot, and the knife takes one tree down a size.
        - For the twig, **yew and muck at 5**. For the pear, **yew at 2, willow and muck at 3**, and lop the willow. For the top, **pear and muck at 4, willow at 5, yew at 6**, with the willow lopped.
    walkthrough: [A:yew=5, B:prod5, A:muck=5, B:climb, B:prod2, B:prod3, A:yew=2, A:willow=3, A:muck=3, B:saw=willow, B:climb, B:prod4, B:prod6, A:pear=4, A:muck=4, A:willow=5, A:yew=6, B:climb]
    successText: |
      Yew, willow, pear, and {B} drops into a wilderness of long grass and huge, shaggy bushes.

      Nan is already there, eating a pear. There is a gap round the side, she says, behind the nettles. There always was.

      She has told you twice today that she has never been here in her life.
    keyName: Pear Key

  - id: toffee
    title: Special Delivery
    narrative: |
      Nan has found Gladstone, tied a toffee to him with wool, and let him go. It has already come off.

      A tortoise who smells a dandelion walks straight towards it until he hits something. This one can hit things in either year.
    props:
      pet: [A2, A1, B1, C1, D1, B2, C2, D2, E2, A3, C3, E3, B4, C4, D4, E4]
      roller: [shed, A3, C4, D4, E4]
      trolley: [path, C1, B2, D2]
      go: [still, n, e, s, w]
      errand: [toffee, boots, bolted]
    triggers:
      - { when: roller is A3 and pet is A3 or roller is C4 and pet is C4 or roller is D4 and pet is D4 or roller is E4 and pet is E4, sets: roller is shed }
      - { when: trolley is C1 and pet is C1 or trolley is B2 and pet is B2 or trolley is D2 and pet is D2, sets: trolley is path }
      - { when: go is n and pet is C4, sets: pet is C3 }
      - { when: go is n and pet is E4, sets: pet is E3 }
      - { when: go is n and pet is A3, sets: pet is A2 }
      - { when: go is n and pet is C3, sets: pet is C2 }
      - { when: go is n and pet is E3, sets: pet is E2 }
      - { when: go is n and pet is A2, sets: pet is A1 }
      - { when: go is n and pet is B2, sets: pet is B1 }
      - { when: go is n and pet is C2 and trolley is not C1, sets: pet is C1 }
      - { when: go is n and pet is D2, sets: pet is D1 }
      - { when: go is e and pet is A2 and trolley is not B2, sets: pet is B2 }
      - { when: go is e and pet is A1, sets: pet is B1 }
      - { when: go is e and pet is B1 and trolley is not C1, sets: pet is C1 }
      - { when: go is e and pet is B2, sets: pet is C2 }
      - { when: go is e and pet is B4 and roller is not C4, sets: pet is C4 }
      - { when: go is e and pet is C1, sets: pet is D1 }
      - { when: go is e and pet is C2 and trolley is not D2, sets: pet is D2 }
      - { when: go is e and pet is C4 and roller is not D4, sets: pet is D4 }
      - { when: go is e and pet is D2, sets: pet is E2 }
      - { when: go is e and pet is D4 and roller is not E4, sets: pet is E4 }
      - { when: go is s and pet is A1, sets: pet is A2 }
      - { when: go is s and pet is B1 and trolley is not B2, sets: pet is B2 }
      - { when: go is s and pet is C1, sets: pet is C2 }
      - { when: go is s and pet is D1 and trolley is not D2, sets: pet is D2 }
      - { when: go is s and pet is A2 and roller is not A3, sets: pet is A3 }
      - { when: go is s and pet is C2, sets: pet is C3 }
      - { when: go is s and pet is E2, sets: pet is E3 }
      - { when: go is s and pet is C3 and roller is not C4, sets: pet is C4 }
      - { when: go is s and pet is E3 and roller is not E4, sets: pet is E4 }
      - { when: go is w and pet is E2 and trolley is not D2, sets: pet is D2 }
      - { when: go is w and pet is E4 and roller is not D4, sets: pet is D4 }
      - { when: go is w and pet is D1 and trolley is not C1, sets: pet is C1 }
      - { when: go is w and pet is D2, sets: pet is C2 }
      - { when: go is w and pet is D4 and roller is not C4, sets: pet is C4 }
      - { when: go is w and pet is C1, sets: pet is B1 }
      - { when: go is w and pet is C2 and trolley is not B2, sets: pet is B2 }
      - { when: go is w and pet is C4, sets: pet is B4 }
      - { when: go is w and pet is B1, sets: pet is A1 }
      - { when: go is w and pet is B2, sets: pet is A2 }
      - { when: go is not still, sets: go is still }
      - { when: errand is toffee and pet is B1, sets: errand is boots }
      - { when: errand is boots and pet is E3, sets: errand is bolted }
    clues:
      A:
        - id: kitchen-then
          title: The vegetable beds, 1966
          type: map
          svg: |
            <svg viewBox="0 0 300 290" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v290H0z" fill="#edb"/><path d="M22 22h270v216H22z" fill="#b96"/><path d="M22 22v216M76 22v216M130 22v216M184 22v216M238 22v216M292 22v216M22 22h270M22 76h270M22 130h270M22 184h270M22 238h270" stroke="#edb" stroke-width="1.5"/><text x="49" y="16">A</text><text x="103" y="16">B</text><text x="157" y="16">C</text><text x="211" y="16">D</text><text x="265" y="16">E</text><text x="13" y="54">1</text><text x="13" y="108">2</text><text x="13" y="162">3</text><text x="13" y="216">4</text><g transform="translate(265 49)"><circle r="23" fill="#542"/><circle r="18" fill="#acc"/><text y="5">butt</text></g>
            <g transform="translate(211 157)"><path d="M-24-24h48v48h-48z" fill="#fed"/><path d="M-21-21h42v42h-42z" fill="#cdd"/><path d="M-7-21v12M7-21v12M-7 21V10M7 21V10" stroke="#fed" stroke-width="2"/><text y="5">frame</text></g><path d="M36 30v200M62 30v200M90 30v200M116 30v200" stroke="#594" stroke-width="20"/><path d="M60 99h32" stroke="#253" stroke-width="20" stroke-linecap="round"/><text x="76" y="104" fill="#fff">beans</text><g when="errand is boots" says="Two small red boots show at E3." transform="translate(265 157)"><path d="M-5 6v14h-6M6 6v14h6" fill="none" stroke="#c33" stroke-width="6"/></g><g transform="translate(265 157)"><path d="M-11 -6h.1M11 -6h.1M0 -12h.1" stroke="#9b7" stroke-width="22"/><text y="-2">peas</text></g>
            <g transform="translate(157 157)"><path d="M-11 -6h.1M11 -6h.1M0 -13h.1M0 0h.1" stroke="#474" stroke-width="25"/><path d="M0 8v-26M0 2l-14-10M0 2l14-10" stroke="#d88" stroke-width="1.5"/><text y="23">rhubarb</text></g><circle cx="49" cy="157" r="21" fill="#ddc"/><circle cx="157" cy="211" r="21" fill="#ddc"/><circle cx="211" cy="211" r="21" fill="#ddc"/><circle cx="265" cy="211" r="21" fill="#ddc"/><path d="M22 246h84v40H22z" fill="#974"/><text x="128" y="271">shed</text><g font-size="32"><text when="pet is C1" says="Gladstone: C1." x="157" y="60">🐢</text><text when="pet is D1" says="Gladstone: D1." x="211" y="60">🐢</text><text when="pet is C2" says="Gladstone: C2." x="157" y="114">🐢</text>
            <text when="pet is D2" says="Gladstone: D2." x="211" y="114">🐢</text><text when="pet is E2" says="Gladstone: E2." x="265" y="114">🐢</text><text when="pet is C3" says="Gladstone: C3." x="157" y="168">🐢</text><text when="pet is E3" says="Gladstone: E3." x="265" y="168">🐢</text><text when="pet is C4" says="Gladstone: C4." x="157" y="222">🐢</text><text when="pet is D4" says="Gladstone: D4." x="211" y="222">🐢</text><text when="pet is E4" says="Gladstone: E4." x="265" y="222">🐢</text></g></svg>
          description: |
            Beds in columns A to E from west to east, and rows 1 to 4 from north to south, with an edging all round. A water butt fills E1, and a cold frame D3.
            Beans cover columns A and B. There is rhubarb at C3, and peas at E3. There is paving at A3, C4, D4 and E4.
          body: |
            Mr Pryce's daughter is hiding again. They call her Mouse, as she has not spoken since they moved here last autumn.

            Gladstone walks under plants, and you lose sight of him in the beans. The butt and the frame stop him. So does the roller (R), which you can drag to any free paving stone.
          extraLines:
            - { when: errand is boots, text: "At the crackle of a toffee paper, two small red boots appear under the **peas**." }
            - { when: errand is bolted, text: "Mouse has never been followed by a tortoise. She bolts, and you do not see where." }
          controls:
            - { id: roller, type: drag, label: The roller, icon: R, places: [[64, 266], [49, 157], [157, 211], [211, 211], [265, 211]] }
            - { id: north, type: button, label: Wave a dandelion from the north, sets: go is n, say: You wave. Gladstone considers the north. }
            - { id: south, type: button, label: Wave a dandelion from the south, sets: go is s, say: You wave. Gladstone considers the south. }
        - id: orders-tuesday
          title: More orders, on a paper bag
          type: note
          body: |
            The **yew** is to have three steps up to it. The **box** is to have two gaps, side by side. I know it is only a bush.
      B:
        - id: kitchen-now
          title: The vegetable beds, 2026
          type: map
          svg: |
            <svg viewBox="0 0 300 270" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v270H0z" fill="#dec"/><path d="M45 60h210v168H45z" fill="#8a6"/><path d="M45 60v168M87 60v168M129 60v168M171 60v168M213 60v168M255 60v168M45 60h210M45 102h210M45 144h210M45 186h210M45 228h210" stroke="#bc9" stroke-width="1.5"/><text x="66" y="54">A</text><text x="108" y="54">B</text><text x="150" y="54">C</text><text x="192" y="54">D</text><text x="234" y="54">E</text><text x="36" y="86">1</text><text x="36" y="128">2</text><text x="36" y="170">3</text><text x="36" y="212">4</text>
            <path d="M141 81l5 14 3-20 3 20 8-15M183 81l5 14 3-20 3 20 8-15M225 81l5 14 3-20 3 20 8-15M141 123l5 14 3-20 3 20 8-15M183 123l5 14 3-20 3 20 8-15M225 123l5 14 3-20 3 20 8-15M141 165l5 14 3-20 3 20 8-15M183 165l5 14 3-20 3 20 8-15M225 165l5 14 3-20 3 20 8-15M141 207l5 14 3-20 3 20 8-15M183 207l5 14 3-20 3 20 8-15M225 207l5 14 3-20 3 20 8-15" fill="none" stroke="#584" stroke-width="2"/><g transform="translate(108 165)"><path d="M-19 17q6-34 19-34t19 34z" fill="#863"/><path d="M-6 6h.1M4 -4h.1M8 9h.1" stroke="#332" stroke-width="4"/></g><circle cx="150" cy="81" r="18" fill="#ddc"/><circle cx="108" cy="123" r="18" fill="#ddc"/><circle cx="192" cy="123" r="18" fill="#ddc"/><path d="M45 234h210v32H45z" fill="#db8"/><text x="196" y="255">path</text>
            <g when="errand is toffee" says="The toffee lies at B1." transform="translate(108 81)"><path d="M-15-7l8 5V2l-8 5zM15-7L7-2V2l8 5z" fill="#fff"/><circle r="8" fill="#531"/></g><g transform="translate(66 207)"><circle r="20" fill="#48c"/><circle r="14" fill="#233"/></g><path d="M280 144h.1M17 144h.1" stroke="#eb2" stroke-width="28"/><path d="M280 144h.1M17 144h.1" stroke="#fe6" stroke-width="16"/><g when="roller is A3" says="A rusty roller: A3." transform="translate(66 165)"><path d="M-12 7h24" stroke="#842" stroke-width="16"/><path d="M-12 0L0-15 12 0" fill="none" stroke="#842" stroke-width="3"/></g>
            <g when="roller is C4" says="A rusty roller: C4." transform="translate(150 207)"><path d="M-12 7h24" stroke="#842" stroke-width="16"/><path d="M-12 0L0-15 12 0" fill="none" stroke="#842" stroke-width="3"/></g><g when="roller is D4" says="A rusty roller: D4." transform="translate(192 207)"><path d="M-12 7h24" stroke="#842" stroke-width="16"/><path d="M-12 0L0-15 12 0" fill="none" stroke="#842" stroke-width="3"/></g><g when="roller is E4" says="A rusty roller: E4." transform="translate(234 207)"><path d="M-12 7h24" stroke="#842" stroke-width="16"/><path d="M-12 0L0-15 12 0" fill="none" stroke="#842" stroke-width="3"/></g><g font-size="26"><text when="pet is A2" says="Gladstone: A2." x="66" y="132">🐢</text>
            <text when="pet is A1" says="Gladstone: A1." x="66" y="90">🐢</text><text when="pet is B1" says="Gladstone: B1." x="108" y="90">🐢</text><text when="pet is B2" says="Gladstone: B2." x="108" y="132">🐢</text><text when="pet is A3" says="Gladstone: A3." x="66" y="174">🐢</text><text when="pet is B4" says="Gladstone: B4." x="108" y="216">🐢</text></g></svg>
          description: |
            Long grass in columns A to E from west to east, and rows 1 to 4 from north to south, with an edging all round. An anthill fills B3, and a trampoline A4.
            The grass is short in columns A and B. There are flat stones at C1, B2 and D2, and dandelions to the east and west.
          body: |
            You can see him only in the short grass. The anthill and next door's trampoline stop him. So does the shopping trolley, which you can drag to any free stone. Tap a dandelion to wave it.
          extraLines:
            - { when: errand is toffee, text: "The toffee is at **B1**. He must stop there to collect it." }
            - { when: errand is boots, text: "He has the toffee. You cannot see anyone to give it to." }
            - { when: errand is bolted, text: '"She''ll have gone under the **rhubarb**," says Nan. There has been no rhubarb here for fifty years.' }
          controls:
            - { id: trolley, type: drag, label: The trolley, icon: 🛒, places: [[150, 250], [150, 81], [108, 123], [192, 123]] }
            - { id: west, type: spot, label: Wave a dandelion from the west, at: [17, 144], sets: go is w, say: You wave. Gladstone considers the west. }
            - { id: east, type: spot, label: Wave a dandelion from the east, at: [280, 144], sets: go is e, say: You wave. Gladstone considers the east. }
        - id: nan-bakehouse
          title: Nan, rolling up her wool
          type: transcript
          body: |
            **Nan:** It's for the little girl. He must stop right where she is, mind. She won't reach out.

            **You:** What little girl?

            **Nan:** We used to get warm at the bakehouse. It leaned out over the river as if it had dropped something.
    lock:
      inputType: state
      prompt: Steer Gladstone to the toffee, and then to whoever needs it.
      opensWhen: errand is bolted and pet is C3
      needs: [kitchen-then, kitchen-now, nan-bakehouse]
      hints:
        - 1966 calls him north and south, and 2026 east and west. Tell each other where he stops, and what has just changed.
        - He has three stops to make, and each shows one of you the next. Work backwards, and put the roller or the trolley just beyond where he should stop.
        - From the start, **north**, trolley to **C1**, **east** to the toffee. **South, east**, roller to **E4**, **south** to the peas. **North**, trolley to **B2**, **west**, roller to **C4**, **south** to the rhubarb.
    walkthrough: [A:north, B:trolley=C1, B:east, A:south, B:east, A:roller=E4, A:south, A:north, B:trolley=B2, B:west, A:roller=C4, A:south]
    successText: |
      Clang. For a while, nothing. Then a hand comes out of the rhubarb, and there is the sound of someone aged ten getting the better of a toffee.

      "Thank you," says Mouse, to the tortoise. Across the garden, Mr Pryce stands quite still with a flowerpot in each hand.

      "It was a liquorice one," says Nan. "I'd have liked a plain."
    keyName: Toffee Key

  - id: sluice
    title: Weights and Measures
    narrative: |
      Mr Pryce wants a stream. He has built a slate sluice gate, hung from a beam, with a tray at the other end for weights.

      It is to last, he says. It rises by three notches, and only when the beam is level in both your years at once.
    props:
      iron: [off, on]
      gnome: [off, on]
      salt: [off, on]
      cake: [off, on]
      boot: [off, on]
      fern: [off, on]
      pet: [bank, gate, tray]
      then: [light, level, heavy]
      now: [light, level, heavy]
      rope: [slack, pulled]
      chain: [slack, pulled]
      bag: [arm, gate, tray]
      lift: [1, 2, 3, up]
    triggers:
      - { when: lift is 3 and then is level and now is level and rope is pulled and chain is pulled, sets: lift is up }
      - { when: lift is 2 and then is level and now is level and rope is pulled and chain is pulled, sets: lift is 3 and salt is off and rope is slack and chain is slack }
      - { when: lift is 1 and then is level and now is level and rope is pulled and chain is pulled, sets: lift is 2 and iron is off and rope is slack and chain is slack }
      - { when: lift is 1, sets: then is level }
      - sets: then is light
        when: lift is 1 and iron is off and salt is off or lift is 1 and iron is off and gnome is off or lift is 1 and gnome is off and salt is off and pet is bank/gate or lift is 1 and iron is off and pet is gate or lift is 1 and salt is off and boot is off and pet is gate or lift is 1 and gnome is off and boot is off and pet is gate or lift is 1 and gnome is off and salt is off and boot is off or lift is 1 and iron is off and boot is off and pet is bank/gate
      - sets: then is heavy
        when: lift is 1 and iron is on and gnome is on and pet is bank/tray or lift is 1 and iron is on and salt is on and pet is tray or lift is 1 and iron is on and gnome is on and boot is on or lift is 1 and gnome is on and salt is on and boot is on and pet is tray or lift is 1 and iron is on and salt is on and boot is on and pet is bank/tray or lift is 1 and iron is on and gnome is on and salt is on
      - { when: lift is 1, sets: now is light }
      - sets: now is level
        when: lift is 1 and iron is off and gnome is on and boot is on and pet is bank and bag is tray or lift is 1 and iron is on and gnome is off and boot is on and pet is bank and bag is tray or lift is 1 and iron is on and gnome is on and boot is off and pet is bank and bag is tray or lift is 1 and iron is on and gnome is on and boot is on and pet is tray and bag is gate
      - sets: now is heavy
        when: lift is 1 and iron is on and gnome is on and boot is on and pet is bank/tray and bag is arm/tray or lift is 1 and gnome is on and boot is on and pet is tray and bag is tray or lift is 1 and iron is on and boot is on and pet is tray and bag is tray or lift is 1 and iron is on and gnome is on and pet is tray and bag is tray or lift is 1 and iron is on and gnome is on and boot is on and bag is tray
      - { when: lift is 2, sets: then is light }
      - sets: then is level
        when: lift is 2 and gnome is off and salt is on and cake is on and boot is on and pet is tray or lift is 2 and gnome is on and salt is on and cake is off and boot is off and pet is tray or lift is 2 and gnome is on and salt is on and cake is off and boot is on and pet is bank
      - sets: then is heavy
        when: lift is 2 and gnome is on and salt is on and cake is on and pet is bank/tray or lift is 2 and gnome is on and cake is on and boot is on and pet is tray or lift is 2 and gnome is on and salt is on and boot is on and pet is tray or lift is 2 and gnome is on and salt is on and cake is on and boot is on
      - { when: lift is 2, sets: now is light }
      - sets: now is level
        when: lift is 2 and gnome is off and cake is on and boot is on and pet is tray and bag is tray or lift is 2 and gnome is on and cake is on and boot is off and pet is tray and bag is tray or lift is 2 and gnome is on and cake is on and boot is on and pet is gate and bag is tray
      - sets: now is heavy
        when: lift is 2 and gnome is on and boot is on and pet is tray and bag is tray or lift is 2 and gnome is on and cake is on and boot is on and pet is bank/tray and bag is tray or lift is 2 and gnome is on and cake is on and boot is on and pet is tray and bag is arm/tray
      - { when: lift is 3, sets: then is light }
      - sets: then is level
        when: lift is 3 and gnome is on and cake is off and boot is on and fern is off and pet is tray or lift is 3 and gnome is on and cake is on and boot is off and fern is on and pet is bank or lift is 3 and gnome is on and cake is on and boot is on and fern is on and pet is gate
      - sets: then is heavy
        when: lift is 3 and gnome is on and cake is on and pet is tray or lift is 3 and gnome is on and cake is on and boot is on and pet is bank/tray or lift is 3 and gnome is on and boot is on and fern is on and pet is tray
      - { when: lift is 3, sets: now is light }
      - sets: now is level
        when: lift is 3 and gnome is off and cake is off and boot is on and fern is on and pet is tray and bag is arm or lift is 3 and gnome is off and cake is on and boot is off and fern is on and pet is bank and bag is tray or lift is 3 and gnome is off and cake is on and boot is on and fern is off and pet is tray and bag is tray or lift is 3 and gnome is off and cake is on and boot is on and fern is on and pet is tray and bag is gate or lift is 3 and gnome is on and cake is off and boot is off and fern is on and pet is tray and bag is arm or lift is 3 and gnome is on and cake is off and boot is on and fern is on and pet is gate and bag is arm or lift is 3 and gnome is on and cake is on and boot is off and fern is off and pet is tray and bag is tray or lift is 3 and gnome is on and cake is on and boot is off and fern is on and pet is tray and bag is gate or lift is 3 and gnome is on and cake is on and boot is on and fern is off and pet is gate and bag is tray or lift is 3 and gnome is on and cake is on and boot is on and fern is on and pet is gate and bag is gate
      - sets: now is heavy
        when: lift is 3 and boot is on and fern is on and pet is bank/tray and bag is tray or lift is 3 and gnome is on and cake is on and fern is on and pet is bank/tray and bag is arm/tray or lift is 3 and gnome is on and boot is on and fern is on and pet is tray or lift is 3 and cake is on and boot is on and fern is on and bag is tray or lift is 3 and cake is on and boot is on and fern is on and pet is bank/tray and bag is arm/tray or lift is 3 and gnome is on and fern is on and pet is bank/tray and bag is tray or lift is 3 and gnome is on and boot is on and pet is tray and bag is tray or lift is 3 and cake is on and fern is on and pet is tray and bag is tray or lift is 3 and gnome is on and boot is on and fern is on and bag is tray or lift is 3 and gnome is on and boot is on and fern is on and pet is bank/tray and bag is arm/tray or lift is 3 and gnome is on and cake is on and fern is on and bag is tray or lift is 3 and gnome is on and cake is on and boot is on and pet is bank/tray and bag is tray or lift is 3 and gnome is on and cake is on and boot is on and pet is tray and bag is arm/tray or lift is 3 and gnome is on and cake is on and boot is on and fern is on and bag is arm/tray or lift is 3 and gnome is on and cake is on and boot is on and fern is on and pet is bank/tray
    clues:
      A:
        - id: sluice-then
          title: The sluice, 1966
          type: diagram
          svg: |
            <svg viewBox="0 0 300 176" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v176H0z" fill="#fec"/><path d="M20 140h.1M60 146h.1M285 120h.1" stroke="#cc9" stroke-width="30"/><path d="M0 146h300v30H0z" fill="#b96"/><path d="M0 150h52v26H0z" fill="#5ad"/><path d="M114 150l4-112h8l4 112z" fill="#a86"/><g when="then is light" says="The gate end is down."><path d="M52 112V52L206 24V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">gate too heavy</text></g><g when="then is level" says="The beam is level."><path d="M52 112V38L206 38V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">LEVEL</text></g>
            <g when="then is heavy" says="The tray end is down."><path d="M52 112V24L206 52V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">tray too heavy</text></g><path d="M28 108h48v60H28z" fill="#566"/><text x="52" y="142" fill="#fff">gate</text><path d="M206 60l-88 62M206 60l88 62M167 88h78" stroke="#643" stroke-width="2"/><path d="M116 124h180" stroke="#432" stroke-width="5"/><g when="iron is on" says="" transform="translate(132 121)"><path d="M-13 0q4-13 25-12V0z" fill="#344"/><path d="M-3-10v-8H9v6" fill="none" stroke="#332" stroke-width="2"/></g><g when="gnome is on" says="" transform="translate(162 121)"><path d="M-9 0l3-15H6L9 0z" fill="#47a"/><circle cy="-17" r="6" fill="#fff"/><path d="M-6-20l6-14 6 14z" fill="#c33"/></g>
            <g when="salt is on" says="" transform="translate(192 121)"><path d="M-10 0v-17h20V0z" fill="#eba"/></g><g when="cake is on" says="" transform="translate(222 121)"><path d="M-12 0q0-15 12-15T12 0z" fill="#c84"/><path d="M-4 -5h.1M3 -10h.1M6 -4h.1" stroke="#332" stroke-width="3"/></g><g when="boot is on" says="" transform="translate(252 121)"><path d="M-9 0v-26H2v18q11 1 10 8z" fill="#332"/></g><g when="fern is on" says="" transform="translate(282 121)"><path d="M-5 0l-2-10H7L5 0z" fill="#c64"/><path d="M0-10q0-10 5-8" fill="none" stroke="#474" stroke-width="2"/></g><g font-size="28"><text when="pet is bank" says="Gladstone is on the bank." x="210" y="168">🐢</text><text when="pet is gate" says="Gladstone is on the gate." x="52" y="105">🐢</text>
            <text when="pet is tray" says="Gladstone is on the tray." x="206" y="86">🐢</text></g></svg>
          description: A beam on a post. From one end hangs a gate, and from the other a tray.
          body: Whatever you put on the tray stays there for sixty years.
          controls:
            - { id: iron, type: switch, showsWhen: lift is 1, label: "Flat iron, 7 lb" }
            - { id: gnome, type: switch, label: "Gnome, 5 lb" }
            - { id: salt, type: switch, showsWhen: lift is 1/2, label: "Salt lick, 4 lb" }
            - { id: cake, type: switch, showsWhen: lift is not 1, label: "Cook's rock cake, 3 lb" }
            - { id: boot, type: switch, label: "Boot, 2 lb" }
            - { id: fern, type: switch, showsWhen: lift is 3/up, label: "Small fern, 1 lb" }
            - { id: rope, type: hold, label: Haul on the rope }
          extraLines:
            - { when: lift is 1, text: "**First notch.** The gate weighs **11 lb**." }
            - { when: lift is 2, text: "**Second notch.** Clunk! The rope goes slack. Mr Pryce takes the iron for a wedge, and Cook brings elevenses. The gate is still **11 lb**." }
            - { when: lift is 3/up, text: "**Third notch.** Clunk! The rope goes slack again. A splash carries off the salt, and you fetch a fern. In your year, the water bears some of the gate, leaving **9 lb**." }
            - { when: rope is pulled and then is level and now is not level, text: "It starts to lift, and sticks. The trouble is sixty years off." }
            - { when: chain is pulled, text: "The rope twitches by itself. {B} is hauling." }
        - id: orders-wednesday
          title: Orders, on the back of a bus ticket
          type: note
          body: |
            The **beech** is to have one round hole, high up. The **privet** is to lean away from the water.

            A door is coming for me on the 4.10. Pay its fare.
      B:
        - id: sluice-now
          title: The sluice, 2026
          type: diagram
          svg: |
            <svg viewBox="0 0 300 176" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v176H0z" fill="#cee"/><path d="M20 140h.1M60 146h.1M285 120h.1" stroke="#8b8" stroke-width="60"/><path d="M0 146h300v30H0z" fill="#8a6"/><path d="M0 150h52v26H0z" fill="#5ad"/><path d="M114 150l4-112h8l4 112z" fill="#a86"/><g when="now is light" says="The gate end is down."><path d="M52 112V52L206 24V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">gate too heavy</text></g><g when="now is level" says="The beam is level."><path d="M52 112V38L206 38V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">LEVEL</text></g>
            <g when="now is heavy" says="The tray end is down."><path d="M52 112V24L206 52V60" fill="none" stroke="#432" stroke-width="5"/><text x="122" y="18">tray too heavy</text></g><path d="M28 108h48v60H28z" fill="#566"/><text x="52" y="142" fill="#fff">gate</text><path d="M206 60l-88 62M206 60l88 62M167 88h78" stroke="#643" stroke-width="2"/><path d="M116 124h180" stroke="#432" stroke-width="5"/><g when="iron is on" says="" transform="translate(132 121)"><path d="M-11 0l5-8 6 2 4-5 7 3V0z" fill="#a52"/></g><g when="gnome is on" says="" transform="translate(162 121)"><path d="M-9 0l3-15 5 3 7-3L9 0z" fill="#579"/></g><g when="salt is on" says="" transform="translate(192 121)"><path d="M-9-1H9" stroke="#fff" stroke-width="3"/></g>
            <g when="cake is on" says="" transform="translate(222 121)"><path d="M-12 0q0-15 12-15T12 0z" fill="#c84"/><path d="M-4 -5h.1M3 -10h.1M6 -4h.1" stroke="#332" stroke-width="3"/></g><g when="boot is on" says="" transform="translate(252 121)"><path d="M-9 0v-26H2v18q11 1 10 8z" fill="#332"/><path d="M-8-26H1" stroke="#5ad" stroke-width="4"/></g><g when="fern is on" says="" transform="translate(282 121)"><path d="M-5 0l-2-10H7L5 0z" fill="#c64"/><path d="M0-10v-28M0-10q-3-24-14-22M0-10q3-24 14-22M0-12q-8-10-14-6" fill="none" stroke="#363" stroke-width="4"/></g><g when="bag is gate" says="The handbag hangs from the gate." transform="translate(52 170)"><path d="M-11 0l2-15h18l2 15z" fill="#724"/><path d="M-5-15q5-11 10 0" fill="none" stroke="#724" stroke-width="2"/></g>
            <g when="bag is tray" says="The handbag hangs from the tray." transform="translate(262 148)"><path d="M-11 0l2-15h18l2 15z" fill="#724"/><path d="M-5-15q5-11 10 0" fill="none" stroke="#724" stroke-width="2"/></g><g font-size="28"><text when="pet is bank" says="Gladstone is on the bank." x="210" y="168">🐢</text><text when="pet is gate" says="Gladstone is on the gate." x="52" y="105">🐢</text><text when="pet is tray" says="Gladstone is on the tray." x="206" y="86">🐢</text></g></svg>
          description: A mossy beam on a post. From one end hangs the gate, as good as new, and from the other a tray.
          body: Nan's luggage scale weighs whatever turns up on the tray. Gladstone is **2 lb**, and counts in both years. Her handbag is **3 lb**, and counts only in yours.
          extraLines:
            - { when: lift is 1, text: "**First notch.** The gate weighs **11 lb**." }
            - { when: lift is 2, text: "**Second notch.** Clunk! The chain goes slack. A moorhen comes up with the gate, and declines to leave. Together they are **12 lb**." }
            - { when: lift is 3/up, text: "**Third notch.** Clunk! The chain goes slack again. The moorhen has begun a nest. Still **12 lb**." }
            - { when: iron is on, text: "A lump of rust: **4 lb**." }
            - { when: gnome is on, text: "A gnome, bearing the loss of his head: **4 lb**." }
            - { when: salt is on, text: "A white stain: **0 lb**." }
            - { when: cake is on, text: "A rock cake, in perfect condition: **3 lb**." }
            - { when: boot is on, text: "A boot full of rain, with newt: **4 lb**." }
            - { when: fern is on, text: "A magnificent fern: **6 lb**." }
            - { when: rope is pulled, text: "The chain twitches by itself. {A} is hauling." }
          controls:
            - { id: pet, type: slider, label: Sit Gladstone on the }
            - { id: bag, type: slider, label: Hang Nan's handbag on the }
            - { id: chain, type: hold, label: Haul on the chain }
        - id: nan-sweets
          title: Nan, holding the scale
          type: transcript
          body: |
            **Nan:** Two ounces of sweets, I had, from the Misses Bevan. They'd not spoken since the Coronation. One shop, and a front door each.
    lock:
      inputType: state
      prompt: Level the beam in both years and haul together, a notch at a time.
      opensWhen: lift is up
      needs: [sluice-then, sluice-now]
      hints:
        - Try a load, and ask what it has turned into. Gladstone moves the beam in both years, and the handbag in only one.
        - 1966 offers a load that is level, or 2 lb out, which Gladstone can mend. 2026 sees whether the handbag can make up the rest. If not, ask for a load that ages heavier or lighter.
        - First **gnome, salt and boot**, Gladstone on the bank and the bag on the tray. Then **salt, cake and boot**, with both on the tray. Then **gnome, cake, boot and fern**, with both on the gate. Haul together each time.
    walkthrough: [A:iron=on, A:salt=on, A:iron=off, A:gnome=on, A:boot=on, B:bag=tray, A:rope=pulled, B:chain=pulled, A:gnome=off, B:pet=tray, A:cake=on, A:rope=pulled, B:chain=pulled, A:fern=on, A:gnome=on, B:pet=gate, B:bag=gate, A:rope=pulled, B:chain=pulled]
    successText: |
      Up goes the gate, with Gladstone aboard, looking like a man who has opened a bridge.

      In 1966, Mr Pryce walks beside the water with a spade, and moves one bend four inches to the left.

      In 2026, Nan lifts her head. "That's right," she says. "That's the noise it makes."
    keyName: Sluice Key

  - id: rose
    title: A Rose by Return of Post
    narrative: |
      Mr Pryce once had a rose, and cannot buy another. Breeding it back would take several lifetimes.

      But {A} can cross two roses, {B} can see at once what came of it, and a cutting sent back by tortoise can be crossed again.
    props:
      father: [nobody, Curate, Major, Bishop, Widow, Matron]
      shape: [round, starry, frilly]
      marks: [plain, striped, spotted]
      scent: [nothing, soap, lemon, cloves]
      pot_shape: [round, starry, frilly]
      pot_marks: [plain, striped, spotted]
      pot_scent: [nothing, soap, lemon, cloves]
      pot: [briar, cutting]
      post: [idle, sent]
      buttonhole: [empty, filled]
    triggers:
      - { when: post is sent and shape is round, sets: pot_shape is round }
      - { when: post is sent and shape is starry, sets: pot_shape is starry }
      - { when: post is sent and shape is frilly, sets: pot_shape is frilly }
      - { when: post is sent and marks is plain, sets: pot_marks is plain }
      - { when: post is sent and marks is striped, sets: pot_marks is striped }
      - { when: post is sent and marks is spotted, sets: pot_marks is spotted }
      - { when: post is sent and scent is nothing, sets: pot_scent is nothing }
      - { when: post is sent and scent is soap, sets: pot_scent is soap }
      - { when: post is sent and scent is lemon, sets: pot_scent is lemon }
      - { when: post is sent and scent is cloves, sets: pot_scent is cloves }
      - { when: post is sent, sets: post is idle and father is nobody and pot is cutting }
      - { when: pot_shape is round, sets: shape is round }
      - { when: pot_shape is starry, sets: shape is starry }
      - { when: pot_shape is frilly, sets: shape is frilly }
      - { when: pot_marks is plain, sets: marks is plain }
      - { when: pot_marks is striped, sets: marks is striped }
      - { when: pot_marks is spotted, sets: marks is spotted }
      - { when: pot_scent is nothing, sets: scent is nothing }
      - { when: pot_scent is soap, sets: scent is soap }
      - { when: pot_scent is lemon, sets: scent is lemon }
      - { when: pot_scent is cloves, sets: scent is cloves }
      - { when: father is Curate, sets: scent is cloves }
      - { when: father is Major, sets: shape is frilly and scent is cloves }
      - { when: father is Bishop, sets: shape is starry and marks is spotted and scent is soap }
      - { when: father is Widow, sets: shape is round and marks is striped }
      - { when: father is Matron, sets: marks is striped and scent is lemon }
    clues:
      A:
        - id: fathers
          title: Five fathers, and their scents
          type: diagram
          svg: |
            <svg viewBox="0 0 300 224" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v224H0z" fill="#fec"/><path d="M0 68h300v42H0zM0 180h300v44H0z" fill="#db8"/><path d="M26 52h.1M74 52h.1M126 52h.1M174 52h.1M226 52h.1M274 52h.1M26 164h.1M74 164h.1M226 164h.1M274 164h.1" stroke="#795" stroke-width="22"/><g transform="translate(50 36)"><path d="M-9 -12Q-9 -22 0 -33 9 -22 9 -12 18 -15 31 -10 24 2 14 5 20 13 19 27 6 23 0 15 -6 23 -19 27 -20 13 -14 5 -24 2 -31 -10 -18 -15 -9 -12z" fill="#e9a"/><circle r="5" fill="#fc4"/><text y="49">Curate</text><text y="66" font-style="italic">cloves</text></g>
            <g transform="translate(150 36)"><path d="M7 -23A8 8 0 1 1 19 -14A8 8 0 1 1 24 0A8 8 0 1 1 19 14A8 8 0 1 1 7 23A8 8 0 1 1 -7 23A8 8 0 1 1 -19 14A8 8 0 1 1 -24 0A8 8 0 1 1 -19 -14A8 8 0 1 1 -7 -23A8 8 0 1 1 7 -23z" fill="#e9a"/><path d="M0 0L0 -22M0 0L21 -7M0 0L13 18M0 0L-13 18M0 0L-21 -7" stroke="#a24" stroke-width="4"/><circle r="5" fill="#fc4"/><text y="49">Major</text><text y="66" font-style="italic">cloves</text></g>
            <g transform="translate(250 36)"><path d="M-9 -12Q-9 -22 0 -33 9 -22 9 -12 18 -15 31 -10 24 2 14 5 20 13 19 27 6 23 0 15 -6 23 -19 27 -20 13 -14 5 -24 2 -31 -10 -18 -15 -9 -12z" fill="#e9a"/><path d="M0 -16h.1M16 -5h.1M10 13h.1M-10 13h.1M-16 -5h.1" stroke="#a24" stroke-width="6"/><circle r="5" fill="#fc4"/><text y="49">Bishop</text><text y="66" font-style="italic">soap</text></g><g transform="translate(50 148)"><path d="M10 -14A11 11 0 1 1 17 5A11 11 0 1 1 0 17A11 11 0 1 1 -17 5A11 11 0 1 1 -10 -14A11 11 0 1 1 10 -14z" fill="#e9a"/><path d="M0 0L0 -22M0 0L21 -7M0 0L13 18M0 0L-13 18M0 0L-21 -7" stroke="#a24" stroke-width="4"/><circle r="5" fill="#fc4"/><text y="49">Widow</text><text y="66" font-style="italic">cloves</text></g>
            <g transform="translate(250 148)"><path d="M7 -23A8 8 0 1 1 19 -14A8 8 0 1 1 24 0A8 8 0 1 1 19 14A8 8 0 1 1 7 23A8 8 0 1 1 -7 23A8 8 0 1 1 -19 14A8 8 0 1 1 -24 0A8 8 0 1 1 -19 -14A8 8 0 1 1 -7 -23A8 8 0 1 1 7 -23z" fill="#e9a"/><path d="M0 0L0 -22M0 0L21 -7M0 0L13 18M0 0L-13 18M0 0L-21 -7" stroke="#a24" stroke-width="4"/><circle r="5" fill="#fc4"/><text y="49">Matron</text><text y="66" font-style="italic">lemon</text></g><path d="M130 176h40l-6 36h-28z" fill="#c64"/><path d="M150 176v-40M150 160l-12-10M150 152l11-9" stroke="#474" stroke-width="3"/><g when="pot is cutting" says="The twig is the cutting from 2026, tied with Nan's wool."><path d="M150 168l12 7M150 168l14-2" stroke="#c33" stroke-width="3"/></g>
            <g when="father is not nobody" says="It is dusted with pollen from the {father}."><path d="M150 131h.1M141 126h.1M159 127h.1M136 145h.1M164 138h.1" stroke="#d91" stroke-width="5"/></g></svg>
          description: |
            A twig in a pot, among five roses.

            - Curate: starry, plain, smells of cloves
            - Major: frilly, striped, cloves
            - Bishop: starry, spotted, soap
            - Widow: round, striped, cloves
            - Matron: frilly, striped, lemon
          body: |
            Tap a father to cross him with the {pot} in the pot. You can change your mind until a cutting comes back and takes its place.

            Each father always hands down the same things, and some hand down more than others. The rest comes from the pot. A bad cutting spoils nothing: you can breed your way back from any of them.
          controls:
            - { id: curate, type: spot, label: Take pollen from the Curate, at: [50, 36], sets: father is Curate, say: "You use the Curate's pollen. He goes a little pinker." }
            - { id: major, type: spot, label: Take pollen from the Major, at: [150, 36], sets: father is Major, say: "You use the Major's pollen, and he draws blood." }
            - { id: bishop, type: spot, label: Take pollen from the Bishop, at: [250, 36], sets: father is Bishop, say: "You use the Bishop's pollen. There is a great deal of it." }
            - { id: widow, type: spot, label: Take pollen from the Widow, at: [50, 148], sets: father is Widow, say: "You use the Widow's pollen. A bee leaves tactfully." }
            - { id: matron, type: spot, label: Take pollen from the Matron, at: [250, 148], sets: father is Matron, say: "You use Matron's pollen, having first washed your hands." }
        - id: orders-thursday
          title: Orders, in Mr Pryce's hymn book
          type: note
          svg: |
            <svg viewBox="0 0 300 84" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v84H0z" fill="#eec"/><path d="M124 42q50 20 104 4M180 53l16-16" fill="none" stroke="#874" stroke-width="3"/><g transform="translate(104 42)"><path d="M-11 -15Q-11 -27 0 -40 11 -27 11 -15 22 -18 38 -12 29 2 17 6 24 15 23 32 7 28 0 18 -7 28 -23 32 -24 15 -17 6 -29 2 -38 -12 -22 -18 -11 -15z" fill="#b96"/><circle r="5" fill="#752"/></g></svg>
          description: A pressed rose, starry in shape, and faded to an even brown.
          body: |
            This is all I have of it. My late wife grew it, and I was always going to look at it properly.

            The **bay** is to have one square hole, high up. The **lilac** is to have two steps.
      B:
        - id: bush
          title: What came of it
          type: photo
          svg: |
            <svg viewBox="0 0 300 176" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v176H0z" fill="#a65"/><path d="M0 0h300M0 16h300M0 32h300M0 48h300M0 64h300M0 80h300M0 96h300M0 112h300M0 128h300M0 144h300M0 160h300" stroke="#c87"/><path d="M15 0V176M45 16V176M75 0V176M105 16V176M135 0V176M165 16V176M195 0V176M225 16V176M255 0V176M285 16V176" stroke="#c87" stroke-dasharray="16"/><path d="M60 130h.1M100 84h.1M150 66h.1M200 84h.1M240 130h.1M150 130h.1" stroke="#363" stroke-width="100"/><path d="M40 110h.1M76 66h.1M226 66h.1M262 120h.1" stroke="#594" stroke-width="24"/><path d="M44 132h.1M84 92h.1M216 92h.1M254 140h.1" stroke="#e9a" stroke-width="13"/>
            <g when="shape is round" says="The flower is round." transform="translate(150 88)"><path d="M20 -28A22 22 0 1 1 33 11A22 22 0 1 1 0 35A22 22 0 1 1 -33 11A22 22 0 1 1 -20 -28A22 22 0 1 1 20 -28z" fill="#fcc"/></g><g when="shape is starry" says="The flower is starry." transform="translate(150 88)"><path d="M-18 -24Q-18 -45 0 -66 18 -45 18 -24 37 -31 63 -20 48 3 29 9 41 26 39 53 12 46 0 30 -12 46 -39 53 -41 26 -29 9 -48 3 -63 -20 -37 -31 -18 -24z" fill="#fcc"/></g><g when="shape is frilly" says="The flower is frilly." transform="translate(150 88)"><path d="M15 -46A15 15 0 1 1 39 -28A15 15 0 1 1 48 0A15 15 0 1 1 39 28A15 15 0 1 1 15 46A15 15 0 1 1 -15 46A15 15 0 1 1 -39 28A15 15 0 1 1 -48 0A15 15 0 1 1 -39 -28A15 15 0 1 1 -15 -46A15 15 0 1 1 15 -46z" fill="#fcc"/></g>
            <g when="marks is striped" says="" transform="translate(150 88)"><path d="M0 0L0 -45M0 0L43 -14M0 0L26 36M0 0L-26 36M0 0L-43 -14" stroke="#a24" stroke-width="8"/></g><g when="marks is spotted" says="" transform="translate(150 88)"><path d="M0 -33h.1M31 -10h.1M19 27h.1M-19 27h.1M-31 -10h.1" stroke="#a24" stroke-width="12"/></g><circle cx="150" cy="88" r="10" fill="#fc4"/></svg>
          description: An old rose bush, in flower against the wall.
          body: It is **{shape}** and **{marks}**, and smells of **{scent}**.
          controls:
            - id: send
              type: button
              label: Send a cutting back by tortoise
              jam: { when: father is nobody, say: "This one is already in the pot. It needs a father from 1966." }
              sets: post is sent
              say: Gladstone arrives sixty years ago, having eaten only a little of it.
            - id: offer
              type: button
              label: Pick one for Nan
              does:
                - { when: shape is starry and marks is striped and scent is cloves, sets: buttonhole is filled }
              say: '"Very nice," says Nan, as she does about other people''s babies.'
        - id: nan-chapel
          title: Nan, among the thorns
          type: transcript
          body: |
            **Nan:** Mam had one striped like a humbug, and it smelled of those little nails you put in apple pie. Cloves. I've lost the shape.

            **Nan:** I wore one to chapel. Three steps up, one for each of the Trinity, and I fell over the Holy Ghost.
    lock:
      inputType: state
      prompt: Breed the lost rose, and give one to Nan.
      opensWhen: buttonhole is filled
      needs: [fathers, orders-thursday, bush, nan-chapel]
      hints:
        - Mr Pryce and Nan are missing the same rose. Between you, you know its shape, markings and scent. Try each father, and note what he changes.
        - It takes three generations, and a later father overrules an earlier one. Start with the one who hands down most, and end with the one who hands down least.
        - You want starry, striped and cloves. Use the **Bishop** and send a cutting. Use **Matron** and send a cutting. Use the **Curate**, and pick one for Nan.
    walkthrough: [A:curate, A:major, A:widow, A:matron, A:bishop, B:send, A:major, A:widow, A:matron, B:send, A:curate, B:offer]
    successText: |
      Starry, striped, and smelling of cloves. Nan shuts her eyes. One last cutting goes back by tortoise. Mr Pryce looks at it properly, for about a quarter of an hour,
      and then carries it off somewhere with a trowel.

      Nan holds hers in both hands.

      "I'd like to go home now," she says. {B} gets out the car keys. "No," says Nan. "*Home.*"
    keyName: Rose Key

finale:
  type: lock
  title: The Long Way Round
  narrative: |
    The sun is going down on both of you. There is one job left on Mr Pryce's list, and one thing that Nan wants.

    You have heard a good deal from each of them today. It is all under Earlier.
  props:
    first: [barrow, Bay, Beech, Box, Holly, Laurel, Lilac, Privet, Yew]
    second: [barrow, Bay, Beech, Box, Holly, Laurel, Lilac, Privet, Yew]
    third: [barrow, Bay, Beech, Box, Holly, Laurel, Lilac, Privet, Yew]
    nan: [gate, north_west, north, north_east, west, middle, east, south_west, south_east]
    door: [shut, open]
  clues:
    A:
      - id: plan
        title: The garden, 1966
        type: map
        svg: |
          <svg viewBox="0 0 300 260" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v260H0z" fill="#b64"/><path d="M7 7h286v246H7zM132 250h36v10h-36z" fill="#eda"/><path d="M20 22h68v56h-68zM116 22h68v56h-68zM212 22h68v56h-68zM20 102h68v56h-68zM116 102h68v56h-68zM212 102h68v56h-68zM20 182h68v56h-68zM212 182h68v56h-68z" fill="#ca7"/><path d="M32 33h45m-45 34h45M128 33h45m-45 34h45M224 33h45m-45 34h45M32 113h45m-45 34h45M128 113h45m-45 34h45M224 113h45m-45 34h45M32 193h45m-45 34h45M224 193h45m-45 34h45" stroke="#473" stroke-width="9" stroke-dasharray="1 21"/>
          <text x="54" y="55">Laurel</text><text x="150" y="55">Holly</text><text x="246" y="55">Privet</text><text x="54" y="135">Bay</text><text x="150" y="135">Yew</text><text x="246" y="135">Lilac</text><text x="54" y="215">Box</text><text x="246" y="215">Beech</text><text x="150" y="242">gate</text></svg>
        description: |
          Eight beds of tiny shrubs. North row, from west to east: laurel, holly, privet. Middle row: bay, yew, lilac. South row: box, the gate, beech.
        body: |
          "The Court is sold, and they lock up on Friday," says Mr Pryce. "Lay three stepping stones, one for each stop on her way. The end needs none. She will tell you where, when she is ready."

          You point out that the shrubs are nine inches high. "I can wait," he says.
        controls:
          - { id: first, type: dial, label: Lay stone 1 by the }
          - { id: second, type: dial, label: Lay stone 2 by the }
          - { id: third, type: dial, label: Lay stone 3 by the }
      - id: latchkey
        title: A key, on a bootlace
        type: card
        passedBy: Send it by tortoise
        body: |
          Mr Pryce has worn it round his neck since last autumn.

          *FOR MOUSE. NO HURRY.*
        controls:
          - id: walk
            type: button
            label: Follow the stones, and try the key
            jam: { when: latchkey is A, say: "Nothing here is tall enough to have a keyhole. Not yet." }
            does:
              - { when: first is Beech and second is Box and third is Holly and nan is east, sets: door is open }
              - { when: first is barrow or second is barrow or third is barrow, say: Nan will not set off until there are three stones to follow. }
              - { when: nan is gate, say: You have not chosen where the walk should end. }
              - { when: first is Beech and second is Box and third is Holly, say: 'Nan nods at all three stones. "That''s the way," she says. "But this isn''t our house."' }
            say: '"This isn''t the way," says Nan, kindly, and goes back to start again.'
    B:
      - id: wilderness
        title: The garden, 2026
        type: map
        svg: |
          <svg viewBox="0 0 300 260" font-size="14" text-anchor="middle" fill="#332" stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h300v260H0z" fill="#b64"/><path d="M7 7h286v246H7zM132 250h36v10h-36z" fill="#ab7"/><path d="M198 12q-7 40 0 78t0 56q-2 24 30 24h60" fill="none" stroke="#49c" stroke-width="13"/><path d="M198 30v12M199 112v12M240 170h14" stroke="#def" stroke-width="2"/><path d="M40 43l27-3-23 19h24M136 43l27-3-23 19h24M232 43l27-3-23 19h24M40 123l27-3-23 19h24M136 123l27-3-23 19h24M232 123l27-3-23 19h24M40 203l27-3-23 19h24M232 203l27-3-23 19h24" fill="none" stroke="#363" stroke-width="38"/>
          <path d="M40 28h.1M66 35h.1M136 28h.1M162 35h.1M232 28h.1M258 35h.1M40 108h.1M66 115h.1M136 108h.1M162 115h.1M232 108h.1M258 115h.1M40 188h.1M66 195h.1M232 188h.1M258 195h.1" stroke="#7a5" stroke-width="9"/><g font-size="20" fill="#fff"><text when="first is Laurel" says="Stone 1: north-west." x="36" y="58">1</text><text when="first is Holly" says="Stone 1: north." x="132" y="58">1</text><text when="first is Privet" says="Stone 1: north-east." x="228" y="58">1</text><text when="first is Bay" says="Stone 1: west." x="36" y="138">1</text><text when="first is Yew" says="Stone 1: middle." x="132" y="138">1</text><text when="first is Lilac" says="Stone 1: east." x="228" y="138">1</text><text when="first is Box" says="Stone 1: south-west." x="36" y="218">1</text>
          <text when="first is Beech" says="Stone 1: south-east." x="228" y="218">1</text><text when="second is Laurel" says="Stone 2: north-west." x="54" y="58">2</text><text when="second is Holly" says="Stone 2: north." x="150" y="58">2</text><text when="second is Privet" says="Stone 2: north-east." x="246" y="58">2</text><text when="second is Bay" says="Stone 2: west." x="54" y="138">2</text><text when="second is Yew" says="Stone 2: middle." x="150" y="138">2</text><text when="second is Lilac" says="Stone 2: east." x="246" y="138">2</text><text when="second is Box" says="Stone 2: south-west." x="54" y="218">2</text><text when="second is Beech" says="Stone 2: south-east." x="246" y="218">2</text><text when="third is Laurel" says="Stone 3: north-west." x="72" y="58">3</text>
          <text when="third is Holly" says="Stone 3: north." x="168" y="58">3</text><text when="third is Privet" says="Stone 3: north-east." x="264" y="58">3</text><text when="third is Bay" says="Stone 3: west." x="72" y="138">3</text><text when="third is Yew" says="Stone 3: middle." x="168" y="138">3</text><text when="third is Lilac" says="Stone 3: east." x="264" y="138">3</text><text when="third is Box" says="Stone 3: south-west." x="72" y="218">3</text><text when="third is Beech" says="Stone 3: south-east." x="264" y="218">3</text></g></svg>
        description: |
          Eight huge bushes, too overgrown to tell apart, in three rows of three, with the gate in place of the south one.
          The stream runs down between the north and north-east bushes, and between the middle and east ones, then leaves between the east and south-east ones.
        body: Drag Nan to where her walk should end.
        controls:
          - { id: nan, type: drag, label: Where the walk ends, icon: 👵, places: [[150, 210], [54, 50], [150, 50], [246, 50], [54, 130], [150, 130], [246, 130], [54, 210], [246, 210]] }
      - id: nan-home
        title: Nan, buttoning her coat
        type: transcript
        body: |
          **Nan:** The proper way, now. Three stops: out of school, then for my sweets, then to get warm. After that, our house. You can't miss it. It's straight over the river from chapel.

          *Her birth certificate says Llanerys. You looked it up once, and your phone showed a pin in the middle of a reservoir.*
  lock:
    inputType: state
    prompt: Take Nan home.
    opensWhen: door is open
    needs: [plan, latchkey, wilderness, nan-home, orders-monday, orders-tuesday, orders-wednesday, nan-school, nan-bakehouse, nan-sweets, nan-chapel]
    hints:
      - Why would anyone want steps up to a bush? Read Mr Pryce's orders to each other, and then everything that Nan remembers.
      - The garden is her village, and each shrub is a building. Lay the stones at the school, the sweet shop and the bakehouse. Then find the chapel, and look across the stream.
      - Lay the stones by the **beech**, the **box** and the **holly**. The chapel is the yew, so put Nan at the lilac, the **east** bush of the middle row. Send the key to 2026, and try it.
  walkthrough: [A:walk, A:latchkey, A:first=Beech, A:second=Box, A:third=Holly, B:nan=east, B:walk]
  keyName: Latchkey
  successEnding: |
    The sun gets in under the branches, and the bushes have corners. They have gables. It is a street.

    Nan comes out of school. She says good evening to both the Misses Bevan, separately. She warms her hands at a holly bush,
    crosses the river in one stride, and goes up two steps into the lilac, where a striped rose is holding up a green front door.
    He had it off its hinges the night before the water came.

    The key turns. On the inside are pencil marks, going up: *Mouse at 3, Mouse at 6, Mouse at 9.* Above them, at just the
    height of a woman of seventy, he has guessed.

    *There you are,* it says.

    "Sorry I'm late, Dad," says Nan.

    In 1966, {A} passes this on. Mr Pryce says that it is the pollen, and goes to see about something in the shed.

    In 2026, the nettles part, and somebody of seventy-seven edges through with a pair of shears and a bag of plain toffees.
    "You'll be {B}," says {A}. "You sound taller down a drainpipe."
  failEnding: |
    The light goes, and Nan lets you walk her back to the car. "Another day," she says. The garden is good at waiting.
  reveal: |
    Nan is Mouse. Her village, Llanerys, was drowned for a reservoir in 1965, which is why her father would not drink from the tap.

    He could not afford to build it again, so he planted it. The beech is the school, the box the sweet shop, the holly the bakehouse and the yew the chapel.
    The lilac is home. He never told her, in case it did not take.

    Gladstone is expected to reach 1967 shortly.
