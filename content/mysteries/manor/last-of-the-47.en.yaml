title: The Last of the '47
deed: the plundering
opening: The last bottle of the '47 port was being kept for a coronation or a death. Cousin Septimus, who is ninety-eight, has held twelve deathbeds in the hope of getting it opened. During last night's, somebody forced its cage in the cellar, and the bottle now holds cold tea.
meanwhile: A wine merchant, called in to confirm the loss, has tasted the cold tea and offered ten guineas.
means: [the coal hammer, the skate, the tent peg, the nutcracker, the bicycle spanner, the umbrella]
summing_up: |
  Septimus climbs on the washstand to give the toasts. "Absent friends," he says, glaring at the bottle. "Lost causes!" Miss Quince responds to that one. "{cleared}"
  "Human frailty!" cries Septimus. Miss Quince takes that one too. "{secret}"
  Septimus lifts his glass again. "And the thief, whoever it is!" Everybody rises to drink. One does not rise for a toast to oneself, and **{who}**, having been properly brought up, is still sitting down.
  Miss Quince sips, like a judge of vintages. "I detect {motive}. {reason}"
  The thief replies to the toast. "{confession}" A teapot is brought out from under the chair, and it is not tea.
  {A} holds the glass, and {B} pours. Septimus, who has waited all his life and died twelve times, takes back his bed for it. He sniffs. He sips. He sinks back on the pillows with his eyes closed, and the family bow their heads.
  "Don't care for it," he says. "Is there any more of that tea?"
terms:
  passage: the barrel ramp
  meal: the farewell supper
  parcel: wine crate
  parcels: wine crates
  building: the cellars
rooms:
  - { name: the claret vault, label: Claret vault }
  - { name: the coal hole, label: Coal hole }
  - { name: the ice room, label: Ice room }
  - { name: the beer cellar, label: Beer cellar }
  - { name: the cheese cave, label: Cheese cave }
  - { name: the pump room, label: Pump room }
  - { name: the lamp store, label: Lamp store }
  - { name: the apple store, label: Apple store }
  - { name: the cider store, label: Cider store }
