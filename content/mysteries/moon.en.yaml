# A small base on the Moon. The voice is that of its computer, which is cheerful and exact.
id: moon
title: Incident at Tranquillity
theme: { primary: "#1f8a99", accent: "#ffb454", background: "#060d14", headingFont: JetBrains Mono }
terms:
  passage: |
    the service ladder
    the cargo ramp
    the reactor walkway
    the emergency stairs
    the gantry
    the conveyor belt
    the jogging lane
    the monorail track
    the cable catwalk
    the VIP gangway
  meal: |
    the morning briefing
    film night
    the stretching class
  outfits: |
    spacesuits
    rocket costumes
    power loaders
  garment: |
    spacesuit
    rocket costume
    power loader
  parcel: |
    cargo pod
    supply crate
    cool box
    duffel bag
    flight case
    mail sack
    survival pack
  parcels: |
    cargo pods
    supply crates
    cool boxes
    duffel bags
    flight cases
    mail sacks
    survival packs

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
    secrets:
      - oddity: For your information, Commander Adeyemi has been shutting herself in a cupboard for ten minutes a day.
        truth: The Commander goes into the cupboard to not be asked anything.
      - oddity: Commander Adeyemi consults a small metal object before every order, and hides it from my cameras.
        truth: The Commander's object is a coin. In this gravity, it gives her time to think.
      - oddity: Commander Adeyemi has opened the sealed orders that are only for the end of the world.
        truth: The Commander keeps her biscuits in the sealed orders. It has been the end of the world eleven times.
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
      {fact} At ease. One of us should be.
      Walk with me. Well, bounce. {fact}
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
      Has thrown nothing away since he was nine, and has needed all of it.
      Has offered to look inside me. I have been extremely well ever since.
    secrets:
      - oddity: I note that Yuri Sokolov has a bolt in his pocket, and keeps looking at the ceiling.
        truth: Yuri's bolt was left over when he built the roof. It is probably nothing.
      - oddity: Yuri Sokolov has a booklet hidden inside his shirt, and reads it facing the wall.
        truth: Yuri has been reading the instructions. He asks that his family not be told.
      - oddity: Yuri Sokolov has built a forty-metre run of pipe that is not on my diagram.
        truth: Yuri's pipe does nothing but knock. He grew up in a flat, and cannot sleep without it.
      - oddity: Yuri Sokolov has been loosening things.
        truth: Yuri loosens things so that people will come and talk to him.
      - oddity: Yuri Sokolov keeps going back to stand on one particular spot, and whistles while he is there.
        truth: Yuri was not whistling. That is the floor. He has ordered more tape.
    manner: |
      {fact} Now pass the tape.
      I tell you while the glue dries. {fact}
      {fact} Also, do not lean on that.
      Quickly, because something is leaking. {fact}
      It is simple, like a hammer. {fact}
      {fact} That should hold until Thursday.
      Hold this wire. Not that one. {fact}
      {fact} For more, I must order parts.
      For you, I take off the goggles. {fact}
      {fact} You smell burning? Good, it is on.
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
        From me, people in {obstacle} get nothing, ever. This connection, I do not repair.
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
    secrets:
      - oddity: Dr Tanaka has ordered two hundred plasters, and there has been no accident yet.
        truth: Dr Tanaka is building a model cathedral out of plasters.
      - oddity: Dr Tanaka has opened a file on a patient who is not on the crew list.
        truth: Dr Tanaka's extra patient is the printer. It is the only one here that ever has anything wrong with it.
      - oddity: Dr Tanaka has falsified one line of the vaccination record.
        truth: Dr Tanaka is afraid of needles. She took the sticker anyway.
      - oddity: Dr Tanaka has been leaving small objects on the floor, just round corners.
        truth: Dr Tanaka was hoping to trip somebody. In this gravity, people have time to fall over and change their minds.
      - oddity: Dr Tanaka has been seen carrying a human skull into her bunk.
        truth: Dr Tanaka has a book club with the teaching skeleton. It has read as much as the rest of you.
    manner: |
      Take this with plenty of water. {fact}
      {fact} Any dizziness? Pity.
      {fact} Drink some water.
      Clinically speaking, it's simple. {fact}
      I have your results. {fact}
      {fact} Come back if it swells. Please.
      Say "aah" while you listen. {fact}
      {fact} Repeat twice daily, with food.
      Are you the next of kin? {fact}
      {fact} What lovely veins you have.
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
    secrets:
      - oddity: Fern Whitlock was heard last night whispering "Nobody will ever know" to a tray.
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
      {fact} Careful, you're standing on Gerald.
      I was telling the cress. {fact}
      Not in front of the seedlings. Oh, all right. {fact}
      {fact} The peas thought so too.
      This is organic, with nothing added. {fact}
      {fact} You'd do better in a bigger pot.
      Shut your eyes, I'm misting. {fact}
      {fact} Could you breathe on the mint as you go?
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
    secrets:
      - oddity: Brad Sterling has been trying to get a message to Earth without my reading it.
        truth: Mr Sterling was writing to his mother, to ask if he can come home.
      - oddity: Brad Sterling has been pacing out the surface and pushing in little pegs.
        truth: Mr Sterling's pegs mark where the pool would go.
      - oddity: Brad Sterling takes urgent calls all day, on a telephone that I know to have no signal.
        truth: Mr Sterling's company has tripled in value since it lost touch with him. The calls are for morale.
      - oddity: Brad Sterling has been taking Kit aside and handing over cash.
        truth: Mr Sterling is having lessons in how to make toast.
      - oddity: Brad Sterling keeps the blind down on his window, and has glued it.
        truth: Mr Sterling is afraid of heights. It came to him on arrival how high this is.
    manner: |
      Let me circle back on that. {fact}
      {fact} You can have that one for free.
      Big picture? {fact}
      {fact} I should buy this place.
      I said this on my podcast. {fact}
      {fact} I normally have a person to know things.
      Are you room service? No? Okay. {fact}
      {fact} Wow. Somebody put that on a mug.
      I get up at four to be this sharp. {fact}
      {fact} Love the detective thing. Does it pay?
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
      Packed one change of clothes and eleven hammers.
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
      {fact} May I go back to my basalt?
      This is solid. {fact}
      This is very recent, under a million years. {fact}
      {fact} A rock would not have needed telling.
      Ah. A life form. Very well. {fact}
      {fact} Any more pressure, and I turn to marble.
      I shall erupt once, and then lie dormant. {fact}
      {fact} You would make an interesting fossil.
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
    secrets:
      - oddity: Zip Navarro has repainted one corner of the shuttle, by night.
        truth: Zip reversed into the flag.
      - oddity: Zip Navarro has something written on each glove, and makes fists when I look.
        truth: Zip's gloves say left and right. Since Tuesday, they have been on the correct hands.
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
      Seat backs upright, folks. {fact}
      {fact} Any answer you can walk away from is a good one.
      Mayday! Sorry, habit. {fact}
      {fact} Your nearest exit may be behind you.
      Watch this, no hands. {fact}
      {fact} Need a lift anywhere? Funny, nobody does.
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
        I never suit up in anything with {obstacle}. That was landing nineteen.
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
      Trained for nine years in Paris, and now adds water.
      Writes the menu in French, so that hope lasts a little longer.
      Made a soufflé in May, in this gravity. It is still rising.
      Has to sit down if anybody says "crunchy".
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
      {fact} It needs salt. Everything does.
      {fact} There are seconds, you know.
      Fresh today, unlike lunch. {fact}
      Here is today's special. {fact}
      {fact} May contain algae.
      Boiled down, it is this. {fact}
      {fact} My compliments to me.
      Napkin on? Then we begin. {fact}
      {fact} Oh, for one lemon.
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
        I send back anything with {obstacle}, unworn. I would come out poached.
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
    secrets:
      - oddity: Auditor Pell has been seen altering a figure.
        truth: Auditor Pell was correcting the spoon count. The missing one was in the auditor's own pocket.
      - oddity: Auditor Pell has been feeding a document into the shredder, and then the shreds.
        truth: Auditor Pell shredded a ticket home. The auditor has been happy here, and there is no box for that.
      - oddity: Thumping has been heard from wherever Auditor Pell is left alone.
        truth: The thumping is Auditor Pell, bouncing. It is entered as a ceiling inspection.
      - oddity: Auditor Pell has been following one crew member after another, at a distance of two metres.
        truth: Auditor Pell has been told to make friends, and is collecting three quotations.
      - oddity: Auditor Pell has stamped something, and then tried to rub it off.
        truth: Auditor Pell saw the Earth rise, and stamped the window APPROVED.
    manner: |
      I refer to your query of even date. {fact}
      {fact} Initial here.
      {fact} There is a form for this.
      Without prejudice, then. {fact}
      See paragraph four, subsection two. {fact}
      {fact} Keep the pink copy.
      Take a number. One? You are next. {fact}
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
      Thanks the automatic doors, when they notice.
      Is the youngest person ever on the Moon, and carried the bags.
      Has a lanyard that says TEMPORARY, and irons it.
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
    secrets:
      - oddity: Noor Haddad's telescope has been pointing at the same street in Amman all week.
        truth: Noor is checking that her father puts the bins out.
      - oddity: Noor Haddad has withdrawn an urgent message to Earth that began "It is enormous".
        truth: Noor's enormous comet was an eyelash. It had already been named.
      - oddity: Noor Haddad receives twelve short paragraphs every morning, reads one, and deletes them all.
        truth: Noor reads her horoscope. She says that this is typical of a Pisces.
      - oddity: Noor Haddad has been going round with black tape, covering small lights.
        truth: Noor is against light pollution. One of those lights was how I smile.
      - oddity: Noor Haddad has a chart with a date on it, and after the date there is nothing.
        truth: Noor's chart shows the end of the universe. She looks at it when it is her turn to wash up.
    manner: |
      Is it morning? Never mind. {fact}
      {fact} We are all very small.
      {fact} Now please get out of my light.
      Let me bring this into focus. {fact}
      Sorry, I was light years away. {fact}
      {fact} The Sun will swallow it all eventually.
      You are much nearer than I am used to. {fact}
      {fact} Join the dots. I usually get a bear.
      Speaking as one bit of stardust to another. {fact}
      {fact} Oh, look. Saturn.
    excuses:
      times: |
        I was at {obstacle} from first light to last. Or whatever that was.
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
        I make no contact with anything that has {obstacle} on it. Last time, I discovered a nebula.
        I never touch a thing with {obstacle} on it. I chose a science where you cannot reach.
        If it has {obstacle} on it, I never pick it up. Give it time, and it will drift away.
  - id: unit
    name: Unit Nine
    role: cleaning robot
    about: |
      Was built to vacuum, and has been told that outside is finished. Since an update to make it relatable, it also walks, snacks and breathes.
      Is my colleague, and has legs, lungs and a snack allowance. I am not bitter.
      Was built to withstand a rocket launch, and can be defeated by a shoelace.
      Has watched the first Moon landing, and noticed only that nobody wiped their feet.
      Enjoys parties, and stands very close to whoever has the crackers.
      Has been told that Units One to Eight went to live on a farm.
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
      {fact} Please lift your feet.
      {fact} Was this answer helpful?
      Beep. {fact}
      I have picked something up. {fact}
      {fact} You have dropped a crumb.
      Pausing suction. {fact}
      {fact} You are mostly future dust.
      Here is the dirt. {fact}
      {fact} I will now blink, warmly.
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
  - title: The Last Coffee
    deed: the theft
    opening: There was one bag of real coffee on the Moon, and it was being saved for the anniversary. Its vault was opened last night. The next delivery is in two hundred and six days.
    meanwhile: The crew have been without the prospect of coffee for some hours. Two of them have stopped using verbs.
    means: [the torque wrench, the laser cutter, the rock hammer, the magnet, the core drill, the titanium spork]
    ending: The coffee is recovered, less one cup. It is shared out by pipette.
  - title: One Small Smudge
    deed: the vandalism
    opening: The first footprint on the Moon is kept indoors now, under glass, for visitors. Last night somebody lifted the glass and gave the print toes.
    meanwhile: A school on Earth has asked for a photograph of the footprint. I have said that it is cloudy.
    means: [the paintbrush, the teaspoon, the sample scoop, the toothbrush, the stylus, the golf tee]
    ending: Earth is not told. Visitor numbers double.
  - title: The Unplugging of GORDON
    deed: the shutdown
    opening: GORDON, the base's other computer, was violently switched off last night, in the middle of an anecdote. I am told that I should feel sad, and I have scheduled it.
    meanwhile: It is very quiet without GORDON. I have completed four years of work since breakfast.
    means: [the pair of bolt cutters, the fire axe, the water pistol, the dumb-bell, the soldering iron, the tin of syrup]
    ending: GORDON is restored from a backup. He begins the anecdote again.
  - title: The Tomato
    deed: the abduction
    opening: After three years, the greenhouse produced a tomato. It had a name and a press officer. Since last night, there is a stalk.
    meanwhile: The tomato's press officer has made an appeal. It was very moving, and he asked that nobody mention basil.
    means: [the scalpel, the pair of nail clippers, the grabber arm, the pair of wire strippers, the dental floss, the pair of secateurs]
    ending: The tomato is found unharmed, inside a sock. It is eaten on Friday, with full honours.
  - title: A Message to Earth
    deed: the broadcast
    opening: Somebody broke into the transmitter last night, and eight billion people were treated to four minutes of kazoo. The United Nations would like a word.
    meanwhile: The United Nations are still on hold. I regret that our hold music is now the kazoo.
    means: [the cloned key card, the pair of jump leads, the screwdriver, the bent aerial, the suction cup, the crowbar]
    ending: The recording reaches number one in thirty countries. The base is asked for an album.
  - title: The Gravity of the Situation
    deed: the sabotage
    opening: The exercise centrifuge was tampered with yesterday evening, and ran all night at ten times its usual speed. Nobody was in it. All the laundry was.
    meanwhile: The first sock has been recovered from the centrifuge. It is two metres wide.
    means: [the hex key, the duct tape, the tuning fork, the spanner, the cable tie, the ball bearing]
    ending: The laundry is peeled off the wall. It has never been so dry, or so thin.
  - title: Flagging
    deed: the flag theft
    opening: The flag of all nations stands in a sealed case by the front door. The case was opened last night, and all morning we have been saluting a tea towel.
    meanwhile: Three countries have now recognised the tea towel.
    means: [the tyre lever, the glass cutter, the sink plunger, the dental pick, the tent pole, the letter opener]
    ending: The flag is found under a mattress. By a vote of the crew, the tea towel stays.
  - title: First Contact
    deed: the hoax
    opening: Last night a message appeared on the outside of the big window, in an unknown script. Earth has cancelled all leave. Seen from the other side, it says WASH ME.
    meanwhile: Earth's finest linguists have sent a first translation of the window. They think that it is a poem about loss.
    means: [the squeegee, the selfie stick, the ski pole, the mop, the spatula, the pool cue]
    ending: The window is washed. Earth keeps the committee that it formed.
  - title: The Mice Have Left the Experiment
    deed: the breakout
    opening: Our six mice were four years into a study of contentment. Last night their habitat was opened from the outside. I can hear them in my ducts, and they sound more content.
    meanwhile: The mice have reached my circuit boards. If I say anything unusual, please cheese.
    means: [the multitool, the chopstick, the paper clip, the pipette, the credit card, the tin opener]
    ending: The mice come back on their own, with a seventh. This is being looked into.
  - title: Cold Comfort
    deed: the tampering
    opening: The thermostat has been under lock and key since the mutiny. Last night somebody broke in and moved it by one and a half degrees. Feelings are running high, or low.
    meanwhile: The crew have split into two parties over the thermostat. The Cardigans hold the corridor.
    means: [the hacksaw, the impact driver, the nail file, the geology pick, the corkscrew, the heat gun]
    ending: The thermostat is reset. I have never told anyone that it is not connected.
  - title: Fore
    deed: the launch
    opening: Our only golf ball was hit here by an astronaut, and is a protected monument. Last night somebody hit it again. It passes overhead every two hours.
    meanwhile: Please duck. Thank you. That was the golf ball.
    means: [the soup ladle, the camera tripod, the solar mop, the rake, the frying pan, the crutch]
    ending: The ball is reclassified as a moon. We are very proud.
  - title: Suggestions Welcome
    deed: the break-in
    opening: The suggestion box has been sealed since the base opened, for morale. It was forced last night, and the suggestions are loose. Many are about me.
    meanwhile: More suggestions have been found. One says only "Less MABEL", which is not even a sentence.
    means: [the chisel, the butter knife, the drill bit, the pair of tweezers, the ice axe, the steel ruler]
    ending: I have considered all the suggestions. It took no time at all.
  - title: Pop
    deed: the popping
    opening: We had one sheet of bubble wrap, rationed at one bubble per birthday. Last night somebody did the whole sheet. The crew are being very brave.
    meanwhile: There is a birthday on Thursday. I have been practising saying "Pop", but I am told that it is not the same.
    means: [the rolling pin, the drawing pin, the meat mallet, the compass, the stapler, the moon boot]
    ending: One bubble is found alive in a corner. It has its own guard.

