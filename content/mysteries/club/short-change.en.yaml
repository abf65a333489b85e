title: Short Change
deed: the swindle
opening: The prize for the dance marathon was five thousand dollars, in a glass box that was locked until last night. After thirteen days on their feet, Earl and Myrtle Stubbs have been handed five thousand soup coupons. They won't stop dancing until they're paid. They sleep in turns.
meanwhile: Earl and Myrtle have been through the coupons, over each other's shoulders. They are all for oxtail.
means: [the glass cutter, the screwdriver, the putty knife, the coat hanger, the butter knife, the can opener]
summing_up: |
  Sal has to turn on the spot to keep her clients informed. "{cleared}" Sal is getting dizzy, so she just holds out an arm, and when she stops it's pointing at **{who}**.
  "I believe this is our polka," says Myrtle. She and Earl open up without missing a step, and close again with the swindler between them, like the ham in a sandwich.
  Sal says a little each time they come past. "The motive was {motive}." Lap. "{reason}" Lap.
  The ham holds out for six laps. "{confession}" Myrtle gives it a dip, and five thousand dollars falls out.
  "That horse I keep seeing told me something," says Earl. "{secret}" Sal checks, and the horse is right.
  {A} and {B} slide two chairs under Earl and Myrtle, who sleep through the presentation, and keep the soup. It's the first time in thirteen days that they could let go of each other, and they don't.
terms:
  passage: the prize gangway
  meal: the stand-up supper
  parcel: laundry bag
  parcels: laundry bags
  building: the all-night laundry
rooms:
  - { name: the mangle room, label: Mangle room }
  - { name: the drying room, label: Drying room }
  - { name: the starch room, label: Starch room }
  - { name: the ironing room, label: Ironing room }
  - { name: the boiler room, label: Boiler room }
  - { name: the soap store, label: Soap store }
  - { name: the mending room, label: Mending room }
  - { name: the odd sock room, label: Odd socks }
  - { name: the rinsing room, label: Rinsing room }
statements:
  - { title: Questioned in waltz time, type: transcript }
  - { title: Ten words to a soup coupon, type: note }
  - { title: "Day fourteen, lap by lap", type: log }
  - { title: What Myrtle heard while Earl slept, type: report }
  - { title: With their feet in a basin, type: transcript }
  - { title: Lodged with the floor judge, type: document }
  - { title: Squeezed onto a dance card, type: note }
  - { title: Over a bowl of oxtail, type: transcript }
  - { title: Chalked up on the scoreboard, type: log }
  - { title: Signed without stopping, type: document }
  - { title: "Earl's notes, minus the horse", type: report }
  - { title: Yawns not transcribed, type: transcript }
lists:
  happenings: |
    the tango pile-up
    the sticking of the record
    the flight of the shoe
    the sleepwalker's solo
    the shower of pennies
    the surprise polka
    the floor judge's whistle
  chores: |
    the corn plasters
    the coffee urn
    the mirror ball
    the wet sponges
    the scoreboard
    the foot baths
    the dry socks
    the stretcher
  obstacles.times: |
    the blister clinic
    the soup tasting
    the losers' singalong
    the foxtrot lesson
  obstacles.plan: |
    a dripping clothesline
    a tub of bleach
    a hissing steam pipe
    a broken wringer
  obstacles.liar: |
    the Wallflowers' Club
    the Chiropodists' Guild
    the Fallen Couples' League
    the Tango Faction
  obstacles.lineup: |
    a lining stiff with starch
    a corn plaster stuck inside
    an alarm clock in a pocket
    a hem trodden loose
  obstacles.trail: |
    floor wax
    oxtail soup
    soap powder
    bunion ointment
reasons:
  debt: You borrowed five thousand dollars to corner the market in soup coupons. Last night you finally found somebody to take them at par.
  revenge: In the marathon of 1934 you were ten minutes from winning, and Myrtle Stubbs leaned over and hummed you a lullaby.
  love: Thirteen days you watched those two hold each other up, and you wanted that. You thought five thousand dollars might get somebody to ask you to dance.
  blackmail: Somebody wanted five thousand by morning to keep quiet about you. You offered them the coupons first.
  pride: You entered this thing under another name, and lasted three minutes. If there was no prize, then you hadn't lost anything.
  ticket-out: You watched people go round in circles for thirteen days and get nowhere, and it looked familiar. Five thousand buys a long straight line.
  family: Your uncle put up the prize, and it was everything the family had. He never dreamed that anybody would finish.
  fame: The soup company is looking for a face for the can. You thought they'd notice somebody who could shift five thousand in one night.
