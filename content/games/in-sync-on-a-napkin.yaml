id: in-sync-on-a-napkin
engine: sync
category: couples
title: "In Sync: On a Napkin"
tagline: This time you make the clues. No talent required, or advised.
estimatedMinutes: 30
difficulty: 2
players: { min: 2, max: 2 }
theme: { primary: "#1d7472", accent: "#ffc98a", background: "#0b1819", headingFont: Playfair Display }
roles:
  A: { name: Sun, blurb: "Make a clue that only your partner could love. Then read theirs." }
  B: { name: Moon, blurb: "Make your clue, keep your screen to yourself, and do not help." }
intro: |
  {A} and {B}, you each get a secret: a mark on a dial, or a thing to draw. You both make a clue to your own,
  then swap clues and guess. No explaining until the guesses are in. After that, you will want to.

  There is no clock. If you cannot see a drawing, or would rather not make one, either of you can use words.

rounds:
  - id: dial-it-in
    type: dial
    title: Dial It In
    keyName: Compass Key
    brief: You each see a secret mark on the dial. Name something that belongs exactly there, then place what your partner named.
    ask: 4
    bar: 0.55
    prompts:
      - { text: "Something to find under a hotel bed", ends: [We are checking out, We are keeping it] }
      - { text: "An animal to share a lift with", ends: [Take the stairs, Press every button] }
      - { text: "A sandwich filling", ends: [A police matter, A last meal] }
      - { text: "An excuse for being late", ends: [Nobody believes it, They send flowers] }
      - { text: "A name for a racehorse", ends: [Still running, Wins by a mile] }
      - { text: "Something for the pilot to announce", ends: [Back to sleep, Hold my hand] }
      - { text: "A thing to eat in a white shirt", ends: [Perfectly safe, Burn the shirt] }
      - { text: "A famous person to babysit", ends: [Ring home hourly, Stay out all night] }
      - { text: "A smell for a scented candle", ends: [Evacuate, Buy twelve] }
      - { text: "A hobby to mention at a job interview", ends: [Security is called, Hired on the spot] }
      - { text: "Something a neighbour asks to borrow", ends: [Of course, We are moving house] }
      - { text: "A song for walking down the aisle", ends: [The guests object, Not a dry eye] }
      - { text: "A household object to bring to a duel", ends: [Write your will, Hardly sporting] }
      - { text: "A place to fall asleep", ends: [Makes the news, Exactly what it is for] }
      - { text: "A tattoo to discover on your grandmother", ends: [That figures, I have many questions] }
      - { text: "A flavour of ice cream", ends: [Timid, Reckless] }
      - { text: "Something for a parrot to repeat to guests", ends: [Charming, The parrot must go] }
      - { text: "A fictional character as your landlord", ends: [Sleep in the car, Sign for ten years] }
      - { text: "A word, purely for the sound of it", ends: [Makes the skin crawl, Could say it all day] }
      - { text: "A way to arrive at a school reunion", ends: [Nobody looks up, Talked of for decades] }
      - { text: "Something to drop off a bridge by accident", ends: [Oh well, I am going in after it] }
      - { text: "A subject for a three-hour documentary", ends: [Snoring by the titles, Begging for part two] }
      - { text: "A thing to do yourself, from a video", ends: [Anyone could, Please call a professional] }
      - { text: "A new Olympic event", ends: [Empty stands, The whole planet watches] }
      - { text: "Something to wear to the corner shop", ends: [Barely dressed, Off to a coronation] }
      - { text: "A message inside a fortune cookie", ends: [Ruins the evening, Lives in the wallet] }
      - { text: "A thing to show visiting aliens first", ends: [They vaporise us, They ask to stay] }
      - { text: "A small crime", ends: [Everybody does it, Throw away the key] }
      - { text: "A prize in the village raffle", ends: [Pretend you lost the ticket, Lap of honour] }
      - { text: "Something to hear from the dentist", ends: [Soothing, Bolt for the door] }
      - { text: "A thing to carry up five flights of stairs", ends: [Whistling, It lives in the lobby now] }
      - { text: "A name for a very large dog", ends: [Suits a kitten, Guards the underworld] }
      - { text: "Something to cook for a visiting queen", ends: [Off with your head, A knighthood] }
      - { text: "An invention", ends: [We were fine without it, Give them a statue] }
      - { text: "A thing to shout in a library", ends: [One tut, Banned for life] }
      - { text: "A curse to put on an enemy", ends: [They never notice, Too far even for them] }
      - { text: "Something a toddler has gone quiet with", ends: [Finish your tea, Run] }
      - { text: "A topic to raise with a taxi driver", ends: [Over in a sentence, Still talking at the kerb] }
      - { text: "Something to dig up in the garden", ends: [Bury it again, Phone the museum] }
      - { text: "A sport, as performed by a giraffe", ends: [Hopeless, World champion] }

  - id: lookalikes
    type: sketch
    title: Look-Alikes
    keyName: Inkblot Key
    brief: Four things that look much the same in ink. You each draw one, and it may be the same one. No letters or numbers, on your honour.
    ask: 4
    bar: 0.75
    prompts:
      - { text: "Left on the back seat of a taxi", options: [A cello, A guitar, A pear, A bowling pin] }
      - { text: "Your entry at the village show", options: [A cauliflower, A sheep, A poodle, A judge’s wig] }
      - { text: "What you swear you saw over the motorway", options: [A flying saucer, A sombrero, Saturn, A fried egg] }
      - { text: "It brushed your leg in the sea", options: [A jellyfish, An octopus, A mop, A chandelier] }
      - { text: "You sat on it at the picnic", options: [A hedgehog, A hairbrush, A pine cone, A pineapple] }
      - { text: "The only thing left in the will", options: [A teapot, A watering can, A genie’s lamp, A baby elephant] }
      - { text: "What the dog brought home", options: [A bone, A dumbbell, A bow tie, A telephone receiver] }
      - { text: "Coiled on the lawn at dusk", options: [A snake, A garden hose, A lasso, A very long sausage] }
      - { text: "Offered in place of an engagement ring", options: [A doughnut, A bagel, A lifebuoy, A spare tyre] }
      - { text: "The burglar’s only weapon", options: [A banana, A boomerang, A croissant, The crescent moon] }
      - { text: "Somewhere to shelter from the drizzle", options: [An umbrella, A toadstool, A parachute, A palm tree] }
      - { text: "The estate agent calls it cosy", options: [An igloo, A pizza oven, A tortoise, A kennel] }
      - { text: "Worn home on someone’s head", options: [A traffic cone, A wizard’s hat, A funnel, An ice cream cornet] }
      - { text: "The view you paid extra for", options: [A lighthouse, A rocket, A chess rook, A pepper mill] }
      - { text: "Seized at customs", options: [A crocodile, A gherkin, A stapler, A hand saw] }
      - { text: "What you brought to the tennis by mistake", options: [A frying pan, A banjo, A magnifying glass, A lollipop] }
      - { text: "Your best idea at two in the morning", options: [A light bulb, A hot-air balloon, An onion, A skull] }
      - { text: "It came out of the oven like this", options: [A volcano, A jelly, A sandcastle, A lampshade] }
      - { text: "First prize for posture", options: [A flamingo, An ostrich, A desk lamp, A building crane] }
      - { text: "Something is in your sleeping bag", options: [A spider, A crab, A glove, A set of bagpipes] }
      - { text: "Guest of honour at a black-tie dinner", options: [A penguin, A nun, A waiter, A Russian doll] }
      - { text: "The bakery’s slowest seller", options: [A snail, A cinnamon bun, A tape measure, A French horn] }
      - { text: "How you plan to reach France", options: [A bathtub, A rowing boat, A gravy jug, A clog] }
      - { text: "The getaway vehicle", options: [A pram, A wheelbarrow, A shopping trolley, A lawnmower] }
      - { text: "Thrown by the bride", options: [A bouquet, Broccoli, A feather duster, A flaming torch] }
      - { text: "Grown over the winter, without warning", options: [A moustache, A bat, A seagull, A coat hanger] }
      - { text: "The shortcut on the map", options: [A ladder, A railway, A zip, A xylophone] }
      - { text: "Your weather forecast for Tuesday", options: [The sun, A lion, A sunflower, A ship’s wheel] }
      - { text: "Fit for a very small king", options: [A crown, A birthday cake, A castle, A tulip] }
      - { text: "What the fortune teller saw", options: [A crystal ball, A snow globe, A goldfish bowl, An astronaut] }
      - { text: "Flat-packed, with no instructions", options: [A deckchair, An ironing board, An easel, A giraffe] }
      - { text: "Mistaken for breakfast", options: [A waffle, A chessboard, A crossword, A prison window] }
      - { text: "Waving at you across the desert", options: [A cactus, A candelabra, A trident, A hat stand] }
      - { text: "The lodger’s one possession", options: [An accordion, A radiator, A toast rack, A caterpillar] }
      - { text: "Circling the pedalo", options: [A shark, A dolphin, A submarine, A jumbo jet] }
      - { text: "Staring at you from the hedge", options: [An owl, Binoculars, A cassette, A bicycle] }
      - { text: "Raised in a toast to absent friends", options: [A wine glass, A trophy, An egg timer, A plunger] }
      - { text: "The monster in the loch, it turns out", options: [A swan, A dinosaur, A periscope, A sock puppet] }

  - id: close-to-home
    type: dial
    title: Close to Home
    keyName: Hearth Key
    brief: The same dial, but now it measures the two of you. A private joke is a perfectly good clue.
    ask: 4
    bar: 0.6
    prompts:
      - { text: "A present for {A}", ends: [A brave smile, Speechless with joy] }
      - { text: "A surprise outing for {B}", ends: [Fakes a headache, Waiting in the car] }
      - { text: "{A}’s specialist subject on a quiz show", ends: [Pass. Pass. Pass., Corrects the host] }
      - { text: "A job for {B}, starting Monday", ends: [Sacked by lunch, Running the place by Friday] }
      - { text: "Something to dare {A} to do", ends: [Done before you finish asking, Not for a million] }
      - { text: "A bribe to get {B} out of a warm bed", ends: [Not a twitch, Dressed in seconds] }
      - { text: "An actor to play {A}", ends: [Lawyers are involved, Uncanny] }
      - { text: "An outfit for {B}", ends: [Witness protection, Born to wear it] }
      - { text: "A thing to leave {A} in charge of", ends: [Check the insurance, Better than you left it] }
      - { text: "A way to make {B} laugh", ends: [A polite nod, Has to lie down] }
      - { text: "Somewhere for the two of you to spend a month", ends: [Home by Wednesday, Forward our post] }
      - { text: "Something to be late for, together", ends: [Order another coffee, Sprinting with shoes in hand] }
      - { text: "A thing to disagree about", ends: [Forgotten by pudding, Separate taxis] }
      - { text: "A pet for you to raise between you", ends: [It raises you, Best in show] }
      - { text: "Words to find on a note on the fridge", ends: [Strictly business, Kept for ever] }
      - { text: "A favour to ask at midnight", ends: [Anyone would, Only you would] }
      - { text: "A way to say sorry", ends: [Makes it worse, All is forgiven] }
      - { text: "A thing to share", ends: [Help yourself, Get your own] }
      - { text: "Something to admit on a third date", ends: [Hardly news, Sit down first] }
      - { text: "A nickname to be called in public", ends: [I don’t know this person, Say it again] }
      - { text: "A moment from an ordinary day", ends: [Fast-forward, Pause it here] }
      - { text: "Something from childhood", ends: [Good riddance, Would give anything for it] }
      - { text: "A thing to be good at when you are eighty", ends: [Only to be expected, Local legend] }
      - { text: "An evening class for two", ends: [Asked not to return, Teacher’s pets] }
      - { text: "Something to see the other one do", ends: [Look away kindly, Fall a little further] }
      - { text: "A purchase to make without consulting each other", ends: [Not worth mentioning, Call a summit] }
      - { text: "A place for a kiss", ends: [Like a tax return, Cue the violins] }
      - { text: "Something to whisper at a solemn ceremony", ends: [Faces stay straight, You both have to leave] }
      - { text: "A thing to have in common", ends: [So does everybody, It must be destiny] }
      - { text: "A house rule", ends: [Broken within the hour, Carved in stone] }
      - { text: "Something to be told you do in your sleep", ends: [Endearing, See a specialist] }
      - { text: "A reason to open the good bottle", ends: [Any excuse, Once in a lifetime] }
      - { text: "A film to watch under one blanket", ends: [Both on your phones, Both know every line] }
      - { text: "Something to do for someone with flu", ends: [The bare minimum, Sainthood] }
      - { text: "A photograph of the pair of you", ends: [Delete it now, Over the fireplace] }
      - { text: "A secret for you two to keep", ends: [Out by teatime, To the grave] }
      - { text: "A thing to miss about someone who is away", ends: [Took a month to notice, Before the door shut] }
      - { text: "A plan for this time next year", ends: [Only the wine talking, As good as booked] }

  - id: five-lines
    type: sketch
    title: Five Lines
    keyName: Masterpiece Key
    brief: Whole scenes now, and only five strokes of the pen. Decide what matters, and trust your partner with the rest.
    ask: 4
    bar: 0.6
    maxStrokes: 5
    prompts:
      - { text: "The two of you, seen from across the square", options: [A slow dance, A judo bout, A long goodbye, Sharing one coat] }
      - { text: "Down on one knee, but why?", options: [Proposing, Tying a shoelace, Being knighted, Planting a tulip] }
      - { text: "Both arms in the air", options: [Winning a marathon, Being robbed, Changing a bulb, Stuck in a jumper] }
      - { text: "Flat out at three in the afternoon", options: [Sunbathing, Floating in a pool, Fixing a car, Making a snow angel] }
      - { text: "How you met, in the version you tell strangers", options: [A shipwreck, A ski jump, A runaway horse, A stuck Ferris wheel] }
      - { text: "One of you at each end", options: [A seesaw, Moving a sofa, A tug of war, One strand of spaghetti] }
      - { text: "A postcard from the honeymoon", options: [The Alps, The pyramids, A row of tents, A sailing regatta] }
      - { text: "Where to find you both in retirement", options: [A hammock, A canoe, A rope bridge, A porch swing] }
      - { text: "Caught on the doorbell camera", options: [Sleepwalking, Tightrope walking, Carrying a hot pie, Playing a zombie] }
      - { text: "The hidden talent comes out at last", options: [Juggling, Blowing bubbles, Spinning plates, Selling balloons] }
      - { text: "A peaceful morning with a long stick", options: [Fishing, Golf, Punting, Metal detecting] }
      - { text: "The face on opening the envelope", options: [About to sneeze, Mid-yawn, Singing opera, Seeing a ghost] }
      - { text: "The look across a crowded room", options: [Smitten, Suspicious, Nearly asleep, Has eaten the lemon] }
      - { text: "Worth stopping the car for", options: [A sunset, A rainbow, A stone bridge, A surfacing whale] }
      - { text: "The grand romantic gesture", options: [Fireworks, A fountain, A dandelion clock, Popping champagne] }
      - { text: "On the end of a string", options: [Flying a kite, Walking a dog, Doing yo-yo tricks, Water-skiing] }
      - { text: "Who is taking up the bed?", options: [A starfish, A curled-up cat, A pile of laundry, Someone under the duvet] }
      - { text: "The holiday injury, reconstructed", options: [Slipping on ice, Doing the limbo, A high dive, A cartwheel] }
      - { text: "Hands at work, late in the evening", options: [Knitting, Eating noodles, Conducting, Playing the drums] }
      - { text: "Supper for two, on a budget", options: [A campfire, One candle, A fondue, Toast popping up] }
      - { text: "Getting a lift home", options: [A piggyback, Riding a camel, A sidecar, A huge rucksack] }
      - { text: "What the child drew of your house", options: [A windmill, A treehouse, A cuckoo clock, A bird table] }
      - { text: "Something is falling on the parade", options: [Snow, Confetti, Autumn leaves, Meteors] }
      - { text: "On one leg, for reasons of their own", options: [Ballet, Yoga, Putting on trousers, Stubbed a toe] }
      - { text: "A message left on the steamy mirror", options: [A heart, A strawberry, A butterfly, A pretzel] }
      - { text: "Your week, as a single line", options: [A roller coaster, A heartbeat, A sea serpent, A city skyline] }
      - { text: "Heads together over something", options: [One milkshake, A road map, A newborn, An arm wrestle] }
      - { text: "Brought along for the serenade", options: [A trumpet, A megaphone, A telescope, A single rose] }
      - { text: "Round and round it goes", options: [A tornado, A spiral staircase, A corkscrew, A hula hoop] }
      - { text: "Bent double, and not from laughing", options: [Taking a bow, Looking for an earring, Pushing a car, Patting a dachshund] }
      - { text: "Only the head is showing", options: [A bubble bath, Buried at the beach, Peering over a fence, Driving a tiny car] }
      - { text: "The trail you left behind you", options: [Footprints, Ducklings, Stepping stones, Tin cans on a string] }
      - { text: "Two of a kind, side by side", options: [Cherries, Toothbrushes, Slippers, Lovebirds] }
      - { text: "Hanging about all weekend", options: [A sloth, Washing on the line, A trapeze artist, Birthday bunting] }
      - { text: "The last shot of the film about you", options: [A road to the horizon, A departing train, A door left ajar, A shooting star] }
      - { text: "Waiting up for you", options: [A cat at the window, A bedside lamp, A snowman, A steaming mug] }
