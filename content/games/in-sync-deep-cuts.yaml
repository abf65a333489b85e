id: in-sync-deep-cuts
engine: sync
category: couples
title: "In Sync: Deep Cuts"
tagline: The questions that come out once the plates are cleared.
estimatedMinutes: 35
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#4a47a8", accent: "#f4cd7a", background: "#0f0e22", headingFont: Playfair Display }
roles:
  A: { name: Sun, blurb: "Answer honestly, in secret. The reasons can wait until the cards turn." }
  B: { name: Moon, blurb: "Answer honestly, in secret. Then ask the next question yourself." }
intro: |
  This is the other side of the record, {A} and {B}: five rounds, more ways to differ, and questions that take
  a moment longer.

  Say nothing until both cards turn. Each round sets its own mark on the meter, and there is no clock,
  so follow any answer as far as it goes. Either of you may skip, and owes no reason.

rounds:
  - id: common-ground
    type: match
    title: Common Ground
    keyName: Needle and Groove Key
    brief: Eight questions about the two of you, with four ways to answer each. Agree on half.
    ask: 8
    bar: 0.5
    prompts:
      - { text: "You can bottle one hour of the day and share it for ever. Which?", options: [Before anyone else is up, A lunch that runs on, The last of the light, Long past bedtime] }
      - { text: "A year apart, and only one way to keep in touch. Choose.", options: [A letter a week, A call on Sundays, "One photo a day, no words", A single weekend halfway] }
      - { text: "What are you two, as weather?", options: [A long mild spell, Sun with sudden showers, A warm thunderstorm, Snow that shuts the schools] }
      - { text: "Had you met aged nine, what would you have been?", options: [Inseparable, Sworn rivals, Too shy to speak, Not allowed to sit together] }
      - { text: "What would a stranger, watching you now, guess that you are?", options: [On a first date, Decades in, Old friends, Plotting something] }
      - { text: "Which silence would you two be best at?", options: [Reading in one room, Walking uphill, Watching a fire, Trying not to laugh] }
      - { text: "An oracle will answer one question for you both. Ask it.", options: ["Are we alone out there?", "Where should we live?", "What do animals think of us?", "Nothing, thank you"] }
      - { text: "Start a tradition tonight. What happens every year on this date?", options: [The same meal, The same photograph, A sealed prediction, A train to anywhere] }
      - { text: "After a quarrel, what does the white flag look like?", options: [The actual word “sorry”, A drink put down nearby, A terrible joke, A hand on the shoulder] }
      - { text: "You vanish together under new names. Where are you found?", options: [Running a beach bar, Keeping goats up a mountain, In a vast foreign city, Three streets away] }
      - { text: "What do the two of you have too little of?", options: [Time, Sleep, Adventure, Self-control near a bakery] }
      - { text: "Plant one tree that will outlive you both.", options: [An oak for climbing, An apple for strangers, A cherry for one week a year, A willow to hide under] }
      - { text: "Which part of your story would the film get wrong?", options: [How you met, Who spoke first, Who is the funny one, How much of it was snacks] }
      - { text: "If this were a voyage, where would you be now?", options: [Leaving harbour, Under full sail, Happily off the chart, At anchor somewhere warm] }
      - { text: "One of you has wonderful news. How does the other find out?", options: [A call within seconds, A message in capitals, Saved up for dinner, From the face alone] }
      - { text: "What would you two be worst at giving up for a year?", options: [Phones, Eating out, Discussing other people, Being right] }
      - { text: "Paint one promise over the door. Which?", options: [Tell me anyway, Eat first and argue after, Always come and look at the moon, We can leave early] }
      - { text: "You get an eighth day each week, and nobody else does. It is for…", options: [Staying in bed, Going somewhere, Making something, Finally catching up] }
      - { text: "What do you two talk about when everything else runs out?", options: [People you know, Plans you won’t carry out, When you were small, The next meal] }
      - { text: "A language has a word for the thing you two do. What does it mean?", options: [To say goodbye for an hour, To laugh before the joke, To argue while agreeing, To be hungry at the same moment] }
      - { text: "Which long way round would you take together?", options: [A month on foot, A continent by sleeper train, An ocean under sail, A van with no deadline] }
      - { text: "Put one thing from today in a tin, and bury it for thirty years.", options: [A receipt, A blurred photograph, A minute of your voices, A note that neither has read] }
      - { text: "How do the two of you really make a big decision?", options: [A list with two columns, A very long walk, One decides and one comes round, Wait until it makes itself] }
      - { text: "What are you, as a pair of things in a kitchen?", options: [Cup and saucer, Oil and vinegar, Match and stove, Pan and nearly the right lid] }
      - { text: "You swap lives for a day. What is the biggest shock?", options: [The job, The inbox, The aches, The noise inside the head] }
      - { text: "The world ends on Friday, gently. Where are you on Thursday night?", options: [At a table with everyone, On a beach, Dancing in the street, At home as usual] }
      - { text: "What would you like people to say as you two leave the room?", options: ["“They’re such fun”", "“They’re so kind”", "“They really like each other”", "“Who were they?”"] }
      - { text: "Which would you rather be beginners at, side by side?", options: [A language, The piano, Sailing, Keeping bees] }
      - { text: "A day together has gone entirely wrong. What saves it?", options: [Hot chips, Seeing the funny side, A nap, One absurd extravagance] }
      - { text: "Where would you two have the most honest conversation?", options: [In a moving car, In the dark, Over the washing-up, In writing] }
      - { text: "What brought you to the same table, when it comes down to it?", options: [Fate, Dumb luck, Somebody’s meddling, One of you being brave] }
      - { text: "A child asks you both what love is. Which answer do you give?", options: [Saving them the best bit, Never running out of talk, Coming to fetch you, Ask your mother] }

  - id: one-mind
    type: telepathy
    title: One Mind
    keyName: Whisper Key
    brief: Type the word you think your partner is typing. Three of six wins, and if you both say it’s close enough, it is.
    ask: 6
    bar: 0.5
    prompts:
      - { text: "You have lost each other in Paris, with no phones. Where do you wait?" }
      - { text: "Something to bring a person who has had a rotten day" }
      - { text: "The animal that is obviously up to something" }
      - { text: "An instrument you would hate the neighbours to take up" }
      - { text: "The first thing to eat after a month on a desert island" }
      - { text: "A sound to fall asleep to" }
      - { text: "Something you only ever buy at an airport" }
      - { text: "A flower that says sorry" }
      - { text: "A city to run away to tonight" }
      - { text: "The worst thing to eat on a first date" }
      - { text: "What a grandmother slips you when nobody is looking" }
      - { text: "The game most likely to end a friendship" }
      - { text: "Something of the other person’s that it is fine to steal" }
      - { text: "A famous pair that the two of you could pass for" }
      - { text: "What summer tasted of when you were eight" }
      - { text: "The thing one of you forgot to pack" }
      - { text: "A term of endearment that you could also eat" }
      - { text: "The vegetable with the fewest friends" }
      - { text: "Something worth waking the other person up to see" }
      - { text: "Where the spare key is hidden" }
      - { text: "The band that gets every generation up at a wedding" }
      - { text: "The colour of the front door of the house you would share" }
      - { text: "A job that sounds romantic and is mostly being cold" }
      - { text: "The first thing the two of you would miss about Earth" }
      - { text: "Something you would find in a coat not worn since last winter" }
      - { text: "The murder weapon, in a very cosy mystery" }
      - { text: "What is in the glass, on a balcony, on the first night away?" }
      - { text: "A mythical creature that would make a decent pet" }
      - { text: "The chore that goes better with two and the radio on" }
      - { text: "The hardest word to say out loud" }

  - id: open-book
    type: predict
    title: Open Book
    keyName: Bookmark Key
    brief: Take turns to be read. One tells the truth, the other guesses it, and four of eight wins the key.
    ask: 8
    bar: 0.5
    prompts:
      - { text: "Which compliment would {subject} still be thinking about a year later?", options: [You make me laugh, I feel safe with you, You changed my mind, You lit up the room] }
      - { text: "After a truly bad day, what does {subject} want from you?", options: [Listen, Fix it, Be furious too, Bring food and say nothing] }
      - { text: "What would ten-year-old {subject} be most amazed by now?", options: [The job, The friends, The places seen, Going to bed early by choice] }
      - { text: "{subject} may send four words back to age sixteen. Which?", options: [Nobody is watching you, Go ahead and ask, Ring your grandparents more, Not that haircut. Please.] }
      - { text: "What is {subject} doing, awake at four in the morning?", options: [Replaying a conversation, Rehearsing tomorrow, Redesigning life entirely, Never is. Sleeps like a log.] }
      - { text: "In the life not taken, {subject} is…", options: [On a stage, On a farm, In a laboratory, Abroad with a new accent] }
      - { text: "Which of these does {subject} find hardest to say?", options: [I need help, I was wrong, "No", That hurt] }
      - { text: "What gets past {subject}’s defences and brings on tears?", options: [An old dog, Reunions at airports, A crowd singing, Someone being unexpectedly kind] }
      - { text: "Which present would mean most to {subject}?", options: [Made by hand and badly, Mentioned once months ago, Two tickets, Wildly too expensive] }
      - { text: "How can you tell that {subject} is nervous?", options: [Talks more, Goes quiet, Starts tidying, Becomes hilarious] }
      - { text: "{subject} can walk once more through one place, exactly as it was. Which?", options: [A childhood bedroom, A grandparent’s kitchen, A first flat, Where the holidays were] }
      - { text: "What would {subject} like to leave behind?", options: [One beautiful thing, Some well-loved people, A wrong put right, Outrageous stories] }
      - { text: "What does {subject} envy in other people?", options: [Their confidence, Their calm, Their energy, Their kitchens] }
      - { text: "When does a new place start to feel like home to {subject}?", options: [Pictures on the wall, The first proper meal, Being known at the corner shop, Someone else’s key in the door] }
      - { text: "What do people get wrong about {subject} at first?", options: [Shy looks like aloof, Terrified looks like confident, Stubborn looks like easy-going, Silly looks like sensible] }
      - { text: "A book holds the whole of {subject}’s future. What happens to it?", options: [Read in one night, One peek, Kept shut on a shelf, Burnt] }
      - { text: "Without using the words, how does {subject} say “I’m fond of you”?", options: [Feeding you, Teasing you, Sorting out your problem, Sending you things to look at] }
      - { text: "What kind of brave is {subject}?", options: [Calm in a crisis, Says the awkward thing, Starts again from nothing, Scared and goes anyway] }
      - { text: "Where does {subject} feel small, in the good way?", options: [Under the stars, Beside the sea, In a very old building, In a roaring crowd] }
      - { text: "One past moment is on film. Which would {subject} watch?", options: [Their parents meeting, Their own first steps, An ordinary day aged seven, The first time you two spoke] }
      - { text: "What is {subject} secretly a little vain about?", options: [Good taste, Reading people, Hair, Sense of direction] }
      - { text: "What does {subject} do with a grudge?", options: [Airs it at once, Loses it by morning, Forgives but files it, Waters it daily] }
      - { text: "Which would {subject} most like to be told today?", options: [You were right, You are doing enough, I missed you, It’s been cancelled] }
      - { text: "What is being rich, to {subject}?", options: [No alarm clock, Not reading the prices, Paying for everyone, A door to a garden] }
      - { text: "Which inheritance has {subject} already noticed in the mirror?", options: [A parent’s phrases, A parent’s worries, A parent’s laugh, A parent’s way with a thermostat] }
      - { text: "If nobody could watch or judge, what would {subject} do more of?", options: [Dance, Write, Dress magnificently, Absolutely nothing] }
      - { text: "When {subject} says “I don’t mind, you choose”, it means…", options: [Exactly that, Guess correctly, I am too tired to think, I shall veto three things] }
      - { text: "Whose letter would {subject} most like to find on the mat?", options: [A friend who drifted, An old teacher, Someone who owes an apology, "{subject}, aged eighty"] }
      - { text: "What kind of old person does {subject} intend to be?", options: [Serene, Disgraceful, Busier than ever, A writer of stiff letters] }
      - { text: "Given a whole week of solitude, when does {subject} start missing people?", options: [By the first lunch, On day three, On the last night, Asks for a second week] }
      - { text: "Which moment does {subject} like best, at a gathering of friends?", options: [Getting ready, Everyone talking at once, The last few at the table, Going over it on the way home] }
      - { text: "{subject} may be excused one feeling for life. Which goes?", options: [Embarrassment, Guilt, Worry, Impatience] }

  - id: fine-lines
    type: spectrum
    title: Fine Lines
    keyName: Tightrope Key
    brief: Six things that thoughtful people disagree about. Say where you stand, and land close.
    ask: 6
    bar: 0.65
    prompts:
      - { text: "Saying you adore a present that you don’t", ends: [A small betrayal, A small kindness] }
      - { text: "Going to bed in the middle of an argument", ends: [Never, Often the cure] }
      - { text: "Living for five hundred years, in good health", ends: [A sentence, Barely enough] }
      - { text: "Keeping letters from an old flame", ends: [Playing with fire, Just history] }
      - { text: "Spending your whole life in the town where you were born", ends: [A cage, Roots] }
      - { text: "Hearing each other’s thoughts for one hour", ends: [Absolutely not, Start the clock] }
      - { text: "Love at first sight", ends: [A story told afterwards, Happens every day] }
      - { text: "A dull job that ends at three and pays for everything", ends: [Slow death, The jackpot] }
      - { text: "People, after the age of thirty", ends: [Set like concrete, Still wet clay] }
      - { text: "A pill that erases one bad memory", ends: [Flush it, Pass the water] }
      - { text: "Separate holidays", ends: [The beginning of the end, The secret of it all] }
      - { text: "Telling a friend that their novel is no good", ends: [Needless, What friends are for] }
      - { text: "How your life has turned out so far", ends: [All luck, All your own doing] }
      - { text: "Going back to a place where you were once perfectly happy", ends: [Leave it be, Book it] }
      - { text: "A funeral with a conga line", ends: [Have some respect, Put it in my will] }
      - { text: "Seeing each other as a dot on a map, all day", ends: [Surveillance, Cosy] }
      - { text: "Giving up on a dream", ends: [A tragedy, A great relief] }
      - { text: "Two people who have never once quarrelled", ends: [Deeply suspicious, Enviable] }
      - { text: "Photographing the best moment of the trip", ends: [Missing it, Keeping it] }
      - { text: "An apology that arrives twenty years late", ends: [Keep it, Still counts in full] }
      - { text: "A windfall, at your age", ends: [Save every penny, Go and see the penguins] }
      - { text: "Being famous enough to be stopped in the street", ends: [A curse, Go on then] }
      - { text: "Hearing someone you love tell the same story for the fortieth time", ends: [Endurance, A favourite song] }
      - { text: "A perfect copy of you steps out of the teleporter", ends: [A stranger in my coat, That’s me] }

  - id: running-order
    type: ranking
    title: Running Order
    keyName: Encore Key
    brief: Four short lists to put in order, each by your own lights. Every pair that you have the same way round counts.
    ask: 4
    bar: 0.4
    prompts:
      - { text: "Small joys, greatest first", items: [Clean sheets, A parking space right outside, A baby waving at you, Waking with two hours still to sleep] }
      - { text: "The house is on fire and everyone is safe. Grab these, first to last.", items: [The photographs, The laptop, The childhood bear, The really good pan] }
      - { text: "Crimes of a travelling companion, worst first", items: [Always late, Never hungry, Up at six and whistling, Counts every coin] }
      - { text: "Ways to be welcomed home, best first", items: [A dog losing its mind, The smell of dinner, A sign at Arrivals, A light left on] }
      - { text: "What keeps two people going? Most needed first.", items: [The same jokes, The same hopes, Quick forgiveness, Two bathrooms] }
      - { text: "Ages to be for one more summer, most tempting first", items: [Seven, Seventeen, Twenty-five, The age you are] }
      - { text: "Things to overhear about yourself, sweetest first", items: [So clever, So kind, So funny, So good-looking] }
      - { text: "Messages to receive, most alarming first", items: ["“We need to talk”", "“Don’t be cross”", "“Call me when you can”", "“Are you nearly here?”"] }
      - { text: "Views from the kitchen sink, best first", items: [Waves, Rooftops at dusk, A mountain, The neighbours' dramas] }
      - { text: "Acts of devotion, greatest first", items: [A 5 a.m. lift to the airport, A poem, Learning your family’s recipe, Making the phone call you dread] }
      - { text: "Dinner guests, most welcome first", items: [Cleopatra, Your great-great-grandmother, Someone from the year 3000, A pet who can talk tonight] }
      - { text: "Only one of these can stay in your life. Dearest first.", items: [Music, Books, Travel, Butter] }
      - { text: "Public ordeals, most dreaded first", items: [An unplanned speech, Dancing alone, Parking while a café watches, Your teenage diary read aloud] }
      - { text: "Places to be stuck together overnight, best first", items: [A library, A department store, An aquarium, A snowed-in inn] }
      - { text: "Friends to have, most precious first", items: [Tells you the truth, Always takes your side, Knew you at twelve, Owns a van] }
      - { text: "Talents to wake up with, most wanted first", items: [Every language, Any instrument, Mending anything, Knowing what to say] }
      - { text: "Faults in a person, easiest to love first", items: [Messy, Stubborn, Forgetful, Dramatic] }
      - { text: "Endings, saddest first", items: [The last page, The last day of a holiday, An emptied flat, A favourite café closing] }
      - { text: "Beginnings, most delicious first", items: [The cinema going dark, A train pulling out, A blank notebook, The first warm day] }
      - { text: "Ways to be remembered, best first", items: [A rose with your name, A bench with a view, A recipe people still make, A rule brought in because of you] }
      - { text: "Reasons to be up at 3 a.m., best first", items: [A conversation, Shooting stars, One more chapter, The band is still playing] }
      - { text: "Things to lend, hardest first", items: [Your unlocked phone, Your favourite book, A month’s pay, Your toothbrush] }
      - { text: "Statistics to be shown at the end of your life, most wanted first", items: [Who secretly loved you, Your closest escape, Where the lost things went, Laughs you caused] }
      - { text: "Ways to spend a fiftieth anniversary, best first", items: [A ball for everyone, The first date again, Somewhere neither has been, Forgetting until Tuesday] }