statements:
  - { title: Round the thirteenth deathbed, type: transcript }
  - { title: On the back of a wine label, type: note }
  - { title: Entered in the cellar book, type: document }
  - { title: Over a glass of cold tea, type: transcript }
  - { title: Heckled by Cousin Septimus, type: report }
  - { title: Passed to the left, type: note }
  - { title: Positively not last words, type: document }
  - { title: Decanted with care, type: report }
  - { title: While the patient did his exercises, type: transcript }
  - { title: Under the temperature chart, type: note }
  - { title: The wine merchant's tasting notes, type: report }
  - { title: "Black-edged, prematurely", type: document }
lists:
  happenings: |
    the great groan
    the call for a sandwich
    the collapse of the bed
    the nurse's shriek
    the toll of the bell
    the ginger beer explosion
    the vision of angels
  chores: |
    the black armbands
    the beef tea
    the handkerchiefs
    the wreath
    the pillows
    the night light
    the grapes
    the book of last words
  obstacles.times: |
    the bedside vigil
    the funeral rehearsal
    the sherry tasting
    the epitaph competition
  obstacles.plan: |
    toadstools
    an open drain
    a rat trap
    a giant cobweb
  obstacles.liar: |
    the Band of Hope
    the Burial Club
    the Vintage Port Society
    the Tea Planters' League
  obstacles.lineup: |
    a pocket for a hip flask
    cellar cobwebs inside
    a sewn-in hot-water bottle
    a corkscrew in the lining
  obstacles.trail: |
    mildew
    tea dust
    mustard plaster
    cork dust
reasons:
  debt: You had sold it, a glass at a time, to thirty different people, and the first of them was coming on Saturday with his glass.
  revenge: You have wept at every one of those deathbeds, and once gave up Ascot. Last time he winked at you.
  love: Somebody once said that they would be yours on the day that the '47 was opened. It is a family way of saying no, dear.
  wager: You bet twenty guineas that no expert alive can tell old port from tea. It is the only crime I have known that was also an experiment.
  blackmail: Your blackmailer was coming to lunch, and meant to tell all over the cheese. After a bottle of the '47, he would never have been able to pronounce it.
  envy: That port has lain down undisturbed since 1847, and everybody says that it is the better for it. You are called at seven.
  prophecy: The family has always said that Septimus will go when the port does. You are fond of him, dear, and only wanted it where nobody would think of drinking it.
  ambition: There is a club in London that will elect anybody who brings a '47. You have been on its waiting list for longer than some of the cheese.
lines:
  suspects: |
    The thief is among the chief mourners, who are {list}. Septimus has told them that he will see them all out, and he does not mean to the door.
  oddity: |
    Septimus hears everything, since people will talk across a deathbed, and he refuses to die until the following is explained. {speech}
  title.times: |
    Last Orders
  scene.times: |
    Cousin Septimus has risen from his deathbed and is going round the house in a nightshirt, with a shotgun. "When?" he demands. "When was the brute on {passage}? I was sinking beautifully all evening, and I want to know how much of it was wasted."
  found.times: |
    The port passed away at **{answer}**. Miss Quince consults the nurse's notes, and finds that Septimus was just then forgiving his enemies.
  title.plan: |
    Laid Down in the Dark
  scene.plan: |
    The thief lay up in one room of {building}, to let the port settle. Septimus, who has not had such a colour since the Crimea, wants to know which. He means to hold his next deathbed there, in case any was spilled.
  found.plan: |
    On the floor of **{answer}** lie a funnel, a tea strainer and a very old cork. Miss Quince sniffs the cork, and is quiet for some time.
  title.liar: |
    In Vino Veritas
  scene.liar: |
    One of the mourners has been bribed to misremember the occasion. Septimus could put you right, had he not kept his eyes shut for effect. "Shamming!" he cries. "At my deathbed! Is nothing sacred?"
  found.liar: |
    The statement that is corked came from **{answer}**. Septimus is not told. One more shock like that might set him up for another ten years.
  title.lineup: |
    Full Bodied, with a Long Finish
  scene.lineup: |
    A figure carrying a teapot went past the sickroom in one of the {outfits} laid by for a coronation. Septimus took it for the Angel of Death, and told it to come back when he had had his drink. Others looked more closely.
  found.lineup: |
    Down the front of **{answer}** runs a single purple drip. At auction prices, it is worth rather more than the {garment}.
  title.trail: |
    You Can't Take It with You
  scene.trail: |
    Septimus wishes to be buried with a few possessions, and has each packed in a {parcel} whenever he feels low. The thief borrowed one to force the cage. Septimus has now unpacked them all, at a run, as he is too angry to die.
  found.trail: |
    The bars were parted with **{answer}**. Miss Quince does wonder where Septimus expects to be going, that he should need it.
  title.finale: |
    Passing the Port
  scene.finale: |
    The suspects are drawn up round the deathbed, which Septimus has lent to Miss Quince, as he is doing exercises. The bottle of cold tea goes round to the left. Everybody is made to take a glass, and one of them knows how long it was brewed.
  paper.plan: |
    The cellars, with the dust blown off
  paper.start: |
    To be buried with Cousin Septimus
  paper.end: |
    A damp note from Sergeant Budd
  fact.times.at: |
    I noted the time of {x}, in case it finished Septimus off. It was {time}.
  fact.times.gap: |
    Septimus gave himself {gap} to live at {x}. It ran out exactly at {y}, and he was most put out.
    Septimus's poultice went on at {x} and came off at {y}. It stays on for {gap}, to the minute.
  fact.times.before: |
    {X} came some time before {y}. Septimus survived both.
  fact.times.between: |
    Deathbeds run together, but {x} was somewhere between {y} and {z}, whichever of those came first.
  fact.times.cover: |
    Right in the middle of {x}, I heard the thief on {passage}, sloshing.
  fact.times.watch: |
    I stood by {passage} from {x} until {y}, to fetch the port if Septimus went. Nobody passed.
  fact.times.glance: |
    Grief makes one thirsty, and during {x} I looked at {passage}. There was nobody on it.
  fact.rooms.next: |
    A barrel once got away from me in {y}, and rolled one room {way}, into {x}.
    Septimus once tunnelled through the {way} wall of {y}, and came straight out in {x}.
  fact.rooms.further: |
    {X} is further {way} than {y}. I have taken a compass down there ever since the tasting of 1921.
  fact.rooms.beside: |
    {X} and {y} share a wall, and the same patch of damp.
  fact.rooms.corner: |
    {X} is in one of the corners. The cellar book recommends it for sleeping things off.
  fact.earshot.in: |
    I was in {x}, having a rest from looking sad.
  fact.earshot.next: |
    Several of us had gone down to grieve near the bottles. I was in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the thief draw a cork, with only one wall between us. I took off my hat.
  fact.earshot.far: |
    I tapped my walls, as one does a barrel. The thief was behind none of them.
  fact.earshot.from: |
    There was a long, reverent glugging. The thief was somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}. We all have our regular jobs when Septimus dies.
    It was Septimus's dying wish that {who} should see to {x}, and it was carried out.
    {who} saw to {x}, on tiptoe.
    This deathbed, the job of minding {x} went to {who}.
  fact.liar.did-not: |
    {who} did not look after {x}. Not at this deathbed, anyhow.
  fact.liar.before: |
    {x} came in to {meal} earlier than {y}. Septimus said goodbye to each on arrival.
    {y} arrived some time after {x}, having seen Septimus die before.
    {x} was already there, sniffing, when {y} came in.
    Thirst brought {x} in sooner than {y}.
  fact.lineup.lacks: |
    I had had only the one glass, and the figure did not have {x}.
  fact.lineup.either: |
    I took the figure in like a wine merchant. It had {x} or {y}, and quite possibly both.
  fact.lineup.not-both: |
    I may have been seeing double, but the figure did not have both {x} and {y}.
  fact.lineup.like: |
    Compare them like two vintages, and the disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I put down our {parcels} to weep, and each picked up the other's.
    Septimus wanted his bearers matched for height, so I changed {parcels} with {y}.
    {y} and I swapped {parcels}, in hushed voices.
    I passed my {parcel} to {y}, like the port, and got {y}'s in return.
  fact.hands.end: |
    The thief opened the {parcel} that {x} was bearing, at a slow march, after the last swap.
  fact.shelf.swap: |
    Septimus begged me to swap the {parcels} in {x} and {y}, and I did. One cannot refuse the dying.
    I turn things regularly, as one does with bottles. I swapped the ones in {x} and {y}.
    Blind with tears, I switched the {parcels} in {x} and {y}.
    The ones in {x} and {y} changed places. It was another last request.
  fact.shelf.end: |
    When everything had been moved and had settled, the thief opened the {parcel} in {x}.
  fact.motive.either: |
    People will tell a dying man anything, and he tells me. {who}'s motive is {x}, or else {y}.
  fact.motive.neither: |
    Three glasses bring out the truth, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    People let things slip at a deathbed. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    The nurse says that {x}'s motive is {motive}, and {y}'s is {other}. She has got exactly one of them right.
  fact.motive.before: |
    {x}'s note is an older vintage than {y}'s. It arrived some time before.
  fact.motive.next: |
    Septimus pounces on every note, hoping for condolences. The very next after {x}'s was {y}'s.
  fact.check.times: |
    Nurse's chart: {obstacle} in progress at {x} and {y}, and at no other quarter hour. Patient still alive.
    The gravedigger was kept waiting, and is claiming for it. Only {x} and {y} fell during {obstacle}.
  fact.check.plan: |
    The cellar book records {obstacle} in {x} and {y}, maturing nicely, and in no other room.
    The plumber knows every room down there. Just two have {obstacle}: {x} and {y}.
  fact.check.liar: |
    The wreath from {obstacle} is signed by every member. Of the witnesses, only {x} and {y} are on it.
    Septimus has checked, at gunpoint. {x} and {y} belong to {obstacle}, and no other witness does.
  fact.check.lineup: |
    Septimus has tried all the {outfits} for his lying in state. Only {x} and {y} have {obstacle}.
    The hired mourners have turned down {x} and {y}, as the only ones with {obstacle}.
  fact.check.trail: |
    The wine merchant detects a note of {obstacle} on {x} and {y}, and none on anything else.
    The registrar, having no death to certify, certifies {obstacle} on {x} and {y} alone.
  fact.guess.times: |
    As with Septimus, one can only guess at the end. The port probably went during {obstacle}.
  fact.guess.plan: |
    It may be the sherry talking, but I think that the thief lay up in a room with {obstacle}.
  fact.guess.liar: |
    The members of {obstacle} wept rather too well. I wonder if one of them is the liar.
  fact.guess.lineup: |
    Perhaps the thief wore something with {obstacle}. I should, if I were playing the Angel of Death.
  fact.guess.trail: |
    This is a blind tasting, but I suspect {obstacle} on whatever forced the cage.
  fact.hunch.times: |
    Nobody acting from {motive} would take the port during {obstacle}. It would bruise.
  fact.hunch.plan: |
    A thief with {motive} at heart would not be seen dead in a room with {obstacle}. Forgive me, Septimus.
  fact.hunch.liar: |
    I would say it on my own deathbed: if the reason was {motive}, nobody in {obstacle} was bribed.
  fact.hunch.lineup: |
    Some things do not go together, like port and kippers. Nobody driven by {motive} wears anything with {obstacle}.
  fact.hunch.trail: |
    Whoever wanted the '47 on account of {motive} would let nothing with {obstacle} on it near that cage.
