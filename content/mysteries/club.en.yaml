# A night club in 1949. The voice is hard-boiled, with a soft centre.
id: club
title: Nights at the Blue Heron
theme: { primary: "#2b62b8", accent: "#ff9ec4", background: "#090c18", headingFont: Special Elite }
terms:
  outfits: |
    topcoats
    uniforms
    gowns
  garment: |
    topcoat
    uniform
    gown

cast:
  - id: lola
    name: Lola Marquez
    role: singer
    about: |
      Can hold a note for forty seconds and a grudge for longer.
      Sings about men who left. Most of them were pushed.
      Is late for everything but the applause.
      Can make "Happy Birthday" sound like grounds for divorce.
      Lowered her eyelashes once, and a bank failed.
      Has given six farewell performances, all aimed at the same man.
    confessions: |
      All right, sugar, I did it. You didn't think I'd let somebody else have the big number?
      It was me. Give me a second, I want to be arrested from the left.
      Twenty years of singing about no-good heels, and it turns out I'm one. I did it.
      Guilty, sugar. My best performance, and I couldn't even take a bow.
      You want me to sing? I did it, and that's the first lyric I ever meant.
      Yes, it was me. Tell Sing Sing I go on last.
    secrets:
      - oddity: Lola Marquez has three passports in her make-up box.
        truth: Lola's passports are all hers. She keeps trying for a better photograph.
      - oddity: Lola Marquez sends a registered letter to a man upstate every week, and smiles as she licks the stamp.
        truth: Lola mails her reviews to her old singing teacher. He said she'd never make it, and she likes him to sign for them.
      - oddity: There's a bulge in Lola Marquez's stocking, about the size of a small pistol.
        truth: The bulge in Lola's stocking is her eyeglasses. She's been singing to a coat rack for three years.
      - oddity: Lola Marquez has been heard telling somebody on the phone to lie still and not make a sound.
        truth: Lola phones her little nephew at bedtime. He's the only audience she ever wanted asleep.
      - oddity: Somebody saw Lola Marquez grinding a phonograph record under her heel.
        truth: The record Lola broke was her jingle for a brand of prunes. Thirty copies to go.
    manner: |
      Every good interrogation has a spotlight, sugar. Left a bit. {fact}
      {fact} I could sing it, but it's sadder that way.
      {fact} Don't look at me like that. I didn't write the lyric.
      I only do this number once. {fact}
      This one's for the cheap seats. {fact}
      {fact} No encores.
      Easy on the trumpets, boys, the lady's testifying. {fact}
      {fact} You may throw the roses now.
      The truth, sugar? I'll see if it still fits. {fact}
      {fact} I've left men for asking less.
    excuses:
      times: |
        I was at {obstacle} from the intro to the last note, sugar.
        I sat through every minute of {obstacle}, and it wasn't even about me.
        I was at {obstacle} from hello to goodbye. That's the most faithful I've ever been.
      plan: |
        I don't work a room with {obstacle}. I don't even walk through it.
        I never enter a room with {obstacle}. I don't share the billing.
        No room with {obstacle} ever gets me through the door. What a waste of an entrance.
      liar: |
        Nobody in {obstacle} sees a dime of mine. One of them talked through my ballad.
        Not once have I paid anybody in {obstacle}. I do let them beg.
        Nobody in {obstacle} ever gets my money. They keep asking for something cheerful.
      lineup: |
        Nothing with {obstacle} ever goes on my back. I need the room for the high notes.
        I never wear a thing with {obstacle}. I want them crying at the song.
        You couldn't pour me into anything with {obstacle}, sugar, and that's how I get dressed.
      trail: |
        I don't touch anything with {obstacle} on it. It goes straight to my throat.
        If it's got {obstacle} on it, I never touch it. I broke off with a baritone that way.
        I lay no finger on anything with {obstacle} on it. These nails took longer than the Chrysler Building.
  - id: tiny
    name: Tiny Kowalski
    role: doorman
    about: |
      Six foot seven. Has never hit anybody, because nobody has ever needed it.
      When he stands in the doorway, it's a wall.
      Gets his suits from a man who does awnings.
      Knocks very softly, and then pays for the door.
      Was hit by a cab last winter, and still visits it.
      In summer, half the line outside is only there for his shade.
    confessions: |
      I done it. Can somebody else tell Ma?
      It was me. Don't nobody get up, I'll throw myself out.
      I done it, and I been feeling real small. I never had that before.
      It was me. The cuffs ain't gonna fit, so I'll just hold my own hands.
      My whole job is keeping the bad guys out. And I done it, and I let me right in.
      I'm the one that done it. I'm sorry, and I'll try not to bend the jail.
    secrets:
      - oddity: Tiny Kowalski keeps talking softly to the inside of his jacket.
        truth: Tiny has a kitten in his jacket. Her name is Duchess.
      - oddity: Tiny Kowalski has been asking around for a guy who can make something disappear.
        truth: Tiny needs a magician. His niece is turning six.
      - oddity: Tiny Kowalski has tape on every finger, and says you should see the other guy.
        truth: Tiny's taken up embroidery. The other guy is a cushion.
      - oddity: Tiny Kowalski came to work with red eyes, and says that a friend of his got shot.
        truth: Tiny's been to see Bambi again. He keeps thinking the mother will duck.
      - oddity: A cabbie saw Tiny Kowalski carrying a limp body down the alley.
        truth: When Tiny throws a man out, he takes him home and tucks him in.
    manner: |
      {fact} That's all I got.
      I been thinking. {fact}
      {fact} If that sounded like a threat, it's just how my voice goes.
      Ma says tell the truth. {fact}
      I'll say it gentle, so nothing breaks. {fact}
      {fact} That was heavy, and I carry pianos.
      Lemme crouch, so you can hear. {fact}
      {fact} Did I help?
      Your question ain't on the list, but I'll let it in. {fact}
      {fact} I never talked this long. Can I sit down?
    excuses:
      times: |
        I was at {obstacle} from first to last. People was giving directions by me.
        I was at {obstacle} the whole time. The people behind me missed it.
        I didn't budge from {obstacle}, start to finish. A guy fell asleep on my arm.
      plan: |
        A room's got {obstacle}, I stay outside. I get scared.
        I never go in no room with {obstacle}. Not even sideways.
        Nobody gets me in a room with {obstacle}. Six guys tried. I made them cocoa after.
      liar: |
        I never give money to nobody in {obstacle}. Ma says they're a bad crowd.
        I never pay nobody in {obstacle}. They ask me how's the weather up here.
        Nobody in {obstacle} ever got a cent off me. I'd have to break the piggy, and he trusts me.
      lineup: |
        I can't wear nothing with {obstacle}. I breathe in, and it's confetti.
        I never put on nothing with {obstacle}. I don't like to stand out.
        It's got {obstacle}, I don't wear it, ever. Ma lays out my clothes.
      trail: |
        I can't touch nothing with {obstacle} on it. I got delicate skin.
        I never touch nothing with {obstacle} on it. I sneeze, and we lose a window.
        A thing's got {obstacle} on it, I don't lay a hand on it. I just ask it to leave.
  - id: fingers
    name: Fingers Delacroix
    role: pianist
    about: |
      Has played the same eight bars since the war, and swears that they are going somewhere.
      Knows about mornings, but only as a rumour.
      Takes requests. Nobody knows where.
      Played right through a fire, and thought that the room was warming to him.
      Is half a beat behind the band, and four months behind the rent.
      The ash on his cigarette is two inches long, and there is money on it.
    confessions: |
      Yeah, man, that was me. First solo I ever finished.
      I did it. I knew it was a wrong note, and I leaned on it anyhow.
      It was me, man. You think the jail has a piano, or do I just get the keys rattled at me?
      Guilty, dig? Words and music, all mine.
      I did it. Break it to the piano slow, she's never been alone.
      That was my gig, man, I did it. Is it true they get you up at six in there?
    secrets:
      - oddity: Fingers Delacroix has taped an envelope under the piano lid.
        truth: The envelope in the piano is Fingers's ninth bar. He isn't ready.
      - oddity: Fingers Delacroix leaves every Sunday at dawn, in a tie, and won't say where he goes.
        truth: Sundays, Fingers has a piano lesson. Miss Abernathy says he's nearly ready for the left hand.
      - oddity: Fingers Delacroix has a case under his bed that he says would finish him in this town.
        truth: The case under Fingers's bed is an accordion. It has been played.
      - oddity: Fingers Delacroix has been tapping out something on the pipes that sounds like code.
        truth: Fingers has been jamming with the boiler. He says it's the best drummer he ever had.
      - oddity: Fingers Delacroix has been seen in daylight, and ran when he was recognised.
        truth: Fingers likes mornings. He has a bird feeder. The other musicians must never know.
    manner: |
      Dig this. {fact}
      {fact} That's the tune, anyhow.
      {fact} Cool, huh?
      Take it from the top. {fact}
      I remember best in B flat. {fact}
      {fact} It loses something without the pedal.
      Asleep? Man, this is how I look when I'm cooperating. {fact}
      {fact} Let that ring a while.
      Count me in, and I'll talk. Two, three, four. {fact}
      {fact} You should hear me tell it with a bass player.
    excuses:
      times: |
        I sat in on {obstacle} for the whole set, man. Never took five.
        I was at {obstacle} from the count-in to the coda. It dragged in the bridge.
        I didn't miss a beat of {obstacle}. Tell that to the band.
      plan: |
        I never play a room with {obstacle}, or even walk in. Wrecks the acoustics.
        If a room has {obstacle}, I never come in. Call it a long rest.
        You'll never get me in a room with {obstacle}, man. Rooms are square enough already.
      liar: |
        No cat in {obstacle} gets my bread. They clap on one and three.
        I never pay anybody in {obstacle}. I only know money by ear.
        Nobody in {obstacle} ever got a dime from me. They park wet glasses on my piano.
      lineup: |
        I never wear threads with {obstacle}. You can't swing in that.
        Nothing with {obstacle} ever goes on me. It's in a different key from my socks.
        Wear something with {obstacle}? Never. Next thing you know, you're playing weddings.
      trail: |
        These fingers never land on anything with {obstacle} on it. They don't call me Elbows.
        I never touch a thing with {obstacle} on it. One slip, and it's bebop.
        If it's got {obstacle} on it, I keep my hands off. Same as with Chopin.
  - id: dot
    name: Dot Malone
    role: hat checker
    about: |
      Knows every head in the city by size, and what is in most of them.
      Has never lost a hat. A few she has reassigned.
      Can tell how a date went by the way they ask for the coats.
      Wears the best furs in the city, until their owners want to go home.
      Helps a bore into his coat so nicely that he finds he has left.
      Runs the only racket in town where you get your things back.
    confessions: |
      That's my ticket, hon. I did it.
      It was me. Well, what do you know? Somebody's come to collect the girl instead of the coat.
      I did it, hon. And for once the management really is not responsible.
      Okay, hang it on me. It's mine, I did it, and it fits.
      I did it, and I can't keep it under my hat. I don't even own a hat.
      Guilty, hon. Put me away someplace dry, and don't lose the stub.
    secrets:
      - oddity: Dot Malone has a little black book, and shuts it when you look.
        truth: Dot's black book gives every hat in town a mark out of ten.
      - oddity: Dot Malone has been slipping folded paper into a judge's hatband.
        truth: Dot pads the judge's hat a little more each night. He thinks his brain is growing, and he's been reading.
      - oddity: Dot Malone has a man's overcoat that nobody has claimed since 1944, and she talks to it.
        truth: Dot tells her mother she's going steady with the unclaimed overcoat. He's tall, and he doesn't drink.
      - oddity: Dot Malone has been taking guns out of the customers' coats.
        truth: Dot takes the bullets out of all the coats and puts in mints. It's been a quiet year.
      - oddity: Dot Malone has been sending the same two men home in each other's hats.
        truth: Dot swaps the hats of two brothers who don't speak. She figures one of them has to call.
    manner: |
      Listen, hon. {fact}
      {fact} That'll be a dime.
      {fact} Want to hear it again, bring your ticket.
      Between you, me and the hangers. {fact}
      Hang this up somewhere safe. {fact}
      {fact} People generally tip for that kind of thing.
      Everything I hear goes on a numbered peg. You want forty-two. {fact}
      {fact} One answer, hon, and I didn't even go through its pockets.
      Wait, I've got it in the back. {fact}
      {fact} I thought nobody would ever come and claim that.
    excuses:
      times: |
        I was checked in at {obstacle} start to finish, hon. Nobody claimed me.
        I hung around {obstacle} from beginning to end. Hanging's my trade.
        I was at {obstacle} from the first hat off to the last galosh on.
      plan: |
        I never set foot in a room with {obstacle}. A girl has to draw the line somewhere.
        I stay out of any room with {obstacle}. My permanent drops just thinking about it.
        Me, in a room with {obstacle}? Never. And I breathe mothballs for a living.
      liar: |
        Nobody in {obstacle} gets a nickel from me. They tip in buttons.
        I never pay anybody in {obstacle}. Small hats, hon, every one of them.
        Not a cent of mine goes to anyone in {obstacle}. I've been through their pockets, and they're doing fine.
      lineup: |
        Me, I never wear a thing with {obstacle}. I wouldn't even hang it up.
        I never put on anything with {obstacle}. I've seen who comes to collect those.
        You'll never catch me wearing a thing with {obstacle}. Even the moths send that back.
      trail: |
        I don't touch a thing with {obstacle} on it. It'd be on every mink in town.
        If it's got {obstacle} on it, I never handle it. The management is not responsible.
        I won't touch anything with {obstacle} on it. Not for a dollar tip, if those exist.
  - id: gus
    name: Gus Pappas
    role: bartender
    about: |
      Has been polishing one glass since 1941. It is nearly done.
      Has heard every sad story in town, and waters only the drinks.
      Says "That's tough, pal" so well that doctors send him patients.
      Is said to have legs, somewhere behind the bar.
      Can stop any fight in the house by reading out the tabs.
      Talks about Prohibition the way other men talk about college.
    confessions: |
      I did it, pal. Put it on my tab.
      It was me. All these years of hearing other people's troubles, and now who do I tell?
      Here it is with no water in it. I did it.
      I did it. Somebody pour me one, and not from the bottle I give the customers.
      Last call, folks. I'm your man, and I should have cut myself off.
      Yeah, I mixed this one, and I'm guilty. Twenty years tending bar, and now I get a whole row of them.
    secrets:
      - oddity: Gus Pappas has been filling a bottle from another bottle, with the lights off.
        truth: Gus's private bottle is cold tea. He can't stand the taste of liquor.
      - oddity: Gus Pappas keeps taking two little lumps of wax out of his vest, and checking who's around.
        truth: The wax goes in Gus's ears. He's known as the best listener in the city.
      - oddity: Gus Pappas keeps a jar marked with a skull, and won't let anyone near it.
        truth: Gus's jar is the good olives. The skull was the only thing that worked on the band.
      - oddity: Gus Pappas turned white when a customer asked for a Singapore Sling.
        truth: Gus only knows one cocktail. He changes the fruit.
      - oddity: Gus Pappas has a list of the regulars, with their home addresses and their wives' names.
        truth: Gus sends the anniversary flowers. He's holding up half the marriages in town.
    manner: |
      {fact} Same again?
      I just pour, but here it is. {fact}
      {fact} That one's on the house.
      Pull up a stool. {fact}
      Straight, no ice. {fact}
      {fact} Sip it slow.
      Put a coaster under that notebook, I'm about to spill. {fact}
      {fact} Sorry it's so dry. I'm out of olives for statements.
      The law says I can't serve minors. It says nothing about snoops. {fact}
      {fact} So that's what it's like, doing the talking.
    excuses:
      times: |
        I was at {obstacle} from its first round to its last call.
        I was at {obstacle} the whole way through. So that's how it feels, being a customer.
        I never left {obstacle} till it was over. Somebody has to put up the chairs.
      plan: |
        I don't go in a room with {obstacle}. I slide the drinks in from the door.
        You'll never see me set foot in a room with {obstacle}. A man should know his limit.
        Any room with {obstacle}, I stay out of. I barred myself, and I don't take arguments.
      liar: |
        You won't catch me paying anyone in {obstacle}. Not with the tab they've run.
        Nobody in {obstacle} ever gets a cent from me. They order one beer and six straws.
        I never pay anybody in {obstacle}. Sympathy they can have. I get it wholesale.
      lineup: |
        If it has {obstacle}, I never put it on. Throws off my shake.
        I never wear anything with {obstacle}. The customers would have to see it double.
        You won't get me into anything with {obstacle}. I come without a garnish.
      trail: |
        A thing's got {obstacle} on it, I don't pick it up. I'd have to start the glass over.
        I never touch a thing with {obstacle} on it. I took the pledge, and I go to meetings.
        Anything with {obstacle} on it, my hands stay off. People taste it in the ice.
  - id: boyle
    name: Alderman Boyle
    role: politician
    about: |
      Is not here, has never been here, and has his own table.
      Has been bought so often that he gives a discount.
      Has opened the same bridge three times. Building starts soon.
      Feels strongly both ways.
      Has found jobs for dozens, and sees them all at Thanksgiving.
      Has seen next year's election results, and is humbled by them.
    confessions: |
      Mistakes were made. Oh, all right, I made them, I did it.
      I did it. Let the record show that I finally got something done.
      I am guilty, friends, and I look forward to serving another term.
      It was me. So that's the truth, is it? It leaves a funny taste.
      I concede. I did it, and I'd ask for a recount, but there's only one of me.
      I did it, with my own hands. Thirty years in office, and the one time I don't use a nephew.
    secrets:
      - oddity: Alderman Boyle has slipped out to meet a woman in a parked car.
        truth: The woman in the Alderman's parked car is his wife. He has a reputation to keep down.
      - oddity: A gravedigger has seen Alderman Boyle in the cemetery, taking notes.
        truth: The Alderman gets his campaign slogans off headstones. This year he's Sadly Missed.
      - oddity: Alderman Boyle has been sweating over a document, and hides it when anyone passes.
        truth: The Alderman's been reading a bill before he votes on it. If that gets out, he's through.
      - oddity: Alderman Boyle has a life-size rubber baby in his briefcase.
        truth: The Alderman practises his kissing on a rubber baby. Last election he dropped a real one.
      - oddity: Alderman Boyle has had a letter from the city treasurer, and has looked sick ever since.
        truth: The treasurer wrote to the Alderman about his salary. He didn't know there was one.
    manner: |
      Off the record. {fact}
      {fact} No further questions.
      {fact} I hope I can count on your vote.
      Let me be perfectly clear. {fact}
      I'm glad you asked me that. {fact}
      {fact} And I said so before my opponent did.
      Friends, neighbours, taxpayers. {fact}
      {fact} Pause for applause, it says here.
      I don't usually answer between elections. {fact}
      {fact} Forgive the straight answer. It won't happen again.
    excuses:
      times: |
        I was present for the whole of {obstacle}, which is more than I can say for the council.
        I served my full term at {obstacle}, first minute to last, and was not indicted.
        At no time did I leave {obstacle}. Once I have a seat, I keep it.
      plan: |
        I have never entered a room with {obstacle}, and I stand on that record.
        I never set foot in a room with {obstacle}. That isn't a promise. It's true.
        I stay out of every room with {obstacle}. Abstaining is half the job.
      liar: |
        I have never paid a member of {obstacle}. They vote for me free.
        No member of {obstacle} has ever had a cent of my money. Or the city's, but I repeat myself.
        I never pay anyone in {obstacle}. You have the envelope going the wrong way.
      lineup: |
        I don't dress in anything with {obstacle}, ever. It loses me the Fourth Ward.
        I never wear anything with {obstacle}. Even a turncoat has standards.
        I am not now, nor have I ever been, inside a garment with {obstacle}.
      trail: |
        My hands have never touched a thing with {obstacle} on it. I ran on clean hands.
        I never touch anything with {obstacle} on it. I refer it to committee.
        If a thing has {obstacle} on it, I keep my hands off. That's one pie I have no finger in.
  - id: vera
    name: Vera Lux
    role: rich widow
    about: |
      Wears black so well that people have started to worry for her fiancé.
      Marries for love. It has just always been next to the money.
      Has her towels monogrammed in chalk.
      When she says "till death", the florist takes it as a booking.
      Likes a man with a past, and does not insist on a future.
      Has never had to open a door or a bottle. Wills, she opens herself.
    confessions: |
      Yes, darling, I did it. All those husbands buried, and this is what I'm caught for.
      Guilty. After all those times saying I do, it makes a change to say I did.
      It was I. Do tell me that the stripes come in black.
      I did it, and I believe this is a real tear. So that's where they come from.
      Of course I did it. Is the judge married, and how is his chest?
      I confess, darling, it was me. It will be a novelty to be the one who is taken away.
    secrets:
      - oddity: A waiter saw Vera Lux drop something heavy off the pier.
        truth: What Mrs Lux threw off the pier was a wedding present. The divers who found it have put it back.
      - oddity: Vera Lux has been asking a druggist how much it would take for a man of two hundred pounds.
        truth: Mrs Lux was buying something for her fiancé's snoring. She'd like to keep this one.
      - oddity: Vera Lux has been seen downtown in a headscarf, going in at a side door.
        truth: Mrs Lux bowls. It says Butch on her shirt.
      - oddity: Vera Lux has ordered a headstone, and left the name blank.
        truth: Mrs Lux had four stamps on her card at the stonemason's. The fifth headstone's free.
      - oddity: Behind her veil, Vera Lux's jaw has been moving for an hour.
        truth: Mrs Lux keeps a pastrami on rye under that veil. It's why she stays in mourning.
    manner: |
      How tiresome. {fact}
      {fact} My late husband would have adored you.
      {fact} Now be an angel and go away.
      Since you ask so prettily. {fact}
      Do be quick, I'm grieving. {fact}
      {fact} I've had marriages shorter than this chat.
      Detectives! How it takes one back. {fact}
      {fact} How restful, to testify about somebody else.
      I shall lift the veil for this, darling. {fact}
      {fact} This is where I generally dab an eye.
    excuses:
      times: |
        I was at {obstacle} from the start, and stayed to the end. It's how one inherits.
        I never left {obstacle} for an instant. It lingered, like my second husband.
        I was there for all of {obstacle}. So odd, an occasion where nobody is carried out.
      plan: |
        I simply never go into a room with {obstacle}. It's how I lost Harold.
        Nothing would get me into a room with {obstacle}. Not a millionaire of ninety.
        One never enters a room with {obstacle}. I'm told it's how the poor live.
      liar: |
        I never give money to anyone in {obstacle}. Not one of them has had the decency to propose.
        No one in {obstacle} ever sees a penny of mine. Good men died for that money.
        Pay a member of {obstacle}? Never. They sent such a small wreath.
      lineup: |
        I have never been dressed in anything with {obstacle}, darling. It doesn't go with grief.
        I never wear anything with {obstacle}, darling. The diamonds would give notice.
        You will never find me in anything with {obstacle}. One should always be dressed for a jury.
      trail: |
        I never touch anything with {obstacle} on it. My lawyer prefers me not to touch things.
        I lay no finger on anything with {obstacle} on it. I'm saving them all for rings.
        If it has {obstacle} on it, I simply never touch it. I wait for it to pass away.
  - id: scoop
    name: Scoop Feeney
    role: reporter
    about: |
      Writes the story first, to leave the evening free.
      Has never let a fact down, not having met one.
      Has interviewed hundreds, some of them present.
      Gets to a fire so fast that there's been talk.
      Will go anywhere for the truth, if there's a buffet.
      Proposed with the words "Local Woman to Wed".
    confessions: |
      Feeney Did It, Says Feeney. That's an exclusive.
      I did it. The biggest story of my life, and I had to sit on it.
      It was me. First time I was ever really at the scene.
      Correction: where this reporter appeared as innocent, read guilty. We regret the error.
      I did it, all right. Use the old picture, the one with the hair.
      Local Man Confesses, Feels Lousy. It was me, and I can't even make it sound better.
    secrets:
      - oddity: Scoop Feeney has tomorrow's date written on his cuff, and underlined twice.
        truth: The date on Feeney's cuff is his anniversary, and he'll still forget.
      - oddity: Scoop Feeney gets a sack of mail every week, addressed to somebody named Prudence.
        truth: Feeney is Aunt Prudence of the advice page. He wrote to her himself once, and she was pretty sharp with him.
      - oddity: Scoop Feeney has an obituary in his pocket, already typed.
        truth: The obituary is Feeney's own. He's six foot two in it.
      - oddity: Scoop Feeney's camera has been opened, and there's no film in it.
        truth: Feeney keeps his lunch in the camera. The flash warms it.
      - oddity: Scoop Feeney keeps phoning in a story, and the operator says that the line is dead.
        truth: Feeney rehearses on a dead phone. If he ever gets a true story, he doesn't want his voice to crack.
    manner: |
      Hold the front page. {fact}
      {fact} If you quote me, there are three e's in Feeney.
      {fact} I got two sources, and I'm both.
      Here's the headline. {fact}
      Extra, extra. {fact}
      {fact} Paid by the word, and here I am giving them away.
      Say, I usually hold the pencil. {fact}
      {fact} I'd have led with a blonde, but there it is.
      No adjectives? This'll hurt. {fact}
      {fact} That's news today. Tomorrow you can wrap a fish in your notes.
    excuses:
      times: |
        I covered every minute of {obstacle}. In person, so don't let it get around.
        Feeney at {obstacle} from start to finish. Friends baffled.
        I didn't miss a second of {obstacle}. My version's better.
      plan: |
        You'll never find me in a room with {obstacle}. I just say "sources inside the room".
        I never go in a room with {obstacle}. What do you think keyholes are for?
        Any room with {obstacle}, I stay outside. It's called freedom of the press.
      liar: |
        Nobody in {obstacle} is ever paid by me. The trouble is shutting them up.
        I never pay a soul in {obstacle}. I can make up their quotes for nothing.
        Not a nickel of mine goes to anyone in {obstacle}. They write in about my spelling.
      lineup: |
        You can print that I never wear anything with {obstacle}. I might get taken for an editor.
        I never put on anything with {obstacle}. I have to be able to sleep in it.
        Me, wearing something with {obstacle}? Never happened. Even I'd run a correction.
      trail: |
        I won't touch a thing with {obstacle} on it, and I've touched the gossip page.
        Anything with {obstacle} on it, I never handle. I bring my own dirt.
        I never lay a hand on a thing with {obstacle} on it. It'd gum up both my typing fingers.
  - id: lucky
    name: Lucky Chen
    role: card player
    about: |
      Has not won a hand since Coolidge. The name is this town's idea of tact.
      Has a system. The house has offered to frame it.
      Once came third in a coin toss.
      His poker face can be read from a passing bus.
      Is putting the dealer's children through school, and gets the reports.
      His four-leaf clover turned out to be poison ivy.
    confessions: |
      I fold. It was me, pal.
      I did it. Finally my number comes up, and they're going to sew it on my shirt.
      It was me. And I had ten bucks on somebody else.
      I did it, and it worked. I should have known right then that something was wrong.
      Guilty. I don't suppose the judge goes double or nothing?
      Yeah, I did it. I bluffed with nothing, and you called.
    secrets:
      - oddity: Lucky Chen has paid a bar bill, in full, and the whole room is uneasy.
        truth: Lucky paid his bar bill by mistake. He thought he was placing a bet.
      - oddity: There's an ace showing in Lucky Chen's sleeve.
        truth: Lucky's had that ace up his sleeve for years. The back's the wrong colour, and nobody has the heart.
      - oddity: Men in good suits keep stopping Lucky Chen and handing him money.
        truth: Racehorse owners pay Lucky not to bet on their horses.
      - oddity: Lucky Chen has taken to walking a live rabbit on a string.
        truth: One rabbit's foot wasn't doing it, so Lucky went to four.
      - oddity: Lucky Chen has been marking the backs of the house cards.
        truth: Lucky marks the cards, all right. He gave them all the same mark.
    manner: |
      Deal me in. {fact}
      {fact} Now, could you lend me five?
      Cards on the table. {fact}
      {fact} I'd go double or nothing, but you know how that ends.
      We cut the deck, and the loser talks. Yeah, figures. {fact}
      {fact} That's the best hand I've had all year.
      You could've questioned anybody, and you drew me. It's catching. {fact}
      {fact} Your deal.
      Here's hoping I get through one statement unhurt. Knock wood. Ow. {fact}
      {fact} There goes the last thing I hadn't pawned.
    excuses:
      times: |
        I was at {obstacle} start to finish. I had five bucks on it ending early.
        I was at {obstacle} the whole time. I never did know when to quit.
        I was there for every minute of {obstacle}. I drew the spot under the leak.
      plan: |
        Show me a room with {obstacle}, and I stay out every time. It's bad luck, and I'm full up.
        I never walk into a room with {obstacle}. It'd find a way to fall on me.
        There's no chance of me in a room with {obstacle}, and I'm an expert on no chance.
      liar: |
        I've never paid anybody in {obstacle}. They're the only ones I never lost to.
        I never pay anybody in {obstacle}. My creditors would get jealous.
        No one in {obstacle} ever had a cent from me. Somebody always beat them to it.
      lineup: |
        Deal me out of wearing anything with {obstacle}, ever. I'd only lose it by midnight.
        I never wear anything with {obstacle}. On me, it'd draw lightning.
        You'll never see me in a thing with {obstacle}, pal. The pawnshop won't take it.
      trail: |
        I can't touch a thing with {obstacle} on it. It's a million-to-one rash, and that's the long shot I hit.
        I never touch a thing with {obstacle} on it. I've had enough bad hands.
        If it's got {obstacle} on it, I never pick it up. A fortune teller warned me, and then she left town.
  - id: mae
    name: Mae Okafor
    role: bookkeeper
    about: |
      Keeps two sets of books, and both of them are honest.
      Once chased a nickel through three fiscal years, and got it.
      Counts sheep, and has caught one of them going round twice.
      Reads the telephone book for the numbers.
      Men who fear nothing bring her their receipts in date order.
      Was given a penny for her thoughts, and declared it.
    confessions: |
      I did it. I have checked your figures, and I am sorry to say that they are correct.
      Number of culprits: one. Name: see under Okafor.
      It was me. I could not find a column to put it in, and I have not slept.
      I am guilty. Tell me what I owe society, and I will pay it to the cent.
      I did it. Kindly enter me in red.
      The crime is mine, one hundred per cent. I kept the receipts, I couldn't help it.
    secrets:
      - oddity: Mae Okafor has torn a page out of the ledger and eaten it.
        truth: Mae made a mistake in long division, her first, and she wants it forgotten.
      - oddity: Mae Okafor has been meeting a man from the tax office, in a back booth.
        truth: The tax man brings Mae his own return. He cries, and she carries the one.
      - oddity: Mae Okafor's books show a dollar a week paid to somebody called Mr Grey.
        truth: Mr Grey is a mouse. Mae couldn't get rid of him, so she put him on the payroll.
      - oddity: Mae Okafor has had the floorboards up, and put them back by herself.
        truth: Mae was a cent out in 1946. It was under the floor.
      - oddity: Mae Okafor goes into the alley on her break, and comes back with her hair down.
        truth: Mae goes out in the alley to guess things. Roughly. It's her one vice.
    manner: |
      {fact} One question in, one answer out. We balance.
      Item one. {fact}
      {fact} I'll want a receipt for that.
      For your files. {fact}
      Here's the bottom line. {fact}
      {fact} I don't round up.
      I can spare forty seconds. {fact}
      {fact} Initial here, please.
      Take this down in ink. {fact}
      {fact} This conversation goes under Sundries.
    excuses:
      times: |
        I was at {obstacle} for one hundred per cent of it.
        I attended {obstacle} in full. I don't do instalments.
        Take the length of {obstacle}, and subtract the time I was there. No remainder.
      plan: |
        I enter no room with {obstacle}. I wrote those rooms off.
        I do not go into a room with {obstacle}, any more than seven goes into three.
        I have never set foot in a room with {obstacle}. You may audit both feet.
      liar: |
        Total ever paid by me to members of {obstacle}: nil.
        I never pay anyone in {obstacle}. There isn't a column for it.
        No member of {obstacle} gets a cent from me. I like mine to go to good homes.
      lineup: |
        I have never worn anything with {obstacle}. It isn't deductible.
        I wear no garment with {obstacle}, ever. It would misstate the figure.
        Nothing with {obstacle} ever goes on me. I would depreciate twelve per cent.
      trail: |
        I have handled no item with {obstacle} on it, ever. One smudge, and a three is an eight.
        I never touch anything with {obstacle} on it. I lick this thumb four hundred times a day.
        If an item has {obstacle} on it, I do not handle it. I don't do laundering.
  - id: anatole
    name: Chef Anatole
    role: cook
    about: |
      Trained in Paris, or near it. The one in Texas.
      His accent comes on at six, with the ovens.
      Has a secret sauce. The city has asked him to keep it that way.
      Whatever he burns is flambé, and a dollar more.
      Has three stars. He cut them out himself.
      His bouillabaisse has beans in it. Don't ask.
    confessions: |
      Oui, it was Anatole! Aw, shoot, and I ain't even French.
      I did it, mon ami. My goose, she is cooked, and for once all the way through.
      C'est moi, I am guilty! Take me to the Bastille, or the hoosegow, whichever's closer.
      I cooked up the whole thing. It is the only recipe I did not get off a can.
      I done it, y'all. I'm too tuckered out to say it in French.
      Alas, it was I. The prison food, they say it is terrible? Then I shall be at home.
    secrets:
      - oddity: Chef Anatole has been heard on the telephone, with no accent at all.
        truth: Anatole's name is Buford. Let him have this.
      - oddity: Chef Anatole takes delivery of a plain brown package every night, and burns the label.
        truth: Anatole's package is his supper, from the diner. He knows what goes in the food here.
      - oddity: Chef Anatole hid in the flour bin when two sailors came in.
        truth: The sailors Anatole hid from were French. He was afraid they'd want to chat.
      - oddity: A beat cop met Chef Anatole in the park after dark, with a bucket and a flashlight.
        truth: What Anatole gets in the park is on the menu. Don't order the snails.
      - oddity: Chef Anatole has a rope coiled behind the stove, with a noose in it.
        truth: Anatole's noose is a lasso. When he gets homesick, he ropes a ham.
    manner: |
      Sacré bleu, the questions! {fact}
      {fact} Voilà.
      {fact} There, you have squeezed me like the lemon.
      Attend, my little cabbage. {fact}
      How you say, in your language? {fact}
      {fact} That's all I know, y'all. Pardon, all I know, mes amis.
      This one I serve you raw. {fact}
      {fact} My compliments to myself.
      You grill Anatole? Bon, he is done on this side. {fact}
      {fact} In France, this gets a medal.
    excuses:
      times: |
        I was at {obstacle} from the aperitif to the cheese. The whole dang thing.
        Never once did I leave {obstacle}! I stuck there like my own omelette.
        For the whole of {obstacle}, Anatole is there, simmering. He is reduced by half.
      plan: |
        Never do I enter a room with {obstacle}! It is not done in Paris. Either one.
        In a room with {obstacle}, I never set the foot. My soufflé, she would hear of it and collapse.
        Wild horses could not drag me into a room with {obstacle}, mon ami. I have known some.
      liar: |
        Not one sou to anybody in {obstacle}, ever! They ask for ketchup.
        I pay nobody in {obstacle}, jamais! They sent back my vichyssoise. It's cold, they say!
        No one in {obstacle} ever gets my money. I swear it on the Alamo. The Bastille, I mean.
      lineup: |
        Anatole, he never wears a thing with {obstacle}. It is not chic, no sir.
        Never do I put on a thing with {obstacle}. I would not dress a salad so.
        Anything with {obstacle}, I do not wear, ever. It does not marry with the spurs.
      trail: |
        A thing with {obstacle} on it, Anatole does not touch. The health inspector, he made me swear.
        Touch a thing with {obstacle} on it? Never! These are the fingers I kiss.
        I touch nothing with {obstacle} on it, ever. It is, as we say in Provence, plumb nasty.
  - id: pearl
    name: Sister Pearl
    role: mission worker
    about: |
      Comes in nightly to save souls, and stays for the second set.
      Hates the sin, and likes to keep up with it.
      Has wrestled the devil for years, and is ahead on points.
      Forgives you beforehand, which takes the fun out of it.
      Can hold a tin in front of a man until he sells his car.
      Preaches on gin so vividly that the bar hires extra help.
    confessions: |
      I did it, dear. I've preached on sin for thirty years, and I had no idea it was so much work.
      It was me. I told Satan to get behind me, and he pushed.
      I am the sinner. I'd be obliged if somebody would pray for me, as I've lost my nerve.
      Guilty, Lord. Well, You saw.
      I did it, and off to jail I go. Think of it, a whole congregation that can't leave!
      I confess, it was me. I shall be using this in a sermon, dears, with the name changed.
    secrets:
      - oddity: Sister Pearl's collecting tin has a false bottom.
        truth: Sister Pearl keeps a mouth organ in her collecting tin, and she's good.
      - oddity: Sister Pearl has a tattoo, and pulls her sleeve down when you notice.
        truth: Sister Pearl's tattoo is an anchor. Eight years on a tugboat, and she still prays in some of the words.
      - oddity: Sister Pearl has been seen leaving a pool hall with a roll of bills.
        truth: Sister Pearl asks the boys at the pool hall which end of the stick you use. The mission has a new roof.
      - oddity: Sister Pearl's bass drum takes two men to lift, and it sloshes.
        truth: Sister Pearl's drum is full of soup. She says nobody ever came in off the street for a drum.
      - oddity: Sister Pearl has been begging one of the regulars to have just one more.
        truth: Sister Pearl's down to her last sinner. If he reforms, they'll move her to Duluth.
    manner: |
      Let us turn to today's text. {fact}
      {fact} Amen.
      {fact} I'll pray for you both.
      The truth shall set you free, so here. {fact}
      Gather round, sinners. {fact}
      {fact} The tin takes folding money, too.
      No need for a Bible, dear. I brought my own to swear on. {fact}
      {fact} Now go, and sin where I can see you.
      A willing listener! It's a miracle. {fact}
      {fact} It isn't gossip if you sigh.
    excuses:
      times: |
        I was at {obstacle} from Genesis to Revelation.
        I abode at {obstacle} from beginning to end. Eternity holds no fears for me now.
        I did not stray from {obstacle} for one minute. Job only had boils.
      plan: |
        I go into dens of vice, but never a room with {obstacle}.
        I never cross the threshold of a room with {obstacle}. The Lord is everywhere, but He has to be.
        Into a room with {obstacle} I go not, ever. Whoever's in there can save themselves.
      liar: |
        My purse is forever shut to those in {obstacle}. They get a pamphlet.
        I never pay a soul in {obstacle}. Their reward is in heaven, and they can apply there.
        No one in {obstacle} gets a mite from me. It's more blessed to give, and I'd hate to hog it.
      lineup: |
        I have renounced all raiment with {obstacle}. It's in Leviticus, if you squint.
        I am never clothed in anything with {obstacle}. Eve did better with a leaf.
        I put on no garment with {obstacle}, dear. Even penance has its limits.
      trail: |
        I lay hands on nothing with {obstacle} on it. The flesh is weak, and comes up in bumps.
        I touch nothing with {obstacle} on it. The only stains I do are on souls.
        If it has {obstacle} on it, I never lay a finger on it. It's so nice to have one easy temptation.

