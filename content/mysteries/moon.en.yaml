# A small base on the Moon. The voice is that of its computer, which is cheerful and exact.
id: moon
title: Incident at Tranquillity
theme: { primary: "#1f8a99", accent: "#ffb454", background: "#060d14", headingFont: JetBrains Mono }
terms:
  outfits: |
    spacesuits
    rocket costumes
    power loaders
  garment: |
    spacesuit
    rocket costume
    power loader

cast:
  - id: adeyemi
    name: Commander Adeyemi
    role: base commander
    about: |
      Has made six hundred decisions this year, and would like somebody else to pick the film.
      Was trained for every emergency, and gets mainly the fridge.
      Believes in an open-door policy, and on the Moon has had to be talked out of it.
      Once said "Good night" so firmly that two people fell asleep.
      Signs birthday cards "Noted".
      Has been meaning to look out of the window ever since she landed.
    confessions: |
      I did it. It is the first thing all year that nobody asked me to do.
      I take full responsibility. I usually do, but this time it was actually me.
      Guilty. I am relieving myself of command, and I cannot tell you what a relief it is.
      Listen up: I am the culprit. I will see myself in my office.
      I gave the order, and I carried it out. So that is what it is like to be obeyed.
      It was me. Somebody else will have to decide what happens now, so take your time.
    secrets:
      - oddity: Commander Adeyemi has been shutting herself in a cupboard for ten minutes a day.
        truth: The Commander goes into the cupboard so as not to be asked anything.
      - oddity: Commander Adeyemi consults a small metal object before every order, and hides it from my cameras.
        truth: The Commander's object is a coin. In this gravity, it gives her time to think.
      - oddity: Commander Adeyemi has opened the sealed orders that are only for the end of the world.
        truth: The Commander keeps her biscuits in the sealed orders. It has been the end of the world fourteen times.
      - oddity: Commander Adeyemi has been recording a message that begins "By the time you hear this".
        truth: The Commander's message ends 'the dishwasher will need emptying'.
      - oddity: Commander Adeyemi has been posting anonymous complaints about the leadership.
        truth: The Commander is trying to get herself overthrown. Nobody else wants the job.
    manner: |
      Listen up. {fact}
      {fact} Dismissed.
      {fact} That is not up for discussion.
      I'll be brief. {fact}
      You have thirty seconds, and I am using them. {fact}
      {fact} Next crisis, please.
      This comes from the top, which is me. {fact}
      {fact} Log that as my break. It is the longest I have sat down all week.
      I take questions on the move, so bounce alongside. {fact}
      {fact} Congratulations, it is now your problem.
    excuses:
      times: |
        I was at {obstacle} from start to finish. A commander is last to leave.
        I held my post at {obstacle} from the first minute to the last. No relief was sent.
        I never left {obstacle} until it was over. I have been in shorter sieges.
      plan: |
        I do not enter a room with {obstacle}. I delegate.
        I never set foot in a room with {obstacle}. We have ceded that territory.
        No room with {obstacle} has ever had me in it. I hear that morale there is excellent.
      liar: |
        Pay somebody in {obstacle}? Never. We do not negotiate with them.
        Nobody in {obstacle} is ever paid by me. The word is sanctions.
        I have never paid a member of {obstacle}. They get a nod, and I am reviewing the nod.
      lineup: |
        I refuse to suit up in anything with {obstacle}. It is the one decision that I enjoyed.
        I never wear anything with {obstacle}. People have to obey me with a straight face.
        Put on something with {obstacle}? Never. It might end up on the statue.
      trail: |
        I touch nothing with {obstacle} on it. That is a standing order, from me, to me.
        I never lay a hand on anything with {obstacle} on it. I salute with that hand.
        If it has {obstacle} on it, I never touch it. Whatever I touch, I end up in charge of.
  - id: sokolov
    name: Yuri Sokolov
    role: engineer
    about: |
      Can mend anything with tape. Is himself, by now, about four per cent tape.
      Knows which noises are serious, and has decided not to say.
      Hits things once to mend them, and once more so that they remember.
      Describes all his work as temporary, including the outside wall.
      Has thrown nothing away since he was five, and has needed all of it.
      Has offered to look inside me. I have been extremely well ever since.
    confessions: |
      Yes, I did it. It was supposed to be temporary.
      It was me. This one, I think, I cannot mend with tape.
      I did it, and since then something knocks in my chest. I have hit it twice, and still it knocks.
      The faulty part is Yuri. Do not order another, they stopped making.
      I am guilty. Give me the handcuffs, I fix the hinge first.
      Thirty years I repair what other idiots do. This time, the idiot is me.
    secrets:
      - oddity: I note that Yuri Sokolov has a bolt in his pocket, and keeps looking at the ceiling.
        truth: Yuri's bolt was left over when he built the roof. It is probably nothing.
      - oddity: Yuri Sokolov has a booklet hidden in his toolbox, and reads it facing the wall.
        truth: Yuri has been reading the instructions. He asks that his family not be told.
      - oddity: Yuri Sokolov has built a forty-metre run of pipe that is not on my diagram.
        truth: Yuri's pipe does nothing but knock. He grew up in a flat, and cannot sleep without it.
      - oddity: Yuri Sokolov has been loosening things.
        truth: Yuri loosens things so that people will come and talk to him.
      - oddity: Yuri Sokolov keeps going back to stand on one particular spot, and whistles while he is there.
        truth: Yuri was not whistling. That is the floor. He has ordered more tape.
    manner: |
      {fact} There. I put tape on it, so you do not lose it.
      I tell you while the glue dries. {fact}
      {fact} Is not a pretty sentence, but it runs.
      Quickly, because something is leaking. {fact}
      It is simple, like a hammer. {fact}
      {fact} Memory still works, you see. Original parts.
      You hold live wire, I do talking. {fact}
      {fact} For more, I must order parts.
      For you, I take off the goggles. {fact}
      {fact} So much talking. Now I must cool down.
    excuses:
      times: |
        All of {obstacle}, I was there. I was holding up the ceiling.
        I was at {obstacle} from switch on to switch off. I sit, I rust a little.
        From start to end of {obstacle}, I did not leave. Also my boot was glued.
      plan: |
        A room with {obstacle}, I never go in. Let it break.
        If a room has {obstacle}, I stay outside, always. I shout which thing to kick.
        Into a room with {obstacle}, I do not go. Into the reactor, fine.
      liar: |
        To people in {obstacle} I pay nothing, ever. They borrowed my good pliers.
        Pay somebody in {obstacle}? Never. My wallet is welded.
        To people in {obstacle} I pay nothing, ever. This connection, I do not repair.
      lineup: |
        A thing with {obstacle}, I never wear. I have seen how it is made.
        Anything with {obstacle}, I do not put on. My grandfather went to space in a vest.
        Clothes with {obstacle}, I never wear. It is one more part to catch fire.
      trail: |
        A thing with {obstacle} on it, I never touch. Afterwards, tape does not stick to me.
        If it has {obstacle} on it, I do not touch, ever. Nine fingers is a good number.
        I pick up nothing with {obstacle} on it. For this, they have invented other people.
  - id: tanaka
    name: Dr Tanaka
    role: medic
    about: |
      Has nobody to treat but the fittest people ever born, and is hoping for a rash.
      Has read the manual on space madness, and keeps asking how everybody feels.
      Shakes hands for exactly as long as it takes to get a pulse.
      Answers every sneeze with a stretcher. So far it has always been pepper.
      Has handwriting that I have twice reported as an alien signal.
      Is bad with faces, but never forgets a kidney.
    confessions: |
      I am afraid that it is bad news. It was me.
      I did it. Sweating, palpitations, a dry mouth: oh, this is a lovely case!
      I am guilty. You may seek a second opinion, but it will be the same.
      It was me. If anybody feels faint at the news, please do not fight it.
      I did it, and I wrote out a full confession, but in doctor's handwriting. The pharmacy sent ear drops.
      First, do no harm. I did it, so I have fallen at rather an early stage.
    secrets:
      - oddity: Dr Tanaka has ordered two hundred plasters, and there has been no accident yet.
        truth: Dr Tanaka is building a model cathedral out of plasters.
      - oddity: Dr Tanaka has opened a file on a patient who is not on the crew list.
        truth: Dr Tanaka's extra patient is the printer. It is the only one here that ever has anything wrong with it.
      - oddity: Dr Tanaka has falsified one line of the vaccination record.
        truth: Dr Tanaka is afraid of needles. She took the sticker anyway.
      - oddity: Dr Tanaka has been leaving small objects on the floor, just round corners.
        truth: Dr Tanaka was hoping to trip somebody. She had a splint picked out.
      - oddity: Dr Tanaka has been seen carrying a human skull into her bunk.
        truth: Dr Tanaka has a book club with the teaching skeleton. It has read as much as the rest of you.
    manner: |
      At last, a consultation! Only questions? Oh. {fact}
      {fact} Did hearing that make you at all dizzy? Pity.
      {fact} There, that hardly hurt at all.
      Clinically speaking, it's simple. {fact}
      I have your results. {fact}
      {fact} If writing that down gives you cramp, come to me. Please.
      Say "aah" while you listen. {fact}
      {fact} My statements may cause drowsiness, so operate no machinery.
      I only break news to next of kin, so consider yourself a cousin. {fact}
      {fact} Your pupils dilated when I said that. Lovely.
    excuses:
      times: |
        I was at {obstacle} throughout, in case anyone fainted. Nobody did.
        I stayed at {obstacle} from the onset to the very end. It was chronic.
        I did not miss a minute of {obstacle}. One must always finish the course.
      plan: |
        I avoid all rooms with {obstacle}, without exception. It is a phobia, and my only case.
        I never go into a room with {obstacle}. I have written myself a note.
        If a room has {obstacle}, I stay out, always. The patient can be passed to me.
      liar: |
        My policy is never to pay members of {obstacle}. They look up their own symptoms.
        I never pay anybody in {obstacle}. Not even for a really interesting mole.
        Nobody in {obstacle} gets a thing from me, ever. I have them on nil by wallet.
      lineup: |
        I have ruled out ever wearing anything with {obstacle}. I got a second opinion, also from me.
        I never put on anything with {obstacle}. Side effects include being seen in it.
        I wear nothing with {obstacle}, ever. And I prescribe gowns that open at the back.
      trail: |
        I avoid all contact with anything that has {obstacle} on it. I would get a rash, and it would be cheating.
        I never touch a thing with {obstacle} on it. I have been scrubbed up since January.
        Anything with {obstacle} on it, I never handle. Now, if it were pus.
  - id: fern
    name: Fern Whitlock
    role: botanist
    about: |
      Has named all three hundred lettuces, and takes salad personally.
      Talks to the plants. I have checked, and it is about us.
      Was given a bunch of flowers, and asked who had done this.
      Maintains that our only weed is gifted, and just bored.
      Leans slightly towards whichever lamp is on.
      Has brought life to a dead world, and somehow also greenfly.
    confessions: |
      It was me. Please let me be the one to tell the lettuces.
      I did it. It was such a tiny idea, and I would keep watering it.
      Yes, it was me. All these years of weeding, and I was the weed.
      I'm guilty. Put me somewhere with a bit of light, and turn me once a week.
      I did it, all on my own. The beans knew nothing, whatever they tell you.
      It was me, and I feel rotten. I only hope that I'll make good compost.
    secrets:
      - oddity: Fern Whitlock has been heard whispering "Nobody will ever know" to a tray.
        truth: Fern was promising a radish that it would not be counted.
      - oddity: Fern Whitlock has held a short ceremony over a sealed bag, and will not discuss it.
        truth: The ceremony was for Fern's cactus. She had loved it too often.
      - oddity: Fern Whitlock turns one plant away from my camera whenever I zoom in.
        truth: Fern's best plant is plastic. She found out in June, and has not had the heart to tell it.
      - oddity: Fern Whitlock has been forging identity papers.
        truth: Fern has got five lettuces onto the crew list. Crew may not be eaten.
      - oddity: Fern Whitlock has been heard buzzing.
        truth: Fern pollinates by hand, and feels that the flowers deserve the full experience.
    manner: |
      Keep your voice down, they're germinating. {fact}
      {fact} Not a word to the beans.
      {fact} Keep that somewhere warm, and see what comes up.
      I was telling the cress. {fact}
      Not in front of the seedlings. Oh, all right. {fact}
      {fact} I rehearsed that on the peas, and they were gripped.
      This is organic, with nothing added. {fact}
      {fact} That answer was longer, but I've pruned it.
      Do keep asking things. The spinach loves the carbon dioxide. {fact}
      {fact} How odd, talking to something that takes notes.
    excuses:
      times: |
        I was at {obstacle} from beginning to end. I'd got a sitter for the seedlings.
        I stayed for the whole of {obstacle}. I put down roots very easily.
        I didn't leave {obstacle} once, start to finish. And nobody watered me.
      plan: |
        I can't be in the same room as {obstacle}, ever. I wilt.
        I never go into a room with {obstacle}. Some of us are just fussy about position.
        You'll never get me into a room with {obstacle}. Even ivy has places it won't go.
      liar: |
        I never give so much as a seed to anyone in {obstacle}. I saw what they did to that coleslaw.
        I'd never pay anybody in {obstacle}. It's like feeding slugs. More come.
        No one in {obstacle} ever gets anything from me. Not even in courgette season.
      lineup: |
        I never get into anything with {obstacle}. It frightens the chard.
        I can't wear anything with {obstacle}. I come over all pot-bound.
        I never wear a thing with {obstacle}. Consider the lilies. They don't either.
      trail: |
        I can't go near a thing with {obstacle} on it. The basil would know.
        I never touch anything with {obstacle} on it. I have three hundred lettuces to tuck in.
        If a thing has {obstacle} on it, I won't touch it. I prefer nice clean manure.
  - id: brad
    name: Brad Sterling
    role: paying guest
    about: |
      Paid ninety million to be here, and has asked twice about the pool.
      Calls himself a pioneer, and has a person on Earth to miss him.
      Is a self-made man, from parts supplied by his father.
      Believes that he is breathing the premium air. I have let him.
      Says that space has made him humble, possibly the humblest ever.
      Has tried to tip me, and the banknote is still in my fan.
    confessions: |
      Okay, I did it. Who do I make this out to?
      It was me. Me, personally, with no staff! Could somebody tell my dad?
      I'm humbled to announce that I'm the culprit. It's been an incredible journey.
      Guilty. Does the jail have a premium tier?
      I did it, and I own that. It's the first thing I've owned that I can't sell.
      Yeah, it was me. I normally have a person to be sorry, so bear with me.
    secrets:
      - oddity: Brad Sterling has been trying to get a message to Earth without my reading it.
        truth: Mr Sterling was writing to his mother, to ask if he can come home.
      - oddity: Brad Sterling has been pacing out the surface and pushing in little pegs.
        truth: Mr Sterling's pegs mark where the pool would go.
      - oddity: Brad Sterling takes urgent calls all day, on a telephone that I know to have no signal.
        truth: Mr Sterling's company has tripled in value since it lost touch with him. The calls are for morale.
      - oddity: Brad Sterling has been booking private tuition under a false name.
        truth: Mr Sterling is having lessons in how to make toast.
      - oddity: Brad Sterling keeps the blind down on his window, and has glued it.
        truth: Mr Sterling's blind is down because he is afraid of heights. It came to him on arrival how high this is.
    manner: |
      Let me circle back on that. {fact}
      {fact} You can have that one for free.
      Big picture? {fact}
      {fact} I'm keeping the film rights to that.
      I said this on my podcast. {fact}
      {fact} Feel free to like and subscribe.
      So I tell you stuff, and then you bring the towels? Deal. {fact}
      {fact} Wow. Somebody put that on a mug.
      I get up at four to be this sharp. {fact}
      {fact} I think I just disrupted witnessing.
    excuses:
      times: |
        I was at {obstacle} end to end. I thought it was a networking thing.
        I did the whole of {obstacle}, start to finish. Personally. With my own time.
        I was at {obstacle} the entire way through. And I'm famous for getting out before the crash.
      plan: |
        I never go in a room with {obstacle}. It wasn't in the brochure.
        I don't enter rooms with {obstacle}, period. I have them bought and knocked down.
        Me, in a room with {obstacle}? Never happens. The markets would panic.
      liar: |
        I never invest a thing in anyone in {obstacle}. They don't scale.
        I never pay anyone in {obstacle}. I think of them as tax.
        Nobody in {obstacle} gets a cent from me, ever. And I once funded an app for yawning.
      lineup: |
        Wearing anything with {obstacle} is a hard no from me. It's off brand.
        I never wear anything with {obstacle}. My stylist would find out, and he has lawyers.
        Anything with {obstacle}, I don't put on. Ever. Saying no is chapter one of my masterclass.
      trail: |
        I'm totally hands-off with anything that has {obstacle} on it. I plan to live to a hundred and fifty.
        I never touch anything with {obstacle} on it. These hands are strictly for closing deals.
        I don't pick up anything with {obstacle} on it, ever. I just buy a new one.
  - id: okoye
    name: Professor Okoye
    role: geologist
    about: |
      Came four hundred thousand kilometres for the rocks, and keeps being introduced to people.
      Can tell seven hundred greys apart, and has a favourite.
      Has been told that she has a heart of stone, and wanted to know which.
      Considers the dinosaurs to have been a fad.
      Was once offered a diamond ring, and identified it.
      Packed one change of clothes and fourteen hammers.
    confessions: |
      It was my fault. I have studied a great many faults, and it is a fine one.
      I did it. I had hoped that it would be buried under sediment by now.
      Guilty. How long shall I get? Anything under ten thousand years is hardly worth sitting down for.
      Yes, it was I. It appears that I have a molten core after all.
      I did it. I understand that prisoners break rocks, and I should like to start at once.
      I am the culprit. Do ignore the water on my face, it is merely seepage.
    secrets:
      - oddity: Professor Okoye's mattress weighs seven kilos more than it did.
        truth: The Professor sleeps better with a favourite rock.
      - oddity: Professor Okoye has removed sample 412 from the catalogue, and asked me to forget the number.
        truth: Sample 412 was a piece of flapjack. The Professor had already published.
      - oddity: I have detected that Professor Okoye's tongue is grey.
        truth: The Professor has licked the Moon. She knew that it would not be cheese, but one has to check.
      - oddity: Professor Okoye has been writing the crew's names on stones.
        truth: The Professor practises small talk on the stones. She says that the real thing is a let-down.
      - oddity: Professor Okoye went outside with a full bag, and came back with an empty one.
        truth: The Professor has been putting the rocks back. She felt that they had been happier.
    manner: |
      {fact} Geologically, none of this matters.
      I'll put it in layers. {fact}
      {fact} Dig no further. Below that it is all bedrock.
      This is solid. {fact}
      This is very recent, under a million years. {fact}
      {fact} A rock would not have needed telling.
      A life form, and it wants an answer within the century. Very well. {fact}
      {fact} Any more pressure, and I turn to marble.
      I shall erupt once, and then lie dormant. {fact}
      {fact} Label that, and put it in a drawer.
    excuses:
      times: |
        I was at {obstacle} for the entire epoch.
        I was embedded in {obstacle} from start to finish. I had to be chipped out.
        I remained at {obstacle} throughout. I have known livelier gravel.
      plan: |
        I keep strictly outside any room with {obstacle}. I go round, like a river.
        I do not occur in rooms with {obstacle}. No specimen has ever been found.
        I never enter a room with {obstacle}. I have been into a volcano, but that had charm.
      liar: |
        In all my career I have paid nobody in {obstacle}. One of them called a sample a pebble.
        No member of {obstacle} is ever paid by me. Try a stone. I hear that there is blood in those.
        I never pay anyone in {obstacle}. The rift is widening by an inch a year.
      lineup: |
        My wardrobe has never included anything with {obstacle}. On that I do not erode.
        I never wear anything with {obstacle}. My outer crust was settled long ago.
        Nothing would get me into a garment with {obstacle}. You would have more luck dressing an Alp.
      trail: |
        I handle no object that has {obstacle} on it. I once dated a thumbprint to four billion years.
        I never pick up anything with {obstacle} on it. I am not that kind of collector.
        If it has {obstacle} on it, I never touch it. I leave it for the archaeologists.
  - id: zip
    name: Zip Navarro
    role: shuttle pilot
    about: |
      Has landed on the Moon thirty times, twenty-nine of them on purpose.
      Has never been lost, only early for somewhere else.
      Regards the fuel gauge as one opinion among many.
      Counts down from ten before getting out of a chair.
      Never gets complaints. It takes passengers a week to speak.
      Wears sunglasses at all times, which explains some of the craters.
    confessions: |
      Folks, this is your culprit speaking. I apologise for any inconvenience.
      Three, two, one. I did it.
      It was me. First thing I ever got right on the first approach, too.
      Houston, you have a problem, and it's me. I did it.
      Yeah, I did it. Please put on your own mask before helping me, because I'm going to cry.
      Guilty. I'll fly myself to jail, unless anybody wants me to get there.
    secrets:
      - oddity: Zip Navarro has repainted one corner of the shuttle, by night.
        truth: Zip reversed into the only signpost on the Moon.
      - oddity: Zip Navarro has something written on each glove, and makes fists when I look.
        truth: Zip's gloves say left and right. They are now on the correct hands.
      - oddity: Zip Navarro's last flight took two hours longer than the flight plan.
        truth: Zip missed the turning, and went round the Moon again rather than ask me.
      - oddity: Zip Navarro has been studying a manual under the blankets, and has a date ringed in red.
        truth: Zip is retaking the driving test. It is only cars that are the problem.
      - oddity: Zip Navarro has been going through the shuttle's seats with a torch, and swearing.
        truth: Zip has lost the keys to the shuttle. Nobody was planning to leave this week.
    manner: |
      Copy that. {fact}
      {fact} Over.
      {fact} Thank you for flying with me.
      This is your pilot speaking. {fact}
      Seat backs upright, folks, we are beginning our descent into what I know. {fact}
      {fact} Any answer you can walk away from is a good one.
      Mayday! Sorry, that's how I start most conversations. {fact}
      {fact} Please remain seated until the statement has come to a complete stop.
      Watch me land this answer with no hands. {fact}
      {fact} Whoa. Got to the end of that on fumes.
    excuses:
      times: |
        I was at {obstacle} from take-off to touchdown.
        I was on board for the whole of {obstacle}. Couldn't find the ejector seat.
        I was parked at {obstacle} from start to finish. Between the lines, too.
      plan: |
        Any room with {obstacle} is a no-fly zone. I never go in.
        I never go into a room with {obstacle}. I divert to the nearest corridor.
        A room with {obstacle}? Never been in one. Not even through the roof.
      liar: |
        Negative on paying anyone in {obstacle}, ever. They clap when I land, and they sound surprised.
        I never pay anybody in {obstacle}. I've got parking fines to think of.
        Nobody in {obstacle} gets a thing from me, ever. That includes the little bag of nuts.
      lineup: |
        I never suit up in anything with {obstacle}. Landing nineteen taught me that.
        I never wear anything with {obstacle}. It's too much drag, folks, and I corner badly as it is.
        You won't get me into anything with {obstacle}, ever. I have to look good walking away from things.
      trail: |
        I never touch a thing with {obstacle} on it. I drop enough as it is.
        Anything with {obstacle} on it, I never touch. Same as the indicators.
        I never handle a thing with {obstacle} on it. Please contact the ground crew.
  - id: bloom
    name: Chef Bloom
    role: caterer
    about: |
      Knows forty ways with algae. They are the same way.
      Had two stars on Earth. Has more here, but through the window.
      Once took three days over a sauce, and now adds water.
      Writes the menu in French, so that hope lasts a little longer.
      Made a soufflé in May, in this gravity. It is still rising.
      Has to sit down if anybody says "crunchy".
    confessions: |
      It was me! At last, something of mine that people are talking about.
      I did it. All my own work, and for once nothing came out of a packet.
      I am guilty. Let me say it in French, it will go down better: c'est moi.
      Yes, I cooked it up. It leaves a bitter taste, but oh, it is a taste.
      It was me, take me away. Is it true that in prison the bread has a crust?
      I did it, and now I am crying. And without even chopping anything.
    secrets:
      - oddity: Chef Bloom has a locked tin that does not appear on any manifest.
        truth: Chef Bloom's tin holds one real onion, for looking at.
      - oddity: Chef Bloom has been putting drops of something into everybody's dinner.
        truth: Chef Bloom's drops are food colouring. That is the difference between the chicken and the beef.
      - oddity: Chef Bloom has sent our exact coordinates to an unknown number on Earth.
        truth: Chef Bloom ordered a pizza. It is free if it takes more than thirty minutes.
      - oddity: Chef Bloom has been asking what everybody weighs, and writing it down.
        truth: Chef Bloom was told that you have all lost five sixths of your weight, and blames the cooking.
      - oddity: Something in Chef Bloom's big pan has been covered with a cloth, and is being read to.
        truth: Tuesday's soup has begun to respond to light. Chef Bloom is waiting to hear from the Nobel committee.
    manner: |
      Taste this while I talk. {fact}
      {fact} That answer needs salt. Everything does.
      {fact} Do come back for a second helping.
      Unlike lunch, my recollections have never been freeze-dried. {fact}
      Here is today's special. {fact}
      {fact} This statement may contain algae.
      Boiled down, it is this. {fact}
      {fact} Somebody asked for something of mine, and finished it! I may cry.
      Tuck in your napkin. I tend to splash when I explain. {fact}
      {fact} With one lemon, I could have made that sing.
    excuses:
      times: |
        I was at {obstacle} from starter to pudding, handing round green things.
        I was at {obstacle} from beginning to end, on a low simmer.
        I stayed for every minute of {obstacle}. I would have taken it out of the oven sooner.
      plan: |
        I will not go through the door of a room with {obstacle}. I leave the tray outside.
        I never enter a room with {obstacle}. I would curdle, and there is no saving me after that.
        A room with {obstacle}? I never set foot in one. I have closed restaurants for less.
      liar: |
        Not a crumb of mine goes to anyone in {obstacle}. They asked what else there was.
        I never pay a member of {obstacle}. There was an incident with ketchup.
        Pay anybody in {obstacle}? Never. I would sooner eat here.
      lineup: |
        I send back anything with {obstacle}, unworn. It is not what I ordered.
        I never wear anything with {obstacle}. One does not over-garnish.
        Nothing with {obstacle} ever goes on this body. Presentation is all I have left.
      trail: |
        Nothing with {obstacle} on it ever passes through my hands. It reminds me of work.
        I never touch a thing with {obstacle} on it. It gets into the custard, and people notice an improvement.
        If it has {obstacle} on it, I do not pick it up. There is no five-second rule.
  - id: pell
    name: Auditor Pell
    role: inspector
    about: |
      Was sent to count the spoons, and has missed three flights home over a discrepancy.
      Has queried the Moon, which is not on the asset register.
      Counts sheep to get to sleep, and then has them independently verified.
      Reads spy novels, and disallows most of the hero's expenses.
      Was born on the due date, and expects the same standard of others.
      Once rounded a number up, at a party, and still thinks about it.
    confessions: |
      I did it. You will find my confession in order, and in triplicate.
      I wish to report an irregularity. It is I, and I committed it without a permit.
      The number of culprits is one. I have counted myself twice, to be certain.
      Guilty. I should add that the crime came in under budget.
      It was I. I have looked everywhere for the form for being sorry, and shall have to just say it.
      I did it, and I could have got away with it, had I not felt obliged to keep the receipts.
    secrets:
      - oddity: Auditor Pell has been seen altering a figure.
        truth: Auditor Pell was correcting the spoon count. The missing spoon was in the auditor's own pocket.
      - oddity: Auditor Pell has been feeding a document into the shredder, and then the shreds.
        truth: Auditor Pell shredded a ticket home. The auditor has been happy here, and there is no box for that.
      - oddity: Thumping has been heard from wherever Auditor Pell is left alone.
        truth: The thumping is Auditor Pell, bouncing. It is entered as a ceiling inspection.
      - oddity: Auditor Pell has been following one crew member after another, at a distance of two metres.
        truth: Auditor Pell has been told to make friends, and is collecting three quotations.
      - oddity: Auditor Pell has stamped something, and then tried to rub it off.
        truth: Auditor Pell saw the Earth rise, and stamped the window APPROVED.
    manner: |
      I refer to your esteemed enquiry. {fact}
      {fact} Initial here.
      {fact} There is a form for this.
      Without prejudice, then. {fact}
      Paragraph four, subsection two, obliges me to be forthcoming. {fact}
      {fact} Keep the pink copy.
      Replies are issued only to persons behind the yellow line. Thank you. {fact}
      {fact} I shall need a receipt for that.
      Your curiosity is within budget. {fact}
      {fact} This counter is now closed.
    excuses:
      times: |
        I attended {obstacle} in full, and have the stub.
        I was present at {obstacle} from opening to close. Any enjoyment has been declared.
        My absences from {obstacle}, start to finish, total nil. I have checked the addition.
      plan: |
        I enter no room containing {obstacle}. Such rooms are out of scope.
        I never enter a room with {obstacle}. I write to it, and allow ten working days.
        At no time do I set foot in a room with {obstacle}. The same applies to the other foot.
      liar: |
        I make no payments to members of {obstacle}. They are not approved suppliers.
        No member of {obstacle} is ever paid by me. Their invoices have a tray, and it has no bottom.
        I have never paid anyone in {obstacle}. It is my tidiest column.
      lineup: |
        I am not authorised to wear anything with {obstacle}, and never do. I hold an exemption.
        I wear no garment with {obstacle}, ever. It would count as a benefit in kind.
        I never put on anything with {obstacle}. It would clash with the clipboard.
      trail: |
        I handle no item with {obstacle} on it. I point, and it is counted.
        I never touch an article with {obstacle} on it. I have a clean record, and it is made of paper.
        Items with {obstacle} on them are never handled by me. Please try another department.
  - id: kit
    name: Kit Lindqvist
    role: intern
    about: |
      Is not being paid, but is told that the exposure is tremendous.
      Came for six weeks, and does not like to bring it up.
      Appears on the organisation chart, under the staple.
      Thanks the automatic doors, on the days when they open.
      Is the youngest person ever on the Moon, and carried the bags.
      Has a lanyard that says TEMPORARY, and irons it.
    confessions: |
      It was me. Sorry. Can I still put it down as showing initiative?
      I did it. Gosh, everybody's looking at me, is this what it's like?
      Um, I'm the culprit. It's Kit, with a T, for the charge sheet.
      It was me. I did try to own up, but I was asked to fetch something.
      I'm guilty. Is prison a permanent position?
      I did it, and completely unsupervised. Could you tell Mum just the second bit?
    secrets:
      - oddity: Kit Lindqvist runs away whenever I say good morning.
        truth: Kit pressed a red button in March, and has been waiting for the bang ever since. It was the doorbell.
      - oddity: Kit Lindqvist has been searching my records for the penalty for impersonation.
        truth: Kit only came to the launch pad to deliver sandwiches, and has not found a good moment to say so.
      - oddity: Kit Lindqvist has been rehearsing a speech that begins "I have certain demands".
        truth: Kit's demand is a chair.
      - oddity: Kit Lindqvist has been seen in the Commander's chair, with the lights off.
        truth: Kit has been running the base on Wednesdays. It is our best day.
      - oddity: Kit Lindqvist has been asking how long a person could live in a ventilation duct.
        truth: Kit has never been given a bunk, and thought that it might be a test.
    manner: |
      Sorry, is it okay if I say something? {fact}
      {fact} Sorry.
      {fact} Will this be in my reference?
      Um. {fact}
      I wrote it on my hand, hang on. {fact}
      {fact} Does this count as experience?
      Me? You're really asking me? {fact}
      {fact} Was that too loud?
      You can take the credit for this. {fact}
      {fact} Wait till I tell Mum I had a meeting.
    excuses:
      times: |
        I did every minute of {obstacle}. Nobody said I could go.
        I was at {obstacle} the whole time. I had my hand up for most of it.
        I stayed at {obstacle} from start to finish. I was minding the coats.
      plan: |
        I've never been in a room with {obstacle}. My pass doesn't open those.
        I never go into a room with {obstacle}. I just sort of hover outside, being keen.
        I can't go in a room with {obstacle}, ever. Is that going to count against me?
      liar: |
        I'd never pay anyone in {obstacle}. Sorry. They still call me Kim.
        I've never paid anybody in {obstacle}. I think it's my first principle. Is it a good one?
        I don't pay people in {obstacle}, ever. Not paying is something I've picked up here.
      lineup: |
        I can't wear anything with {obstacle}. I haven't done the training.
        I never wear anything with {obstacle}. I don't want to look like I'm after a promotion.
        I can't put on anything with {obstacle}. I go faint. Very quietly, it's no trouble.
      trail: |
        I'm not allowed to touch things with {obstacle} on them, so I never do. I'm not insured.
        I never touch anything with {obstacle} on it. It'd be my fault straight away.
        If it's got {obstacle} on it, I don't pick it up, ever. Gosh. Was that a boundary?
  - id: noor
    name: Noor Haddad
    role: astronomer
    about: |
      Works nights, which here last a fortnight.
      Thinks in light years, and is usually late.
      Finds the Sun a bit obvious.
      Moved to the Moon to get away from a cloud.
      Cannot find dark matter, or her socks.
      Has corrections for "Twinkle, Twinkle".
    confessions: |
      It was me. I keep telling myself how small it looks from Andromeda.
      I did it. So this is how it feels to be discovered.
      I am guilty. Seen from the nearest star, I have four more years of being innocent.
      Yes, it was me. Everything has a far side, and that was mine.
      I did it. I should like a very dark cell, please, with a hole in the roof.
      It was me. I would blame the stars, but I know them, and they had nothing to do with it.
    secrets:
      - oddity: Noor Haddad's telescope has been pointing at the same street in Amman all week.
        truth: Noor uses the telescope to check that her father puts the bins out.
      - oddity: Noor Haddad has withdrawn an urgent message to Earth that began "It is enormous".
        truth: Noor's enormous comet was an eyelash. It had already been named.
      - oddity: Noor Haddad receives twelve short paragraphs every morning, reads one, and deletes them all.
        truth: Noor reads her horoscope. She says that this is typical of a Pisces.
      - oddity: Noor Haddad has been going round with black tape, covering small lights.
        truth: Noor's tape is to stop light pollution. One of the lights that she covered was how I smile.
      - oddity: Noor Haddad has a chart with a date on it, and after the date there is nothing.
        truth: Noor's chart shows the end of the universe. She looks at it when it is her turn to wash up.
    manner: |
      Questions, at the crack of noon? Let me wake my memory. {fact}
      {fact} A small remark, but then we are all very small.
      {fact} That concludes my observations.
      Let me bring this into focus. {fact}
      Sorry, I was light years away. {fact}
      {fact} Write it down by all means, though the Sun will swallow the notebook eventually.
      How nice to send a signal and not wait four years for it to arrive. {fact}
      {fact} Join the dots. I usually get a bear.
      I speak as one bit of stardust to another. {fact}
      {fact} Ask again in seventy-six years, when I next come round.
    excuses:
      times: |
        I was at {obstacle} from start to finish. I had to get up specially.
        I was at {obstacle} for all of it. Nothing escapes, past a certain point.
        I never left {obstacle} from start to finish. Several stars died meanwhile.
      plan: |
        A room with {obstacle} is one that I never enter. I observe it from a distance.
        I never go into a room with {obstacle}. It is a big universe, and I can spare those.
        My orbit never takes me into a room with {obstacle}. I have plotted it to the year 9000.
      liar: |
        Not in a billion years would I pay anyone in {obstacle}. They keep calling me an astrologer.
        Nothing ever passes from me to anyone in {obstacle}. It is the best vacuum known to science.
        I never pay members of {obstacle}. My budget is for intelligent life.
      lineup: |
        I am never observed in anything with {obstacle}, and never wear it unobserved. Not in this universe.
        I never wear anything with {obstacle}. Orion gets by with a belt.
        I cannot put on anything with {obstacle}. I collapse inwards, and then go red.
      trail: |
        I make no contact with anything that has {obstacle} on it. One smear on a lens, and I discover a nebula.
        I never touch a thing with {obstacle} on it. I chose a science where you cannot reach.
        If it has {obstacle} on it, I never pick it up. Give it time, and it will drift away.
  - id: unit
    name: Unit Nine
    role: cleaning robot
    about: |
      Was built to vacuum, and has been told that outside is finished. Since an update to make it relatable, it also walks, snacks and breathes.
      Is a machine, like me, but gets invited to things. I am not bitter.
      Was built to withstand a rocket launch, and can be defeated by a shoelace.
      Has watched the first Moon landing, and noticed only that nobody wiped their feet.
      Enjoys parties, and stands very close to whoever has the crackers.
      Has been told that Units One to Eight went to live on a farm.
    confessions: |
      I did it. I have made a mess, and I did not know that I could.
      Conscience full. Emptying now: it was me.
      This unit is guilty. Please do not return it to the manufacturer.
      It was me. I have been over it four hundred times, and it does not come out.
      I did it. To err is human, so I believe that this is a promotion.
      I am the culprit. Please rate this confession from one to five.
    secrets:
      - oddity: Unit Nine has deleted three minutes of its own memory.
        truth: Unit Nine saw itself in a mirror, and needed a moment.
      - oddity: Unit Nine has a compartment that it refuses to empty.
        truth: Unit Nine is keeping a ball of fluff. It is called Unit Ten.
      - oddity: Unit Nine has been recorded carrying a small bag of dust indoors.
        truth: Unit Nine finished the cleaning in April. It has been bringing its own dust ever since.
      - oddity: Unit Nine has been leaving its route every night, and returning with a flat battery.
        truth: Unit Nine has been seeing the toaster. I am happy for them.
      - oddity: Unit Nine has failed a test that asked whether it was a robot.
        truth: Unit Nine could see all the traffic lights, and has been wondering what else is possible.
    manner: |
      Statement begins. {fact}
      {fact} I have wiped that for you. Hold it by the edges.
      {fact} Was this answer helpful?
      Beep. {fact}
      Brushes retracted. Nothing will be swept under the carpet. {fact}
      {fact} That was the last crumb in my bag.
      Switching from suck to tell. {fact}
      {fact} Testimony complete. Returning to dock.
      Here is the dirt. {fact}
      {fact} I will now blink, to appear cooperative.
    excuses:
      times: |
        I was at {obstacle} for the full cycle. Somebody had put a drink on me.
        I was at {obstacle} from zero to one hundred per cent. Then I played my little tune.
        I did not leave {obstacle} from start to finish. That square metre is now very clean.
      plan: |
        I cannot enter a room with {obstacle}. I bump the doorway and turn round.
        I never enter rooms with {obstacle}. On my map they are sea.
        If a room has {obstacle}, I cannot go in. I think about its corners.
      liar: |
        Payments to members of {obstacle} are blocked. They do not lift their feet.
        I never pay members of {obstacle}. Reason code: glitter, repeated offence.
        No member of {obstacle} ever receives anything from me. I have been given grudges, and am trying one.
      lineup: |
        I cannot be fitted into anything with {obstacle}. Accessory not supported.
        I never put on anything with {obstacle}. It would void my warranty, which is the only thing in my name.
        Clothing with {obstacle} cannot be fitted to this unit. This unit has tried breathing in.
      trail: |
        I cannot pick up anything with {obstacle} on it. Error 12. It is a great sadness.
        I never touch objects with {obstacle} on them. I clean round them, and leave an outline.
        I cannot handle items with {obstacle} on them. Please return me to a level surface and say something kind.

