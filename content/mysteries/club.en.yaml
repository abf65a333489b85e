# A night club in 1949. The voice is hard-boiled, with a soft centre.
id: club
title: Nights at the Blue Heron
theme: { primary: "#2b62b8", accent: "#ff9ec4", background: "#090c18", headingFont: Special Elite }
terms:
  passage: the fire escape
  meal: the staff supper
  outfits: outfits
  parcel: horn case
  parcels: horn cases

cast:
  - id: lola
    name: Lola Marquez
    role: singer
    about: Can hold a note for forty seconds and a grudge for longer.
    secrets:
      - oddity: Word comes that Lola Marquez has three passports in her make-up box.
        truth: Lola's passports are all hers. She keeps trying for a better photograph.
      - oddity: Lola Marquez has been sending money to a man upstate, every week, in a plain envelope.
        truth: Lola pays her old singing teacher. He said she'd never make it, and she likes him to sign for it.
      - oddity: There's a bulge in Lola Marquez's stocking, about the size of a small pistol.
        truth: The bulge in Lola's stocking is her eyeglasses. She's been singing to a coat rack for three years.
    manner: |
      Light me first, sugar. {fact}
      {fact} I could sing it, but it's sadder that way.
      {fact} Don't look at me like that.
      I only do this number once. {fact}
      This one's for the cheap seats. {fact}
      {fact} No encores.
  - id: tiny
    name: Tiny Kowalski
    role: doorman
    about: Six foot seven. Has never hit anybody, because nobody has ever needed it.
    secrets:
      - oddity: You catch Tiny Kowalski talking softly to the inside of his jacket.
        truth: Tiny has a kitten in his jacket. Her name is Duchess.
      - oddity: Tiny Kowalski has been asking around for a guy who can make something disappear.
        truth: Tiny needs a magician. His niece is turning six.
      - oddity: Tiny Kowalski has tape on every finger, and says you should see the other guy.
        truth: Tiny's taken up embroidery. The other guy is a cushion.
    manner: |
      {fact} That's all I got.
      I been thinking. {fact}
      {fact} No offence.
      Ma says tell the truth. {fact}
      I'll say it gentle, so nothing breaks. {fact}
      {fact} I practised that.
  - id: fingers
    name: Fingers Delacroix
    role: pianist
    about: Has played the same eight bars since the war, and swears that they are going somewhere.
    secrets:
      - oddity: Fingers Delacroix has been seen taping an envelope under the piano lid.
        truth: The envelope in the piano is Fingers's ninth bar. He isn't ready.
      - oddity: Fingers Delacroix leaves every Sunday at dawn, in a tie, and won't say where he goes.
        truth: Sundays, Fingers has a piano lesson. Miss Abernathy says he's nearly ready for the left hand.
      - oddity: Fingers Delacroix has a case under his bed that he says would finish him in this town.
        truth: The case under Fingers's bed is an accordion. I've seen a lot, but I had to sit down.
    manner: |
      Dig this. {fact}
      {fact} That's the tune, anyhow.
      {fact} Cool, huh?
      Take it from the top. {fact}
      Slow, and in B flat. {fact}
      {fact} The rest is just noodling.
  - id: dot
    name: Dot Malone
    role: hat checker
    about: Knows every head in the city by size, and what is in most of them.
    secrets:
      - oddity: Dot Malone has a little black book, and shuts it when you look.
        truth: Dot's black book gives every hat in town a mark out of ten.
      - oddity: Dot Malone has been seen slipping folded paper into a judge's hatband.
        truth: Dot pads the judge's hat a little more each night. He thinks his brain is growing, and he's been reading.
      - oddity: Dot Malone has a man's overcoat that nobody has claimed since 1944, and she talks to it.
        truth: Dot tells her mother she's going steady with that overcoat. He's tall, and he doesn't drink.
    manner: |
      Listen, hon. {fact}
      {fact} That'll be a dime.
      {fact} Don't lose your ticket.
      Between you, me and the hangers. {fact}
      Keep this under your hat. {fact}
      {fact} The saucer's for tips, by the way.
  - id: gus
    name: Gus Pappas
    role: bartender
    about: Has been polishing one glass since 1941. It is nearly done.
    secrets:
      - oddity: Gus Pappas has been filling a bottle from another bottle, with the lights off.
        truth: Gus drinks cold tea, and he has a reputation to think of.
      - oddity: Gus Pappas has been seen taking two little lumps of wax out of his vest, and checking who's around.
        truth: The wax goes in Gus's ears. He's known as the best listener in the city.
      - oddity: Gus Pappas keeps a jar marked with a skull, and won't let anyone near it.
        truth: Gus's jar is the good olives. The skull was the only thing that worked on the band.
    manner: |
      {fact} Same again?
      I just pour, but here it is. {fact}
      {fact} That one's on the house.
      Pull up a stool. {fact}
      Straight, no ice. {fact}
      {fact} Sip it slow.
  - id: boyle
    name: Alderman Boyle
    role: politician
    about: Is not here, has never been here, and has his own table.
    secrets:
      - oddity: Alderman Boyle has slipped out to meet a woman in a parked car.
        truth: The woman in the car is the Alderman's mother. She brings his scarf.
      - oddity: Alderman Boyle has been seen in the cemetery, copying down names.
        truth: The Alderman was at the cemetery to thank his voters.
      - oddity: Alderman Boyle has been sweating over a document, and hides it when anyone passes.
        truth: The Alderman's been reading a bill before he votes on it. If that gets out, he's through.
    manner: |
      Off the record. {fact}
      {fact} No further questions.
      {fact} I hope I can count on your vote.
      Let me be perfectly clear. {fact}
      I'm glad you asked me that. {fact}
      {fact} And I said so before my opponent did.
  - id: vera
    name: Vera Lux
    role: rich widow
    about: Wears black so well that people have started to worry for her fiancé.
    secrets:
      - oddity: A waiter saw Vera Lux drop something heavy off the pier.
        truth: What Mrs Lux threw off the pier was a wedding present, and I've seen it, and she was right.
      - oddity: Vera Lux has been asking a druggist how much it would take for a man of two hundred pounds.
        truth: Mrs Lux was buying something for her fiancé's snoring. She'd like to keep this one.
      - oddity: Vera Lux has been seen downtown in a headscarf, going in at a side door.
        truth: Mrs Lux bowls. It says Butch on her shirt.
    manner: |
      How tiresome. {fact}
      {fact} My late husband would have adored you.
      {fact} Now be an angel and go away.
      Since you ask so prettily. {fact}
      Do be quick, I'm grieving. {fact}
      {fact} I've had marriages shorter than this chat.
  - id: scoop
    name: Scoop Feeney
    role: reporter
    about: Writes the story first, to leave the evening free.
    secrets:
      - oddity: Scoop Feeney has tomorrow's date written on his cuff, and underlined twice.
        truth: The date on Feeney's cuff is his anniversary, and he'll still forget.
      - oddity: Scoop Feeney gets a sack of mail every week, addressed to somebody named Prudence.
        truth: Feeney is Aunt Prudence of the advice page. He wrote to her himself once, and she was pretty sharp with him.
      - oddity: Scoop Feeney has an obituary in his pocket, already typed.
        truth: The obituary is Feeney's own. He's six foot two in it.
    manner: |
      Hold the front page. {fact}
      {fact} Two e's in Feeney. Three, in fact.
      {fact} I got two sources, and I'm both.
      Here's the headline. {fact}
      Extra, extra. {fact}
      {fact} It's true, so I can't use it.
  - id: lucky
    name: Lucky Chen
    role: card player
    about: Has not won a hand in eleven years. The name is how this town is kind.
    secrets:
      - oddity: Lucky Chen has paid a bar bill, in full, and the whole room is uneasy.
        truth: Lucky won a hand. It had to happen some time.
      - oddity: An ace has just dropped out of Lucky Chen's sleeve.
        truth: Lucky's had that ace up his sleeve for years. The back's the wrong colour, and nobody has the heart.
      - oddity: Men in good suits keep stopping Lucky Chen and handing him money.
        truth: The suits pay Lucky to stay off their horses.
    manner: |
      I'll lay you ten to one on this. {fact}
      {fact} You can bet the rent on it.
      Cards on the table. {fact}
      {fact} Want to cut for it?
      No bluff, for once. {fact}
      {fact} That's the best hand I've had all year.
  - id: mae
    name: Mae Okafor
    role: bookkeeper
    about: Keeps two sets of books, and both of them are honest.
    secrets:
      - oddity: Mae Okafor has torn a page out of the ledger and eaten it.
        truth: Mae made a mistake in long division, her first, and she wants it forgotten.
      - oddity: Mae Okafor has been meeting a man from the tax office, in a back booth.
        truth: The tax man brings Mae his own return. He cries, and she carries the one.
      - oddity: Mae Okafor's books show a dollar a week paid to somebody called Mr Grey.
        truth: Mr Grey is a mouse. Mae couldn't get rid of him, so she put him on the payroll.
    manner: |
      {fact} It all adds up.
      Item one. {fact}
      {fact} I'll want a receipt for that.
      I checked this twice. {fact}
      Here's the bottom line. {fact}
      {fact} I don't round up.
  - id: anatole
    name: Chef Anatole
    role: cook
    about: Trained in Paris, or near it. The one in Texas.
    secrets:
      - oddity: Chef Anatole has been heard on the telephone, with no accent at all.
        truth: Anatole's name is Earl. Let him have this.
      - oddity: Chef Anatole takes delivery of a plain brown package every night, and eats the label.
        truth: Anatole's package is his supper, from the diner. He knows what goes in the food here.
      - oddity: Chef Anatole hid in a barrel when two sailors came in.
        truth: The sailors were French. Anatole was afraid they'd want to chat.
    manner: |
      Sacré bleu, the questions! {fact}
      {fact} Voilà.
      {fact} And now my sauce is ruined.
      Attend, my little cabbage. {fact}
      How you say, in your language? {fact}
      {fact} Bon appétit, y'all.
  - id: pearl
    name: Sister Pearl
    role: mission worker
    about: Comes in nightly to save souls, and stays for the second set.
    secrets:
      - oddity: Sister Pearl's collecting tin has a false bottom.
        truth: Sister Pearl keeps a mouth organ in that tin, and she's good.
      - oddity: Sister Pearl has a tattoo, and pulls her sleeve down when you notice.
        truth: Sister Pearl's tattoo is an anchor. Eight years on a tugboat, and she still prays in some of the words.
      - oddity: Sister Pearl has been seen leaving a pool hall with a roll of bills.
        truth: Sister Pearl asks the boys at the pool hall which end of the stick you use. The mission has a new roof.
    manner: |
      As heaven is my witness. {fact}
      {fact} Amen.
      {fact} I'll pray for you both.
      The truth shall set you free, so here. {fact}
      Gather round, sinners. {fact}
      {fact} The tin takes folding money, too.