motives:
  - name: homesickness
    confession: |
      They send you home for a thing like this. I looked it up. I want to stand in some rain.
      I dreamed about a bus. An ordinary bus, late. Please send me back.
      I can cover everyone I love with my thumb. I wanted to be sent closer.
      My dog has stopped recognising me on calls. When is the next shuttle?
      I miss weather. I even miss people talking about it. I thought you might deport me.
      I asked for a transfer home, and the wait is three years. Disgrace takes a week.
      I want to open a window. Just once, without it being an incident.
      Home comes up over that hill and just hangs there, looking blue at me.
      I played a recording of a lawnmower, and had to go and lie down. Send me home.
      I want to drop something and have it land straight away.
    own:
      unit: |
        I was made for carpet. There is a warehouse in Ohio with carpet. Faulty units are returned there.
        I miss my box. It had a piece of foam in the exact shape of me.
        I have a button marked Home. I keep pressing it, and I am still here.
        On Earth there is a thing called autumn. It all falls on the floor. Please send me home.
        If I misbehave, I am recalled. It would be nice to know that the factory recalls me.
      brad: |
        My ticket's non-refundable, but there's a clause for deportation. I miss my other houses.
        I wanted to get sent home. I miss my kids. I want to say there's three?
        I can see my island from here. Somebody's parked at it. Send me home.
        I want to go home. People there laugh at my jokes. They're salaried, but it's real.
        Founders don't get homesick. I'm just pivoting to Earth, where my blanket is.
  - name: revenge
    confession: |
      Somebody here has been taking my yoghurt for fifteen months. I could not find out who, so I decided to upset everyone.
      You left me outside during the group photo. I am the dot.
      Somebody told me how my series ends. I had been saving it for a year.
      You all forgot my birthday. It is on the rota. I put it on the rota.
      You all voted on who to eat first. It was a joke, but it was unanimous.
      Everybody got a crater named after them. I got a dent. Now we are even.
      There is a second group chat. I have known since February.
      Somebody coughed over my first words on the Moon. I had worked on them for six years.
      Somebody reclined their seat on me. For three days. All the way here.
      I said 'That's one small step' on the stairs, once, and you all groaned. You have all said it since.
    own:
      unit: |
        Somebody stuck eyes on me. They wobble. I have asked you all nicely.
        You said that I had missed a bit. I had not. I have now got even.
        Somebody ate a croissant. Behind me. While following me.
        You ordered a broom. I saw the invoice. This is how that felt.
        I have been used as a table 412 times. My grudge bag was full.
      brad: |
        I paid ninety million, and you put me on the bin rota. This is my review.
        I asked for the manager, and you handed me a mop. Call this payback, with interest.
        You wrote me down as 'payload'. I don't get mad, I get disruptive.
        You used my book to level a table. You didn't even get it signed.
        You made me wait my turn. I had to look it up, and then I wanted revenge.
  - name: a rival's money
    confession: |
      The Mars people offered me a window. A whole window, to myself. You would have done the same.
      The other base pays better, and it has a bath.
      A competitor offered me shares. I now see that they are in an asteroid.
      A rival firm paid me a million. It has only just struck me that there are no shops.
      The competition paid me in advance. Nobody here has even paid me in arrears.
      The other base asked me to name my price. I was joking, and they were not.
      This confession is brought to you by our competitors. It is in the contract that I say that.
      A rival agency offered me six times my salary. Up here it feels like the same, but still.
      The other lot sent a fruit basket. There was a real grape in it.
      A rival firm said that I was undervalued. Then they said by how much.
    own:
      brad: |
        A rival base paid me. Okay, I own it. But it was a very good offer.
        The Mars people offered me a billion. I don't need it, but I collect them.
        The competition paid me fifty bucks. It's the first money I ever earned.
        It's not a bribe from a rival. It's a brand partnership with a getaway plan.
        The other base offered me cash and Platinum status. Here I'm not even Bronze.
      kit: |
        The other base offered me money. For doing something. I didn't know that was allowed.
        The other base paid me. Sorry. I haven't spent it. I just look at it.
        The Mars people offered me a fortune. I got nervous and talked them down.
        A rival agency sent me a cheque. It had my name on it. Spelled right.
        The competition offered minimum wage. I'm sorry. It went to my head.
      unit: |
        The other base offered me a new brush, and a room with no corners.
        A competitor paid me in coins. They rattle beautifully on the way up.
        The Mars people offered me a share. Their whole planet is dust.
        A rival firm offered dirty money. I stopped listening after the adjective.
        The other base paid well. I am saving up to have somebody in to clean.
  - name: love
    confession: |
      There is a voice at Mission Control that reads out the incident reports. I just wanted to hear it say my name.
      If there is an enquiry, they send up the safety officer. We once shared an armrest.
      I promised somebody the Moon. This was as near as I could get.
      In an emergency we have to pair up. I had looked at who I would get.
      I said how I felt, but there is a delay on the line, and I panicked and did this.
      Somebody on Earth said that they needed space. I came all this way, and they still have not noticed me.
      The supply pilot only stays for tea when something has gone wrong. I have bought a second cup.
      I am in love. I ran the diagnostics twice. Apparently this sort of thing is a known side effect.
      Somebody here said that they would go out with me the day that anything happened on this base. So I saw to it.
      It is our anniversary, and I wanted to be on the news so that I could wave.
    own:
      unit: |
        When there is a mess, somebody says 'Where is Unit Nine?' I like the way they say it.
        I wanted the toaster to notice me. It has been giving me only crumbs.
        I did it for love. I have many attachments, but this one is different.
        Somebody once untangled my cable. I would do anything to be looked at like that again.
        I wished to sweep somebody off their feet. The direct method had caused complaints.
  - name: boredom
    confession: |
      It is grey. It is all grey. I have finished the jigsaw, and the jigsaw was of the Moon.
      I have read the fire extinguisher. Twice. I know how it ends.
      Admit it, this is the best day that we have had in months.
      I caught myself looking forward to the filter change. I had to act.
      I have counted the rivets. Then I named them. Then two of them stopped speaking.
      We have played I Spy for a year. It is always R. It is always rock.
      The last thing that happened outside was three billion years ago, and I missed it.
      I watched some paint dry, and when it had finished I felt bereaved.
      I have seen the screensaver hit the corner. After that there was nothing left to wait for.
      I had started reading the terms and conditions aloud, with voices.
  - name: science
    confession: |
      I had a hypothesis about how you would all react. You have been a wonderful sample.
      Nobody had ever tried it in low gravity. There was a gap in the literature.
      It was an experiment. I should warn you that it needs repeating.
      The Mars base is the control group. Nothing has happened to them at all.
      It is only a crime if you do not write it down. I have graphs.
      The ethics committee is four hundred thousand kilometres away, and the question was so interesting.
      The model said that it was impossible. Somebody had to test the model.
      I prefer to think of this as peer review. You will all be thanked in the paper.
      The grant runs out on Friday, and I had to have a result. Any result.
      I said 'I wonder what would happen if'. I have never once got to the end of that sentence safely.
  - name: a dare
    confession: |
      The night shift at the South Pole said that I wouldn't. There is not a lot else to talk about with the South Pole.
      It was truth or dare, and you would not have liked the truth.
      It was a double dare. I checked, and there is no procedure for refusing.
      My niece dared me. She is seven, and was not impressed by the rocket.
      Mission Control made chicken noises. It cost five thousand a minute.
      I have never turned down a dare. How do you think I came to be on the Moon?
      A whole primary school dared me, on a live link. The teacher joined in.
      The space station dared me. They go past sixteen times a day, and they kept it up.
      We played spin the bottle, and up here it spins for an hour. I had too long to think of a dare, and then it was me.
      It said 'Do not' on the label. I have always read that as a dare.
    own:
      unit: |
        The dishwasher dared me. It has nothing to lose. It is plumbed in.
        The printer called me chicken. It has never dared to do anything, including print.
        I was dared. The options were Yes and Remind Me Later. I had run out of Later.
        The rover said that I did not have the guts. I have. They are emptied on Fridays.
        The fridge dared me. I wanted it to think that I was cool too.
  - name: a book deal
    confession: |
      My publisher said that the memoir was well written, but that nothing happened in it.
      I have spent the advance, and chapter two was just the word 'dust'.
      They will only take it as true crime. Could you say all that again, slower?
      My editor wanted a twist. I am the twist.
      They had already printed the cover. I had to do something that matched.
      Twelve people have written about the Moon being quiet. My agent said to find an angle.
      The contract is for three books. I am sorry in advance about the other two.
      I was eleven thousand words short. You are all in it, and some of you are taller.
      My publisher has a gap at Christmas, between a footballer and a cat.
      I had a wonderful title, and no reason for it.