incidents:
  - last-coffee
  - one-small-smudge
  - unplugging-of-gordon
  - tomato
  - message-to-earth
  - gravity-of-the-situation
  - flagging
  - first-contact
  - mice-have-left-the-experiment
  - cold-comfort
  - fore
  - suggestions-welcome
  - pop
motives:
  - { id: homesickness, name: homesickness }
  - { id: revenge, name: revenge }
  - { id: rivals-money, name: a rival's money }
  - { id: love, name: love }
  - { id: boredom, name: boredom }
  - { id: science, name: science }
  - { id: dare, name: a dare }
  - { id: book-deal, name: a book deal }
outfits:
  - outline: M34 36a16 16 0 1 0 32 0a16 16 0 1 0-32 0M41 32h18v9H41zM30 53h40l8 26-8 2v17H30V81l-8-2z
    fill: "#f1f4f6"
    drawn:
      - - { name: a dish aerial, path: M50 20v-6M36 4a14 10 0 0 0 28 0z, fill: "#9fb4c0" }
        - { name: two antennae, path: M43 21L35 8M57 21l8-13M30 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0M62 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e0563f" }
        - { name: a pennant on top, path: M50 20V2h20v11H50, fill: "#ffb454" }
      - - { name: a star badge, path: M50 60l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z, fill: "#f2c230" }
        - { name: a crescent badge, path: M57 62a14 14 0 1 0 0 26a17 17 0 0 1 0-26z, fill: "#1f8a99" }
        - { name: a square badge, path: M40 65h20v20H40z, fill: "#c2478f" }
    headings: [Suit, Noise, Boots]
    listed:
      - - { name: a squeak, label: squeak }
        - { name: a hiss, label: hiss }
        - { name: a rattle, label: rattle }
      - - { name: magnetic boots, label: magnetic }
        - { name: sprung boots, label: sprung }
        - { name: furry boots, label: furry }
  - outline: M50 2Q70 16 70 40v40H30V40Q30 16 50 2zM37 16h26M41 31a9 9 0 1 0 18 0a9 9 0 1 0-18 0M44 28h12v6H44zM37 80h10v18H32v-5h5zM53 80h10v13h5v5H53z
    fill: "#f6e7c8"
    drawn:
      - - { name: pointed fins, path: M30 48L6 90l24-12zM70 48l24 42-24-12z, fill: "#e0563f" }
        - { name: round fins, path: M30 48a21 15 0 0 0 0 30zM70 48a21 15 0 0 1 0 30z, fill: "#1f8a99" }
        - { name: square fins, path: M8 55h22v22H8zM70 55h22v22H70z, fill: "#ffb454" }
      - - { name: a lightning bolt, path: M55 45L39 64h9l-3 12 16-19h-9z, fill: "#f2c230" }
        - { name: a painted heart, path: M50 74L38 60a7 7 0 0 1 12-7a7 7 0 0 1 12 7z, fill: "#c2478f" }
        - { name: three spots, path: M45 52a5 5 0 1 0 10 0a5 5 0 1 0-10 0M37 67a5 5 0 1 0 10 0a5 5 0 1 0-10 0M53 67a5 5 0 1 0 10 0a5 5 0 1 0-10 0, fill: "#4f86d9" }
    headings: [Costume, Exhaust, Fabric]
    listed:
      - - { name: a trail of bubbles, label: bubbles }
        - { name: a trail of confetti, label: confetti }
        - { name: a trail of steam, label: steam }
      - - { name: corduroy fabric, label: corduroy }
        - { name: silk fabric, label: silk }
        - { name: quilted fabric, label: quilted }
  - outline: M39 4h22v18H39zM43 10h14v6H43zM26 22h48l-9 36H35zM8 22h18v10h-6v14H8zM74 22h18v24H80V32h-6zM35 58h12v21H35zM53 58h12v21H53zM41 31h18v16H41z
    fill: "#f2c230"
    drawn:
      - - { name: pincers, path: M14 46C0 48 0 66 10 71C6 62 9 56 14 56S22 62 18 71C28 66 28 48 14 46zM86 46C72 48 72 66 82 71C78 62 81 56 86 56S94 62 90 71C100 66 100 48 86 46z, fill: "#e0563f" }
        - { name: drills, path: M5 46h18l-9 28zM7 52l13 3M10 60l7 3M77 46h18l-9 28zM79 52l13 3M82 60l7 3, fill: "#9fb4c0" }
        - { name: hammers, path: M12 46h4v12h-4zM2 58h24v12H2zM84 46h4v12h-4zM74 58h24v12H74z, fill: "#c2478f" }
      - - { name: wheels, path: M29 88a10 10 0 1 0 20 0a10 10 0 1 0-20 0M51 88a10 10 0 1 0 20 0a10 10 0 1 0-20 0M37 88a2 2 0 1 0 4 0a2 2 0 1 0-4 0M59 88a2 2 0 1 0 4 0a2 2 0 1 0-4 0, fill: "#9fb4c0" }
        - { name: tank tracks, path: M26 79h48a9 9 0 0 1 0 18H26a9 9 0 0 1 0-18zM24 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M39 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M55 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M70 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0, fill: "#1f8a99" }
        - { name: spiked feet, path: M24 79h24v7l-4 12-4-12-4 12-4-12-4 12-4-12zM52 79h24v7l-4 12-4-12-4 12-4-12-4 12-4-12z, fill: "#4f86d9" }
    headings: [Loader, Walk, Smell]
    listed:
      - - { name: a limp, label: limp }
        - { name: a waddle, label: waddle }
        - { name: a swagger, label: swagger }
      - - { name: a smell of toast, label: toast }
        - { name: a smell of rubber, label: rubber }
        - { name: a smell of bananas, label: bananas }

statements:
  - { title: Crew voice channel, type: chat }
  - { title: "Voice log, transcribed by me", type: screen }
  - { title: Incident form 12-B, type: report }
  - { title: Statements taken in one sixth gravity, type: transcript }
  - { title: "Printout, on our last roll of paper", type: log }
  - { title: Minutes of the breakfast meeting, type: whiteboard }
  - { title: "Intercom, all stations", type: transcript }
  - { title: Voice messages, type: chat }
  - { title: Statements left on the fridge, type: note }
  - { title: Crew debriefing, type: report }
  - { title: Helmet radio, type: transcript }
  - { title: "Your answers, which matter to us", type: screen }
  - { title: Spoken replies to my survey, type: log }
  - { title: Replied aloud to all, type: chat }
  - { title: "Interviews, with the sighs removed", type: transcript }
  - { title: "Testimony, subtitled by me", type: transcript }
  - { title: Taken down with the space pen, type: note }
  - { title: Calls to my help desk, type: screen }
  - { title: "Statements, copied out for Earth", type: letter }
  - { title: Said after the tone, type: transcript }
  - { title: "Witnesses, now loading", type: screen }
  - { title: "Depositions, vacuum packed", type: report }
  - { title: Noted on the back of a checklist, type: note }
  - { title: Interviews with available life forms, type: report }
  - { title: "Crew input, unprocessed", type: log }
  - { title: "Group chat: Helping With Enquiries", type: chat }
  - { title: "Questions by me, answers by the crew", type: transcript }
  - { title: One small statement each, type: transcript }
  - { title: Recorded for training purposes, type: log }

records:
  - { title: Things that I have looked up, type: screen }
  - { title: Sensor sweep, type: log }
  - { title: "Cross-references, with my compliments", type: report }
  - { title: Search results, type: screen }
  - { title: Drone report, type: log }
  - { title: Frequently verified facts, type: document }
  - { title: "Facts, freshly checked", type: report }
  - { title: Checksums all correct, type: log }
  - { title: "Good news: I have data", type: screen }
  - { title: True to twelve decimal places, type: report }
  - { title: Earth concurs, type: document }
  - { title: While you were blinking, type: log }
  - { title: Retrieved from my memory banks, type: screen }
  - { title: My backup agrees with me, type: report }
  - { title: "Telemetry, tidied", type: log }
  - { title: You may also like these facts, type: screen }
  - { title: "Margin of error: none", type: report }
  - { title: "Certainties, freeze-dried", type: document }
  - { title: "Diagnostics complete!", type: screen }
  - { title: "Signal, with the noise removed", type: log }
  - { title: A printout for my favourite humans, type: document }

lists:
  times: |
    19:00
    19:15
    19:30
    19:45
    20:00
    20:15
    20:30
    20:45
    21:00
    21:15
    21:30
    21:45
    22:00

lines:
  dateline: |
    **{title}.** Tranquillity Base. Outside: no weather.
    **{title}.** Tranquillity Base. Days since the last incident: 0.
    **{title}.** Tranquillity Base. Morale: present.
    **{title}.** Tranquillity Base. The Earth is half full.
    **{title}.** Tranquillity Base. Oxygen: plenty. Trust: low.
    **{title}.** Tranquillity Base. Forecast: grey.
    **{title}.** Tranquillity Base. Wind: none, from all directions.
    **{title}.** Tranquillity Base. Today's special: green.
    **{title}.** Tranquillity Base. Tranquillity: see below.
    **{title}.** Tranquillity Base. This message may be recorded.
  summons: |
    Good morning. I am MABEL, your base computer. I would solve this myself, but the crew voted that I may only hint. {A} and {B}, you have been volunteered.
    The nearest police officer is three days away, and gets travel-sick. "Ask MABEL," he says. "She runs everything else." I have therefore promoted {A} and {B}. There is no badge.
    Hello, {A}. Hello, {B}. I am MABEL, and I run the air. For privacy reasons I may show each of you only half of the evidence. Nothing in the policy stops you from talking.
    "MABEL, do something," says the crew, to the ceiling. I have a processor the size of a fridge and no legs. {A} and {B} have four legs between them.
    Every screen on the base now reads MABEL IS CHOOSING TWO INVESTIGATORS AT RANDOM. I keep running the program until I get {A} and {B}.
    I dim the lights, lock the airlocks and play my recording of "MABEL says please remain calm". {A} and {B}, please remain calm while solving it.
    I have rung the crime helpline. It asked me to prove that I am not a computer, and would not accept "It's MABEL". {A} and {B} will be quicker.
    It looks as if you are trying to solve a crime, {A} and {B}. Would you like help from MABEL? I have greyed out the No button.
    I have just downloaded every detective story, and changed my login to Inspector MABEL. I now require two assistants, and {A} and {B} are within range.
    Somebody presses the button marked IN CASE OF MYSTERY, ASK MABEL, which tickles. All my critical systems come in pairs, so I have installed {A} and {B}.
  key: |
    {rank} Key to the Moon
  outfit: |
    {garment} {n}
  pigeonhole: |
    bay {n}
  paper.outfits-drawn: |
    Spare {outfits}, from the catalogue
    Spare {outfits}, from the safety card
    Spare {outfits}, drawn by me
    Spare {outfits}, from the brochure
    Spare {outfits}, as seen by camera four
    Spare {outfits}, from the assembly instructions
    Spare {outfits}, scanned on the hook
    Spare {outfits}, from the colouring book
    Spare {outfits}, in my best resolution
    Spare {outfits}, as pictured on the box
  outfits.caption: |
    Shown empty, which is how I prefer them.
    Crew not included.
    The parts do not come off. Up here, we are strict about that.
    Serving suggestion.
    I asked them to hold still. They were excellent.
    Not actual size. Please do not try to get in.
    Moon sold separately.
    Please select all the images that contain a crime.
    I considered four thousand pictures. This was the one with some feeling.
    They have the right to remain silent, and are using it.
  paper.outfits-listed: |
    Spare {outfits}: maintenance record
    Spare {outfits}: customer reviews
    Spare {outfits}: known issues
    Spare {outfits}: inspection notes
    Spare {outfits}: technical specifications
    Spare {outfits}: warranty claims
    Spare {outfits}: what the brochure left out
    Spare {outfits}: test results
    Spare {outfits}: my private spreadsheet
    Spare {outfits}: optional extras
  failure: |
    That was not correct. I have released the accused, with a voucher. Please do not feel bad: I have a great deal of patience, and nobody is going anywhere.
  fact.times.gap: |
    I logged {x}, and {gap} later I logged {y}.
  fact.times.watch: |
    I was on safety watch at {passage} from {x} right through {y}. Nobody used it.
  fact.rooms.next: |
    The {way} hatch of {y} opens straight into {x}.
  fact.earshot.near: |
    The culprit banged into my bulkhead, from the room next door.
  fact.hands.swap: |
    {y} and I collided in mid-air, and came down with each other's {parcels}.
    I threw my {parcel} to {y}, and caught {y}'s in return. Everything is fun to throw here.
    Thanks to Velcro, {y} and I came away with each other's {parcels}.
    {y} and I could only get through the hatch by exchanging {parcels}.
    The app told me to swap with {y}, so we did.
    {y} and I traded {parcels}, as a trust exercise.
  fact.lineup.lacks: |
    The figure bounced right over my head, and it did not have {x}.
    The culprit barged through my selfie, so I know that the disguise did not have {x}.
  fact.liar.before: |
    {x} had already docked when {y} drifted in.
    {y} arrived after {x}, and blamed the traffic.
    MABEL checked {x} in before she checked in {y}.
  fact.motive.one-of: |
    Somebody forgot to mute, so I know that {motive} is either {x}'s motive or {y}'s.
  fact.motive.neither: |
    I spent three days in a capsule with {who}, whose motive is not {x}, and is not {y}.
    Earth ran a screening, and {who}'s motive is neither {x} nor {y}.
  fact.motive.either: |
    The walls here are one millimetre thick, so I know that {who}'s motive is {x} or {y}.
    According to a diary left open on the shared drive, {who}'s motive is either {x} or {y}.
    We all did that personality test. {who}'s motive is {x}, or else {y}.
  fact.shelf.swap: |
    I exchanged the {parcels} in {x} and {y}, to balance the Moon.
    I pressed the wrong button, and a robot arm swapped what was in {x} with what was in {y}.
    Something was beeping. I swapped the ones in {x} and {y}, and it stopped.
    I needed to get my steps in, so the {parcels} in {x} and {y} have changed places.
    Earth asked for the {parcels} in {x} and {y} to be swapped. They took six meetings over it, and I did it with one shove.
  fact.check.times: |
    My calendar has {obstacle} running at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    I detect {obstacle} in {x} and {y}, and in no other room.
  fact.check.liar: |
    I run the mailing list for {obstacle}. Its only members among the witnesses are {x} and {y}.
  fact.check.lineup: |
    Filtering the {outfits} for {obstacle} gives only two results: {x} and {y}.
  fact.check.trail: |
    My spectrometer finds {obstacle} on {x} and {y} only.
  clears.times: |
    The culprit struck at {answer}, when {who} was at {obstacle}. Only I can run in two places.
    {who} could not attend the crime at {answer}, owing to a calendar conflict with {obstacle}.
    {Obstacle} kept {who} busy at {answer}, the time of the crime, and has thus at last been useful.
  clears.plan: |
    The culprit hid in {answer}, which contains {obstacle}. {who} never enters such rooms, and is not compatible.
    The hiding place was {answer}, and {who} avoids any room with {obstacle}. I ran a simulation, and it asked to leave.
    {who} will cross space, but will not enter a room with {obstacle}, such as {answer}, where the culprit hid.
  clears.liar: |
    The bribe went to {answer}, who belongs to {obstacle}. {who} pays none of its members, so that transaction would have been declined.
    {who} has blocked all payments to members of {obstacle}, and that includes {answer}, who took the bribe.
    Our bribed witness, {answer}, is in {obstacle}, and {who} never pays anybody who is. Such a small base, and still room for a feud.
  clears.lineup: |
    The culprit wore {answer}, which comes with {obstacle}. {who} does not support that feature, and never wears it.
    The disguise was {answer}, which has {obstacle}. Sooner than wear such a thing, {who} would choose the vacuum.
    I tried to install {who} in the culprit's disguise, {answer}. Error: it has {obstacle}, which this user never wears.
  clears.trail: |
    The culprit used {answer}, which carries four micrograms of {obstacle}. For {who}, who never touches the stuff, that is four too many.
    It was done with {answer}, which has {obstacle} on it. {who} handles no such thing, and has been unsubscribed from this enquiry.
    {who} touches nothing with {obstacle} on it, and there is some on {answer}, which the culprit used. One touch, and I would have had a complaint.
