# A village show, today. The voice is the parish newsletter's, which says "we" and names no names.
id: village
title: The Little Dunnock Show
theme: { primary: "#c2543a", accent: "#ffd76a", background: "#16120c", headingFont: Playfair Display }
terms:
  outfits: |
    costumes
    carrot suits
    gnome suits
  garment: |
    costume
    carrot suit
    gnome suit

cast:
  - id: marjorie
    name: Marjorie Thring
    role: committee chair
    about: |
      Has chaired the committee since 1994, when she was asked to hold the clipboard for a moment.
      Welcomes all suggestions, and has a box for them, in her garage.
      Is married to a Mr Thring, who comes under Matters Arising.
      Once ruled a thunderstorm out of order. It went to Great Dunnock.
      Believes in delegating, and will stand behind you until it is done her way.
      Sends Christmas cards with action points.
    confessions: |
      I move that I did it. Is there a seconder, or must I do that myself as well?
      Yes, it was me. You will notice that it was the one thing this year that ran to schedule.
      I did it, and I shall be setting up an inquiry. I am willing to chair it.
      The chair is guilty. The chair would like to sit down.
      Of course I did it myself. Have you ever tried getting volunteers?
      It was me. I shall take questions, but not very far.
    secrets:
      - oddity: Marjorie Thring has been seen in the next village, in dark glasses.
        truth: Marjorie goes to Great Dunnock to use their better post office.
      - oddity: Marjorie Thring has a sealed letter in her handbag, marked 'When the time comes'.
        truth: Marjorie's letter is her resignation. She brings it out whenever she is losing a vote.
      - oddity: Marjorie Thring is typing up the minutes of a meeting that has not happened.
        truth: Marjorie always writes the minutes first. She finds that it keeps the discussion on track.
      - oddity: A neighbour reports Marjorie Thring burning a clipboard.
        truth: Marjorie's clipboard had reached the end of its life. She felt that it would have wanted a Viking funeral.
      - oddity: Marjorie Thring has been buying green ink, and using her left hand.
        truth: Marjorie writes the green letters from 'Disgusted of Mill Lane'. She has had no proper opposition since 2006, and has to provide it.
    manner: |
      Through the chair, please. {fact}
      {fact} That has been minuted.
      {fact} Any other business?
      Point of order. {fact}
      Next on the agenda. {fact}
      {fact} All in favour? Carried.
      Evidence requires a quorum. Fortunately, I am one. {fact}
      {fact} Kindly initial each page.
      You are hereby co-opted to the Listening Subcommittee. {fact}
      {fact} Follow-up questions had to be in by May.
    excuses:
      times: |
        I was at {obstacle} from opening remarks to close. It would not have happened otherwise.
        I attended {obstacle} from start to finish. I have proposed that I be thanked.
        I did not leave {obstacle} for one moment. People start having ideas.
      plan: |
        I always send my apologies to a room with {obstacle}, and stay out. There was a motion, and I carried it.
        I do not enter any room with {obstacle}. The meeting comes out to me.
        I never set foot in a room with {obstacle}. It is a standing order, so I stand outside.
      liar: |
        No payment of mine is ever approved for anyone in {obstacle}. They formed without consulting me.
        I have never paid a member of {obstacle}. Their letters are acknowledged, and composted.
        Any claim on my purse from a member of {obstacle} is always refused. They may appeal, to me.
      lineup: |
        My wearing anything with {obstacle} is out of the question. It undermines the chair.
        I never wear anything with {obstacle}. The person who suggested it has since moved away.
        Under no circumstances do I wear anything with {obstacle}. I have a navy suit for having fun in.
      trail: |
        Items with {obstacle} on them are never handled by the chair. There is a subcommittee for that.
        I never touch anything with {obstacle} on it. My hands are full, with the reins.
        I handle nothing with {obstacle} on it. Like the accounts, I am spotless and not open to inspection.
  - id: bev
    name: Reverend Bev
    role: vicar
    about: |
      Has six parishes and a motorbike, and forgives people before they have quite finished.
      Has got Evensong down to nineteen minutes, and thinks there is more in it.
      Has blessed a combine harvester, a phone mast and, by mistake, a bailiff.
      Is given cake at every house, and has come to see it as her martyrdom.
      Preaches to a congregation of five, all in the back row.
      Can get from any subject to the organ fund in two moves.
    confessions: |
      It was me. Goodness, it's draughty on this side of a confession.
      I did it. I've already told my employer, but He'd seen.
      Dearly beloved, it was the vicar. That should fill a few pews on Sunday.
      Guilty. I've forgiven you lot so often, I was rather hoping I'd built up some points.
      I did it, and I went through all ten commandments first. It isn't mentioned by name.
      Yes, I'm the lost sheep. Any fine may be paid straight into the organ fund.
    secrets:
      - oddity: Reverend Bev has been carrying something long into the vestry, wrapped in a surplice.
        truth: The long thing in the vestry is the vicar's new bass guitar.
      - oddity: Reverend Bev has had three brown envelopes from the police.
        truth: The vicar was photographed doing ninety between a christening and a funeral. She is using it as her Christmas card.
      - oddity: Reverend Bev has a wire running up inside her collar.
        truth: The vicar's wire is for the football. It explains the hallelujah at Mr Platt's funeral.
      - oddity: Reverend Bev has been up on the church roof with a sack.
        truth: The vicar has been putting lead on the roof. She thought that it would make a change.
      - oddity: Reverend Bev has something written on her wrist, and checks it whenever she meets anybody.
        truth: The vicar has six parishes, and her wrist says which one this is.
    manner: |
      Bless you for asking. {fact}
      {fact} That's gospel, and on a weekday.
      {fact} I usually take twenty minutes to say that much.
      Hand on heart. {fact}
      Dearly beloved, I'm double-parked. {fact}
      {fact} Here endeth the statement.
      No need to kneel, it's me doing the telling. {fact}
      {fact} The plate is on its way round.
      I'd best get this right, as my employer hears every word. {fact}
      {fact} An amen would be nice.
    excuses:
      times: |
        I was at {obstacle} from the first hymn to the blessing, so to speak.
        I was at {obstacle} from beginning to end. I understand eternity much better now.
        I stayed for the whole of {obstacle}. Once a vicar's been spotted, that's that.
      plan: |
        Lead me not into a room with {obstacle}, for I never go in. I bless it from the corridor.
        I never enter a room with {obstacle}. The Lord is everywhere, so I needn't be.
        I don't set foot in rooms with {obstacle}. Angels fear to tread, and they can hover.
      liar: |
        I love everyone in {obstacle}, as instructed, but I never give them anything.
        I never pay anyone in {obstacle}. Their reward is in heaven, and they can collect it there.
        Not a penny of mine goes to anyone in {obstacle}. It's more blessed to give, but I'm blessed enough.
      lineup: |
        I never wear anything with {obstacle}, and I'll wear most things. You've seen Easter.
        I never put on anything with {obstacle}. It's bound to be in Leviticus.
        I can't wear anything with {obstacle}. Even the saints stopped at hair shirts.
      trail: |
        I never lay hands on anything with {obstacle} on it. I have to hold people's babies.
        I touch nothing with {obstacle} on it. It's nice to have one temptation I'm good at.
        If a thing has {obstacle} on it, I never pick it up. I pass by on the other side.
  - id: len
    name: Len Gudgeon
    role: leek grower
    about: |
      Sleeps on his allotment in August, with a torch.
      Has come second fourteen times, and remembers the weather on each occasion.
      Prays for rain, on his own plot only.
      Missed his own honeymoon, as frost was forecast.
      Knows every slug by sight, and knew their parents.
      Wish him good morning, and he will want to know who told you.
    confessions: |
      Aye, it was me. Let me be the one to tell the leeks.
      I did it. All those years of coming second, and this is what I get picked for.
      It was me, and I thought I'd buried it deep. Everything comes up in this soil.
      I did it. If I'm put away, my leeks want water twice a day, and not from my brother.
      All right, it was me. Forty years I've fought pests, and now look.
      I'm not saying it was me. It was, but I'm not saying.
    secrets:
      - oddity: Len Gudgeon has been buying tights, in quantity, and paying cash.
        truth: Len puts the tights on his leeks. It keeps them pale.
      - oddity: Len Gudgeon has been heard murmuring in the dark, in what may be Italian.
        truth: Len sings opera to his leeks. They do best on Puccini.
      - oddity: At tea, Len Gudgeon slipped something off his plate and into his hat.
        truth: Len can't stand leeks. He only grows them to upset his brother.
      - oddity: Len Gudgeon has taken to pushing a pram, and will not let anybody look in.
        truth: Len takes his best leek out for the air. Two people have said that it has his nose.
      - oddity: Len Gudgeon's electricity bill has come to the attention of the police.
        truth: The police did raid Len's loft, and it was leeks. They have asked for some seed.
    manner: |
      I'll say this and no more. {fact}
      {fact} Nobody asked questions in 1976.
      {fact} Plant that, and see what comes up.
      I'm not one to talk. {fact}
      You didn't get this from me. {fact}
      {fact} That's all you'll dig out of me.
      If it's for the paper, Gudgeon has a D in it. {fact}
      {fact} Home grown, that, and I'll want it judged fairly.
      So long as it's not leeks you're asking about, I'll talk. {fact}
      {fact} Nothing flowery. I do veg.
    excuses:
      times: |
        I was at {obstacle} beginning to end, and me with watering to do.
        I was planted at {obstacle} from start to finish. Any longer and I'd have gone to seed.
        I stayed at {obstacle} the whole way through. Turn your back here, and somebody wins something.
      plan: |
        You'll not get me in a room with {obstacle}. Never you mind why.
        I never go in a room with {obstacle}. I'd come out with blight, and it'd spread.
        If a room's got {obstacle}, I stay outside. I know bait when I see it.
      liar: |
        Nobody in {obstacle} gets anything off me. My brother speaks well of them.
        I've never paid anyone in {obstacle}. They're like mint. Encourage one, and they're everywhere.
        Not a bean has anyone in {obstacle} had off me. And I've had gluts.
      lineup: |
        You'll not get me into anything with {obstacle}. The slugs would laugh.
        I've never worn a thing with {obstacle}. Clothes want pockets and a bit of string.
        I don't put on anything with {obstacle}. This jacket's just starting to rot down nicely.
      trail: |
        I'll not lay a hand on anything with {obstacle} on it. That's how you get leek rust.
        I don't touch anything with {obstacle} on it. Took me forty years to get this dirt right.
        I never handle a thing with {obstacle} on it. The leeks would ask where I'd been.
  - id: saffron
    name: Saffron Pike
    role: yoga teacher
    about: |
      Moved here for the stillness, and has started seven groups.
      Has let go of all anger, mostly at parish meetings.
      Can put a foot behind her head, and will if the conversation flags.
      Teaches freedom from material things. Mats are extra.
      Hugs for four seconds longer than you had planned.
      Used to be Cleopatra, and is being very good about the buses.
    confessions: |
      I did it, and I just want to thank you all for being part of my journey.
      It was me. I'd blame a past life, but it was very much this one.
      Yes, I did it, and I've forgiven myself. I'd invite you all to catch up.
      It was me. Oh, that's amazing, my hip's just released.
      I did it. This is the first position I've not been able to get out of gracefully.
      Breathe in, everybody, and hold. It was me. And breathe out.
    secrets:
      - oddity: Saffron Pike was seen behind the bottle bank, looking furtive and chewing.
        truth: What Saffron had behind the bottle bank was a sausage roll.
      - oddity: Terrible screams have been coming from Saffron Pike's car, with the windows up.
        truth: Saffron screams in the car for ten minutes before each class. That is where the calm comes from.
      - oddity: A stranger has greeted Saffron Pike as 'Sergeant', and been hurried away.
        truth: Saffron did twelve years as a drill sergeant. It is why nobody dares to stop relaxing.
      - oddity: Saffron Pike stayed in one position for three hours on Tuesday, and would not say why.
        truth: Saffron was stuck. The class thought that it was the best session yet.
      - oddity: Saffron Pike has been filling small bottles at the garage's outside tap.
        truth: Saffron's Himalayan water comes from the garage, which is on a bit of a hill.
    manner: |
      Breathe in, and make a little space for my answer. {fact}
      {fact} And release the pencil. Lovely listening.
      {fact} Now breathe that in through the left nostril.
      I just want to share something. {fact}
      The universe would like you to know this. {fact}
      {fact} Just sit with that.
      I'll stay upside down, so the memories run to my head. {fact}
      {fact} Oh, my aura's so much clearer for saying it.
      I'm going to speak from the pelvis. {fact}
      {fact} Namaste. That's twelve pounds.
    excuses:
      times: |
        I stayed with {obstacle} from the first breath to the last. I was really, fully present.
        I was at {obstacle} from beginning to end. I didn't even leave my body.
        I stayed at {obstacle} the whole time, holding space. People kept asking me to hold less.
      plan: |
        I can never share a room with {obstacle}. The energy is all corners.
        I never enter a room with {obstacle}. My inner child lies down and kicks.
        I don't go into rooms with {obstacle}. I've set a boundary, and luckily it's where the door is.
      liar: |
        I never give anything to anyone in {obstacle}. I send them light.
        I never pay anyone in {obstacle}. Money would only cheapen what we don't have.
        Not a penny of my abundance ever flows to anyone in {obstacle}. They're all such Capricorns.
      lineup: |
        My body always says no to wearing anything with {obstacle}. It blocks at least two chakras.
        I never wear anything with {obstacle}. I like clothes that could be made into a tea.
        I can't put on anything with {obstacle}. My third eye starts watering.
      trail: |
        I release anything with {obstacle} on it, without ever touching it. I've been tested, by a crystal.
        I never touch anything with {obstacle} on it. People don't realise, it's full of molecules.
        I don't lay a finger on anything with {obstacle} on it. I've only just been gonged.
  - id: giles
    name: Giles Fanshawe
    role: weekender
    about: |
      Does something with other people's pensions. His wellingtons have never been wet.
      Fell in love with the real countryside, and has complained about the cockerel.
      Lives at the Old Dairy, and thinks it a shame that one can't get milk here.
      Is passionate about the village shop, and means to go in.
      Has let his lawn go wild. It takes three gardeners.
      Owns a hand-forged Swedish axe, and leans it on the logs when they are delivered.
    confessions: |
      Look, hands up, it was me. Who does one make the cheque out to?
      I did it. Extraordinary, in the City one gets a bonus.
      Yes, it was me. Does this mean that I'll be described as a local man?
      I did it, and with my own hands. I've got a blister, if anyone would like to see.
      Mistakes were made, and, drilling down, by me. I'm guilty, going forward.
      It was me. I'd ring my lawyer, but one only gets a signal on top of the war memorial.
    secrets:
      - oddity: Giles Fanshawe has been rubbing something into the side of his car.
        truth: Giles buys his mud online.
      - oddity: Giles Fanshawe has been paying a local man in cash, and telling him to keep his mouth shut.
        truth: Giles pays a man to call him by his first name in the pub.
      - oddity: Giles Fanshawe has been taking a two-mile detour to avoid one particular gate.
        truth: There is a cow behind the gate that Giles avoids. He had not realised that they came so large.
      - oddity: The paper boy saw Giles Fanshawe at dawn, putting something under his hens.
        truth: Giles brings the eggs down from London. His hens are all cockerels.
      - oddity: An elderly woman waved at Giles Fanshawe, and he crossed the road.
        truth: The woman who waved is Giles's nan. He was born behind the chip shop, and his name is Gary.
    manner: |
      Look, cards on the table. {fact}
      {fact} My first time as a witness. Marvellously rustic.
      {fact} I'd have emailed it, if you people had a signal.
      I speak as a local. {fact}
      Just to get us all on the same page. {fact}
      {fact} You simply don't get this in Fulham.
      Zurich, I'll ring you back, I'm being interrogated. {fact}
      {fact} Past helpfulness is no guide to future performance.
      Ooh arr, as I believe one says. {fact}
      {fact} Do have your people go over it with my people.
    excuses:
      times: |
        I did the whole of {obstacle}. So authentic. One couldn't get out.
        I stayed at {obstacle} from start to finish. I kept thinking that there'd be canapés.
        One was at {obstacle} for the duration. I hate to think what that would have cost a client.
      plan: |
        I never go into a room with {obstacle}. We had ours knocked through.
        One never sets foot in a room with {obstacle}. One waits to be upgraded.
        I don't go into rooms with {obstacle}, full stop. Very happy to dial in.
      liar: |
        One simply never pays anyone in {obstacle}. They objected to my gates.
        I've never paid anybody in {obstacle}. I assumed that they came with the view.
        Nobody in {obstacle} ever sees my money. To be fair, nor does the Treasury.
      lineup: |
        I simply couldn't wear a thing with {obstacle}. I'm really more of a gilet person.
        I never wear anything with {obstacle}. I mentioned it to my tailor, and he had to sit down.
        Nothing I put on ever has {obstacle}. It would fight with the red trousers.
      trail: |
        One never handles a thing with {obstacle} on it. We have a marvellous little man for that.
        I never touch a thing with {obstacle} on it. The steering wheel's suede.
        I don't lay a hand on anything with {obstacle} on it. My role is really more strategic.
  - id: pat
    name: Postie Pat
    role: postwoman
    about: |
      Never reads the postcards, and thinks that you were very wise about Tenerife.
      Wears shorts all year, and knows your results before you do.
      Can tell what is in a parcel by dropping it.
      Thinks of us all by house number, and finds the evens friendlier.
      Has seen the whole village in its dressing gown.
      Once delivered a letter addressed to "Him with the ears". He was hurt.
    confessions: |
      It was me. Give it here, I'll sign for it.
      I did it. First bit of news I've ever kept to myself, and it nearly killed me.
      Right name, right address. I did it, and I can't even pretend I'm out.
      Yes, it was me. I did mean to own up, but I sent it second class.
      I did it. The dogs were right about me all along.
      It was me, and I'm sorry. You can all write to me, and see how long it takes.
    secrets:
      - oddity: Postie Pat has one parcel that she has been taking round for a month.
        truth: Pat's parcel is her lunch box. It stops people chatting.
      - oddity: Postie Pat has been seen with a kettle and somebody else's envelope.
        truth: Pat steams open the Major's love letters and corrects the spelling. The wedding is in May.
      - oddity: Postie Pat has been leaving something wrapped in paper at number nine, with no stamp on it.
        truth: Pat pays the terrier at number nine a sausage a week. It has just gone up to two.
      - oddity: Postie Pat has been practising other people's handwriting.
        truth: Pat forges birthday cards, so that nobody on her round goes without. Some nephews would be surprised at how thoughtful they are.
      - oddity: A doorbell camera shows Postie Pat creeping up a garden path in her socks.
        truth: Pat holds the county record for leaving a 'Sorry we missed you' card while people are in.
    manner: |
      Can't stop. {fact}
      {fact} Sign here to say you've been told.
      {fact} There, delivered, and hardly bent.
      It's all round the village anyway. {fact}
      Word of mouth, is it? That's doing me out of a stamp. {fact}
      {fact} If you'd been out, I'd have left it under the mat.
      Makes a change from bringing bills. {fact}
      {fact} I only bring the news, I don't write it.
      I usually shout this sort of thing through the letterbox. {fact}
      {fact} You'd have waited a week for that by post.
    excuses:
      times: |
        I was at {obstacle} the whole time, from first post to last.
        I was at {obstacle} from start to finish. Nobody came to collect me.
        I never left {obstacle} till it was over. So that's what waiting in is like.
      plan: |
        A room with {obstacle} is one I never step into. I push a card under the door.
        I never go in a room with {obstacle}. As far as I'm concerned, there's no such address.
        If a room's got {obstacle}, I stay out. I'll lob things in, if they're fragile.
      liar: |
        Nothing from me ever gets delivered to anyone in {obstacle}. Not one of them uses the postcode.
        I've never paid anyone in {obstacle}. I've not even told them it's in the post.
        Nobody in {obstacle} gets a penny off me. They've all got letterboxes at ankle height.
      lineup: |
        If it comes with {obstacle}, I never wear it. Dogs take it personally.
        I never wear anything with {obstacle}. I'd count as excess packaging.
        You couldn't get me into anything with {obstacle}. Head office couldn't get me into trousers.
      trail: |
        I never handle anything with {obstacle} on it. It's on the prohibited list.
        I don't touch anything with {obstacle} on it. It'd be in Aberdeen by morning.
        If it's got {obstacle} on it, I never pick it up. Try the depot, alternate Thursdays.
  - id: dai
    name: Dai Probert
    role: pub landlord
    about: |
      Runs the Ferret and Trumpet, and has barred everybody at least once.
      Keeps a warm welcome, somewhere in the back.
      Serves food between twelve and five past.
      Answers every online review, in person, at the reviewer's house.
      Advertises a real fire, and stands in front of it.
      Knows what every regular drinks, and still makes them say it.
    confessions: |
      It was me. Now haven't you all got homes to go to?
      I did it, and anyone who forgives me is barred.
      Aye, it was me. Put it on my slate.
      I did it. There'll be a drink on the house, one, with straws for everybody.
      Guilty. What is prison, anyway? Small room, bad food, no visitors: I've been trying to run a place like that for years.
      It was me. All these years of hearing your troubles, and who's going to pour me one?
    secrets:
      - oddity: A light has been burning in Dai Probert's cellar at three in the morning.
        truth: The light in Dai's cellar is the signal box of a model railway.
      - oddity: Dai Probert has been turning one photograph to the wall whenever a stranger comes in.
        truth: The photograph is of Dai winning Friendliest Landlord, 1998. He says that he was ill.
      - oddity: Dai Probert has been standing outside his own pub, looking in at the window.
        truth: Dai lost his temper and barred himself. He is back on Monday, if he apologises.
      - oddity: After closing time, Dai Probert scrapes at the beams of his pub with a fork.
        truth: The Ferret and Trumpet dates from 1974. Dai does the woodworm himself.
      - oddity: Dai Probert keeps a sealed envelope behind the bar, and sweats when anyone mentions capitals.
        truth: Dai's envelope says that it is Canberra, not Sydney. He barred a whole quiz team over that.
    manner: |
      Now then. {fact}
      {fact} And that's not the beer talking.
      {fact} Any more answers, and you buy something.
      I'll tell you for nothing. {fact}
      Last orders, so listen. {fact}
      {fact} Argue, and you're barred.
      Delighted to be asked. Can't you tell from the face? {fact}
      {fact} Full measure, no froth.
      One answer, then you stop wearing out my stool. {fact}
      {fact} That's the most I've said to a customer since Easter.
    excuses:
      times: |
        I was at {obstacle} from opening time to chucking out.
        I was at {obstacle} the whole time. People enjoying themselves, and nothing I could do.
        I stayed at {obstacle} from the first sip to the dregs. Flat, I thought.
      plan: |
        A room with {obstacle} never gets my custom, not one step. I've barred the room.
        I don't set foot in a room with {obstacle}. If I want to be miserable, I've got premises.
        You'll never get me in a room with {obstacle}. Next thing, it's got ambience.
      liar: |
        I'll take from anyone in {obstacle}, but I never pay them. Eight of them, one lime and soda.
        I've never paid anyone in {obstacle}. For them, my wallet's shut for refurbishment.
        Nobody in {obstacle} sees a penny of mine. They pushed two tables together.
      lineup: |
        Catch me in anything with {obstacle}? You never will. This isn't a wine bar.
        I never wear anything with {obstacle}. Somebody might think I was fun.
        I don't put on anything with {obstacle}. I don't put on the heating, either.
      trail: |
        If it's got {obstacle} on it, I don't touch it. Kills the head on a pint.
        Anything with {obstacle} on it, I never pick up. It can wait, like the customers.
        I touch nothing with {obstacle} on it. I've my one star for hygiene to think of.
  - id: ivy
    name: Ivy Noakes
    role: oldest resident
    about: |
      Is a hundred and one, and puts it down to spite.
      Has had her card from the Palace, and corrected it.
      Is deaf on whichever side you are asking from.
      Remembers us all as babies, and sees no improvement.
      Says that every Christmas is her last, and expects a present to match.
      Has a scooter, and right of way.
    confessions: |
      Of course I did it. Go on, give me life.
      It was me, and I'm glad somebody thought I was up to it.
      I did it. I was going to save that for my deathbed, and now I've nothing prepared.
      Yes, it was me. You've missed the other six, but it's a start.
      I'm a confused old lady and I don't know where I am. Oh, all right, I did it.
      I did it, and there's nobody left alive who's allowed to tell me off. I do miss them.
    secrets:
      - oddity: Ivy Noakes has been timing herself from the bus shelter to the hall.
        truth: Ivy has had her scooter tuned.
      - oddity: Ivy Noakes spent the morning ticking off names in the churchyard.
        truth: Ivy was checking off her class at school. She has now come top.
      - oddity: Ivy Noakes has offered the registrar a fruit cake to lose a page.
        truth: Ivy is only ninety-eight. She wanted her card from the Palace while she could still complain about it.
      - oddity: Ivy Noakes has told four different people, in confidence, that they are in her will.
        truth: Ivy has no will, but her heirs have been mowing her lawn since 1988.
      - oddity: A man from the government has been to see Ivy Noakes, and left walking backwards.
        truth: Ivy did something in the Cold War, and may still not say what. They come to check that she has not.
    manner: |
      Speak up. No, I'll speak. {fact}
      {fact} Your grandmother would have got that down quicker.
      {fact} I've buried better detectives than you.
      I've still got my wits, you know. {fact}
      I'll be quick, at my age. {fact}
      {fact} I've given evidence before, and the questions were better.
      Stand where I can disapprove of you while I talk. {fact}
      {fact} Suck on that. It'll last longer than a humbug.
      Put that mirror away. I hadn't died, I was remembering. {fact}
      {fact} If those are my last words, I shall be livid.
    excuses:
      times: |
        I saw {obstacle} in, and I saw it out, and never budged. Somebody had put my brake on.
        I stayed at {obstacle} from first to last. You can't complain properly if you miss bits.
        I was there for every minute of {obstacle}, and I haven't that many.
      plan: |
        I've never been in a room with {obstacle}, and look how long I've lasted.
        I don't go into rooms with {obstacle}. At my age, you think about where you'll be found.
        I was brought up never to enter a room with {obstacle}, and I never have. That's how girls get talked about.
      liar: |
        Nobody in {obstacle} gets a thing of mine. I'm taking it all with me.
        I've never paid anyone in {obstacle}, not in new money and not in the proper sort.
        I don't pay people from {obstacle}. I look confused until they go away.
      lineup: |
        A hundred years, and I've never worn a thing with {obstacle}. I didn't for the King.
        I never wear anything with {obstacle}. It wouldn't go over the five vests.
        Nothing with {obstacle} goes on me, ever. The undertaker has been told.
      trail: |
        I've not touched a thing with {obstacle} on it in all my days. That's what took Edna, at ninety-nine.
        I won't lay a finger on anything with {obstacle} on it. I need that finger for wagging.
        If there's {obstacle} on a thing, I never touch it. I was against the stuff when it first came out.
  - id: kyle
    name: Kyle Dobbs
    role: young farmer
    about: |
      Can reverse a trailer through anything, and has.
      Is why you were late, at twelve miles an hour.
      Greets you by lifting one finger from the wheel. For him, this is gushing.
      Can tell two hundred sheep apart, but not his cousins.
      Has three breakfasts, and is peckish by eight.
      Went to London once, and thought it a waste of good grazing.
    confessions: |
      Yeah, it was me. Does Mum have to know?
      I did it. I'd make a run for it, but I came on the tractor.
      It was me. Told the cows already, and they just looked at me.
      Yeah, I did it. In prison, is it true you get to lie in till seven?
      Me, yeah, I did it. I can back a trailer out of anything, but not this.
      It was me, sorry. That's the speech, I practised it.
    secrets:
      - oddity: Kyle Dobbs has washed. His mother cannot account for it.
        truth: Kyle washed because he has met somebody from the vet's.
      - oddity: Kyle Dobbs has a notebook that he sits on when anybody comes near.
        truth: Kyle writes sonnets. He is stuck for a rhyme for slurry.
      - oddity: Kyle Dobbs told his father that number 58 had been dealt with, and would not meet his eye.
        truth: Number 58 is a bullock. He is living in Kyle's caravan, and likes the snooker.
      - oddity: Kyle Dobbs has been out in the wheat at night, with a plank and a rope.
        truth: Kyle was trying to write 'Sorry about your fence'. Experts have come from Glastonbury.
      - oddity: The bus driver spotted Kyle Dobbs in a lay-by, taking something out of a carton and looking round.
        truth: Kyle prefers oat milk. He does not want the cows to hear it from somebody else.
    manner: |
      Yeah, so. {fact}
      {fact} So there you go.
      {fact} Is that enough words? I've left a cow running.
      Not being funny. {fact}
      Dunno if it helps. {fact}
      {fact} Came out straighter than I plough, that.
      I'd swear to this, only you don't want this hand on a Bible. {fact}
      {fact} Mum said just tell them and don't mumble.
      Speak? Oh, me. Thought you meant the dog. {fact}
      {fact} Phew. Sheep never ask me stuff.
    excuses:
      times: |
        I was stuck at {obstacle} the whole time. I was blocking everyone in.
        I was at {obstacle} start to finish. Didn't know how you say you're going.
        Never left {obstacle}, the whole way through. Found something to lean on.
      plan: |
        I don't go in rooms with {obstacle}. Just don't. It's weird.
        If a room's got {obstacle}, I stay out. Give me a bull any day.
        You can't get me in a room with {obstacle}. Not even if you rattle a bucket.
      liar: |
        Anyone in {obstacle} gets nothing off me. They leave gates open.
        I've never paid anyone in {obstacle}. I'm saving up for a tyre.
        I don't pay people from {obstacle}. One of them beeped at me.
      lineup: |
        Stuff with {obstacle}, I just don't wear. The lads would have it on a T-shirt.
        I never wear stuff with {obstacle}. It'd get caught in the baler, and then so would I.
        Can't wear anything with {obstacle}. Mum says the washing machine's suffered enough.
      trail: |
        Can't touch anything with {obstacle} on it. Bit awkward, on a farm.
        I never touch stuff with {obstacle} on it. And I've had my arm in a cow.
        If it's got {obstacle} on it, I don't pick it up. Not even with the forklift.
  - id: anand
    name: Dr Anand
    role: retired dentist
    about: |
      Still asks people questions only when their mouths are full.
      Never forgets a face, once it is open.
      Offers guests something pink, and is startled when they swallow.
      Has friends wait in the porch, with a very old magazine.
      Visits the cake stall as others visit a battlefield.
      Says "See you in six months" to everyone, including the cat.
    confessions: |
      Ah, that is the one, you have found the nerve. I did it.
      It was me. I have been biting it back all day, and that is so bad for the enamel.
      I did it. I told myself that nobody would feel a thing, but I always say that.
      Yes, it was me. It is much better out, and may I keep it in a little jar?
      I am guilty. I shall see you all in six months, with good behaviour.
      I did it. So this is how it feels in the chair, and I never once said sorry.
    secrets:
      - oddity: Dr Anand keeps passing small paper bags over a hedge.
        truth: Dr Anand's paper bags hold fudge. He makes it himself, and is ashamed.
      - oddity: Dr Anand has a drawer full of plaster casts, labelled with the names of his neighbours.
        truth: Dr Anand knows people only by their teeth. He revises from the casts before parties.
      - oddity: Dr Anand has had six letters marked 'Final reminder', and has hidden them all.
        truth: Dr Anand has been ignoring reminders from his own dentist. He knows what goes on in those places.
      - oddity: Dr Anand has been seen leaving a house by night, with a pocket full of coins.
        truth: Dr Anand covers for the tooth fairy. He leaves fifty pence and a note about brushing.
      - oddity: A high whining noise comes from Dr Anand's shed, followed by a sigh.
        truth: Dr Anand misses the work. Every garden gnome in his road now has perfect teeth.
    manner: |
      Open wide. The notebook, I mean. {fact}
      {fact} There, I have spat it out, and without a basin.
      {fact} How odd to be the one with my mouth open.
      You probe very gently. Did you train? {fact}
      My patients could never answer, for the cotton wool. Hear how clearly I manage. {fact}
      {fact} I think I was very brave. Do witnesses get a sticker?
      Would you mind lying back? I am not used to addressing people upright. {fact}
      {fact} No chewing on that for an hour.
      The tooth, and the whole tooth. {fact}
      {fact} You got that out of me in one piece, root and all.
    excuses:
      times: |
        I sat through all of {obstacle}, without anaesthetic.
        I was at {obstacle} from start to finish. Nobody offered me a rinse.
        I never left {obstacle} until it was over. It would have taken forceps.
      plan: |
        No room with {obstacle} ever gets a visit from me. It does not even get a reminder card.
        I never enter a room with {obstacle}. I stay well outside, as I did for the X-rays.
        Nothing will get me into a room with {obstacle}. We all have one exposed nerve.
      liar: |
        No member of {obstacle} is ever paid by me. They all told me that they flossed.
        Nobody in {obstacle} has ever got a penny out of me. It would be like pulling teeth, and I have retired.
        I do not pay members of {obstacle}. They smile nicely enough, but there is decay at the back.
      lineup: |
        I cannot bear to wear anything with {obstacle}, and never do. It sets my teeth on edge, and I would know.
        I never wear anything with {obstacle}. I frighten children quite enough as it is.
        I cannot put on anything with {obstacle}. I know a bad fit, having charged for so many.
      trail: |
        Not even in gloves do I touch a thing with {obstacle} on it. These fingers have been in the best mouths in the county.
        I never pick up a thing with {obstacle} on it. I just look, and say 'Oh dear' very softly.
        I do not touch anything with {obstacle} on it. Whoever owns it should have brushed twice a day.
  - id: clive
    name: Clive Mudge
    role: morris dancer
    about: |
      Jingles slightly even in plain clothes. Is writing a history of the bypass.
      Is an authority on the village pump, and can be avoided by the back lane.
      Takes his own tankard everywhere, including to give blood.
      Is hit on the knuckles every May Day, and regards it as heritage.
      Welcomes cold callers, several of whom have asked to be taken off his list.
      Has traced the Mudges back to 1540, and can prove that none of them did anything.
    confessions: |
      It was me. Five centuries of Mudges, and at last one of us has done something.
      I did it, and my confession falls naturally into seven parts. Has anybody a projector?
      Guilty, from the Old English gylt. By which I mean that I did it.
      Yes, I did it. Good heavens, you're all listening.
      It was me. I shall go quietly, or as quietly as the bells allow.
      I did it. If it is done again next year, it will technically be a tradition.
    secrets:
      - oddity: Clive Mudge has been creeping about with socks tied round his shins.
        truth: Clive practises early, and the socks are to muffle his bells.
      - oddity: Clive Mudge has been lying in a ditch with binoculars, writing down number plates.
        truth: Clive was waiting for the millionth car on the bypass. He had made it a cake.
      - oddity: Clive Mudge turns pale whenever anybody mentions the ancient Dunnock Stick Dance.
        truth: Clive invented the ancient Stick Dance in 1987. There was a wasp.
      - oddity: Clive Mudge has been photographed in town with no bells on, in tight trousers.
        truth: Clive goes to salsa. He still takes his stick.
      - oddity: Clive Mudge has been borrowing the same book from the library under several names.
        truth: The book that Clive keeps borrowing is his own. It is now so much in demand that the library has ordered another.
    manner: |
      Now, this is interesting. {fact}
      {fact} There's a longer version, with a coach trip.
      {fact} You may cite me. I have a preferred format.
      Let me be precise. {fact}
      I'll skip the Romans. {fact}
      {fact} I do have slides.
      Somebody has actually asked me something! Shut the door, quickly. {fact}
      {fact} I shall spare you the footnotes, until later.
      Shut your eyes if you like. Most people do. {fact}
      {fact} I can also do that as a dance.
    excuses:
      times: |
        I was at {obstacle} throughout, and can take you through it in real time.
        I was present for the whole of {obstacle}. At the end I had more of a comment than a question.
        I did not miss a second of {obstacle}. Curiously, I had plenty of space around me.
      plan: |
        I have made it a rule never to enter a room with {obstacle}. There are three reasons, and the first goes back to 1640.
        I never enter a room with {obstacle}. I wait outside. Everybody has to come out eventually.
        At no time do I enter a room with {obstacle}. I'm told that such rooms are very popular.
      liar: |
        There is no record of my ever paying anyone in {obstacle}, because I never have. They left my talk at the interval. The first interval.
        I have never paid a member of {obstacle}. You may inspect my accounts, with commentary.
        Nobody in {obstacle} gets a penny from me. They referred to my art as skipping.
      lineup: |
        At no point have I worn anything with {obstacle}. It isn't traditional. I'd look ridiculous.
        I never wear anything with {obstacle}. It would draw the eye from my calves.
        I cannot put on anything with {obstacle}. I have explained why in several shops, one of which is still open.
      trail: |
        I am on record as never touching anything with {obstacle} on it. It gets into the hankies.
        I never handle anything with {obstacle} on it. It takes the bells down a semitone.
        I touch nothing with {obstacle} on it. You're the first to ask, so I'll begin with my childhood.
  - id: tamsin
    name: Tamsin Oduya
    role: Brownie leader
    about: |
      Can silence thirty children by raising one hand. It also works on the council.
      Carries a whistle, a plaster and a spare of whatever you have forgotten.
      Cannot see an empty yoghurt pot without making plans for it.
      Often starts counting to three, and has never needed the three.
      Knows forty songs with actions, and is prepared to use them.
      Camps in all weathers, each of which she describes as "brightening up".
    confessions: |
      Hands up who did it. Yes, that's my hand.
      It was me. I've let the village down, I've let the Brownies down, and I've let myself down.
      I did it, and I'm going to go and sit over there until I'm ready to join in nicely.
      I'm going to count to three, and then the culprit will own up. One, two, oh, it was me.
      Yes, I did it. Please let me tell the girls myself, there's a song about saying sorry.
      It was me. I've packed a small bag for prison, and everything has a name tape.
    secrets:
      - oddity: Tamsin Oduya has a map of the village with five crosses on it.
        truth: Tamsin's map shows where she has mislaid Brownies. All were returned.
      - oddity: Tamsin Oduya has been buying firelighters, two villages away.
        truth: Tamsin has never once lit a fire with two sticks. The Brownies know, and are being nice about it.
      - oddity: Tamsin Oduya vanished for two days last month, and says that it was nothing.
        truth: Tamsin's Brownies have all passed their knots badge. She was found on the Wednesday.
      - oddity: Small figures have been seen reporting to Tamsin Oduya, and melting away.
        truth: Tamsin's Brownies have been following the investigation on all fours. It is for their Tracking badge.
      - oddity: Tamsin Oduya has been sewing something into the lining of her coat.
        truth: Tamsin awards herself badges. The latest is Did Not Say What I Thought.
    manner: |
      Fingers on lips, please. {fact}
      {fact} That's what you get for asking nicely, with your hand up.
      {fact} Shall we all say it back, so it goes in?
      Let's all listen carefully. {fact}
      Everybody cross-legged? Then I'll begin. {fact}
      {fact} There's a badge for this, you know.
      I have the talking owl, so it's me. {fact}
      {fact} Now share that with your partner, and no snatching.
      Gum out, please. Nobody can chew and take evidence. {fact}
      {fact} See, girls? That's how we help a detective.
    excuses:
      times: |
        I was at {obstacle} from start to finish, counting heads.
        I never left {obstacle} till it was over. If you stay in one place, a grown-up will find you.
        I was at {obstacle} from beginning to end, and I didn't once ask if it was nearly finished.
      plan: |
        Rooms with {obstacle} are out of bounds for me, always. I've done the risk assessment.
        I never go into a room with {obstacle}. Not even if all my friends are doing it.
        I don't set foot in rooms with {obstacle}. Nobody has signed my permission slip.
      liar: |
        People in {obstacle} get no treats from me, and no pay. They know what they did, and they're going to think about it.
        I never pay anyone in {obstacle}. I'm not cross with them, just disappointed.
        Nobody in {obstacle} gets a penny from me. I'd have to bring enough for everyone.
      lineup: |
        We never put on things with {obstacle}. We don't, do we? No.
        I never wear anything with {obstacle}. A grown woman called Brown Owl has to draw the line somewhere.
        Nothing with {obstacle} ever goes on me. Is it waterproof? Is it sensible? Well, then.
      trail: |
        Anything with {obstacle} on it, I leave strictly alone. We look with our eyes.
        I never touch anything with {obstacle} on it. There aren't enough wet wipes in the world.
        I don't pick up things with {obstacle} on them. Hands up who knows where they've been.