lines:
  suspects: |
    Myrtle has put {list} on her dance card. Somebody on that card has her money, and she is saving that one a polka.
  oddity: |
    Earl has had a vision, and asks if you would mind checking it. {speech} You check, and it's true. Now Earl is worried about all his other visions.
  title.times: |
    Slow, Slow, Quick
  scene.times: |
    To question Earl and Myrtle, you have to dance alongside. They passed {passage} on every lap, all night. "I'd have seen when they went up to the money," says Myrtle, "only it was Earl's turn to have eyes."
  found.times: |
    **{Answer}**. From then on, two people with no skin on their heels were dancing for soup. Sal's jaw sets a little.
  title.plan: |
    Laundered Money
  scene.plan: |
    The swindler hid in one room of {building}, behind thirteen days of dancers' shirts. Which? Earl takes a special interest, as whoever it was may have sat down. "Was there a chair?" he says, going by. "Don't tell me. Just say if it had arms."
  found.plan: |
    You tunnel through to **{answer}**. Stuck to the wall is one damp coupon, good for a bowl of oxtail, limit one per customer.
  title.liar: |
    Out of Step
  scene.liar: |
    The marathon's helpers have all been up for thirteen days, but one of them has the glow of a person who's been paid. "They've been so kind," says Myrtle, steering Earl round a pillar. "I'd hate to have to kick one. I couldn't lift the foot."
  found.liar: |
    **{Answer}** lied for twelve dollars, in an envelope that is still sealed. Sal suggests opening it. It's twelve coupons for oxtail soup.
  title.lineup: |
    May I Cut In?
  scene.lineup: |
    Couples who dropped out left their fancy {outfits} where they fell. The swindler put one on, and waltzed up to the prize. "I saw it," says Earl, "but I've been seeing my old schoolteacher since Tuesday, and a horse."
  found.lineup: |
    The band hits a loud note, and **{answer}** snows coupons. Somewhere behind you, Earl is saying excuse me to a horse.
  title.trail: |
    Change Partners
  scene.trail: |
    Dancers were searched for anything they might jab a rival with, and each find went in a {parcel}. One of those finds opened the glass box. The bags went round and round all night, and got nowhere. "I know the feeling," says Myrtle.
  found.trail: |
    **{Answer}**, then. Thirteen days to win that money, and with this it took about a minute to get it out.
  title.finale: |
    The Last Waltz
  scene.finale: |
    Sal has the suspects stand in the middle of the dance floor, to see how they like it. Earl and Myrtle circle them slowly, like a pair of moons. Both have their eyes open at once. "Why, hello," says Earl. "You've changed your hair."
  paper.plan: |
    The laundry, on a shirt cardboard
  paper.start: |
    Taken off the dancers
  paper.end: |
    Free with every can
  fact.times.at: |
    A couple dropped out during {x}, and the tag on their toes says {time}.
  fact.times.gap: |
    Earl dozed off at {x} and woke at {y}. His turn is exactly {gap}.
    The Stubbses did one lap, starting at {x} and ending at {y}. These days a lap takes them {gap}.
  fact.times.before: |
    {X} came some time before {y}. I go by how far Myrtle's stockings had slipped.
  fact.times.between: |
    After thirteen days I can't put {y} and {z} in order, but {x} was somewhere between them.
  fact.times.cover: |
    I heard the culprit on {passage} during {x}. They were the only feet in the place not dragging.
  fact.times.watch: |
    I gazed at {passage} from {x} right through {y}, spending the money. Nobody used it.
  fact.times.glance: |
    Somebody dipped me for the whole of {x}, and I watched {passage} upside down. Nobody used it.
  fact.rooms.next: |
    I've followed the dancers' shirts. They leave {y} and go one room {way}, into {x}.
    {X} is directly {way} of {y}. One couple strayed in there and tangoed through both.
  fact.rooms.further: |
    I spent a whole night in there after a lost collar. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} are cheek to cheek, with just the one wall between them.
  fact.rooms.corner: |
    {X} is on a corner. You can see the steam come out on two streets.
  fact.earshot.in: |
    I was in {x}, with my feet in a pail. Even watching gives you blisters.
  fact.earshot.next: |
    I was getting away from that music, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was one wall away from me, counting to five thousand.
  fact.earshot.far: |
    I can hear money through any wall, and the culprit wasn't in a room next to mine.
  fact.earshot.from: |
    I heard the culprit fall into a hamper, somewhere further {way} than I was.
  fact.liar.did: |
    {who} looked after {x}, and has been doing it asleep since Wednesday.
    Myrtle means to knit something for {who}, for seeing to {x}.
    {X} fell to {who}. Everything falls, by day thirteen.
    {who} saw to {x}. Can I sit down now?
  fact.liar.did-not: |
    {who} wasn't in charge of {x}. Excuse the yawn.
  fact.liar.before: |
    {x} shuffled in to {meal} earlier than {y}. Nobody has the strength to overtake.
    The floor judge marks down everything, and he has {y} coming in later than {x}.
    {y} limped in some time after {x}.
    {x} was already in, asleep in the soup, when {y} came.
  fact.lineup.lacks: |
    The swindler took me once round the floor, and led. The outfit didn't have {x}.
  fact.lineup.either: |
    The swindler twirled by under the lights. The outfit had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    The outfit that waltzed past me didn't have both {x} and {y}. One of them at most.
  fact.lineup.like: |
    I've watched those outfits go round for thirteen days. The disguise had {count} in common with {x}.
  fact.hands.swap: |
    The caller yelled "Change partners", and {y} and I were so tired that we changed {parcels}.
    {y} wanted a softer pillow, so we traded {parcels}.
    I leaned on {y} for a minute, and we woke up with each other's bags.
    Step, turn, and I'd swapped bags with {y}.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} had after the last swap. Good for one arrest.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. The rule here is that everything keeps moving.
    I dreamed I was switching the bags in {x} and {y}, and woke up, and I had.
    The bags in {x} and {y} changed places. I led.
    For a chance to kneel down, I switched the bags in {x} and {y}.
  fact.shelf.end: |
    The culprit opened the {parcel} that ended up in {x}. Just add water.
  fact.motive.either: |
    You learn a lot in a slow waltz. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Quick, before I nod off. {who}'s motive is not {x} and not {y}.
  fact.motive.one-of: |
    I caught it as they danced past: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Earl says {x}'s motive is {motive}. Myrtle says {y}'s is {other}. One is right, and the other dreamed it.
  fact.motive.before: |
    The Stubbses pass Sal's door every lap. They saw {x}'s note come some time before {y}'s.
  fact.motive.next: |
    {x}'s note led and {y}'s followed, with no other cutting in between.
  fact.check.times: |
    The floor judge's card has {obstacle} under way at {x} and {y}, and at no other quarter hour.
    Earl's nap lasted exactly as long as {obstacle}: by the nurse's chart, from just before {x} to just after {y}.
  fact.check.plan: |
    Laundry list: {x}, with {obstacle}; {y}, ditto; no other room with that.
    The night laundress confirms {obstacle} in {x} and {y} only. Earl asks if it can be sat on.
  fact.check.liar: |
    On the dance card of {obstacle}, just two witnesses appear as members: {x} and {y}.
    Members of {obstacle} get free foot powder. Among the witnesses, that's {x}, {y} and nobody else.
  fact.check.lineup: |
    Swept up off the dance floor: {x} and {y}, the only {outfits} with {obstacle}.
    Earl saw {obstacle} on {x}, {y} and the horse. Checked: it's those two {outfits}, and no others.
  fact.check.trail: |
    The marathon's nurse has examined everything, and diagnoses {obstacle} on {x} and {y} alone.
    Contains traces of {obstacle}: {x} and {y}. No other product does.
  fact.guess.times: |
    I may have dreamed it, but I feel the money went during {obstacle}.
  fact.guess.plan: |
    My feet say the swindler hid in a room with {obstacle}. They've been wrong since Tuesday.
  fact.guess.liar: |
    I'd stake a bowl of oxtail, no more, that the liar is in {obstacle}.
  fact.guess.lineup: |
    For waltzing off with a prize, I dare say the swindler wore something with {obstacle}.
  fact.guess.trail: |
    I'm too tired to think, so I'll guess: the box was opened by something with {obstacle} on it.
  fact.hunch.times: |
    A swindler driven by {motive} makes no move during {obstacle}. Some dances you sit out.
  fact.hunch.plan: |
    Nobody who robs those two over {motive} hides in a room with {obstacle}. It just isn't done.
  fact.hunch.liar: |
    Crooks pick their partners. One who's driven by {motive} would never pay a member of {obstacle}.
  fact.hunch.lineup: |
    I could stand on this for thirteen days: if the reason was {motive}, the disguise didn't have {obstacle}.
  fact.hunch.trail: |
    A swindler whose motive is {motive} might pay Myrtle in soup, but would never use a tool with {obstacle} on it.