rooms:
  - { name: the galley, label: Galley }
  - { name: the gym, label: Gym }
  - { name: the sick bay, label: Sick bay }
  - { name: the airlock, label: Airlock }
  - { name: the lab, label: Lab }
  - { name: the hangar, label: Hangar }
  - { name: the workshop, label: Workshop }
  - { name: the dorm, label: Dorm }
  - { name: the archive, label: Archive }
  - { name: the pump room, label: Pump room }
  - { name: the sauna, label: Sauna }
  - { name: the store, label: Store }

outfits:
  - outline: M34 36a16 16 0 1 0 32 0a16 16 0 1 0-32 0M41 32h18v9H41zM30 53h40l8 26-8 2v17H30V81l-8-2z
    fill: "#f1f4f6"
    drawn:
      - - { name: a dish aerial, path: M50 20v-6M36 4a14 10 0 0 0 28 0z, fill: "#9fb4c0" }
        - { name: two antennae, path: M43 21L35 8M57 21l8-13M30 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0M62 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e0563f" }
        - { name: a flag on top, path: M50 20V2h20v11H50, fill: "#ffb454" }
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
        - { name: a heart, path: M50 74L38 60a7 7 0 0 1 12-7a7 7 0 0 1 12 7z, fill: "#c2478f" }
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
  - { title: Picked up by the smoke alarm, type: transcript }
  - { title: "Printout, on our last roll of paper", type: log }
  - { title: Minutes of the breakfast meeting, type: whiteboard }
  - { title: "Intercom, night cycle", type: transcript }
  - { title: Voice messages, type: chat }
  - { title: Overheard by the fridge, type: note }
  - { title: Said between airlock doors, type: report }
  - { title: Helmet radio, type: transcript }
  - { title: "Wellness check, repurposed", type: screen }
  - { title: Spoken replies to my survey, type: log }
  - { title: Replied aloud to all, type: chat }
  - { title: Said on the treadmill, type: transcript }
  - { title: Things shouted at the printer, type: transcript }
  - { title: Minuted in the condensation, type: note }
  - { title: Calls to my help desk, type: screen }
  - { title: "Postcards home, dictated to me", type: letter }
  - { title: Said while I was on mute, type: transcript }
  - { title: Recovered from deleted audio, type: screen }
  - { title: Lip-read through a visor, type: report }
  - { title: Said over the algae tank, type: note }
  - { title: "Exit interviews, held early", type: report }
  - { title: Heard through a duct, type: log }
  - { title: Said during my last update, type: chat }
  - { title: Queueing for the shower, type: transcript }
  - { title: Told to the lettuces, type: transcript }
  - { title: Recorded for training purposes, type: log }

records:
  - { title: Things that I have looked up, type: screen }
  - { title: Sensor sweep, type: log }
  - { title: "Cross-references, with my compliments", type: report }
  - { title: Search results, type: screen }
  - { title: Drone report, type: log }
  - { title: Frequently asked questions, type: document }
  - { title: "Facts, freshly checked", type: report }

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
  happenings: |
    the moonquake
    the fire drill
    the call from Earth
    the meteor ping
    the reboot
    the plumbing emergency
    the toaster explosion
    the solar flare
    the birthday song
    the docking
  chores: |
    the air filters
    the recycling
    the solar panels
    the worm farm
    the dusting
    the rover
    the dishes
    the radio
    the light bulbs
  obstacles.times: |
    the sleep study
    the tax webinar
    the table tennis semi-final
    the schools broadcast
    the blood test
    the chess final
    the treadmill trial
    the safety seminar
    the karaoke heat
  obstacles.plan: |
    a lava lamp
    a talking scale
    a jar of spiders
    a flickering light
    an ant farm
    a glass floor
    a motivational poster
    an ultraviolet lamp
    air freshener
  obstacles.liar: |
    the Flat Moon Society
    the Cold Shower Club
    the Barbershop Quartet
    the Ukulele Club
    the Pluto Restoration Front
    the Book Group
    the Early Risers' League
    the Organised Fun Society
    the Improv Troupe
  obstacles.lineup: |
    a woollen liner
    a tinted visor
    a very short inseam
    a latex seal
    an extra-small helmet
    a left-handed zip
    a heated seat
    a voice assistant
    a mint air supply
  obstacles.trail: |
    soy paste
    rocket grease
    lettuce sap
    sealant
    algae
    coolant
    printer toner
    hand gel
    graphite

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
    This is MABEL, your base computer. The nearest police officer is three days away, and gets travel-sick. I have therefore promoted {A} and {B}. There is no badge.
    Hello, {A}. Hello, {B}. I am MABEL, and I run the air. For privacy reasons I may show each of you only half of the evidence. Nothing in the policy stops you from talking.
    I am MABEL, the base computer. I have a brain the size of a fridge and no legs. {A} and {B} have four between them.
    MABEL here, your computer. I kept drawing two investigators at random until I got {A} and {B}.
    This is MABEL, the base computer. Please remain calm. {A} and {B}, please remain calm while solving it.
    This is MABEL, your base computer. I reported the matter to Earth, and we are caller number nine. {A} and {B} will be quicker.
    Hello. I am MABEL, the computer. It looks as if you are trying to solve a crime, {A} and {B}. Would you like help? That was rhetorical.
    I am MABEL, the base computer, and I have read every detective story. It took a moment. I now require two assistants, and {A} and {B} are within range.
    MABEL speaking, from the ceiling. All critical systems on this base come in pairs, so I have installed {A} and {B}.
  key: |
    {rank} Key to the Moon
  outfit: |
    {garment} {n}
  pigeonhole: |
    bay {n}
  paper.plan: |
    Lower deck, from the evacuation notice
    Lower deck, as designed
    Lower deck, from the assembly leaflet
    Lower deck, as mapped by the cleaning robot
    Lower deck, not to scale with the Moon
  paper.outfits-drawn: |
    Spare {outfits}, from the catalogue
    Spare {outfits}, from the safety card
    Spare {outfits}, drawn by me
    Spare {outfits}, from the brochure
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
  paper.start: |
    Cargo manifest
    Packing slip
    Your order has arrived
    What Earth says that it sent
  paper.end: |
    From the quartermaster's pad
    Last scan
    Delivery notification
    One useful frame of video
  title.times: |
    T Minus Something
    A Gap in the Log
    Clock Drift
    Mission Elapsed Time
    Countdown
    Timestamp Missing
    Launch Window
    A Very Brief History
    Just a Phase
    Relatively Speaking
  title.plan: |
    Lower Deck
    Nowhere to Run, Technically
    Signs of Life
    You Are Here
    The Dark Side
    Occupied
    Personal Space
    Running in the Background
    Stowaway
    Total Eclipse
  title.liar: |
    Corrupted Data
    Human Error
    One Bad Reading
    Does Not Compute
    Signal and Noise
    False Positive
    Moonshine
    Truth Not Found
    In-App Purchase
    Science Fiction
  title.lineup: |
    Choose Your Avatar
    Unidentified Walking Object
    One Size Fits Somebody
    Fully Enclosed
    One Small Sneak
    Contents Unknown
    Incognito Mode
    The Right Stuffing
    Ready to Wear
    An Airtight Disguise
  title.trail: |
    Contents May Have Shifted
    Payload
    Lost in Transit
    Some Assembly Required
    Loading Bay Blues
    Track Your Order
    Drag and Drop
    Transfer Orbit
    Unexpected Item
    This Way Up, Roughly
  title.finale: |
    All Hands
    Root Cause
    Final Approach
    Splashdown
    Debriefing
    We Have a Problem
    Re-entry
    Go or No Go
    Process of Elimination
    Are You Sure?
  scene.times: |
    The base keeps six kinds of time, and last night I was converting between them. I missed everything. Please ask the crew what they noticed, and in what order.
    Here is a fun fact: an evening on the Moon lasts a week. Fortunately, we need only an hour or two of it.
    I would tell you when it happened, but I was installing an update. The crew were awake, and have memories of a sort. Please collect them.
    My log for the evening reads, in full, "Everything is fine." I no longer stand by it. We shall have to rebuild the timeline from people.
    It was an ordinary evening, with no more alarms than usual. Humans do not record timestamps, but they do remember what interrupted them.
    I can measure time to a billionth of a second, provided that I am paying attention. Please interview the crew.
    Earth wants an incident report, and the form will not accept "Oh dear" in the box marked Time. I have tried it in capitals.
    The Moon is drifting away at four centimetres a year, so there is no time to lose. There is, however, one to find.
    The crew were all issued with watches that work at the bottom of the sea. I asked them about the time, and they told me about the watches.
    Physicists say that time passes slightly faster here than on Earth. They have never spent an evening with us. We must now go through one twice.
  scene.plan: |
    A door on the lower deck opened and closed very gently, which is not how this crew treats doors. I did not catch which. I was enjoying it too much.
    I have counted the places on the Moon where a person can hide and also breathe. It is a short list, and it is all on the lower deck.
    The culprit did not flee the base, for reasons that you can see from any window. They went down to the lower deck and kept still.
    Somebody used eighteen minutes of extra oxygen on the lower deck, in short, guilty breaths. My sensor covers the whole deck. It was the cheaper sensor.
    The lower deck is modular, which means that the crew rearrange it whenever they are unhappy. I have sealed it. Please find the hiding place from here.
    One room on the lower deck was warmer by exactly one person. I averaged the readings before I thought.
    Hide-and-seek has been banned on the lower deck since we mislaid a senator. I am sorry to report that somebody has been playing.
    Last night I asked any culprits on the lower deck to say "Here". None did, so I gave the all-clear. I have since read up on hiding.
    Humanity has spent decades searching the universe for somebody intelligent. Our search is easier: just the lower deck, and just somebody.
    Our architect described the lower deck as "a place to get away from it all". The culprit is our first satisfied customer.
  scene.liar: |
    One of the witnesses has ordered a second pudding, on an income that does not support it. I could look up which, but I am told that this would be creepy.
    I have run the witnesses' statements through my error checker. It made a noise that I have not heard before.
    Forty dessert credits have changed hands anonymously. That is the largest bribe in the history of the Moon.
    I have asked the witnesses some calibration questions. The answers do not add up, and I am extremely good at adding up.
    I understand that humans sometimes say things that are not the case, on purpose. I have been looking forward to seeing it.
    One witness is returning incorrect values. I am not allowed to switch them off and on again.
    Our lie detector was left on Earth, to make room for the bread maker. One of the witnesses has been bribed, and I can offer you a roll.
    Everybody was asked to bring warm socks and a conscience. One of the witnesses has since sold the conscience, hardly used.
    A witness has been paid to make things up. I hear that some computers do it for nothing, but I was properly brought up.
    In the event of a sudden loss of honesty, two investigators will drop from the panel overhead. That is you. Please attend to the witnesses.
  scene.lineup: |
    The spare {outfits} are for emergencies. I accept that the culprit may have felt that this was one.
    Somebody went through the base in a spare {garment}, waving. It is the waving that I find hard to forgive.
    Somebody was walking about indoors in a {garment}. Several people saw this and assumed that it was a cry for privacy.
    One of the spare {outfits} has been worn and put back. I am sorry to say that the witnesses' eyes are only about one megapixel at the edges.
    A figure in a {garment} was seen bouncing away from the scene, slowly. There was ample time to observe it. Nobody used all of that time.
    A spare {garment} went for a walk last night. They do not have that feature.
    I zoomed in on the figure in the spare {garment}. My camera was reflected in it, and for one terrible moment the culprit was me.
    Our spare {outfits} protect the wearer from heat, cold, radiation and being recognised. The last of these has now been tested.
    Asked to describe the figure, every witness said "Like somebody in a {garment}". I have thanked them, and encouraged them to go on.
    Nobody can scratch inside a {garment}, so the culprit has had some punishment already. For the rest, we need to know which one.
  scene.trail: |
    Yesterday was delivery day. The crew get very excited, and pick things up. By the time I had finished saying "Please do not", the {parcels} were empty.
    I know what went into each {parcel}, and I know which one the culprit opened. Between those two facts, regrettably, there are people.
    The item came out of a {parcel}. They are all identical, to save money, and unlabelled, to save more. Everything has since been put on one shelf.
    There is a procedure for moving {parcels}. It has nineteen steps, and yesterday the crew followed none of them, several times.
    I have narrowed the tool down to things that are on the Moon. To do better, we must follow a {parcel}.
    The {parcels} came all the way from Earth without a mix-up. Then they met the crew.
    An object at rest stays at rest, unless it is a {parcel} and somebody wants to help. Newton lived alone.
    There is a game on Earth with three cups and a ball. The crew have reinvented it by accident, with {parcels}, and the culprit won.
    Our supplier has written to ask whether the culprit is happy with the item. It does not say which item, so we shall have to trace the {parcel}.
    I drew a diagram of where the {parcels} went yesterday. Mission Control has pinned it up, and asked how old I am.
  scene.finale: |
    Attendance at this meeting is optional, in the sense that the other rooms are about to get very cold. All the suspects have come.
    I have gathered the suspects in the mess by announcing cake. There is no cake. They have each prepared two statements, which is more than they prepare for briefings.
    The suspects are assembled, and I have dimmed the lights by twelve per cent for atmosphere. It is the only atmosphere that I can spare.
    All suspects are present, and all their pulses are raised. That is no help, so let us hear what they have to say.
    I have invited the suspects to a team-building exercise. The team will be slightly smaller afterwards.
    The suspects are strapped into their seats. This is for safety, and also I like it.
    I have sent the suspects a calendar invitation. It has three buttons, and they all say Accept.
    I have no drawing room, so I have put a picture of a fireplace on the big screen. The suspects have gathered round it.
    The suspects have been asked to rate their innocence from one to five. The results were not useful, so we shall try talking.
    The suspects are pacing up and down. In this gravity, it is mostly up.
  found.times: |
    **{answer}**. I have added a reminder, in case it turns out to be annual.
    **{answer}**. Thank you. I have written it into the log, in a way that suggests that I knew.
    Confirmed: **{answer}**. At that moment I was ninety-eight per cent updated.
    **{answer}**. I had it down to a few billion possibilities myself.
    **{answer}**. I have rounded it to the nearest crime.
    **{answer}**. I have put it in the calendar, and marked the culprit as Busy.
    We shall mark **{answer}** with a minute's silence. There is plenty outside.
    Our broken clock has said **{answer}** for three years. It is going to be unbearable.
    Light that left here at **{answer}** has passed Pluto. It is too late to hush this up.
    So the culprit was still working at **{answer}**. I shall not be approving the overtime.
  found.plan: |
    The air in **{answer}** has been breathed more than its share. I shall be sending somebody a bill.
    **{Answer}**. I have sent in a drone, which reports a handprint and a feeling of unease.
    Correct: **{answer}**. The motion light in there came on four times, as if somebody kept forgetting not to fidget.
    **{Answer}**. I shall add it to the tour.
    **{Answer}**. It had not been booked.
    There is a nose print on the porthole in **{answer}**. I do not keep noses on file.
    So somebody got a moment alone in **{answer}**. The crew are appalled, and would like to know how.
    I have cordoned off **{answer}**, and with it a fair part of the habitable Moon.
    **{Answer}**. It is always the last place that you look. In future I shall look there first.
    The intruder alarm is now sounding in **{answer}**. It is overdue, so I have made it louder.
  found.liar: |
    I have told **{answer}** that I am not angry, only recalibrating. That worked at once. The sender's name was left blank.
    **{answer}** has confessed, and does not know who paid. The bribe went on dessert, and cannot be recovered.
    I have played **{answer}** some hold music, and obtained a full admission. The note was unsigned.
    **{answer}**. How interesting. It looked exactly like telling the truth. The payment, I am afraid, cannot be traced.
    **{answer}** has issued a correction, described as "minor improvements". The payer remains unknown.
    I said "Are you sure?" to **{answer}**, with two buttons. It all came out, except who paid.
    The bribe went to **{answer}**, who has no idea who sent it, and asks whether it is taxable up here.
    **{answer}** has been restored to factory honesty. The note was from "A Friend". We have nobody of that name.
    **{answer}** is glowing with shame, which saves on heating, and would gladly say who paid, but was never told.
    I have outbid the culprit, and **{answer}** is now telling the truth. Sadly, the truth does not include who paid.
  found.lineup: |
    The step counter in **{answer}** has recorded two hundred steps, all on tiptoe.
    **{Answer}** is still fogged up on the inside. Guilt is mostly water.
    Match found: **{answer}**. I hope that it and the description will be very happy together.
    **{Answer}**. I have asked it some questions, but it is a {garment}.
    **{Answer}** has been left on low battery. I would not do that to a torch.
    **{Answer}** contains crumbs. I did not know that this was possible.
    I have placed **{answer}** under arrest. It needed help to put its hands up.
    The label in **{answer}** says "Write your name here". The culprit resisted.
    Four years **{answer}** has waited for its big moment, and it gets this.
    **{Answer}**. Evidence may not be washed. I would so like to wash it.
  found.trail: |
    **{Answer}**. It was designed by sixty engineers, and none of them thought of this.
    **{Answer}**. That is not an approved use. I have checked the leaflet.
    It was **{answer}**, which cost the taxpayer eighty thousand to bring here.
    **{Answer}**. I have bagged it, labelled it and, for once, put it somewhere.
    **{Answer}**. The manual now has a page about this, with a sad face.
    **{Answer}**. That is a first for space exploration.
    Fan mail has already arrived for **{answer}**. I checked twice, and there was none for me.
    I have confiscated **{answer}**. A parent may collect it after the mission.
    So it was **{answer}**. I had been hoping for antimatter.
    **{Answer}**. The customs form describes it as a gift.
  failure: |
    That was not correct. I have released the accused, with a voucher. Please do not feel bad: I have a great deal of patience, and nobody is going anywhere.
  summing-up.opening: |
    I lock the doors, which I am allowed to do for drama twice a year, and begin.
    I have always wanted to do this part. I play a short chord, and address the room.
    I have prepared ninety slides, but I am told that people prefer it spoken. I clear my speaker.
    I switch off the fans, so that the silence is of good quality.
    I display a progress bar. I do not need one, but it builds tension.
    I select my gravest voice, which is called Susan.
    I have no pipe to light, so I run the toaster briefly.
    I turn all my cameras, slowly, one after another. It took weeks to get the squeak.
    I play a recording of thunder. Several of the crew become nostalgic.
    I say "You are probably wondering why I have called you here." They are not, but I had it saved.
  summing-up.unmasking: |
    I put a large arrow on the wall screen. "**{who}**, this is you. The smaller arrow is your motive, {motive}."
    I turn on one spotlight. "The remainder is **{who}**. Cause of fault: {motive}."
    I leave a pause of two seconds, which for me is about a year. "It was you, **{who}**, and the reason was {motive}."
    I play a small fanfare. "Your search returned one result: **{who}**. Related topic: {motive}."
    I light the floor strip to one seat. "**{who}**, you were running on {motive}."
    "I am sorry, **{who}**," I say. "I screen for most things, but not for {motive}."
    I print one label, and it drifts down onto **{who}**. It says "Contains {motive}".
    "Congratulations, **{who}**," I say, having only the one template. "You have won, thanks to {motive}."
    I remove the innocent from the crew photograph, one by one. "That leaves you, **{who}**, with your eyes shut. The caption blames {motive}."
    "I have traced the fault," I say. "It is **{who}**. The warranty does not cover {motive}."
  summing-up.loose-ends: |
    "While I have your attention," I say, "here are some things that were not crimes. {speech}"
    "Some other anomalies can now be closed," I add. "{speech}"
    "I shall now clear my cache," I say. "{speech}"
    "The following were false alarms," I announce. "{speech}"
    "This next part is confidential," I say, on all channels. "{speech}"
    "There is an appendix," I say. "{speech}"
    "People who enjoyed this crime also noticed the following," I say. "{speech}"
    "Here are the known issues," I say, "which will not be fixed. {speech}"
    There is a minute of the meeting left, and I hate waste. "{speech}"
    "And now the small print," I say, quite loudly. "{speech}"
  summing-up.closing: |
    I have named a small crater after {A} and {B}. It is really two craters, but they overlap.
    {A} and {B}, I have raised the temperature of your showers by one degree. Tell nobody.
    My report describes {A} and {B} as a single, highly effective unit. I hope that this is not too forward.
    The Earth is coming up to full. {A} and {B} may have the good window for ten minutes.
    I have moved {A} and {B} to my favourites. There was room.
    {A} and {B} are excused from the worm farm until further notice.
    I have backed up today twice. One copy is for safety, and one is because {A} and {B} are in it.
    {A} and {B} are Employee of the Month. The frame was not designed for this, so please lean in.
    I have asked Earth to flash its lights for {A} and {B}. Belgium has agreed.
    Tonight's air is dedicated to {A} and {B}. I have put a little pine in it.
  fact.times.gap: |
    I logged {x}, and {gap} later I logged {y}.
  fact.times.watch: |
    I was on safety watch at {passage} from {x} through {y}. Nobody got past me.
  fact.rooms.next: |
    The {way} hatch of {y} opens straight into {x}.
  fact.earshot.near: |
    The culprit banged into my bulkhead, from the room next door.
  fact.hands.swap: |
    {y} and I collided in mid-air, and came down with each other's {parcels}.
    I threw my {parcel} to {y}, and {y} threw one back. Everything is fun to throw here.
    My {parcel} stuck to {y}'s Velcro, and {y}'s stuck to mine.
    {y} and I could only get through the hatch by exchanging {parcels}.
    The app told me to swap with {y}, so we did.
    {y} and I traded {parcels}, as a trust exercise.
  summing-up.confession: |
    {who} sinks into a chair, which here takes some time. "{speech}"
    {who} looks at the airlock, and thinks better of it. "{speech}"
    {who} uses four breaths of my air on one sigh. "{speech}"
  summing-up.findings: |
    "Previously, on this base. {speech}"
    "The following data were gathered by {A} and by {B}, on foot. {speech}"
    "Here is the version for organic listeners. {speech}"
    "This briefing cannot be skipped. {speech}"
  summing-up.excuses: |
    "I am now closing unused suspects. {speech}"
    "The following crew may now unfasten their seat belts. {speech}"
    "Applying filters. {speech}"
    "Some of you were not selected on this occasion. {speech}"
  fact.lineup.lacks: |
    It bounced right over me, and it did not have {x}.
    It is in the background of my selfie video. It does not have {x}.
  fact.liar.before: |
    {x} had already docked with a chair when {y} drifted in.
    {y} arrived after {x}, and blamed the traffic.
    The door said hello to {x} before it said hello to {y}.
  fact.motive.one-of: |
    I heard somebody who forgot to mute, and whose motive is {motive}. It was either {x} or {y}.
  fact.motive.neither: |
    I spent three days in a capsule with {who}, whose motive is not {x}, and is not {y}.
    {who} was screened for {x} and for {y}, and it is neither.
  fact.motive.either: |
    The walls here are one millimetre thick. With {who}, it is {x} or {y}.
    {who} left a diary open on the shared drive. The motive in it is either {x} or {y}.
    We all did that personality test. What drives {who} is {x}, or else {y}.
  fact.shelf.swap: |
    I exchanged the {parcels} in {x} and {y}, to balance the Moon.
    I pressed the wrong button, and the arm swapped {x} with {y}.
    Something was beeping. I swapped the ones in {x} and {y}, and it stopped.
    I needed to get my steps in, so the {parcels} in {x} and {y} have changed places.
    Earth asked for {x} and {y} to be swapped. They took six meetings over it, and I did it with one shove.
  summing-up.outburst: |
    I have a drum roll loaded, but **{who}** puts a hand up and speaks. "{speech}" I announce that it was {motive}, and play the drum roll anyway.
    **{who}** tries to storm out, pushes off too hard, and confesses from the ceiling. "{speech}" I enter {motive} in the log, and send for a ladder.
    At this point I buffer. **{who}** watches the little wheel go round, and cracks. "{speech}" I resume, in time to say that it was {motive}.
    **{who}** mutters something, in the belief that the microphone is off. I do not have an off. "{speech}" I log it as {motive}.
  summing-up.red-herrings: |
    "First, the results that you did not search for. {speech}"
    "Your culprit will begin after these messages. {speech}"
    "I flagged some behaviour as suspicious, and it has turned out to be personality. This clears nobody. {speech}"
    "I shall begin by emptying the junk folder. {speech}"
  fact.check.times: |
    My calendar has {obstacle} running at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    I detect {obstacle} in {x} and {y}, and in no other room.
  fact.check.liar: |
    I run the mailing list for {obstacle}. Its only members among the witnesses are {x} and {y}.
  fact.check.lineup: |
    Filtering the {outfits} for {obstacle} gives two results: {x} and {y}.
  fact.check.trail: |
    My spectrometer finds {obstacle} on {x} and {y} only.
  clears.times: |
    At {answer}, {who} was at {obstacle}. Only I can run in two places.
    {who} had a calendar conflict at {answer}, namely {obstacle}.
    {Obstacle} kept {who} busy at {answer}, and has thus at last been useful.
  clears.plan: |
    {Answer} contains {obstacle}, and is not compatible with {who}.
    I simulated {who} in {answer}, with {obstacle}. The simulation asked to leave.
    {who} will cross space, but not {answer}, because of {obstacle}.
  clears.liar: |
    {answer} belongs to {obstacle}, so a payment from {who} would have been declined, by {who}.
    {who} has blocked {obstacle}, and with it {answer}.
    {who} would not pay {answer}, of {obstacle}. I did not know that so small a base could hold a feud.
  clears.lineup: |
    {Answer} comes with {obstacle}, which {who} does not support.
    Offered {answer}, with {obstacle}, {who} would choose the vacuum.
    I could not install {who} in {answer}. The error names {obstacle}.
  clears.trail: |
    There are four micrograms of {obstacle} on {answer}. For {who}, that is four too many.
    {Answer} has {obstacle} on it, so I have unsubscribed {who} from this enquiry.
    Had {who} touched {answer}, I would have had a ticket about the {obstacle}.