incidents:
  - death-of-a-marrow
  - sinking-of-the-sponge
  - cup-that-cheers
  - fixing-of-the-raffle
  - ferrets-at-large
  - very-rude-hedge
  - scarecrow-affair
  - sticky-end
  - bouncy-castle-falls
  - for-whom-the-bell-doesnt
  - ducks-away
  - sheep-of-another-colour
  - before-its-time
motives:
  - { id: revenge, name: revenge }
  - { id: love, name: love }
  - { id: promised-favour, name: a promised favour }
  - { id: bet, name: a bet }
  - { id: envy, name: envy }
  - { id: exhaustion, name: exhaustion }
  - { id: house-prices, name: the price of houses }
  - { id: family-feud, name: a family feud }
outfits:
  - outline: M37 37a13 13 0 1 0 26 0a13 13 0 1 0-26 0M45 35v2M55 35v2M38 50q-14 12-14 30q0 18 26 18t26-18q0-18-14-30z
    fill: "#f0d9b0"
    drawn:
      - - { name: long ears, path: M43 26q-10-24-2-24t7 22zM57 26q10-24 2-24t-7 22z, fill: "#f4b6c2" }
        - { name: round ears, path: M27 22a8 8 0 1 0 16 0a8 8 0 1 0-16 0M57 22a8 8 0 1 0 16 0a8 8 0 1 0-16 0, fill: "#8a5a36" }
        - { name: antlers, path: M44 25L33 5M39 16l-12-1M37 12l5-8M56 25L67 5M61 16l12-1M63 12l-5-8, fill: "none" }
      - - { name: a heart on the front, path: M50 89L37 75a7 7 0 0 1 13-7a7 7 0 0 1 13 7z, fill: "#d6453d" }
        - { name: a diamond on the front, path: M50 59l12 16-12 16-12-16z, fill: "#3f7fc2" }
        - { name: a cross on the front, path: M46 62h8v9h9v8h-9v9h-8v-9h-9v-8h9z, fill: "#4f9a4a" }
    headings: [Costume, Tail, Collar]
    listed:
      - - { name: a bushy tail, label: bushy }
        - { name: a curly tail, label: curly }
        - { name: a stumpy tail, label: stumpy }
      - - { name: a velvet collar, label: velvet }
        - { name: a studded collar, label: studded }
        - { name: a flea collar, label: flea }
  - outline: M27 40q0-10 23-10t23 10q-3 30-23 58q-20-28-23-58zM43 38v3M57 38v3M55 46q-5 4-10 0M29 51L15 61M71 51l14 10M41 84l-7 13M34 97h-7M59 84l7 13M66 97h7
    fill: "#f2a04e"
    drawn:
      - - { name: three leaves on top, path: M50 30q-11-15 0-28q11 13 0 28zM47 30q-20-2-26-20q20 2 26 20zM53 30q20-2 26-20q-20 2-26 20z, fill: "#4f9a4a" }
        - { name: a flag on top, path: M48 30V3h27v15H48z, fill: "#d6453d" }
        - { name: a snail on top, path: M31 29l11-6h18v-8h8v9q0 5-5 5zM61 15l-2-8M67 15l4-8M35 13a11 11 0 1 1 22 0a11 11 0 1 1-22 0M46 14a2 2 0 1 1 4 0a5 5 0 1 1-10 0a6 6 0 0 1 8-6, fill: "#c9a66b" }
      - - { name: a bow tie, path: M50 62L36 54v16zM50 62l14-8v16z, fill: "#3f7fc2" }
        - { name: three buttons, path: M46 58a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M46 69a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M46 80a4 4 0 1 0 8 0a4 4 0 1 0 -8 0, fill: "#7a4fa3" }
        - { name: a belt, path: M30 61h14v8H33zM56 61h14l-3 8H56zM44 58h12v14H44zM50 65h6, fill: "#8a5a36" }
    headings: [Suit, Shoes, Stain]
    listed:
      - - { name: rubber boots, label: boots }
        - { name: wooden clogs, label: clogs }
        - { name: open sandals, label: sandals }
      - - { name: a ketchup stain, label: ketchup }
        - { name: a coffee stain, label: coffee }
        - { name: an ink stain, label: ink }
  - outline: M27 32h26v12q0 14-13 26q-13-12-13-26zM35 37v2M45 37v2M53 44q-7 4-13 0q-6 4-13 0M28 51q-13 10-12 33h48q0-6-1-11l14-1v-8l-17-3q-3-6-8-10q-3 11-12 19q-9-8-12-19zM24 84v7q-10 0-10 7h23V84zM56 84v7q10 0 10 7H43V84z
    fill: "#a9cbe8"
    drawn:
      - - { name: a pointed hat, path: M24 32L40 2l16 30z, fill: "#d6453d" }
        - { name: a toadstool hat, path: M15 32q2-22 25-22t25 22zM25 24a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M37 18a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M49 24a3 3 0 1 0 6 0a3 3 0 1 0 -6 0, fill: "#e8b04a" }
        - { name: a top hat, path: M20 32v-5h9V5h22v22h9v5zM29 21h22, fill: "#7a6f8f" }
      - - { name: a fishing rod, path: M72 76L78 24zM78 24l13 7zM91 31v25zM91 56q-11 11 0 21l-6 8h12l-6-8q11-10 0-21z, fill: "#f2a04e" }
        - { name: an umbrella, path: M60 52q1-18 19-18t19 18zM79 34v-5M79 52v28zM79 80l-2 4zM77 84h-4zM73 84l-2-4z, fill: "#4f9a4a" }
        - { name: a ladder, path: M77 30v68M94 30v68M77 38h17M77 51h17M77 64h17M77 77h17M77 90h17, fill: "none" }
    headings: [Suit, Patch, Socks]
    listed:
      - - { name: a tartan patch, label: tartan }
        - { name: a corduroy patch, label: corduroy }
        - { name: a leather patch, label: leather }
      - - { name: striped socks, label: striped }
        - { name: frilly socks, label: frilly }
        - { name: polka dot socks, label: polka dot }