incidents:
  - title: Last Call for Big Augie
    deed: the killing
    opening: Big Augie Brandt owned the club, the block and two judges. He is face down in the week's takings, and for once he isn't counting them.
    means: [the ice bucket, the bowling pin, the seltzer bottle, the brass ashtray, the bookend, the frozen salami]
    ending: Augie gets the biggest funeral of the year. Most of them have come to make sure.
  - title: The Heron Flies
    deed: the heist
    opening: The heron over the bar is two feet of solid silver with a sapphire for an eye. Tonight there is a bolt where it stood, and a lot of people looking at their drinks.
    means: [the monkey wrench, the hacksaw, the tire iron, the ice pick, the bottle opener, the nail file]
    ending: The heron comes home in a laundry cart. The jeweller says that it's tin, and everybody agrees not to have heard.
  - title: The Night the Music Died Down
    deed: the sabotage
    opening: The band was going out coast to coast on the radio, one night only. Forty million people tuned in and heard a man say "Is it on?" Somebody had cut the line.
    means: [the pair of pliers, the cleaver, the straight razor, the cigar cutter, the pair of pinking shears, the pair of tin snips]
    ending: The network gives the band another date. The man who said "Is it on?" gets his own show.
  - title: A Mickey for the Champ
    deed: the doping
    opening: Kid Dynamite dropped by for one glass of milk before the title fight. He has been asleep on the bandstand ever since, and he is smiling.
    means: [the eye dropper, the hip flask, the hollow ring, the perfume spray, the fountain pen, the turkey baster]
    ending: The Kid wakes on Thursday, feeling wonderful, and retires undefeated.
  - title: Page One
    deed: the leak
    opening: There was a photograph in the office safe, of the police commissioner in the chorus line. The safe is open, and the picture is on every news-stand in town.
    means: [the stethoscope, the hand drill, the crowbar, the hairpin, the blowtorch, the skeleton key]
    ending: The commissioner is re-elected by a landslide. It's the legs.
  - title: Short Change
    deed: the swindle
    opening: The prize for the dance marathon was five thousand dollars, in a locked glass box. After nine days on their feet, the winners have been handed five thousand soup coupons.
    means: [the glass cutter, the screwdriver, the putty knife, the coat hanger, the butter knife, the can opener]
    ending: The winners get their money, and sleep through the presentation. They keep the soup.
  - title: Exit, Pursued by a Chandelier
    deed: the near miss
    opening: The chandelier came down on table one, four seconds after the mayor left it to complain about the view. The chain had been worked on.
    means: [the rat-tail file, the pipe wrench, the cold chisel, the coping saw, the claw hammer, the car jack]
    ending: The mayor tells it at every dinner for years, and each time he's sitting there a little longer.
  - title: The Maltese Parrot
    deed: the snatch
    opening: The club's parrot has sat by the telephone for ten years, and has a wonderful memory. He was due before a grand jury on Monday. His cage has been jimmied.
    means: [the oyster fork, the drumstick, the stiletto heel, the cocktail spoon, the jackknife, the tuning key]
    ending: The parrot is found in a hotel across the river. He takes the Fifth.
  - title: Ice on the Rocks
    deed: the diamond job
    opening: The Countess checked her diamonds in the house strongbox, to keep them out of the soup. What she got back this morning has been melting since breakfast.
    means: [the lock pick, the jeweller's saw, the corkscrew, the dentist's drill, the pry bar, the steak knife]
    ending: The diamonds turn up in a pitcher of water. The Countess turns out to be from Toledo.
  - title: The Wheel Goes Round
    deed: the fix
    opening: The roulette wheel that the Heron doesn't have has come up seventeen, fourteen times running. Somebody has been inside it, and the management is lying down.
    means: [the magnet, the watch spring, the nail file, the guitar pick, the bobby pin, the razor blade]
    ending: The wheel is put back the way it was. Now it's crooked for the house again, and everyone feels safer.
  - title: Lights Out
    deed: the neon job
    opening: The sign out front has said BLUE HERON since Repeal. Somebody got to it last night, and now it says BLUE HERO. Men keep coming in to apply.
    means: [the pool cue, the slingshot, the mop handle, the golf club, the mike stand, the blackjack]
    ending: The letter gets fixed. Business drops by a third.
  - title: The Dummy Doesn't Talk
    deed: the kidnapping
    opening: Little Mortimer is three feet of pine and the brains of the ventriloquist act. His trunk has been forced. His partner is too upset to move his lips.
    means: [the shoehorn, the bayonet, the pair of ice tongs, the boat hook, the hatchet, the letter opener]
    ending: Mortimer turns up at the bus depot. He won't discuss it.
  - title: The Big Spill
    deed: the spill
    opening: The last barrel of pre-war rye was the only thing in the Heron that was what it said. Somebody holed it. The alley cats are singing in parts.
    means: [the brace and bit, the fire axe, the railroad spike, the awl, the meat hook, the dart]
    ending: The management wrings out the carpet. It gets good reviews.

