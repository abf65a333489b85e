title: The Big Spill
deed: the spill
opening: The last barrel of pre-war rye was the only thing in the Heron that was what it said. Last night, at the Bootleggers' Reunion, somebody holed it. The alley cats are singing in parts. Agent Hobb, who hunted that barrel all through Prohibition and has never touched a drop, has come to pay his respects. He is standing in the fumes.
meanwhile: The rye has reached the street. A police horse has been sent home, and is going by way of both sidewalks.
means: [the hand drill, the fire axe, the railroad spike, the awl, the meat hook, the dart]
summing_up: |
  The alley cats file in to sing the hymn, and Sal asks if anybody else would like to sing. An old bootlegger misunderstands, and turns state's evidence. "{secret}" The cats take it slowly, in four parts.
  Next come the requests. "I'd like to dedicate this one to a few wrong ideas," says Sal. "{cleared}"
  The last request comes up on a wet napkin. It asks for "You Always Hurt the One You Love", for the barrel, from an anonymous well-wisher. The fumes have made everybody so sincere that underneath it says **{who}**, with a return address.
  The well-wisher stands up, swaying. "{confession}" The tenor cat has to be helped outside.
  Sal does the spoken part, over humming. "It's a song about {motive}, folks. {reason}"
  The management wrings out the carpet, and it gets good reviews. Hobb wakes with his first hangover, and files his report in a whisper. "{other}" Then Hobb asks if he may keep a hoop, and if the ants could walk more quietly.
terms:
  passage: the barrel chute
  meal: the reunion dinner
  parcel: violin case
  parcels: violin cases
  building: the old speakeasy
rooms:
  - { name: the still room, label: Still room }
  - { name: the bathtub room, label: Bathtub room }
  - { name: the label shop, label: Label shop }
  - { name: the teacup bar, label: Teacup bar }
  - { name: the dance hall, label: Dance hall }
  - { name: the payoff office, label: Payoff office }
  - { name: the fake chapel, label: Fake chapel }
  - { name: the bottle store, label: Bottle store }
  - { name: the cops' lounge, label: Cops' lounge }