incidents:
  - last-call-for-big-augie
  - heron-flies
  - night-the-music-died-down
  - mickey-for-the-champ
  - page-one
  - short-change
  - exit-pursued-by-a-chandelier
  - maltese-parrot
  - ice-on-the-rocks
  - wheel-goes-round
  - lights-out
  - dummy-doesnt-talk
  - big-spill
motives:
  - { id: debt, name: debt }
  - { id: revenge, name: revenge }
  - { id: love, name: love }
  - { id: blackmail, name: blackmail }
  - { id: pride, name: pride }
  - { id: ticket-out, name: wanderlust }
  - { id: family, name: family feeling }
  - { id: fame, name: fame }
outfits:
  - outline: M39 37a11 11 0 1 0 22 0a11 11 0 1 0-22 0M33 49h34l7 49H26z
    fill: "#e4e0d4"
    drawn:
      - - { name: a wide-brimmed hat, path: M22 29h56v-4H62l-3-13-9 3-9-3-3 13H22z, fill: "#4a4f63" }
        - { name: a top hat, path: M35 28h30M41 28V3h18v25z, fill: "#1f2230" }
        - { name: a pom-pom hat, path: M38 30a12 14 0 0 1 24 0zM45 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0, fill: "#d8577f" }
      - - { name: a bow tie, path: M50 58l-13-7v14zM50 58l13-7v14z, fill: "#c73a4a" }
        - { name: a long tie, path: M46 50h8l-2 7 5 27-7 8-7-8 5-27z, fill: "#2b62b8" }
        - { name: three buttons, path: M46 60a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 88a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e2b33c" }
    headings: [Topcoat, Smells of, Sleeves]
    listed:
      - - { name: a smell of gin, label: gin }
        - { name: a smell of gardenias, label: gardenias }
        - { name: a smell of onions, label: onions }
      - - { name: tweed sleeves, label: tweed }
        - { name: leather sleeves, label: leather }
        - { name: velvet sleeves, label: velvet }
  - outline: M40 34a10 10 0 1 0 20 0a10 10 0 1 0-20 0M24 45h52l11 30-9 3-9-21v41H54l-4-14-4 14H31V57l-9 21-9-3z
    fill: "#b9cde6"
    drawn:
      - - { name: a peaked cap, path: M39 28l-4-15h29l-3 9 16 6zM38 22h23, fill: "#3f62a8" }
        - { name: a chef's hat, path: M40 28V18a7 7 0 1 1 2-12a10 7 0 0 1 16 0a7 7 0 1 1 2 12v10z, fill: "#f6f3ea" }
        - { name: a helmet with horns, path: M38 29a12 13 0 0 1 24 0zM38 26Q22 23 26 5q4 13 15 15zM62 26q16-3 12-21q-4 13-15 15z, fill: "#c9973a" }
      - - { name: a big star, path: M50 50l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z, fill: "#e2b33c" }
        - { name: a diagonal sash, path: M31 46h11l27 27v9h-3L31 49z, fill: "#c73a4a" }
        - { name: a square apron, path: M37 59h26v23H37zM31 59h38M41 59l3-13M59 59l-3-13, fill: "#3f9a6e" }
    headings: [Uniform, Stain, Patch]
    listed:
      - - { name: a lipstick stain, label: lipstick }
        - { name: a mustard stain, label: mustard }
        - { name: an ink stain, label: ink }
      - - { name: a patched knee, label: knee }
        - { name: a patched elbow, label: elbow }
        - { name: a patched seat, label: seat }
  - outline: M41 36a9 9 0 1 0 18 0a9 9 0 1 0-18 0M38 46h24l21 9-3 6-20-7-3 8Q82 72 88 98H12Q18 72 43 62l-3-8-20 7-3-6z
    fill: "#f2bfd2"
    drawn:
      - - { name: a pineapple hat, path: M50 30c-14 0-13-18 0-18s14 18 0 18zM47 12L37 4l10 3 3-6 3 6 10-3-10 8zM44 16l12 11M56 16L44 27, fill: "#e2b33c" }
        - { name: a fan headdress, path: M50 28L22 18Q50-12 78 18zM50 28L35 8M50 28V3M50 28L65 8, fill: "#8a5cc7" }
        - { name: cat ears, path: M39 32L35 12l14 15zM61 32l4-20-14 15z, fill: "#1f2230" }
      - - { name: a cocktail glass on the skirt, path: M37 70h26L52 83v8h7v4H41v-4h7v-8z, fill: "#35a79c" }
        - { name: a music note on the skirt, path: M50 67h4q1 5 10 8l-1 6-9-5v13a8 6 0 1 1-4-5z, fill: "#1f2230" }
        - { name: piano keys on the skirt, path: M26 81h48v14H26zM34 81v14M42 81v14M50 81v14M58 81v14M66 81v14M32 81h4v8h-4zM40 81h4v8h-4zM56 81h4v8h-4zM64 81h4v8h-4z, fill: "#5b6078" }
    headings: [Gown, Bodice, Fastening]
    listed:
      - - { name: a satin bodice, label: satin }
        - { name: a taffeta bodice, label: taffeta }
        - { name: a chiffon bodice, label: chiffon }
      - - { name: snaps down the back, label: snaps }
        - { name: pins down the back, label: pins }
        - { name: laces down the back, label: laces }

statements:
  - { title: Off the wire recorder, type: transcript }
  - { title: "Precinct statement, carbon copy", type: report }
  - { title: Scribbled on a cocktail napkin, type: note }
  - { title: "At the barber's, through the lather", type: transcript }
  - { title: Talk at the bar, type: transcript }
  - { title: "Statements by phone, as logged at the switchboard", type: log }
  - { title: Typed with two fingers, type: report }
  - { title: "Answers inside a matchbook, very small", type: note }
  - { title: Questioned under the street lamp, type: transcript }
  - { title: "Interviews in a phone booth, one at a time", type: transcript }
  - { title: Over coffee at the all-night diner, type: transcript }
  - { title: Statements on the back of the set list, type: note }
  - { title: "From the stenographer, who wants to go home", type: document }
  - { title: Shouted over band practice, type: transcript }
  - { title: "Questioned in a shared cab, meter running", type: transcript }
  - { title: Heard at the hot dog stand, type: transcript }
  - { title: Answers in the margin of a racing form, type: note }
  - { title: Interviews at the shoeshine stand, type: report }
  - { title: "Witnesses, calling collect", type: log }
  - { title: Questions between rehearsals, type: transcript }
  - { title: "Taken down in the dressing room, in eyebrow pencil", type: note }
  - { title: From the line at the streetcar stop, type: transcript }
  - { title: "Sworn to, on the telephone book", type: document }
  - { title: "Along the bar, stool by stool", type: transcript }
  - { title: Statements on the backs of pawn tickets, type: note }
  - { title: "What they said, less the swearing", type: transcript }
  - { title: "Signed statements, with coffee rings", type: document }
  - { title: Under the sergeant's lamp, type: transcript }
  - { title: From the desk sergeant's blotter, type: log }

records:
  - { title: What Sal checked by telephone, type: report }
  - { title: Ten dollars' worth of hard facts, type: note }
  - { title: Confirmed by a friend at the precinct, type: log }
  - { title: "Checked twice, once sober", type: document }
  - { title: What Sal would swear to, type: note }
  - { title: "Legwork, not Sal's", type: report }
  - { title: Facts that would stand up in court, type: report }
  - { title: The straight dope, type: report }
  - { title: Sworn to by a sober man, type: note }
  - { title: "Facts, no ice", type: note }
  - { title: What the night desk dug up, type: log }
  - { title: What cost a pair of shoes, type: report }
  - { title: Three coffees' work, type: log }
  - { title: Good enough for the DA, type: document }
  - { title: "An old favour, called in", type: note }
  - { title: The part nobody made up, type: report }
  - { title: Out of the bottom of the file, type: document }
  - { title: Sure as the rent, type: note }
  - { title: What the rain didn't wash off, type: log }
  - { title: From Sal's bottom drawer, type: document }
  - { title: Things you can take to the bank, type: report }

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

lines:
  dateline: |
    **{title}.** The Blue Heron, the morning after, and looking it.
    **{title}.** The Blue Heron, a few hours too late.
    **{title}.** The Blue Heron, where the ice is the only thing that's clean.
    **{title}.** The Blue Heron, with trouble at the door like a bill collector.
    **{title}.** The Blue Heron, in a city with no alibi.
    **{title}.** The Blue Heron, on a street that was dirty before they paved it.
    **{title}.** The Blue Heron, on a day that nobody ordered.
    **{title}.** The Blue Heron, six blocks from the stockyards. It feels like two.
    **{title}.** The Blue Heron, two raids into the month.
    **{title}.** The Blue Heron, 1949, a year like a plugged nickel.
  summons: |
    Sal Marrow, private investigator, has the corner booth and a bad knee. "I do the thinking," she says. "{A} and {B} do the stairs."
    The cops will get here when they've finished their pie. Sal Marrow is here now. She looks at {A} and {B} the way you look at the last two doughnuts. "You'll do," she says.
    Sal Marrow gets twenty-five a day and expenses. {A} and {B} are the expenses. "Split up," she says, "and talk to each other. Nobody else in this town does."
    Sal Marrow was only here for the peanuts, but she never could leave a case alone. She points a peanut at {A} and {B}. "You're hired," she says.
    Somebody wants answers, so somebody calls Sal Marrow. Sal wants to stay sitting down, so she calls {A} and {B}.
    Sal Marrow's knee aches before rain and perjury, and has cracked more cases than the precinct. "It's going to be a long one," she tells {A} and {B}.
    Sal Marrow owes the Heron for two winters of coffee, and the Heron will take it in solved crimes. Sal passes the bill to {A} and {B}.
    Somebody lifts a newspaper, and under it is Sal Marrow. "I'm awake," she says, "and I'll take the case." She yawns. "{A}, take the left side of the room. {B}, take what's left."
    The best detective in town is in Florida. The second best is in jail. Sal Marrow is at the end of the bar, waving over {A} and {B}.
    Sal Marrow solves her cases alone. She is explaining this to {A} and {B} as she hands them the pencils.
  key: |
    {rank} Key to the Heron
  outfit: |
    {garment} {n}
  pigeonhole: |
    locker {n}
  paper.outfits-drawn: |
    The {outfits}, by the police artist
    The rack, sketched for a drink
    Mug shots, without the mugs
    The {outfits}, on a bar tab
    Doodled by the drummer
    The usual {outfits}
    Drawn on a tablecloth
    A line-up, on hangers
    By the man who does the posters
    Wanted: one of these {outfits}
  outfits.caption: |
    Each comes in one piece, headgear and all.
    The headgear is sewn on. It's been stolen before.
    Each comes as a set. Nobody breaks up an act here.
    Each is one piece, from the head down. No substitutions.
    Each has its own headgear, and they're going steady.
    Take a good look. None of them is going to talk.
    No mixing and matching. That's the bar's department.
    Each goes out whole or not at all. The customers should be so lucky.
    All are innocent until proven worn.
    Nobody in them, and still the best company in the house.
  paper.outfits-listed: |
    From Sal's other notebook
    The cleaner's tickets
    What a cop noticed, with help
    The pawnbroker's opinion
    What the sketch leaves out
    A tailor sings
    Distinguishing marks
    The {outfits}, frisked
    Up close, under a bare bulb
    Rap sheets for the {outfits}
  failure: |
    The wrong party is halfway to the precinct, and has a cousin who's a lawyer. Sal rubs her knee. "Go round again," she says. "We read one of those stories wrong."
  fact.times.gap: |
    We got {x}, and exactly {gap} down the road we got {y}.
  fact.times.watch: |
    I was planted right by {passage} from {x} clear through {y}. Nobody came.
  fact.rooms.next: |
    Get thrown out of {y} heading {way}, and you land next door in {x}.
  fact.earshot.near: |
    The culprit swallowed, and I heard it. We were one thin wall apart.
  fact.hands.swap: |
    {y} and I pulled a switch. Neither of us meant to.
    I walked smack into {y}, and we got up with each other's {parcels}.
    {y} and I traded {parcels}, on a dare.
    Somebody yelled "Cops". {y} grabbed my {parcel}, and I grabbed {y}'s.
    I danced one rumba with {y}, and by the end we'd swapped {parcels}.
    {y} said "Hold this", and took mine. That's a trade, where I come from.
  fact.lineup.lacks: |
    The figure asked me for a light, and I can tell you its outfit didn't have {x}.
    I was sober when that figure went by. Its outfit didn't have {x}.
  fact.liar.before: |
    {x} was on a second cigarette by the time {y} showed.
    {y} blew in after {x}, with a story about a cab.
    {x} was already hunting for the olives when {y} got there.
  fact.motive.one-of: |
    Word on the street is that {motive} is either {x}'s motive or {y}'s, and the street's right.
  fact.motive.neither: |
    Everybody has an angle, but {who}'s motive isn't {x} and it isn't {y}.
    You can't hang {x} on {who} as a motive. Or {y}, either.
  fact.motive.either: |
    The smart money is never wrong, and it says {who}'s motive is either {x} or {y}.
    Three drinks loosen any tongue. That's how I know {who}'s motive is either {x} or {y}.
    I know that look. It means {who}'s motive is {x}, or else {y}.
  fact.shelf.swap: |
    I switched the ones in {x} and {y}. My doctor says I need the exercise.
    I switched the {parcels} in {x} and {y}. In this place you keep your hand in.
    I had a hunch about the {parcels} in {x} and {y}, so I traded them. It was a bad hunch.
    I was after a bottle. What came out of {x} went back in {y}, and vice versa.
    The ones in {x} and {y} changed places. I called the tune.
  fact.check.times: |
    {Obstacle} was going on at {x} and at {y}. Any other quarter hour, no dice.
  fact.check.plan: |
    The fire inspector's file shows {obstacle} in {x} and {y}, and no place else.
  fact.check.liar: |
    Two witnesses carry a card from {obstacle}, and only two: {x} and {y}.
  fact.check.lineup: |
    A tailor who owes Sal says {x} and {y} have {obstacle}, and no others do.
  fact.check.trail: |
    The lab boys got {obstacle} off {x} and {y}, and off nothing else.
  clears.times: |
    The job was pulled at {answer}, when {who} was at {obstacle}. I've had worse alibis from bishops.
    I liked {who} for it, but it was done at {answer}, and {who} was stuck at {obstacle} then.
    Our crook struck at {answer}, when {who} was doing time already, at {obstacle}.
  clears.plan: |
    The hideout was {answer}, which has {obstacle}. {who} would sooner go to the chair than into a room with that.
    Our crook hid in {answer}, and you couldn't get {who} in there with a warrant, not with {obstacle} inside.
    {who} never enters a room with {obstacle}, and that's just what we found in the hideout, {answer}.
  clears.liar: |
    The bribe went to {answer}, who runs with {obstacle}, and {who} never pays that crowd a cent.
    {who} has one scruple: never pay anybody in {obstacle}. {answer}, who took the bribe, is a member.
    Our crook bribed {answer}, a member of {obstacle}. {who} pays none of them, so if it was {who}, I'm a debutante.
  clears.lineup: |
    Our crook wore {answer}, which has {obstacle}. {who} wouldn't be buried in a thing like that.
    I had {who} measured for the disguise, {answer}. But it has {obstacle}, and {who} wears nothing that does.
    {who} never wears anything with {obstacle}, and the disguise was {answer}, which has just that. Send the tailor flowers.
  clears.trail: |
    The job was done with {answer}, which has {obstacle} on it. {who} never touches the stuff, and gets a clean break for once.
    {who} would touch most things in this town, but nothing with {obstacle} on it. That includes {answer}, which did the job.
    Our crook used {answer}, and there's {obstacle} on it. {who} won't touch that, and so won't need a lawyer.