motives:
  - name: debt
    confession: |
      I'm into Benny the Bank for nine grand. He said I could do him a favour, or I could learn to swim in a hat.
      I borrowed fifty bucks in June. It's had children. This was the payment.
      I owe a man who collects thumbs. I use mine.
      Three horses, Sal. All sure things. One's still running, and the bookie got tired of waiting.
      I borrowed from Peter to pay Paul. Turns out they're brothers, and they had a job for me.
      I owe so much that my loan shark makes me wear a scarf. This was to get him off my back.
      They took the car, then the couch. Friday they were coming for the bridgework.
      Twelve easy payments, the man said. This was the easy one.
  - name: revenge
    confession: |
      Six years ago this joint gave me the table by the kitchen. On my birthday. I said I'd remember, and I'm a person who keeps a promise.
      This place watered my father's drinks for twenty years. He died thinking he could hold his liquor.
      They lost my hat in the war years. Nobody even said sorry.
      The night my heart got broken, the band played a polka. Somebody had to pay.
      They named a sandwich after me here. It's mostly baloney. I swore they'd pay.
      This joint threw me out once, in the rain. Then it billed me for the door.
      They say you should serve it cold. I learned that from the soup here.
      I tried forgiving this place, Sal. I gave it a whole afternoon.
  - name: love
    confession: |
      Somebody asked me to. Somebody with grey eyes, who's on the night train to Reno right now, and I'm starting to think isn't saving me a seat.
      There's somebody who only falls for bad news. I was trying to be some.
      It's the night clerk at the precinct. I couldn't think how else to get introduced.
      I said I'd do anything. You say that, you don't expect them to have a list.
      I got smiled at, Sal. In this town. I wasn't in training for it.
      I tried flowers. I tried candy. This was the next thing on the list.
      My sweetheart's doing five to ten. I just wanted us to have something in common.
      It was raining, there was a saxophone, and somebody said please. I never had a chance.
  - name: blackmail
    confession: |
      There's a recording of me yodelling. I was young, I needed the work. They said they'd play it on the air.
      They found out I'm from a nice home. They had pictures of the porch.
      A voice on the phone knew what I did in Tulsa. I'd been hoping it would tell me.
      Somebody's got my diary. It rhymes, Sal.
      Somebody found out I root for Boston. They said they'd tell my father.
      They've got a picture of me at a square dance. I'm calling it, Sal.
      They know my middle name. They were going to put it on a billboard.
      I've paid that blackmailer nine years. When he asked for a favour instead, I took it as a discount.
  - name: pride
    confession: |
      A guy at the barber's said I didn't have the nerve. He wasn't even talking to me. But he could have been.
      The cops rounded up the usual suspects last month, and left me out.
      Somebody called me harmless. In front of people.
      They said only a pro could pull it off. Well, you had to think, didn't you?
      A cop asked me to mind his wallet. Me. I've got my self-respect.
      I told some people I'd already done it. After that it was do it or be a liar.
      They said I was past it. Tell them how long it took you, Sal.
      I could have backed down, but somebody was holding the door for me, and smirking.
  - name: a ticket out
    confession: |
      A stranger offered me the price of a chicken farm. I've never seen a chicken with the feathers on. I just think about them a lot.
      It paid one fare to anywhere. I was going to ask the man for someplace dry.
      There's a boat at six. I've been watching it leave for ten years, and this was my fare.
      I wanted to live someplace with a morning. That costs money.
      I've had a bag packed since 1938. The clothes have come back in style. All I needed was the fare.
      I saw a place on a crate of oranges. This was going to get me there.
      I saved ten years to leave this town, and it came to Newark. I wanted to go further.
      They tell me there's towns where you can't see the air. I was promised a ticket to one.
  - name: family
    confession: |
      My kid brother was going to do it, and he'd have made a mess. I always did his homework, too.
      Ma asked me. You've met Ma. You'd have done it twice.
      My sister's getting married, and she wants swans. Somebody had to earn them.
      Four generations of crooks, and me with a clean sheet. Sunday dinner was getting awkward.
      It was Pop's last wish. He's fine, he just likes to get them in early.
      The family took a vote. I was out getting the ice.
      My uncle promised to do it, and then his back went. We don't let a customer down.
      Grandma had it all planned, and she can't do stairs any more. You should have seen her little face.
  - name: fame
    confession: |
      Twenty years in this town, and never once in the papers. Make sure they spell it right.
      I wanted a nickname. You don't get one for paying your rent.
      They make pictures about this kind of thing. I've got ideas on the casting.
      My own mirror asks who's calling. Are the photographers here yet?
      I wanted my picture in the post office. Everybody goes to the post office.
      I bought a scrapbook in 1940, Sal. It's still got the price in it, and that's all.
      Nobody ever wrote a song about a person who went home early. My name's easy to rhyme, too.
      I wanted to walk into a room and have somebody whisper. Go on. Somebody whisper.