statements:
  - { title: "Agent Hobb's report, slanting", type: report }
  - { title: Taken down in the fumes, type: transcript }
  - { title: Signed on the barrel's staves, type: log }
  - { title: On labels soaked off bottles, type: note }
  - { title: "Treasury form, filled in twice", type: document }
  - { title: Told to Hobb's new best friends, type: transcript }
  - { title: Wrung out and hung up to dry, type: note }
  - { title: "Testimony, one hundred proof", type: report }
  - { title: With the alley cats on harmony, type: transcript }
  - { title: Witnessed by a police horse, type: document }
  - { title: Minutes of the hangover, type: log }
  - { title: Hobb swears he can read this, type: note }
lists:
  happenings: |
    the mock raid
    the toast to absent friends
    the hip flask salute
    the temperance hymn
    the honking of the Model T
    the flapper's cartwheel
    the wheelchair race
  chores: |
    the teacups
    the password
    the name tags
    the gramophone
    the old mug shots
    the ginger ale
    the walking sticks
    the barrel's garland
  obstacles.times: |
    the Charleston contest
    the gin-making class
    the roll call of aliases
    the newsreel show
  obstacles.plan: |
    a trapdoor
    a player piano
    a portrait of Capone
    a crop of toadstools
  obstacles.liar: |
    the Rum Runners' Club
    the Temperance Union
    the Alcatraz Alumni
    the Coopers' Guild
  obstacles.lineup: |
    a secret flask pocket
    a cork lining
    a rubber hose in the hem
    a funnel in the padding
  obstacles.trail: |
    juniper oil
    charcoal
    mothball dust
    cobweb
reasons:
  debt: You'd sold that barrel to three different people, and all three were coming to collect. You can't be blamed for a leak.
  revenge: On the worst day of your life you asked for one glass of it, and they said they were saving it for somebody who mattered. Well, now the cats have had some.
  love: The light of your life swore off the stuff, all but that barrel. They'd have just the one, they said, when it was opened. You've seen their just the one.
  blackmail: One glass of that rye and you tell everybody everything, and your blackmailer had booked the next stool. It was you or the barrel.
  pride: For years you've told people you once tasted it, and that it has a note of apricot. They were about to find out about the apricot.
  ticket-out: The empties get shipped back to Canada, free, and nobody looks inside. It was just your size, and the only thing wrong with it was the rye.
  family: Your grandfather made that rye, and he always said he'd left the family fortune at the bottom of a barrel. It was a figure of speech.
  fame: You'd read about the Dutch boy and the dyke. You were going to be found saving it with one finger, when the cameras came. You made the hole too big.
lines:
  suspects: |
    Hobb shuts one eye, which gets rid of half the suspects. The search for his barrel's killer is down to {list}.
  oddity: |
    Agent Hobb has something to tell you, because you are his best friends, all four of you. {speech} Hobb finds this so beautiful that he cries.
    You step outside for air, and pick up a rumour that sounds no better sober. {speech}
  title.times: |
    Time of Death
  scene.times: |
    Agent Hobb wants the hour for the headstone. "Thirteen years I chased her," he says, breathing deeply. "I should have been here." The old bootleggers can't help, as none of them has ever admitted to knowing what time anything was.
  found.times: |
    The barrel began to go at **{answer}**, aged thirty-six, surrounded by mops. Sal takes off her hat, and then holds it under the drip.
  title.plan: |
    Joe Sent Me
  scene.plan: |
    The culprit went to ground in one room of {building} under the street. Agent Hobb looked for that place for thirteen years, and it has a doorbell. He'd like to know which room, so as to raid it, as soon as he has finished being a lighthouse.
  found.plan: |
    You hold your breath and wade into **{answer}**. The culprit came in with both shoes full, and has left a trail of very happy ants.
  title.liar: |
    In Vino Veritas
  scene.liar: |
    The fumes have made the reunion's helpers horribly sincere. Two have confessed to loving the same dentist. Anybody who can still lie about last night's arrangements is being paid to. "I am perfeckly sober," says Agent Hobb, to a pillar, "and I smell a brat."
  found.liar: |
    The liar is **{answer}**, the only soul in the place still sober enough to fib. Hobb calls that a wonderful gift, and asks to be shown how.
  title.lineup: |
    Seeing Double
  scene.lineup: |
    The old gang had brought out the {outfits} they used to wear for smuggling. One went sloshing away from the barrel. Agent Hobb has inspected the rack, and reports that there are twice as many as there were.
  found.lineup: |
    The hem of **{answer}** is a hundred proof. Three alley cats have followed it to the rack, and are serenading it.
  title.trail: |
    The Old Instruments
  scene.trail: |
    The veterans lent keepsakes to the reunion, in {parcels}, out of habit. One keepsake holed the barrel. Agent Hobb is going about asking for a violin, because he would like to play the barrel something. He has never had a lesson.
  found.trail: |
    **{Answer}** fits the wound. Sal sniffs it, gets oak, vanilla and a long finish, and sniffs it again to be thorough.
  title.finale: |
    The Wake
  scene.finale: |
    The barrel lies in state on two chairs, with the suspects for mourners. Agent Hobb gives the eulogy. He says that she was the only one who ever understood him, tries to arrest her, and falls asleep with his arms as far round as they go.
  paper.plan: |
    The speakeasy, by its old lookout
  paper.start: |
    Keepsakes, kindly lent
  paper.end: |
    An old-timer finally squeals
  fact.times.at: |
    The old boys all take their pills at {time}, and that's just when we had {x}.
  fact.times.gap: |
    An old rum runner began a story at {x} and finished it at {y}. It always takes {gap}.
    Bathtub gin is aged exactly {gap}. We mixed a batch at {x}, and it came of age at {y}.
  fact.times.before: |
    The fumes have taken the details, but {x} was some time before {y}.
  fact.times.between: |
    {Y} and {z} keep swimming round each other, but {x} came somewhere between them.
  fact.times.cover: |
    Right at {x}, I heard the culprit go down {passage}, and not on foot.
  fact.times.watch: |
    I sat by {passage} with my cup ready, from {x} through all of {y}. Nobody came.
  fact.times.glance: |
    I spent {x} looking down {passage} with a terrible thirst. Nobody used it.
  fact.rooms.next: |
    In a raid you ran {way} out of {y}, and the very next room was {x}.
    The rye ran out of {y}, one room {way}, and under the door of {x}.
  fact.rooms.further: |
    Any old bootlegger will tell you that {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall, and the same six bullet holes.
  fact.rooms.corner: |
    {X} is in a corner of the old joint. They liked two walls at their backs.
  fact.earshot.in: |
    I was in {x}, with my shoes filling up and no complaints.
  fact.earshot.next: |
    My password got me as far as the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit had the hiccups, and there was only one wall between us.
  fact.earshot.far: |
    There's a spyhole in each of my walls. The culprit wasn't in any room next to mine.
  fact.earshot.from: |
    The culprit was paddling about somewhere further {way} than I was.
  fact.liar.did: |
    The old gang put {who} in charge of {x}, and you don't refuse.
    I'm no squealer, but at the reunion {who} took care of {x}.
    {X}? That was {who}'s racket.
    {who} handled {x}, and no questions asked.
  fact.liar.did-not: |
    {who} didn't see to {x}. Wrong territory.
  fact.liar.before: |
    You had to knock three times to get in to dinner. {x} was let in some time before {y}.
    {y} had trouble with the secret handshake, and got in to dinner later than {x}.
    Thirst got {x} in to dinner sooner than {y}.
    In to dinner wobbled {y}, and found {x} there already.
  fact.lineup.lacks: |
    The figure tripped over the same mop as I did, so I had a good look. Its outfit didn't have {x}.
  fact.lineup.either: |
    My eyes were watering from the rye, but the culprit's outfit had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    Hobb sees two of everything, but the figure I saw didn't have both {x} and {y}. One of them at most.
  fact.lineup.like: |
    After black coffee I looked at {x}. It has {count} in common with the culprit's outfit.
  fact.hands.swap: |
    {y} and I traded cases without a word, the way it was done in 1929.
    An old-timer kept saluting my {parcel}, so I traded it for {y}'s.
    Cheers. My case went to {y}, and I got {y}'s.
    The password was "Swap", so {y} and I swapped cases.
  fact.hands.end: |
    Whoever did for the barrel opened the case that {x} wound up with after the last swap.
  fact.shelf.swap: |
    The old boys say never leave the goods in one place, so I switched the cases in {x} and {y}.
    One teacup of gin, and I'd put the case from {x} in {y}, and the other way about.
    The old switcheroo, by me, on the cases in {x} and {y}.
    For old times' sake, I smuggled the cases in {x} and {y} into each other's places.
  fact.shelf.end: |
    Whoever did for the barrel opened the case that came to rest in {x}.
  fact.motive.either: |
    People breathe in and weep on my neck, so I know {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Nobody keeps a secret in these fumes. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    I heard it owned up to over the puddle: {motive} is either {x}'s motive or {y}'s. They were both blurry.
  fact.motive.just-one: |
    Hobb says {x}'s motive is {motive}, and {y}'s is {other}. He's half conscious, so exactly one is right.
  fact.motive.before: |
    The notes floated in under the door, {x}'s some time before {y}'s.
  fact.motive.next: |
    We pegged the notes up to dry as they came. Directly after {x}'s came {y}'s.
  fact.check.times: |
    The reunion's minutes, taken while sober, put both {x} and {y} during {obstacle}, and no other quarter hour.
    The gang's old lookout still times everything: {obstacle} began just before {x}, and ended just after {y}.
  fact.check.plan: |
    A fire department diver reports {obstacle} in both {x} and {y}, and in no other room. He wants to go back.
    Nothing has moved since the raid of 1931, whose inventory shows {obstacle} only in {x} and {y}.
  fact.check.liar: |
    Known members of {obstacle}, from the Prohibition Bureau's files: {x} and {y}. No other witness belongs.
    The barrel's wreath from {obstacle} names every member. The only witnesses on it are {x} and {y}.
  fact.check.lineup: |
    Hobb counted double, but a sober recount finds just two {outfits} with {obstacle}: {x} and {y}.
    The gang's old tailor has squealed: he put {obstacle} on {x} and on {y}, and on no other.
  fact.check.trail: |
    The barrel's inquest finds {obstacle} on both {x} and {y}, and on no other keepsake.
    Of all the keepsakes, only {x} and {y} have {obstacle} on them. The Treasury lab sends its condolences.
  fact.guess.times: |
    It may be the fumes talking, but I feel the barrel was holed during {obstacle}.
  fact.guess.plan: |
    An old bootlegger would lie low in a room with {obstacle}. So might the culprit, for all I know.
  fact.guess.liar: |
    I reckon the rat who took the payoff is in {obstacle}. Unlike the rye, I have no proof.
  fact.guess.lineup: |
    One more breath of this, and I'll be guessing that the culprit wore something with {obstacle}. There, I have.
  fact.guess.trail: |
    Here's to a wild guess: {obstacle} on whatever holed the barrel.
  fact.hunch.times: |
    I'm stone sober, and I say no barrel was ever holed for {motive} during {obstacle}.
  fact.hunch.plan: |
    Nobody who spills good rye over {motive} goes and hides in a room with {obstacle}.
  fact.hunch.liar: |
    Even bootleggers have a code. A crook whose motive is {motive} never bribes anybody in {obstacle}.
  fact.hunch.lineup: |
    Whoever comes to kill a barrel for {motive} never wears anything with {obstacle}. Not even in Chicago.
  fact.hunch.trail: |
    She was a lady. Nobody acting from {motive} would hole her with a thing that had {obstacle} on it.