statements:
  - { title: Voice notes in the village chat, type: chat }
  - { title: Overheard in the tea queue, type: transcript }
  - { title: Minutes of an emergency meeting, type: document }
  - { title: In the surgery waiting room, type: transcript }
  - { title: Taken down on the backs of raffle tickets, type: note }
  - { title: Said to the editor's face, type: transcript }
  - { title: Pub talk as chalked up by the dartboard, type: chalkboard }
  - { title: Neighbourhood Watch report, type: report }
  - { title: Voice notes in the other chat, type: chat }
  - { title: Heard at the bottle bank, type: report }
  - { title: "Said over the show loudspeaker, in turn", type: transcript }
  - { title: Gathered at the egg stall, type: note }
  - { title: Collected from door to door, type: document }
  - { title: Heard at the bus stop, type: transcript }
  - { title: Heard in the shop, type: note }
  - { title: Statements taken in the church porch, type: transcript }
  - { title: Dictated for the comments book, type: document }
  - { title: Messages on our machine, type: log }
  - { title: Statements taken over scones, type: transcript }
  - { title: Minuted on a paper plate, type: note }
  - { title: Statements taken on the village green, type: transcript }
  - { title: While folding tablecloths, type: report }
  - { title: Taken down at the mobile library, type: document }
  - { title: Said while stacking chairs, type: document }
  - { title: A round of questions at the hairdresser's, type: transcript }
  - { title: Told to our work experience boy, type: report }
  - { title: Our reporter asks around, type: transcript }
  - { title: What our readers have told us, type: report }
  - { title: Taken down in our best shorthand, type: document }

records:
  - { title: Mrs Banerjee's index cards, type: note }
  - { title: Verified for the parish records, type: document }
  - { title: "Checked, and checked again", type: report }
  - { title: From the reference shelf, type: document }
  - { title: Confirmed by the parish clerk, type: note }
  - { title: Our own investigations, type: report }
  - { title: Facts passed for printing, type: document }
  - { title: We are reliably informed, type: report }
  - { title: Minuted without objection, type: document }
  - { title: Pinned to the noticeboard, type: note }
  - { title: "Not gossip, for once", type: report }
  - { title: Inside a seed catalogue, type: note }
  - { title: No correction will be necessary, type: document }
  - { title: Gleaned on our bicycle, type: report }
  - { title: Even the committee agrees, type: document }
  - { title: Established over a scone, type: note }
  - { title: For readers who have asked, type: report }
  - { title: Home-grown facts, type: note }
  - { title: Weighed on the judges' scales, type: report }
  - { title: A supplement to this month's issue, type: document }

lists:
  times: |
    5:00
    5:15
    5:30
    5:45
    6:00
    6:15
    6:30
    6:45
    7:00
    7:15
    7:30
    7:45
    8:00

lines:
  dateline: |
    **{title}.** From the Little Dunnock Newsletter, in place of the bin dates.
    **{title}.** From the Little Dunnock Newsletter. The crossword is held over.
    **{title}.** From the Little Dunnock Newsletter, which does not normally do extras.
    **{title}.** From the Little Dunnock Newsletter. Please pass on when read.
    **{title}.** From the Little Dunnock Newsletter, with apologies for the staples.
    **{title}.** From the Little Dunnock Newsletter. Nature Notes will return.
    **{title}.** From the Little Dunnock Newsletter, ahead of the pothole report.
    **{title}.** From the Little Dunnock Newsletter, printed in green until the black comes.
    **{title}.** From the Little Dunnock Newsletter, now also available pinned to a tree.
    **{title}.** From the Little Dunnock Newsletter, continued from the back page.
  summons: |
    The police have given us a reference number. We have therefore turned to Mrs Banerjee of the mobile library, who has never failed to get a book back. {A} and {B} have kindly agreed to help, or were at any rate present.
    Mrs Banerjee has parked the mobile library across the only road out. She has deputised {A} and {B}, who between them owe four pounds twenty in fines.
    Enquiries are in the hands of Mrs Banerjee, who stamps our library books and so knows what we are all capable of. Our thanks to {A} and {B} for doing the actual walking about.
    There was uproar, until somebody leaned out of the mobile library and said "Shh". Mrs Banerjee is now in charge of the case. {A} and {B} were slowest to look away.
    Mrs Banerjee has finished reshelving Crime, and feels that she could do better. She has borrowed {A} and {B} for three weeks, and stamped them.
    A working party has been formed to find the culprit. It meets in the mobile library, where Mrs Banerjee will be the party, and {A} and {B} will do the working.
    Our police officer is shared with fifteen villages, and it is not our week. Mrs Banerjee has declared the culprit overdue, and has sent {A} and {B} a library reminder to come and help.
    {A} and {B} only went to return a book. Mrs Banerjee looked at the date, looked at them, and said that they could work it off by helping her to catch the culprit.
    {A} and {B} have drawn the short straws, and are to assist Mrs Banerjee of the mobile library. The long straw got a ham.
    Mrs Banerjee has turned the sign on the mobile library to "Back in ten minutes", and gone to solve the case. She expects {A} and {B} to have her back in nine.
  key: |
    {rank} Key to Dunnock
  outfit: |
    {garment} {n}
  pigeonhole: |
    bay {n}
  paper.outfits-drawn: |
    The carnival {outfits}, from the programme
    The {outfits}, from the colouring competition
    The {outfits}, from our archive
    The {outfits}, as worked on a cushion
    The {outfits}, from the souvenir tea towel
    Our artist's impression of the {outfits}
    Last year's parade of {outfits}
    The {outfits}, as drawn by Class Three
    From the carnival poster
    Designs for the new church window
  outfits.caption: |
    Each is all in one piece, with the head attached.
    The heads have been sewn on ever since one of them rolled away.
    All are one size, which has yet to meet anybody.
    Each is lent out whole. We have learned our lesson.
    They were last washed for the Jubilee. We forget which.
    Readers are asked not to feed or water the {outfits}.
    Any resemblance to members of the committee is unintended.
    Head and body go together, which is more than we can say for the council.
    Our artist has done his best, and asks for no letters.
    We print them without comment, which has not been easy.
  paper.outfits-listed: |
    Carnival cupboard inventory
    The dry cleaner's remarks
    The {outfits}, as declared to the insurers
    Notes from the sewing circle
    What the jumble sale turned down
    Labels on the costume rail
    The fancy dress judge's notes
    Complaints from previous wearers
    The {outfits}, as advertised for hire
    Findings of the Moth Subcommittee
  failure: |
    We should like to apologise to the person named in our last edition, who has cancelled their subscription. Mrs Banerjee has renewed the case for another three weeks.
  fact.times.gap: |
    After {x} there was {gap} until {y}, which is just time for a sit-down.
  fact.times.watch: |
    I was folding programmes by {passage} from {x} right up to the end of {y}, and nobody went past.
  fact.rooms.next: |
    I helped paint the place. Behind the {way} wall of {y} is {x}.
  fact.earshot.near: |
    The culprit tripped over something and said a word, just the other side of the wall from me.
  fact.hands.swap: |
    {y} and I stopped for a chat, and went off with each other's {parcels}.
    {y} and I were chased by the same goose, and picked up each other's {parcels} afterwards.
    I swapped {parcels} with {y}, who had taken a fancy to mine.
    {y} and I both said "No, let me", and ended up with each other's {parcels}.
    We passed our {parcels} over the stile, {y} and I, and each got the other's.
    Somebody in a tabard told {y} and me to exchange {parcels}, so we did.
  fact.lineup.lacks: |
    It pushed in front of me for the toilets, and it didn't have {x}.
    My dog had hold of that figure for a bit, and it didn't have {x}.
  fact.liar.before: |
    {x} had already heard all the gossip by the time {y} turned up.
    {y} got there after {x}, having been stuck behind some sheep.
    {x} was already there, and tutting, when {y} came in.
  fact.motive.one-of: |
    I hate to name names, but {motive} is either {x}'s motive or {y}'s.
  fact.motive.neither: |
    I feed the cat there, so I know that {who}'s motive isn't {x}, or {y} either.
    {who}'s motive is neither {x} nor {y}, whatever they say at the bus stop.
  fact.motive.either: |
    They were saying in the shop that {who}'s motive is {x} or {y}, and the shop is never wrong.
    You learn a lot from people's recycling. {who}'s motive is either {x} or {y}.
    I'm very fond of {who}, whose motive, I'm sorry to say, is {x} or else {y}.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. That's how we had them last year.
    A pigeon got in. By the time it left, I'd exchanged the ones in {x} and {y}.
    I switched the ones in {x} and {y}, so as to look busy.
    I only meant to dust underneath, but the ones in {x} and {y} went back in each other's places.
    The rota said to swap the {parcels} in {x} and {y}. It may have been an old rota.
  fact.check.times: |
    The steward's sheet has {obstacle} in progress at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    Visitors will find {obstacle} in {x} and {y} only.
  fact.check.liar: |
    We congratulate {x} and {y}, the only witnesses to belong to {obstacle}.
  fact.check.lineup: |
    The sewing circle reports that {x} and {y} are the only {outfits} with {obstacle}.
  fact.check.trail: |
    Readers are warned of {obstacle} on {x} and {y}, and on nothing else.
  clears.times: |
    It was done at {answer}, when {who} was out on loan to {obstacle}.
    At {answer}, the time of the crime, {who} was at {obstacle}: a dull chapter, but a true one.
    The culprit struck at {answer}, when {who} was at {obstacle}, and not even in Romance is anybody in two places.
  clears.plan: |
    The culprit hid in {answer}, which has {obstacle}, and the idea of {who} entering such a room belongs under Fantasy.
    The hiding place was {answer}, which has {obstacle}, so {who} would have stayed outside and written to the council.
    {who} never enters a room with {obstacle}, and so was not the one hiding in {answer}, whatever the blurb may say.
  clears.liar: |
    The bribe went to {answer}, who belongs to {obstacle}, and {who} pays none of them, for reasons that run to three volumes.
    {answer}, who took the bribe, is in {obstacle}, and {who} would sooner pay a library fine than pay any of them.
    {who} never pays anybody in {obstacle}, so to have bribed our liar, {answer}, who is a member, would be out of character.
  clears.lineup: |
    The culprit wore {answer}, which has {obstacle}, and {who} is never issued in that sort of jacket.
    {who} wears nothing with {obstacle}, and would have returned the culprit's disguise, {answer}, unopened.
    The careful reader will recall that the disguise, {answer}, has {obstacle}, and acquit {who}, who never wears such a thing.
  clears.trail: |
    The culprit borrowed {answer}, already marked with {obstacle}, and {who} touches nothing in that condition.
    It was done with {answer}, and a footnote clears {who}, who would never touch the {obstacle} on it.
    I have seen {who} refuse to touch a book over a trace of {obstacle}, and there is plenty on {answer}, which the culprit used.