rooms:
  - { name: the office, label: Office }
  - { name: the kitchen, label: Kitchen }
  - { name: the coat room, label: Coat room }
  - { name: the card room, label: Card room }
  - { name: the darkroom, label: Darkroom }
  - { name: the lounge, label: Lounge }
  - { name: the band room, label: Band room }
  - { name: the washroom, label: Washroom }
  - { name: the ice room, label: Ice room }
  - { name: the pantry, label: Pantry }
  - { name: the lobby, label: Lobby }
  - { name: the laundry, label: Laundry }

outfits:
  outline: M39 37a11 11 0 1 0 22 0a11 11 0 1 0-22 0M33 49h34l7 49H26z
  fill: "#e4e0d4"
  drawn:
    - - { name: a wide-brimmed hat, path: M22 29h56v-4H62l-3-13-9 3-9-3-3 13H22z, fill: "#4a4f63" }
      - { name: a top hat, path: M35 28h30M41 28V3h18v25z, fill: "#1f2230" }
      - { name: a pom-pom hat, path: M38 30a12 14 0 0 1 24 0zM45 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0, fill: "#d8577f" }
    - - { name: a bow tie, path: M50 58l-13-7v14zM50 58l13-7v14z, fill: "#c73a4a" }
      - { name: a long tie, path: M46 50h8l-2 7 5 27-7 8-7-8 5-27z, fill: "#2b62b8" }
      - { name: three buttons, path: M46 60a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 88a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e2b33c" }
  headings: [Outfit, Smells of, Sleeves]
  listed:
    - - { name: a smell of gin, label: gin }
      - { name: a smell of gardenias, label: gardenias }
      - { name: a smell of onions, label: onions }
    - - { name: tweed sleeves, label: tweed }
      - { name: leather sleeves, label: leather }
      - { name: velvet sleeves, label: velvet }

statements:
  - { title: Off the wire recorder, type: transcript }
  - { title: "Precinct statement, carbon copy", type: report }
  - { title: On a cocktail napkin, type: note }
  - { title: Talk at the bar, type: transcript }
  - { title: What the switchboard girl overheard, type: log }
  - { title: Typed with two fingers, type: report }
  - { title: "Inside a matchbook, very small", type: note }
  - { title: Said under the street lamp, type: document }
  - { title: Over coffee at the all-night diner, type: transcript }
  - { title: On the back of the set list, type: letter }
  - { title: "From the stenographer, who wants to go home", type: document }

records:
  - { title: What Sal got by telephone, type: report }
  - { title: What ten dollars bought, type: note }
  - { title: From a friend at the precinct, type: log }

lists:
  times: |
    11:00
    11:15
    11:30
    11:45
    12:00
    12:15
    12:30
    12:45
    1:00
    1:15
    1:30
    1:45
    2:00
  happenings: |
    the drum solo
    the blackout
    the fist fight
    the siren
    the dropped tray
    the raffle
    the proposal
    the group photo
    the ice delivery
    the cloudburst
  chores: |
    the spotlight
    the cash box
    the ashtrays
    the side door
    the telephone
    the ice
    the menus
    the microphones
    the taxis
  obstacles.times: |
    the dice game
    the screen test
    the band rehearsal
    the poker game
    the union meeting
    the rumba contest
    the radio interview
    the arm-wrestling match
    the fire inspection
  obstacles.plan: |
    a stuffed marlin
    a clanking radiator
    a vase of carnations
    a cracked mirror
    a canary
    a ceiling fan
    a fish tank
    a picture of the mayor
    flypaper
  obstacles.liar: |
    the Dodgers Fan Club
    the Temperance Band
    the Order of the Moose
    the Elks Lodge
    the Harbor Glee Club
    the Pigeon Racers' League
    the Polka Society
    the Midnight Bowling Team
    the Reform Party
  obstacles.lineup: |
    padded hips
    a celluloid collar
    a sewn-up belt
    mothballs in the pockets
    a rabbit-fur collar
    narrow shoulders
    a green lining
    a rubber lining
    short cuffs
  obstacles.trail: |
    shoe polish
    cold cream
    pipe ash
    hair oil
    peanut dust
    rosin
    talcum
    machine grease
    cat fur

lines:
  dateline: |
    **{title}.** The Blue Heron, the morning after. Rain.
    **{title}.** The Blue Heron, a few hours too late.
    **{title}.** The Blue Heron, with the rent due.
    **{title}.** The Blue Heron, with fog at the door like a bill collector.
    **{title}.** The Blue Heron, in a heat wave with no alibi.
    **{title}.** The Blue Heron, under snow that was dirty before it landed.
  summons: |
    Sal Marrow, private investigator, has the corner booth and a bad knee. "I do the thinking," she says. "{A} and {B} do the stairs."
    The cops will get here when they've finished their pie. Sal Marrow is here now. She looks at {A} and {B} the way you look at the last two doughnuts. "You'll do," she says.
    Sal Marrow gets twenty-five a day and expenses. {A} and {B} are the expenses. "Split up," she says, "and talk to each other. Nobody else in this town does."
    Sal Marrow, private eye, was only here for the peanuts. She points one at {A} and {B}. "You're hired," she says.
    The management wants it kept quiet, so it calls Sal Marrow. Sal wants to stay sitting down, so she calls {A} and {B}.
    Sal Marrow's knee aches before rain and perjury. "It's going to be a long one," she tells {A} and {B}.
  key: |
    {rank} Key to the Heron
  outfit: |
    outfit {n}
  pigeonhole: |
    locker {n}
  paper.plan: |
    The fire marshal's floor plan
    Floor plan, with a coffee ring
  paper.outfits-drawn: |
    Unclaimed outfits, by the police artist
  outfits.caption: |
    Each was left behind in one piece, hat and all.
  paper.outfits-listed: |
    The lost-and-found book
  paper.start: |
    Who stashed what
  paper.end: |
    A tip, pushed under the door
  title.times: |
    The Big Clock
    Round About Midnight, Give or Take
    Time on Their Hands
    The Small Hours
    Keeping Time
    Minutes to Burn
  title.plan: |
    A Room with No View
    The Back of the House
    Four Walls and a Bad Conscience
    Lying Low
    The Hole in the Wall
    Do Not Disturb
    Room for One
    Nobody Home
  title.liar: |
    A Wrong Note
    The Canary Sings Flat
    Bought and Paid For
    Say It Ain't So
    Song and Dance
    Twenty Dollars' Worth
    Talk Is Cheap
    Paid by the Word
  title.lineup: |
    The Coat Came Back
    Dressed to Skip
    A Shape in the Smoke
    Off the Rack
    Somebody Else's Sleeves
    The Hat Did It
  title.trail: |
    The Old Switcheroo
    A Hard Case
    Left Holding the Bag
    Musical Chairs
    No Horn, No Music
    Hot Potato
  title.finale: |
    Closing Time
    The Long Goodnight
    The Final Round
    Facing the Music
    The Check, Please
    One for the Road
  scene.times: |
    Ask ten people in a night club what time it is, and you get ten ways of saying "early". You ask what they were looking at, instead.
    Last night is lying around in pieces, like a plate after a marriage. Sal hands you the glue.
    The Heron keeps its clock out of sight, so you have to ask the time. Clocks remind people of home. What you get is a night full of incident, and everybody holding one piece of it.
    "Give me a time," says Sal, "and I'll give you a bunch of people who wish they'd been somewhere else." You start with the ones who can still stand.
    The night went by like a freight train, one thing after another and all of it loud. Somewhere in there was a quiet minute that somebody put to use.
    Everybody remembers last night. They just remember it in a different order, like a divorce.
  scene.plan: |
    The doorman swears that nobody left in a hurry, and he's paid to notice hurry. So they stayed, somewhere with a door that shuts.
    The back of the Heron is all little rooms, put in by an owner who liked to be hard to find. One of them had a guest.
    Whoever did it didn't run. Running gets you noticed. They found a room, shut the door and waited for their pulse to come down.
    The Heron was a speakeasy once, and was built to confuse the law. It still works. The cops have roped off the whole floor, so you do it with a pencil.
    "Everybody hides somewhere," says Sal. "Me, I got married." She shoves the floor plan across the table.
    A rat knows where to go when the lights come on. Sal unfolds the floor plan and looks for the hole.
  scene.liar: |
    Everybody's got a story, and the stories are all wearing the same tie. Sal sniffs. "One of these is rented," she says.
    You line up the witnesses under the work light. They look like a jury that has already been paid, but Sal says that it's only one of them.
    Somebody in this room has a new twenty in their shoe. You can tell from the way that the whole story limps.
    You ask them something easy, just to hear how they sound. "It's like a piano," says Sal. "You hit all the keys, and one of them's dead."
    In this town the truth is free, which is why nobody stocks it. Still, most of these people can't afford anything else.
    The witnesses are singing like a choir. Sal shuts her eyes. One of them is getting union rates.
  scene.lineup: |
    Whoever it was stopped at the lost-and-found rack first. In this town, even the crooks dress for the occasion.
    The witnesses agree that it had a hat on, and a person under the hat. After that it gets to be a matter of opinion.
    The lost-and-found rack holds coats whose owners left by the window. Last night one of them went for a walk with somebody inside it.
    Plenty of people saw the figure. They saw it through smoke, over a glass, while looking at someone else. You take what you can get.
    "A face, nobody remembers," says Sal. "A coat, they remember. They just don't remember all of it."
    One hanger on the lost-and-found rack is facing the wrong way. It was, anyhow, until a cop tidied it.
  scene.trail: |
    A row of horn cases came in the back way last night, and not a horn among them. They've all been dumped out since, by a cop looking for lunch.
    "It's the old shell game," says Sal, "only nobody was running it." The cases are empty now, and what was in them is one big pile.
    Nobody at the Heron carries a horn in a horn case. They carry whatever they would rather not explain. By the time that you got there, the lot had been tipped out on the floor.
    The thing that did the job came out of a horn case, and went back on the pile wiped clean. Those cases had been around, like everybody else here.
    "Follow the luggage," says Sal. "Luggage never had a reason to lie." It had a busy evening, though.
    The horn cases got around last night like a bad check. One of them got cashed.
    The horn cases did more dancing last night than the customers. Sal wants to know who went home with which.
    Sal pokes the pile from the horn cases with her shoe. "One of these worked last night," she says. "That's more than the band did."
  scene.finale: |
    The band has packed up and the neon is off. With nothing to flatter them, the suspects look like people waiting for a bus.
    The chairs are up on the tables, all but a few. Sal puts a suspect in each of those, and has the lights turned on. Nobody has ever seen the carpet before.
    Dawn is coming up over the gasworks like a bad idea. The suspects line the bar. Every one has two good reasons why it wasn't them.
    Sal locks the street door and drops the key in her coffee. "Nobody goes home," she says, "until I've heard some excuses."
    Sal buys the suspects a round. It's water. She wants them to know how serious this is.
    The suspects take the bandstand. It's the first act all year that has had the room's attention.
    Sal has the suspects sent to her booth. It seats three. She finds that people talk faster that way.
    The suspects wait on the dance floor while a man mops around them. He has heard better excuses from the mop.
  found.times: |
    **{answer}**. Sal looks at her wrist. The watch is in a pawnshop, but the habit stayed.
    "**{answer}**," says Sal. "Nothing good ever happened at {answer}. I was born then."
    **{answer}**. Sal writes it on the tablecloth, under some other cases.
    So it was **{answer}**. A few people in the room start doing arithmetic, and trying not to move their lips.
    "**{answer}**," says Sal. "Decent people were lying awake."
    **{answer}**. It fits like a handcuff.
  found.plan: |
    The light in **{answer}** has been unscrewed half a turn. Somebody wanted to be alone with their thoughts.
    **{Answer}**. Behind the door are nine matches, each chewed at the wrong end.
    A cop takes a look in **{answer}**. Somebody stood in there long enough to peel the label off a bottle.
    "**{Answer}**," says Sal. "I've had apartments worse than that."
    **{Answer}**. It still smells of somebody not smoking.
    In **{answer}**, somebody has paced a clean spot on the floor. It's the only one.
    **{Answer}**. Somebody lost a game of solitaire in there, and cheated doing it.
    "**{Answer}**," says Sal. "Don't tell the landlord. He'll want a night's rent."
  found.liar: |
    Sal says nothing to **{answer}** for a full minute. It's her best material. The money, it turns out, came with no name on it.
    **{answer}** folds like a card table. The twenty came in a plain envelope, and the envelope isn't talking.
    Sal slides a cup of coffee over to **{answer}**, and waits. "I never saw who," comes the answer. "I only saw how much."
    "All right, all right," says **{answer}**. "It was under my plate, with a note. I thought that it was a tip."
    **{answer}** cracks like cheap ice. No name, no face, just a twenty.
    **{answer}** hands over a twenty, and Sal holds it to the light. No sender, and it's a fake.
    Sal asks **{answer}** for change of a twenty, and watches the ears go red. The note wasn't signed.
    "I'd have done it for ten," says **{answer}**, who never saw the customer.
  found.lineup: |
    There's a fresh stick of gum in the pocket of **{answer}**. The owner has been in Sing Sing since spring.
    **{Answer}** is wet across the shoulders, and it hasn't officially been outdoors since March.
    You lift **{answer}** off the rack. There's rust from the fire escape on the cuff.
    "**{Answer}**," says Sal. "That's a crime by itself."
    **{Answer}** hangs there like it wants a lawyer.
    You frisk **{answer}**. One cab token, and a cold sweat.
  found.trail: |
    "**{Answer}**," says Sal. "I've seen it done with worse. I've seen it done with a harmonica."
    **{Answer}**. Sal turns it over with a pencil. "Amateurs," she says. "They always improvise."
    So it was **{answer}**. The lab will confirm it in six weeks, if the lab's horse comes in.
    You pick **{answer}** out of the pile. It's so clean that it squeaks.
    **{Answer}**. No prints, no record, no remorse.
    "**{Answer}**," says Sal. "And they say that craftsmanship is dead."
  failure: |
    The wrong party is halfway to the precinct, and has a cousin who's a lawyer. Sal rubs her knee. "Go round again," she says. "One of those excuses is made of paper."
  summing-up.opening: |
    Sal takes out a deck of cards, deals one to each suspect, and starts turning them face down.
    Sal gets up. It takes a while, and everybody watches. "I'll keep it short," she says. "I'm parked on a hydrant."
    Sal strikes a match, looks at it, and remembers that she quit. "Here's how it lays out," she says.
    Sal puts her bad leg up on a chair. Court is in session.
    Sal pulls the plug on the jukebox. "My song," she says.
    Sal lines up a shot glass for each suspect, and clears her throat.
  summing-up.unmasking: |
    She lets the ice settle in her glass. "**{who}**," she says. "You had the chance, and you had a reason: {motive}."
    She stops in front of the last chair. "That leaves you, **{who}**. And it was {motive}. Go on, tell me I'm wrong."
    "Which brings me to **{who}**," she says, "and {motive}. I was hoping for something new."
    She slides the check down the bar. "Yours, **{who}**. One item: {motive}."
    "Get your coat, **{who}**," she says. "You can tell the judge about {motive}."
    She doesn't even look up. "**{who}**. On account of {motive}. And I liked you."
    She turns the spotlight by hand. "Your solo, **{who}**. The tune is {motive}."
    "I called you a cab, **{who}**," she says. "It has a siren. Tell the driver about {motive}."
  summing-up.loose-ends: |
    "Everybody in here looked guilty," says Sal. "It's the lighting. {speech}"
    Sal finds her hat. "The rest was smoke," she says. "{speech}"
    "Here's your change," says Sal. "{speech}"
    "A secret's not a crime," says Sal. "No charge for these. {speech}"
    Sal empties her notebook like an ashtray. "{speech}"
    "One more chorus," says Sal, "and we can all go home. {speech}"
  summing-up.closing: |
    The cops arrive, with pie on their ties, and take the credit. {A} and {B} take the long way home.
    Outside, the city has gone quiet out of sheer fatigue. Sal buys {A} and {B} one egg each, and puts it on the client.
    "You two make a fair detective," Sal tells {A} and {B}. "One, between you. Don't get separated."
    Somebody starts up the piano. {A} and {B} stay for one number, and it turns into three.
    The Heron gives {A} and {B} a table for life. It's by the kitchen.
    Sal says that she'll put {A} and {B} on the office door. In pencil.
  fact.times.gap: |
    First {x}. Then, {gap} down the road, {y}.
  fact.times.watch: |
    I had the window seat by {passage} from {x} clear through {y}. Nobody came.
  fact.rooms.next: |
    Get thrown out of {y} heading {way}, and you land next door in {x}.
  fact.earshot.near: |
    The culprit tripped on a mop, one thin wall away from me.
  fact.hands.swap: |
    {y} and I pulled a switch. Neither of us meant to.
  summing-up.confession: |
    {who} finishes somebody else's drink. "{speech}"
    {who} laughs, and it comes out bent. "{speech}"
    {who} measures the distance to the street, and comes up short. "{speech}"
  summing-up.findings: |
    "Here's how it played. {speech}"
    "{A} and {B} wore out some shoes for this, so listen. {speech}"
    "I'll hum it, and one of you will know the words. {speech}"
    "Facts first. They're cheaper. {speech}"
  summing-up.eliminations: |
    "Some of you are clean. Don't let it get around. {speech}"
    "Now I thin out the crowd. {speech}"
    "I had money on a couple of you, and I lost. {speech}"
    "When you hear your name, get your hat. {speech}"
