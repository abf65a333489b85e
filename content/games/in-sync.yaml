id: in-sync
engine: sync
category: couples
title: In Sync
tagline: Answer in secret. Turn the cards together. Explain yourself.
estimatedMinutes: 20
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#b03a5b", accent: "#ffcf9e", background: "#1b0e14", headingFont: Playfair Display }
roles:
  A: { name: Sun, blurb: "Lay your answer face down, and keep a straight face." }
  B: { name: Moon, blurb: "Lay your answer face down, and give nothing away." }
intro: |
  {A} and {B}, you each get the same question and a card to answer it on. Say nothing until both cards turn.
  Then say as much as you like.

  Agreeing fills the meter, and the meter wins the key. Disagreeing is usually the better story.
  Either of you may skip a question, and nobody asks why.
bar: 0.6

rounds:
  - id: snap
    type: match
    title: Snap
    keyName: Echo Key
    brief: Ten questions about the pair of you. Pick the same answer six times.
    ask: 10
    prompts:
      - { text: "Which of you would be first to make friends with the kidnappers?", options: ["{A}", "{B}"] }
      - { text: "You are both arrested. Who talks the officer round?", options: ["{A}", "{B}"] }
      - { text: "Who is more likely to apologise to a piece of furniture?", options: ["{A}", "{B}"] }
      - { text: "One of you has been a spy all along. Which?", options: ["{A}", "{B}"] }
      - { text: "Who would go out for milk and come back with a canoe?", options: ["{A}", "{B}"] }
      - { text: "A noise downstairs, three in the morning. Who goes, holding a shoe?", options: ["{A}", "{B}"] }
      - { text: "Who would cry first at a stranger’s wedding?", options: ["{A}", "{B}"] }
      - { text: "The pilot has fainted. Who is landing this plane?", options: ["{A}", "{B}"] }
      - { text: "Who would last longer in a silent monastery?", options: ["{A}", "{B}"] }
      - { text: "A magician needs a volunteer. Who is suddenly studying the floor?", options: ["{A}", "{B}"] }
      - { text: "Who would refuse to let a six-year-old win at draughts?", options: ["{A}", "{B}"] }
      - { text: "A cat walks in and considers you both. Whose lap?", options: ["{A}", "{B}"] }
      - { text: "Who would still be saying “it’s just round this corner” an hour later?", options: ["{A}", "{B}"] }
      - { text: "Whose diary would historians be happier to find?", options: ["{A}", "{B}"] }
      - { text: "You are a pantomime horse. Who is the front?", options: ["{A}", "{B}"] }
      - { text: "Who would give away a surprise party using only their face?", options: ["{A}", "{B}"] }
      - { text: "The two of you open a shop. What does it sell?", options: [Second-hand books, Cheese, Plants with names] }
      - { text: "There is one chip left on the shared plate. What happens to it?", options: ["{A} eats it", "{B} eats it", It goes cold out of politeness] }
      - { text: "A great-aunt leaves you both one thing. Which do you hope it is?", options: [A lighthouse, A small vineyard, A cinema with forty seats] }
      - { text: "As a detective duo, how do you crack the case?", options: [Brilliant deduction, Gossip, By accident over lunch] }
      - { text: "You have missed the last train in a strange town. Now what?", options: [The nearest hotel, A ruinous taxi, Walk about until dawn] }
      - { text: "You two are left in charge of a zoo for one night. What is missing by morning?", options: [A penguin, The keys, Most of the gift shop] }
      - { text: "The waiter brings the wrong dish, and it looks better. You two…", options: [Own up at once, Eat fast, Own up after one bite] }
      - { text: "Choose the animal for your joint coat of arms.", options: [Two otters holding hands, A goose at war, A bear asleep] }
      - { text: "You find a fifty in the street and must spend it by midnight. On what?", options: [Every pudding on the menu, Tickets to whatever is on, Something silly to keep] }
      - { text: "Build a wardrobe together. What is left over at the end?", options: [Nothing at all, Three worrying screws, A long silence] }
      - { text: "The power is off until morning. How does the evening go?", options: [Cards by candlelight, Rescuing the ice cream, Asleep by nine] }
      - { text: "What would get the pair of you thrown out of a museum?", options: [Giggling, Touching it, Correcting the guide] }
      - { text: "The time machine seats two and makes one round trip. Where to?", options: [Dinosaurs from a safe hill, Paris in the twenties, A hundred years ahead] }
      - { text: "You form a band. Why does it split?", options: [Artistic differences, Nobody books the rehearsal, One of you goes solo] }
      - { text: "It is forty years from now. Where is your bench?", options: [Facing the sea, In your own garden, Somewhere with people to discuss] }
      - { text: "A dull party. What is your signal for “get me out”?", options: [One raised eyebrow, An enormous yawn, Asking after a pet you don’t have] }
      - { text: "How do you two lose the pub quiz?", options: [Talking each other out of right answers, A dispute with the quizmaster, Too busy choosing the team name] }
      - { text: "One umbrella, sudden downpour. Who arrives wet?", options: ["{A}", "{B}", Somehow both] }
      - { text: "You have been given a boat. Name her.", options: [Second Thoughts, The Unsinkable II, Margaret] }
      - { text: "The dead are rising. Where do you two hole up?", options: [A supermarket, An island, At home with the curtains shut] }
      - { text: "The first slow song starts. Where are you?", options: [On the dance floor, Guarding the coats, At the unattended buffet] }
      - { text: "Which would you two be least bad at, with a month to train?", options: [The tango, Two-person bobsleigh, A mind-reading act] }
      - { text: "Your new house comes with a ghost. Pick one.", options: [A butler who tuts, A pianist who knows one tune, A dog] }
      - { text: "What will you remember about today in a year?", options: [Something one of you said, Something you ate, This very question] }
      - { text: "A free upgrade, but only one seat. Who flies first class?", options: ["{A}", "{B}", You swap over the ocean] }
      - { text: "What is the title of your joint memoir?", options: [We Meant to Leave Earlier, "Shall We Get Another?", It Seemed a Good Idea] }
      - { text: "You are handed a stranger’s baby and a stranger’s parrot. Who takes which?", options: ["{A} takes the parrot", "{B} takes the parrot", You fight over the parrot] }
      - { text: "A jigsaw of a thousand pieces, mostly sky. How does it end?", options: [Finished at 2 a.m., Finished by one of you, You eat around it for a month] }
      - { text: "The town puts up a statue of you both. What are you doing in it?", options: [Pointing opposite ways, Helpless with laughter, Reading a menu] }
      - { text: "You may add one secret room behind a bookcase. What is in it?", options: [More books, A tiny bar, A bed and no clock] }
      - { text: "A long drive, and the radio has died. What fills the car?", options: [Singing, The big questions, Comfortable silence] }
      - { text: "Invited to a costume party as a pair, you go as…", options: [Holmes and Watson, Salt and pepper, People who forgot] }
      - { text: "The couple at the next table are having a whispered row. You two…", options: [Fall silent and listen, Talk louder to be kind, Pick a side each] }
      - { text: "You cook a three-course dinner together. What goes wrong?", options: [It is served at eleven, The smoke alarm, Two head chefs] }

  - id: called-it
    type: predict
    title: Called It
    keyName: Crystal Key
    brief: Take turns. One of you tells the truth about themselves, and the other guesses it. Six of ten wins the key.
    ask: 10
    prompts:
      - { text: "The haircut is a disaster. What does {subject} tell the hairdresser?", options: ["“I love it”", "“Could you just…”", Nothing. Moves town.] }
      - { text: "{subject} has a whole house alone for the evening. What is dinner?", options: [Something ambitious, Something delivered, Toast over the sink] }
      - { text: "Someone waves. {subject} waves back. It was not for {subject}. Next?", options: [Turns it into a stretch, Laughs out loud, Thinks about it for nine years] }
      - { text: "Which very small superpower would {subject} take?", options: [Always the fastest queue, Asleep in ten seconds, Never forgets a name] }
      - { text: "The flight is at noon. When does {subject} want to be at the airport?", options: [Eight, Ten, As they call the name] }
      - { text: "What was {subject} in the school play, in spirit if not in fact?", options: [The lead, A tree, Running the lights] }
      - { text: "{subject} is given a very expensive candle. When is it lit?", options: [Tonight, When guests come, Never] }
      - { text: "Hotel breakfast buffet. What is {subject}’s method?", options: [One sensible plate, Three planned courses, Lunch leaves in a napkin] }
      - { text: "How does {subject} get into a cold sea?", options: [At a run, Inch by complaining inch, Minds the towels] }
      - { text: "A friend cancels an hour before. What does {subject} honestly feel?", options: [A bit hurt, Pure joy, Ready for plan B] }
      - { text: "What is {subject}’s job in the heist?", options: [The plan, The distraction, The getaway car] }
      - { text: "{subject} is a hundred pages into a dull book. What now?", options: [Finishes it grimly, Drops it gladly, Is “still reading it” for years] }
      - { text: "With a mild cold, {subject} becomes…", options: [A denier, A hermit, A dying poet] }
      - { text: "Which would {subject} most hate to hear from the stage?", options: ["“Everybody on your feet”", "“Now get into pairs”", "“Here’s our new material”"] }
      - { text: "The best thing on the plate: when does {subject} eat it?", options: [First, Last, A little in every bite] }
      - { text: "There is a large spider in the bath. What is {subject}’s policy?", options: [Glass and postcard, Fetch somebody, It is the spider’s bath now] }
      - { text: "{subject} quietly wins ten million. What gives it away?", options: [The house, The holidays, Suspiciously good cheese] }
      - { text: "An unknown number is ringing. What does {subject} do?", options: [Answers it, Watches it ring, Looks it up like a detective] }
      - { text: "Which contest would {subject} secretly love to win?", options: [A baking final, A television quiz, A dance-off] }
      - { text: "The whole restaurant starts singing Happy Birthday at {subject}, who…", options: [Conducts, Smiles through the pain, Plans revenge] }
      - { text: "What is {subject} doing in the first ten minutes in a hotel room?", options: [Unpacking properly, Opening every cupboard, Lying flat in shoes] }
      - { text: "Which useless thing can {subject} not throw away?", options: [Cables for lost machines, A really good box, Old tickets and cards] }
      - { text: "In a fairy tale, who is {subject}?", options: [The one who leaves the path, The witch who wants some peace, The talking animal with advice] }
      - { text: "The recipe says two cloves of garlic. {subject} uses…", options: [Two, Five, "What recipe?"] }
      - { text: "Someone has called {subject} by the wrong name for a month. The plan?", options: [Correct them today, Drop hints, Answer to it for life] }
      - { text: "Which animal’s life would {subject} borrow for a week?", options: [A spoilt cat, An albatross, An octopus] }
      - { text: "It is midnight and {subject} is deep in the internet. Looking at what?", options: [Houses beyond all budget, A shipwreck’s full history, Animals being friends] }
      - { text: "Handed the karaoke microphone, {subject} goes for…", options: [A power ballad, Something everyone can shout, The fire exit] }
      - { text: "A plant is left in {subject}’s care for a month. How is it?", options: [Thriving, Loved to death, Replaced with a lookalike] }
      - { text: "Which would {subject} pay most never to go through again?", options: [School sports day, A driving test, Being fourteen] }
      - { text: "Made ruler for a day, what does {subject} ban?", options: [Speakerphones on trains, Meetings, Slow walkers three abreast] }
      - { text: "A new board game comes out of its box. {subject} wants to…", options: [Read every rule aloud, Learn as we go, Be told when it’s their turn] }
      - { text: "Which souvenir comes home with {subject}?", options: [Something to eat, A nice stone, Four hundred photographs] }
      - { text: "The alarm goes at seven. Where is {subject} at twenty past?", options: [Up and dressed, Awake and scrolling, Negotiating] }
      - { text: "What would {subject} be, in a village in 1400?", options: [The innkeeper, The one who can read, Accused of something] }
      - { text: "A button says DO NOT PRESS. Alone with it, {subject}…", options: [Presses it, Does not, Gets someone else to] }
      - { text: "A tourist asks the way. {subject} has no idea, and so…", options: [Admits it, Points with total confidence, Joins the search] }
      - { text: "Which smell would stop {subject} in the street?", options: [Warm bread, Woodsmoke, Rain on hot pavement] }
      - { text: "How does {subject} leave a party?", options: [Vanishes, One clean goodbye, Forty minutes in the doorway] }
      - { text: "The first snow falls overnight. Where is {subject} by nine?", options: [Making the first footprints, At the window with a mug, Checking the trains] }

  - id: sliding-scale
    type: spectrum
    title: Sliding Scale
    keyName: Balance Key
    brief: Slide each thing to where it belongs. The closer you land, the more you score, and nobody may sit on the fence.
    ask: 8
    prompts:
      - { text: "Clapping when the plane lands", ends: [Mortifying, Rather lovely] }
      - { text: "A friend at the door, unannounced", ends: [A home invasion, A gift] }
      - { text: "Cold pizza for breakfast", ends: [A cry for help, The whole point of pizza] }
      - { text: "Two adults in matching jumpers", ends: [Call someone, The dream] }
      - { text: "A four-minute voice message", ends: [A hostage situation, A private podcast] }
      - { text: "Reading the last page first", ends: [A crime, Due diligence] }
      - { text: "A dog in a raincoat", ends: [An insult to wolves, The peak of civilisation] }
      - { text: "Getting up at four to see a sunrise", ends: [Just show me the photo, Worth every yawn] }
      - { text: "“Small plates, for sharing”", ends: [A swindle, The best way to eat] }
      - { text: "Folding down the corner of a page", ends: [Vandalism, Affection] }
      - { text: "A proposal on a stadium’s big screen", ends: [Grounds for a no, Swoon] }
      - { text: "Socks in bed", ends: [Unthinkable, Essential] }
      - { text: "Your chances, together, against one angry swan", ends: [Tell our families, Poor swan] }
      - { text: "The stranger in the next seat wants to chat", ends: [Feign sleep, Tell me everything] }
      - { text: "A waiter who writes nothing down", ends: [Unbearable suspense, A joy to watch] }
      - { text: "Passing on a present you were given", ends: [Treachery, Good housekeeping] }
      - { text: "A holiday with a spreadsheet", ends: [That’s a job, That’s half the fun] }
      - { text: "The moment an actor starts to sing", ends: [Oh no, Oh yes] }
      - { text: "A biscuit, after three seconds on the floor", ends: [Gone for ever, Still a biscuit] }
      - { text: "Pigeons", ends: [Vermin, Little gentlemen] }
      - { text: "Watching the next episode without the other person", ends: [Only television, Infidelity] }
      - { text: "An hour in the bath", ends: [Human soup, Heaven] }
      - { text: "Festive songs in early November", ends: [Should carry a fine, "What took so long?"] }
      - { text: "A free seat on a rocket to the Moon", ends: [Not for any money, Already packed] }
      - { text: "Being ten minutes late", ends: [Rude, Basically early] }
      - { text: "A truly dreadful pun", ends: [Leave the table, The highest art] }
      - { text: "Sitting on the same side of a restaurant table", ends: [Unsettling, Romantic] }
      - { text: "Sunday, about five in the afternoon", ends: [Creeping dread, Deep peace] }
      - { text: "Giving the car a name", ends: [It is a machine, She has feelings] }
      - { text: "Six cushions on one bed", ends: [An obstacle course, A good start] }
      - { text: "Raisins, turning up unexpectedly", ends: [Betrayal, Treasure] }
      - { text: "A thunderstorm right overhead", ends: [Under the duvet, Nose to the glass] }
      - { text: "Saying “five minutes away” from the shower", ends: [A lie, A figure of speech] }
      - { text: "A whole Saturday in a furniture warehouse", ends: [Purgatory, A day out] }
      - { text: "Going to the cinema alone", ends: [A bit bleak, Pure luxury] }
      - { text: "An octopus as a flatmate", ends: [A nightmare, Surprisingly helpful] }
      - { text: "Your horoscope, when it is flattering", ends: [Still nonsense, Uncannily accurate] }
      - { text: "Ordering the same dish every single time", ends: [A wasted life, Wisdom] }
      - { text: "A garden gnome, owned sincerely", ends: [A warning sign, A mark of character] }
      - { text: "The two of you on a tandem", ends: [In a hedge by noon, Poetry in motion] }
