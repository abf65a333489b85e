# An English country house in the 1920s. The voice is dry, unhurried and fond of everybody.
id: manor
title: Trouble at Harrowby
theme: { primary: "#2f6b57", accent: "#e8c170", background: "#0d1512", headingFont: Playfair Display }
terms:
  outfits: |
    cloaks
    ball gowns
    dragon suits
  garment: |
    cloak
    ball gown
    dragon suit

cast:
  - id: bagshot
    name: Colonel Bagshot
    role: old soldier
    about: |
      Came for a weekend in 1919. Has never been known to lower his voice or raise a cheque.
      Has been in sixteen campaigns, and is believed to have started four.
      Gives a boiled egg one chance to surrender.
      Carries a bullet somewhere about him, and consults it on the weather.
      Took a wrong turning on manoeuvres. The place is now a colony.
      Has a moustache that is thought to outrank him.
    confessions: |
      Guilty, dash it! Somebody fetch a drum, and I'll cut off my own buttons.
      I did it, and I surrender. Never done that before, so tell me where to put my hands.
      It was me, madam! Only operation of my career that went according to plan.
      My doing, all of it. Forty years a soldier, and outflanked by a ball of wool.
      Guilty party, one pace forward! There. Rather lonely out here.
      I'm your man. Be obliged if nobody told the regiment, or my dog.
    secrets:
      - oddity: Colonel Bagshot has been seen burying something under the cedar.
        truth: The Colonel was burying a rock cake, to spare the cook's feelings.
      - oddity: Colonel Bagshot has been heard counting under his breath, and swearing when he gets to sixty.
        truth: The Colonel was counting stitches. It is to be a bed jacket.
      - oddity: Colonel Bagshot covers one of his medals whenever you come near.
        truth: The Colonel's largest medal was won by his dog.
      - oddity: Colonel Bagshot has a map under his mattress, with the kitchen garden marked "Enemy".
        truth: The Colonel is at war with a mole. He has asked for terms.
      - oddity: A light burns all night under Colonel Bagshot's door, and he has been heard challenging somebody.
        truth: The Colonel is afraid of the dark. It was his dressing gown that he challenged.
    manner: |
      Now look here. {fact}
      {fact} Never had this fuss at Poona.
      {fact} Put that in your report, and stand up straight.
      Facts, that's the thing! {fact}
      {fact} I have had mules who caught on faster.
      I shall whisper, so stand well back. {fact}
      {fact} Any questions? Good. Can't abide them.
      At ease! Not as much ease as that. {fact}
      {fact} Learn it by heart, then eat your notes.
      Need a volunteer to listen. You. {fact}
    excuses:
      times: |
        Held my post at {obstacle} from first bugle to last!
        Never left {obstacle} till it was over. They shoot chaps for that.
        Saw {obstacle} through, first minute to last. Mafeking was shorter.
      plan: |
        Never been in a room with {obstacle}. Lost a good adjutant that way.
        I never set foot in a room with {obstacle}. I go round by the flank.
        Room's got {obstacle}? Then I stay outside, every time, and dig in.
      liar: |
        Pay a member of {obstacle}? Never! I don't even pay people I like.
        Nobody in {obstacle} ever gets a penny from me. Rabble can't even march.
        Never paid a member of {obstacle} in my life. Might as well tip the Kaiser!
      lineup: |
        I wear nothing with {obstacle}. Against King's Regulations.
        I never put on kit with {obstacle}. Frightens the horses.
        Can't be got into anything with {obstacle}. Three orderlies have tried.
      trail: |
        Can't touch a thing with {obstacle} on it. Brings back the old fever.
        Never laid a finger on anything with {obstacle} on it. Job for the sappers.
        One speck of {obstacle} on a thing, and I can't touch it. Sneeze like a howitzer.
  - id: ottoline
    name: Lady Ottoline
    role: dowager
    about: |
      Has outlived two husbands and most of her opinions, but sees no reason to change either.
      Was once introduced to Queen Victoria, and thought her pushing.
      Sits down without looking behind her. There has always been a chair.
      Has been told about the twentieth century, and does not intend to call.
      Once raised her lorgnette at a bull, which left the district.
      Takes the ten commandments to be addressed to the staff.
    confessions: |
      Certainly I did it. I was not aware that it was anybody's business.
      It was I. You may tell the judge that I am at home on Thursdays.
      I did it myself. It is the first thing that I ever have, and I quite see why the servants look tired.
      I am guilty. I am told that one now says 'sorry', and I shall have it sent round.
      Naturally it was I. Look at the others, and ask yourself who else could have brought it off.
      I did it, and it was ill-bred. Give me your arm, somebody, and do not remark on the shaking.
    secrets:
      - oddity: Lady Ottoline has been feeding letters to the fire, one at a time.
        truth: Lady Ottoline was burning her own poems, and we should all be grateful.
      - oddity: A footman saw Lady Ottoline handing a banknote to a very small man.
        truth: The small man is Lady Ottoline's jockey. She pays him not to wave.
      - oddity: Lady Ottoline's ear trumpet has been found to be blocked, on purpose.
        truth: Lady Ottoline stopped up her ear trumpet in 1911, and has found the family much improved.
      - oddity: Lady Ottoline has been seen at the pawnbroker's, heavily veiled.
        truth: Lady Ottoline owns the pawnbroker's. She likes to see how her friends are getting on.
      - oddity: Lady Ottoline's walking stick has been found in the shrubbery, a hundred yards from Lady Ottoline.
        truth: Lady Ottoline does not need her stick. She saw the bishop's wife coming, and ran.
    manner: |
      I am not accustomed to being asked things. {fact}
      {fact} You may go.
      {fact} One does not care to be written down.
      I shall say this once. {fact}
      {fact} In my day, one had people to notice things.
      Questioned, and before luncheon! I suppose this is democracy. {fact}
      Who are your people? Oh. Well, I shall answer you nevertheless. {fact}
      {fact} That is my conversation for the year.
      You will pretend to have overheard this. {fact}
      {fact} Kindly do not nod. It is familiar.
    excuses:
      times: |
        I sat through the whole of {obstacle}. Nobody came to move my chair.
        I remained at {obstacle} from first to last. Somebody had to disapprove.
        I did not stir from {obstacle} until it was over. I took the same line with marriage.
      plan: |
        I do not enter a room that contains {obstacle}. I have it described to me.
        I never go into a room with {obstacle}. I understand that there are people who do.
        If a room has {obstacle}, it does not have me.
      liar: |
        One never gives money to members of {obstacle}. It only encourages them.
        I have never paid a member of {obstacle}. One would have to look at them.
        Nobody in {obstacle} has ever had anything from me. Not so much as an eyebrow.
      lineup: |
        I have never worn anything with {obstacle}, and I am too old to be amusing.
        Nothing with {obstacle} is ever put on me. I am not a sofa.
        I wear nothing that has {obstacle}, and anyone who buries me in it will hear from me.
      trail: |
        If there is {obstacle} on a thing, I never touch it. I touch very little as it is.
        I never handle a thing with {obstacle} on it. That is how the French Revolution began.
        I never touch anything with {obstacle} on it. This hand has been refused to dukes.
  - id: binky
    name: Binky Finch
    role: nephew
    about: |
      Was sent down from Oxford, and then sent back up to fetch his trousers.
      Is looking for a job, in the sense that he would know one if it came in.
      Is easily lost in thought, being a stranger there.
      Can hit any man in his club with a bread roll, and has no other plans.
      Was shipped to Canada to make good, and came back on the same boat.
      Has often seen the dawn, but only from behind.
    confessions: |
      I say, it was me! I've never known the answer before.
      Oh, all right, I did it. Does this make me a mastermind, and could I have that in writing?
      I'm the blighter, I'm afraid. Awfully decent of you all to think me capable.
      It was me, and I've felt perfectly beastly ever since. I thought it was the lobster, but it seems it's a conscience.
      Guilty as anything. I say, they don't let aunts into prison, do they?
      I did it, you know. Everybody kept telling me to go and do something.
    secrets:
      - oddity: Binky Finch is soaked to the knees, and will not say why.
        truth: Mr Finch was wet because he had been losing an argument with a swan.
      - oddity: Binky Finch has been caught with a book, and tried to pass it off as a sandwich.
        truth: Mr Finch's book is on algebra. He is good at it, and terrified that his friends will hear.
      - oddity: Binky Finch has not taken his left hand out of his pocket since you arrived.
        truth: Mr Finch's hand is stuck in a jar. It would come out if he let go of the olive.
      - oddity: Binky Finch has been asking the way to the police station, and then asking again.
        truth: Mr Finch has a policeman's helmet to return. It is getting in the way of the other eleven.
      - oddity: Binky Finch hides behind a curtain whenever the telephone rings.
        truth: Mr Finch got engaged at a dance, and did not catch the name.
    manner: |
      I say, is this a clue? {fact}
      {fact} Rum, what?
      {fact} I say, that was a whole sentence!
      Hold on, I know this one. {fact}
      Stand back, I've had a thought. {fact}
      {fact} Gosh, I shall need a lie-down after that.
      {fact} Did I pass? I never have before.
      Oh, ripping! Bags I be Watson. {fact}
      {fact} Odd, how roomy the old head feels now.
      I generally tell Nanny, but you'll do. {fact}
    excuses:
      times: |
        I was at {obstacle} for as long as it lasted. Couldn't find the way out.
        I lasted the whole of {obstacle}. First thing I've ever finished!
        Never budged from {obstacle}, start to finish. Both legs had gone to sleep.
      plan: |
        If a room has {obstacle}, I don't go in. Promised Mother, after last time.
        I never go into a room with {obstacle}. Same feeling I get with aunts.
        Can't set foot in a room with {obstacle}. The knees simply resign.
      liar: |
        Not a bean of mine goes to anyone in {obstacle}. They blackballed me, and I hadn't even applied.
        I never pay anyone in {obstacle}. It's my principle. A chap should have one.
        Nobody in {obstacle} ever gets a bob out of me. It's a feud. I do wish I'd written down why.
      lineup: |
        I never wear anything with {obstacle}. My valet would leave me.
        Can't wear a thing with {obstacle}. I look intelligent, and people ask me things.
        You'll never catch me in togs with {obstacle}. I've enough nicknames as it is.
      trail: |
        Can't touch a thing with {obstacle} on it. I go all over spots, like a jolly old trout.
        I never touch anything with {obstacle} on it. I'd only go and lick my fingers.
        If a thing's got {obstacle} on it, I leave it strictly alone. I pretend it's work.
  - id: lisle
    name: Canon Lisle
    role: clergyman
    about: |
      Believes the best of everybody, which has made him a poor judge of bridge partners.
      Has been about to come to the point since Advent.
      Has lost so many umbrellas that the whole parish is now dry.
      Is against sin, though he would not like it to get back to sin.
      Has married a bride to the best man, and hears that they are very happy.
      Says grace so thoroughly that he has never met hot soup.
    confessions: |
      I am afraid that it was I. I have spoken so often about sin, and had no idea of the work involved.
      I did it, and I should like to confess. Oh dear, one generally sends for me.
      The fault is mine, all of it. All these years looking for the lost sheep, and I have been shaving it every morning.
      Firstly, I did it. Dear me, for once there is no secondly.
      I am the sinner. Please do not be kind about it, or I shall need somebody's handkerchief.
      Yes, I am guilty. I have always wanted to do prison visiting, and now I can give it my full attention.
    secrets:
      - oddity: A housemaid reports that Canon Lisle keeps a false beard in his prayer book.
        truth: The Canon's beard is for the nativity play.
      - oddity: Canon Lisle has been asking how long one gets for forgery.
        truth: The Canon once signed the Dean's name in a birthday card, and has not slept since.
      - oddity: Canon Lisle clinks when he kneels.
        truth: The Canon clinks because he confiscated the choir's marbles, and has since won the rest.
      - oddity: Canon Lisle has been found on his knees at a keyhole.
        truth: The Canon knelt by that keyhole to tie a shoelace, and from habit stayed for Evensong.
      - oddity: Canon Lisle has had a parcel from London, and has burned the wrapper.
        truth: The Canon buys his sermons by post. Last Sunday he read out the invoice, and it was much admired.
    manner: |
      I hesitate to bear witness, but here it is. {fact}
      {fact} There is a sermon in that.
      {fact} I say it in all charity.
      Dear me, so this is how it feels to be catechised. {fact}
      My text today is a short one. {fact}
      {fact} Forgive me. One so seldom preaches without a collection.
      {fact} Here endeth the evidence.
      How nice, a listener who is awake. {fact}
      {fact} Goodness, I feel quite worldly.
      St Paul does not go into this. {fact}
    excuses:
      times: |
        I stayed at {obstacle} from beginning to end. It seemed unkind to leave.
        I was present for every minute of {obstacle}. I begin to see what my congregation means.
        I never left {obstacle} until it was over, when I am afraid I said 'Amen'.
      plan: |
        I never enter a room with {obstacle} in it. We all have our thorn in the flesh.
        I cannot go into a room with {obstacle}. Daniel had only lions.
        No room with {obstacle} ever has me in it. I bless it from the passage.
      liar: |
        I pray for the members of {obstacle}, but I never give them money.
        I could never pay a member of {obstacle}. I have to love them, and that is quite enough.
        Nobody in {obstacle} has ever had a mite from me. I am saving it for the roof.
      lineup: |
        You'll never see me in anything with {obstacle}. The Bishop thinks it Roman.
        I cannot wear anything with {obstacle}. The spirit is willing, but the flesh is ticklish.
        I never put on a garment with {obstacle}. I admire the martyrs, but I have not been called.
      trail: |
        Touch something with {obstacle} on it? Never. I gave it up one Lent, and did not like to stop.
        I touch nothing that has {obstacle} on it. Like the Levite, I pass by on the other side.
        I cannot handle a thing with {obstacle} on it. It comes off on the babies at christenings.
  - id: vane
    name: Dulcie Vane
    role: actress
    about: |
      Is resting between engagements, and between fiancés.
      Has died in four hundred matinées, and never once quietly.
      Bows slightly whenever rain starts on the roof.
      If no one turns when she comes in, she comes in again.
      Can ask for the mustard so that strong men weep.
      Has read all of Shakespeare, apart from the other parts.
    confessions: |
      Yes, darlings, I did it! No, wait, I can give you that better.
      It was I! The performance of my life, and I had to give it anonymously.
      Guilty, darling. Think of the jury! Twelve people all looking at me, and not allowed to leave.
      I did it. How odd, these are real tears, and they are nothing like as good.
      Of course it was me. Did you really think that I would take a supporting part?
      I confess to everything! Except my age, and the court can whistle for that.
    secrets:
      - oddity: Dulcie Vane has been heard through a door, saying "They will never find out" six different ways.
        truth: Miss Vane was practising for an audition. That line is the whole of the part.
      - oddity: Dulcie Vane has been caught making a small alteration to her birth certificate.
        truth: Miss Vane has been twenty-six for so long that the certificate needed taking in.
      - oddity: Roses keep arriving for Dulcie Vane, with a card that says "I saw everything".
        truth: Miss Vane's roses are from the one man who stayed for the third act.
      - oddity: The boot boy found Dulcie Vane lying at the foot of a sofa, quite still, and then getting up to move a lamp.
        truth: Miss Vane was planning where to faint, should she be accused. The light is best by the sofa.
      - oddity: Dulcie Vane carries half an onion in her evening bag.
        truth: Miss Vane's onion did the weeping for her Ophelia. It had better notices than she did.
    manner: |
      Darling, how thrilling. {fact}
      {fact} Do I get a close-up?
      {fact} Shall I say it again, with more feeling?
      Come closer, this is my good side. {fact}
      Is that my cue? {fact}
      {fact} There is usually applause about here.
      {fact} That's Vane with a V, for the papers.
      Imagine me in grey chiffon for this. {fact}
      {fact} My understudy would have rushed that.
      First, my famous pause. There. {fact}
    excuses:
      times: |
        I was at {obstacle} from curtain to curtain, darling. I never leave while people are looking.
        I stayed for every moment of {obstacle}. It is the longest run I have had in years.
        I was at {obstacle} the whole way through, and they never gave me an interval.
      plan: |
        I never so much as enter a room with {obstacle}. I refuse to be upstaged.
        Nothing gets me into a room with {obstacle}. It is worse luck than the Scottish play.
        I never set foot in a room that has {obstacle}. I do my lines from the wings.
      liar: |
        Not a sou to anyone in {obstacle}, ever. They coughed through my Juliet.
        I have never paid anyone in {obstacle}. When I want people to clap, I hire professionals.
        No member of {obstacle} ever gets a thing from me. One of them asked if I used to be me.
      lineup: |
        I never appear in anything with {obstacle}. It is in my contract.
        I cannot wear a thing with {obstacle}, darling. One gets cast as somebody's mother.
        Put me in anything with {obstacle}? Never! I would sooner play Grimsby.
      trail: |
        I never pick up a thing with {obstacle} on it. These hands are insured.
        I cannot touch a thing with {obstacle} on it. I recoil, rather beautifully.
        I never handle anything with {obstacle} on it. Look at the trouble Lady Macbeth had.
  - id: mossop
    name: Dr Mossop
    role: physician
    about: |
      Prescribes sea air for everything, including drowning.
      Has brought half the county into the world, and apologises for some of it.
      Keeps his stethoscope in the ice house, to discourage malingerers.
      Never forgets a tongue, though he is hopeless at faces.
      Gave a man a month to live in 1898, and is still cool towards him.
      Forbids his patients port, and takes it away to be safe.
    confessions: |
      I did it. I should ask for a second opinion, but it would only be the same.
      I have some bad news, and there is no easy way to break it. It was me.
      Guilty. I prescribe a long rest, plain food and very few visitors.
      Damp palms, dry mouth, pulse of a hundred and ten. No doubt about it, I did it.
      I am to blame, and I am sorry. The condition is not catching, so you may all come closer.
      I am the cause of the trouble. In thirty years of practice, it is the first that I have been sure of.
    secrets:
      - oddity: Dr Mossop has locked his bag, and is sitting on it.
        truth: The doctor's bag is full of detective novels.
      - oddity: Dr Mossop has been showing a scrap of paper to the servants, and asking what they make of it.
        truth: The doctor's scrap of paper is one of his own prescriptions. He is anxious to know what he has been giving people.
      - oddity: Dr Mossop has a red stain on his cuff, and is looking very pale.
        truth: The stain on the doctor's cuff was jam. He had to be told so, when he came round.
      - oddity: Dr Mossop has been buying sugar by the stone, and tiny boxes by the gross.
        truth: All the doctor's pills are sugar. He has the healthiest practice in the county.
      - oddity: A railway company has sent Dr Mossop a hamper, "with thanks for all the bodies".
        truth: The doctor's bodies are all alive. He sends them to Margate, first class.
    manner: |
      {fact} There, better out than in.
      {fact} That is my diagnosis, and I have buried those who doubted it.
      Answers are best swallowed whole, so here is a glass of water. {fact}
      {fact} There will be no charge.
      You had better sit down for this. {fact}
      {fact} There, that hardly hurt at all.
      Nobody has yet died of listening to me, so far as could be proved. {fact}
      {fact} If that disagrees with you, come back and see me.
      Let me examine my memory. Yes, still breathing. {fact}
      {fact} I would write it down, but then nobody could read it.
    excuses:
      times: |
        I attended {obstacle} throughout. There was nothing that I could do for it.
        I took the full course of {obstacle}, start to finish. One must, or it comes back.
        I never left {obstacle} while it lasted. The end, when it came, was peaceful.
      plan: |
        Go into a room with {obstacle}? Never. I see the patient through the window.
        I never enter a room that has {obstacle}. It is called preventive medicine.
        My feet will not take me into a room with {obstacle}. Pure reflex. You may try the hammer.
      liar: |
        I have never paid a soul in {obstacle}. They are all far too well.
        No member of {obstacle} ever gets a penny from me. They ask for second opinions.
        I could never pay anybody in {obstacle}. In medicine, the money goes the other way.
      lineup: |
        No garment with {obstacle} ever goes on me. I have forbidden myself, and sent the bill.
        I cannot wear anything with {obstacle}. I get a thing with a Latin name. It itches.
        I never put on clothes with {obstacle}. Everyone who did in 1800 is dead.
      trail: |
        I cannot touch anything with {obstacle} on it. I am written up in the Lancet.
        I handle nothing that has {obstacle} on it. I have looked down a microscope, and it waved.
        Anything with {obstacle} on it, I never touch. The same goes for mumps.
  - id: crake
    name: Crake
    role: butler
    about: |
      Has been with the family for forty years, and has not yet decided whether to stay.
      Can say "Very good, my lord" in thirty ways, of which one means it.
      Is never seen to arrive, but is found to be at one's elbow.
      Irons the newspaper, and the news is calmer for it.
      When the house caught fire, he announced it after the cheese.
      Is taken for the duke at weddings, sometimes by the duchess.
    confessions: |
      I regret to say that the butler did it. I had hoped to avoid anything so usual.
      The guilty party, madam. I did not like to come forward unannounced.
      It was I, madam. I trust that the crime gave satisfaction in other respects.
      I took the liberty of doing it. If the sergeant will hand me the handcuffs, I shall just give them a rub.
      I am the person responsible. Somebody will have to wind the clocks, and the one on the stairs likes to be spoken to.
      The offence was mine. There is no need to ring, as I shall show myself out.
    secrets:
      - oddity: Crake has been seen to smile. Nobody can remember its happening before.
        truth: Crake smiled because he has won a goldfish.
      - oddity: Crake keeps a list of the family, and some of the names are crossed out.
        truth: Crake crosses the family off his list as each one says thank you. He hopes to finish by 1960.
      - oddity: A stranger in a black coat has called for Crake, and addressed him as "sir".
        truth: The man in the black coat is Crake's butler.
      - oddity: Crake has been seen wiping the fingerprints off a decanter, and then putting some on.
        truth: Crake puts fingerprints on the decanters so that the new footman has something to miss.
      - oddity: A long, low swishing has been heard in the small hours, and Crake has been found out of breath.
        truth: The swishing was Crake, who slides down the banisters once a year. He carries a tray.
    manner: |
      If I may venture an observation. {fact}
      {fact} Will that be all?
      {fact} I did not think it my place to remark on it.
      It is my painful duty to be helpful. {fact}
      I have taken the liberty of noticing something. {fact}
      {fact} I regret that there was no time to put it on a tray.
      Ahem. That concludes the preamble. {fact}
      {fact} Should any feeling have crept into my voice, it will be dismissed without a reference.
      Some information has called. I shall show it in. {fact}
      {fact} I shall now withdraw, by degrees.
    excuses:
      times: |
        I was in attendance at {obstacle} throughout. I am not generally noticed.
        I did not withdraw from {obstacle} at any point. I permitted myself one blink.
        I was present for the entirety of {obstacle}. I am informed that it was enjoyable.
      plan: |
        I do not enter a room containing {obstacle}. It was a condition of my engagement.
        I never cross the threshold of a room with {obstacle}. I cough until the person comes out.
        No room with {obstacle} is ever entered by me. The bell is at liberty to ring.
      liar: |
        I never remunerate members of {obstacle}. I announce them, a little flatly.
        No member of {obstacle} has ever received anything from me. Not even the right hat.
        To persons from {obstacle} I never make any payment. My purse is not at home.
      lineup: |
        I could not wear a garment with {obstacle}. The footmen look up to me.
        I never assume any garment with {obstacle}. It might be mistaken for a personality.
        Attire with {obstacle} is never worn by me. Looking ridiculous is the privilege of the family.
      trail: |
        I never handle an article with {obstacle} on it. One has gloves to consider.
        I am unable to touch an item bearing {obstacle}. I can, if desired, look at it coldly.
        Where there is {obstacle} on an object, I never lay a finger on it. I notify a smaller servant.
  - id: dumble
    name: Mrs Dumble
    role: cook
    about: |
      Gives notice every Friday, and takes it back with the fish.
      Never weighs, never tastes, and has never been wrong.
      Puts the Christmas sprouts on in March, to be safe.
      Is Mrs by courtesy. Nobody has dared try anything else.
      Has seen off a French chef, and strains stock in his hat.
      Holds that any grief can be got under a crust.
    confessions: |
      All right, I did it! And I'd like to see the lot of you get your own dinner.
      It was me, and all my own work. I never did hold with shop-bought.
      I done it, and it's been sat on my chest ever since like cold suet.
      Yes, it was me. Take me to prison, and show me who's been making that porridge.
      That's my goose cooked, for I did it. And I'm not crying, it's thirty years of onions.
      I'm the one. Take me away, and somebody have that ham out at six.
    secrets:
      - oddity: Mrs Dumble has hidden a small packet in the flour, and thinks that you did not see.
        truth: Mrs Dumble's packet is shop custard, and that is not to leave this room.
      - oddity: Mrs Dumble has been overheard saying that the old one will have to go, and quietly.
        truth: The old one is Mrs Dumble's Stilton. It has started to get out.
      - oddity: Mrs Dumble has a fat bundle of letters from a prison.
        truth: Mrs Dumble's letters are from a burglar who once had her cold pie. He wants to know if it was nutmeg.
      - oddity: Mrs Dumble has been heard to say that the family will never taste it.
        truth: Mrs Dumble has been getting a vegetable into the family. It is in the trifle.
      - oddity: Mrs Dumble has a second set of keys, and one of them is not to any door.
        truth: Mrs Dumble's odd key is to her racing car. She is second in her class at Brooklands.
    manner: |
      I've a soufflé in, so listen. {fact}
      {fact} And don't go adding salt to it.
      {fact} That's the lot, I've scraped the bowl.
      Not that anyone asks me. {fact}
      I've had this simmering all night. {fact}
      {fact} There, that's turned out in one piece.
      Ask a question in my kitchen and you finish what you're given. {fact}
      {fact} And no, there's no seconds.
      You'll have it plain, no parsley. {fact}
      {fact} Forty to feed, and me chatting!
    excuses:
      times: |
        I was stuck at {obstacle} start to finish, with a ham on.
        I was at {obstacle} the whole blessed time. First sit-down since Whitsun.
        I never stirred from {obstacle} till it was done. Overdone, if you ask me.
      plan: |
        I don't go in any room with {obstacle}. It turns my milk.
        You'll never get me in a room with {obstacle}. I come over all blancmange.
        If a room's got {obstacle} in it, I stop outside, and so does the dinner.
      liar: |
        Nobody in {obstacle} gets a farthing off me. They left my dumplings.
        I've never paid anybody in {obstacle}. If they want something, there's the rolling pin.
        Not a crumb does anyone in {obstacle} get from me, nor a penny. They're the sort that likes margarine.
      lineup: |
        Wear something with {obstacle}? Never. Not with my ovens.
        I never wear a stitch with {obstacle}. Trimmings is for the joint.
        There's no getting me into anything with {obstacle}. I've set in this shape.
      trail: |
        I won't have a thing in my hands that's got {obstacle} on it. It gets in the pastry.
        I never touch a thing with {obstacle} on it, and I've had my arm up a goose.
        If it's got {obstacle} on it, I don't pick it up. It'd end up in the soup, and they'd want the recipe.
  - id: prym
    name: Miss Prym
    role: secretary
    about: |
      Types ninety words a minute, and has heard all of them before.
      Runs the estate, and lets Lord Harrowby hold the pen.
      Made a mistake in 1921, to see what it was like.
      Corrects her love letters, and returns them with a mark.
      Has set aside ten minutes in June for an impulse.
      Lends pencils, and has never failed to get one back.
    confessions: |
      I did it. You will find my confession already typed, and filed under C.
      For 'person unknown', read 'Prym' throughout. I apologise for any inconvenience.
      It was I. Not 'me', Sergeant, if you are writing that down.
      I am guilty. I had allowed until Thursday for being found out, so we are ahead of schedule.
      It was my work. I believe that this is the first time that anybody has noticed any.
      I did it, and I have tried and tried to rub it out. It has gone through to all the copies.
    secrets:
      - oddity: Miss Prym has a railway ticket in her sleeve, and keeps touching it.
        truth: Miss Prym's ticket is for Leeds. She goes on Tuesdays, to box.
      - oddity: Miss Prym has been practising Lord Harrowby's signature.
        truth: Miss Prym has done his lordship's signature for so long that the bank now returns his.
      - oddity: Miss Prym takes shorthand even when nobody is speaking, and blushes.
        truth: Miss Prym's shorthand is a novel about a pirate with very tidy accounts.
      - oddity: Miss Prym has a drawer that ticks.
        truth: Miss Prym keeps the right time in her drawer. The house is not ready for it.
      - oddity: Miss Prym has been intercepting Lord Harrowby's letters to the newspapers.
        truth: Miss Prym has his lordship's letters printed in just one copy of the Times, his own. It is best for everybody.
    manner: |
      Let me consult my pad. {fact}
      {fact} I have it in duplicate.
      {fact} Do check your spelling.
      For the record, then. {fact}
      New paragraph. {fact}
      {fact} I had filed it under Obvious.
      {fact} The carbon is for you.
      I have my recollections in alphabetical order. {fact}
      {fact} Yours faithfully, Prym.
      To answer your next question. {fact}
    excuses:
      times: |
        I was at {obstacle} throughout. I have sixteen pages of it.
        I was in my place for the whole of {obstacle}. I called the roll twice, and there I was.
        I remained at {obstacle} from start to finish. It could have been a postcard.
      plan: |
        I enter no room with {obstacle} in it. See my memorandum of the third.
        I never go into a room containing {obstacle}. Correspondence may be slid under the door.
        Rooms with {obstacle} that I have ever entered: nil. I have checked the total.
      liar: |
        Members of {obstacle} get nothing out of me. They misplace their apostrophes.
        No payment has ever gone from me to a member of {obstacle}. They may resubmit in the spring.
        No one in {obstacle} ever receives a penny from me. I have had a rubber stamp made.
      lineup: |
        Garments with {obstacle} are never worn by me. They cost me six words a minute.
        I wear nothing with {obstacle}, ever. I dress to match the cabinets.
        I never put on anything that has {obstacle}. Please underline 'never'. Use a ruler.
      trail: |
        I keep my hands off anything with {obstacle} on it. It would come out on the carbon.
        I do not touch anything that has {obstacle} on it. It remains pending.
        Items with {obstacle} on them are never handled by me. Kindly apply to another department.
  - id: zeller
    name: Professor Zeller
    role: moth collector
    about: |
      Was invited by mistake for another Professor Zeller, and has been too absorbed to notice.
      Knows four thousand moths by sight, and nobody at dinner.
      Cannot pass a candle without going round it twice.
      Named a stout, hairy moth after his wife, and cannot think why she left.
      Owns a cardigan that is mostly holes, and speaks of it as a great success.
      Crossed the Andes after a specimen that was on his spectacles.
    confessions: |
      Ja, it was I. Bring, please, the jar, and make in the lid some holes.
      I have done it. All my life I ask why they fly into the candle, and now I could write the paper.
      The culprit am I. A common species, I fear, and not even well marked.
      So, I am guilty, and in the net. You have a lovely wrist for it, madam.
      I did it, I alone. Who will now explain this to the caterpillars?
      It is true, I am the criminal. The prison blankets, they are wool?
    secrets:
      - oddity: Professor Zeller has been measuring the keyholes.
        truth: The Professor measured the keyholes to learn how the moths get in.
      - oddity: Professor Zeller has been going through other people's coats.
        truth: The Professor went through the coats to choose a good school for his caterpillars.
      - oddity: Professor Zeller has had a telegram that reads "I KNOW WHO YOU ARE".
        truth: Professor Zeller's telegram was from another Professor Zeller, who gets his invitations, and has had to give six lectures on moths.
      - oddity: Professor Zeller has been signalling from the roof with a lamp.
        truth: The Professor's lamp was for the moths. So far he has attracted two, and a trawler.
      - oddity: Professor Zeller is weeping over a matchbox.
        truth: The Professor reared a caterpillar by hand, and it has turned out to be a butterfly.
    manner: |
      Observe, please. {fact}
      {fact} Forty years I wait for a moth to tell me so much.
      {fact} I shall publish.
      It is elementary, like the larva. {fact}
      Hold still, a memory has just settled. {fact}
      {fact} You may pin that to a card.
      By day I testify badly, being nocturnal. {fact}
      {fact} In this statement you will find no holes. It is for me unusual.
      {fact} In German it is all one word.
      To a listener without antennae I must explain in words. {fact}
    excuses:
      times: |
        I remained at {obstacle} for its entire life cycle.
        At {obstacle} I stayed from beginning to end. So this is how it feels, the pin.
        Not for one minute did I leave {obstacle}. I was beginning to pupate.
      plan: |
        A room with {obstacle} I never enter. It is not my habitat.
        Into a room with {obstacle} I go never. I only bump a little on the window.
        If a room has {obstacle}, I remain always outside. So has my species survived.
      liar: |
        To a member of {obstacle} I give no money, never. One of them once clapped at a moth.
        Nobody from {obstacle} do I ever pay. I have classified them, and they are pests.
        From me a member of {obstacle} gets nothing, ever. They are butterfly people.
      lineup: |
        A garment with {obstacle} I never wear. The specimens would not know me.
        Clothing with {obstacle} I cannot put on. I would moult at once.
        Never do I wear a thing with {obstacle}. I am disguised as bark, you have not noticed?
      trail: |
        An object with {obstacle} on it I touch never. It is death to the antennae.
        What has {obstacle} on it, I cannot touch. I curl up and pretend to be dead.
        A thing with {obstacle} on it I never pick up. On these fingers, ladies alight.
  - id: hob
    name: Old Hob
    role: gardener
    about: |
      Regards the family as a kind of blight, to be kept off the roses.
      Has not allowed a flower to be picked since the Jubilee.
      Has never seen weather that was any good for anything.
      Was already called Old Hob at school.
      Listens to her ladyship's plans, and then plants leeks.
      Is held together with string, and is hardy to ten below.
    confessions: |
      Ah, well. 'Twere me.
      I done it. Thought I'd dug it in deep, but everything comes up in the end.
      That were me, right enough. Somebody water my seedlings, and not her ladyship.
      I'm your weed. Pull away, but I warn you, I goes down a long way.
      I sowed it, so I'll reap it. Guilty, and just when the beans was wanting tying.
      Me what done it. They can put me indoors, but I shan't thrive.
    secrets:
      - oddity: Old Hob is sharpening something behind the yew hedge, and humming.
        truth: Hob was sharpening a pencil. He writes an advice column, as Aunt Daphne.
      - oddity: Old Hob has dug a hole six feet long, and has been seen trying it for size.
        truth: Hob's hole is the only place on the estate where he can have a nap.
      - oddity: Old Hob has been throwing something over the boundary wall, a little at a time.
        truth: Hob throws his snails next door. Their gardener throws them back, and the snails have come to enjoy it.
      - oddity: Old Hob has been heard threatening somebody in the greenhouse, and giving them until Friday.
        truth: Hob was threatening a peach tree. It fruited on the Thursday.
      - oddity: Old Hob has come in with clean hands and a library book.
        truth: Hob has a degree from Cambridge, and lives in dread of being asked in to dinner.
    manner: |
      Well, now. {fact}
      {fact} Knows it like I knows rain.
      {fact} Don't go trampling that, it's only just come up.
      I'll tell you what I told the marrows. {fact}
      I'll not dig this up twice. {fact}
      {fact} Plant that, and see what comes up.
      Can't talk without a spade to lean on. That's better. {fact}
      {fact} That's with the swearing pruned off.
      Worse'n greenfly, questions is. {fact}
      {fact} That's the whole crop, and you'll get no more by shaking.
    excuses:
      times: |
        I were at {obstacle} start to finish. Fair took root.
        Never shifted from {obstacle}, first to last. Seen oaks come on quicker.
        I were there for all of {obstacle}. Slugs thought it were Christmas.
      plan: |
        I don't go in no room with {obstacle}. Nor did my father.
        I never sets boot in a room with {obstacle}. I'd wilt.
        If a room's got {obstacle}, I bides outside. Best side of a room, outside.
      liar: |
        None o' my money goes to anyone in {obstacle}. They walks on the grass.
        Never paid nobody in {obstacle}. Pay one, and they comes up everywhere.
        Them in {obstacle} never gets nothing off me. Not the steam off my compost.
      lineup: |
        I never wears nothing with {obstacle}. The rooks'd laugh.
        You'll never get me in nothing with {obstacle}. That's for the scarecrow. He's the dressy one.
        I never puts on clothes with {obstacle}. Ferret don't like it, and he's in here too.
      trail: |
        I won't touch a thing with {obstacle} on it. Manure, now, that's clean.
        I never handles nothing with {obstacle} on. Took me sixty year to get these hands right.
        If there's {obstacle} on a thing, I leaves it lie. Frost'll see to it.
  - id: vandeleur
    name: Mrs Vandeleur
    role: American guest
    about: |
      Has come over to buy a ruin, and cannot choose between the house and its owner.
      Is in tinned meat, and thinks England would be lovely once finished.
      Did Italy on a Tuesday, and thought it could be cut.
      Travels with thirty trunks, one of them for the keys to the rest.
      Has ordered some ancestors, and is pressing for delivery.
      Has tipped an earl, who has been hanging about ever since.
    confessions: |
      Sure I did it, honey. Who do I make the cheque out to?
      Okay, it was me. All those years in Chicago without a blemish, and then one weekend in England!
      I'm your crook. Say, do I get the Tower, or is that booked?
      Guilty, and that's a word I never said to a judge in three divorces.
      I did it, and I feel just cheap. I never felt that before, and I don't care for it.
      You got me, sister, I did it. Whatever they pay you here, I'll double it.
    secrets:
      - oddity: Mrs Vandeleur has sent a cable to Chicago. It says only "DONE IT".
        truth: Mrs Vandeleur's cable meant that she had finished a kipper.
      - oddity: Mrs Vandeleur has been chalking small numbers on the stonework.
        truth: Mrs Vandeleur numbered the stones so that they can be put back in the right order, in Illinois.
      - oddity: Something under Mrs Vandeleur's furs has been heard to gurgle.
        truth: Mrs Vandeleur is wearing five hot-water bottles. She was told that the house was heated.
      - oddity: A maid reports Mrs Vandeleur counting out banknotes to an empty corridor.
        truth: Mrs Vandeleur has made the ghost an offer. It is thinking it over.
      - oddity: The aspidistra beside Mrs Vandeleur's chair is dying, as the last one did.
        truth: Mrs Vandeleur has been pouring her tea into the aspidistra. She says that it is traditional, where she comes from.
    manner: |
      Honey, write this down. {fact}
      {fact} In Chicago we'd have this licked by now.
      {fact} Gee, it's the first thing I ever gave away without a plaque.
      Say, kid, I'll give it to you straight. {fact}
      This is more than my third husband's lawyer ever got. {fact}
      {fact} Me, a witness! Isn't that just too quaint?
      {fact} That's going on a postcard to Mother.
      Holler if you need it put into British. {fact}
      Real live sleuths! Do you come with the place? {fact}
      {fact} That's one hundred per cent pure, which is more than we put on the cans.
    excuses:
      times: |
        I stuck with {obstacle} the whole way, soup to nuts, and I still don't know what it was for.
        I sat through every minute of {obstacle}. I've had livelier divorces.
        I was at {obstacle} the whole way through, and not one person came round with peanuts.
      plan: |
        Wild horses couldn't get me in a room with {obstacle}. My analyst has a whole shelf on it.
        I never go in a room with {obstacle}. Call me when you've remodelled.
        Show me a room with {obstacle}, and I stay out, period. And I've toured the stockyards.
      liar: |
        Not one cent to anybody in {obstacle}. I tried to buy the outfit, and they got sore.
        I never pay anybody in {obstacle}. It's kind of restful, having somebody not to.
        Nobody in {obstacle} ever gets a dime of mine. They wouldn't put my name over the door.
      lineup: |
        I never wear a thing with {obstacle}. We had a revolution so I wouldn't have to.
        You'll never see me in a thing with {obstacle}. Paris hasn't told me to.
        I can't wear anything with {obstacle}. I feel like one of our own products.
      trail: |
        You couldn't pay me to touch a thing with {obstacle} on it. Honey, I don't even touch my capital.
        I never lay a hand on anything with {obstacle} on it. Back home, things come wrapped.
        If it's got {obstacle} on it, I don't touch it. I don't care which king left it there.

incidents:
  - late-sir-hector
  - last-of-the-47
  - moustache-for-the-duchess
  - boadicea-is-out
  - silence-of-the-organ
  - unwilling-will
  - harrowby-emerald
  - sir-guy-takes-a-seat
  - bishops-memoirs
  - not-cricket
  - uncle-ambrose-takes-a-fall
  - black-orchid
  - admiral-goes-down
motives:
  - { id: debt, name: debt }
  - { id: revenge, name: revenge }
  - { id: love, name: love }
  - { id: wager, name: a wager }
  - { id: blackmail, name: blackmail }
  - { id: envy, name: envy }
  - { id: prophecy, name: a prophecy }
  - { id: ambition, name: ambition }
outfits:
  - outline: M39 37a11 11 0 1 0 22 0a11 11 0 1 0-22 0M37 49h26l17 49H20z
    fill: "#f4ead2"
    drawn:
      - - { name: a top hat, path: M33 28h34M40 28V5h20v23z, fill: "#3a3340" }
        - { name: a crown, path: M38 28l-3-20 9 9 6-12 6 12 9-9-3 20z, fill: "#e2b33c" }
        - { name: a pointed hat, path: M36 29L50 2l14 27z, fill: "#b0483a" }
      - - { name: stripes, path: M34 60h32v4H34zM30 72h40v4H30zM26 84h48v4H26z, fill: "#2f6b57" }
        - { name: spots, path: M46 61a4 4 0 1 0 8 0a4 4 0 1 0-8 0M36 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M56 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M29 89a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 87a4 4 0 1 0 8 0a4 4 0 1 0-8 0M63 89a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#7b3fb0" }
        - { name: zigzags, path: M34 70l8-9 8 9 8-9 8 9M26 89l8-9 8 9 8-9 8 9 8-9 8 9, fill: "none" }
    headings: [Cloak, Smells of, Trim]
    listed:
      - - { name: a smell of camphor, label: camphor }
        - { name: a smell of cigars, label: cigars }
        - { name: a smell of spaniel, label: spaniel }
      - - { name: a fringe of bells, label: bells }
        - { name: a fur trim, label: fur }
        - { name: a lace trim, label: lace }
  - outline: M41 36a9 9 0 1 0 18 0a9 9 0 1 0-18 0M40 46h20c7-6 16 1 11 8c-3 3-8 2-11 0l-4 7c22 1 34 16 36 37H8c2-21 14-36 36-37l-4-7c-3 2-8 3-11 0c-5-7 4-14 11-8z
    fill: "#f3cdd3"
    drawn:
      - - { name: a tall feather, path: M51 22l-6-8 7 2-1-9 7 4 1-8 6 4Q72 1 82 2l-6 7 3 3-10 2 3 5-11-1 1 6zM49 27Q56 14 72 8, fill: "#4fa9b8" }
        - { name: a big bow, path: M46 20L28 9v20l18-5zM54 20L72 9v20l-18-5zM46 18h8v9h-8z, fill: "#b0483a" }
        - { name: a halo, path: M31 13a19 8 0 1 0 38 0a19 8 0 1 0-38 0M38 13a12 3 0 1 1 24 0a12 3 0 1 1-24 0M50 21v6, fill: "#e2b33c" }
      - - { name: a heart, path: M50 94C27 80 36 63 50 74C64 63 73 80 50 94z, fill: "#b0483a" }
        - { name: a star, path: M50 66l4 10 11 1-8.5 7 3 10.5-9.5-6-9.5 6 3-10.5-8.5-7 11-1z, fill: "#e2b33c" }
        - { name: a crescent moon, path: M59 68a13.5 13.5 0 1 0 0 24a12.6 12.6 0 0 1 0-24z, fill: "#3d5aa8" }
    headings: [Gown, Bodice, Stain]
    listed:
      - - { name: a satin bodice, label: satin }
        - { name: a tweed bodice, label: tweed }
        - { name: a muslin bodice, label: muslin }
      - - { name: a soup stain, label: soup }
        - { name: an ink stain, label: ink }
        - { name: a grass stain, label: grass }
  - outline: M8 34h16q3-7 13-7q13 0 13 14l7 2-4 6 8 3-4 5 8 4-4 4q3 9 0 19v14H42l5-5v-6H35v11H17l6-5V70l-11 3-3-7 16-7 4-9H11l9-6H6zM33 35a2 2 0 1 0 4 0a2 2 0 1 0-4 0
    fill: "#8fbf7f"
    drawn:
      - - { name: a single horn, path: M32 28L35 2l8 26z, fill: "#f4ead2" }
        - { name: antlers, path: M35 27L20 19 10 8l3-2 8 8-1-11h4l2 14 4 2 0-9h4l3 14 4-14h4l-1 9 4-2 3-14h4l-2 11 9-8 3 2-11 11-15 8z, fill: "#a9743f" }
        - { name: rabbit ears, path: M34 27C22 20 19 3 26 2C33 2 37 17 34 27zM40 27C38 17 43 2 50 2C57 4 52 20 40 27z, fill: "#f3cdd3" }
      - - { name: an arrow tail, path: M62 76q18 0 18-20H71l12-20 13 20h-9q0 28-26 28z, fill: "#b0483a" }
        - { name: a curly tail, path: M62 82H76C102 82 102 48 81 48C65 48 65 71 80 71C90 71 90 58 81 58C77 58 77 63 80 63, fill: "none" }
        - { name: a fish tail, path: M62 72l14 3q6-13 22-16l-9 19 9 19q-16-3-22-16l-15 3z, fill: "#4fa9b8" }
    headings: [Dragon, Claws, Patch]
    listed:
      - - { name: cork claws, label: cork }
        - { name: tin claws, label: tin }
        - { name: rubber claws, label: rubber }
      - - { name: a patched knee, label: knee }
        - { name: a patched elbow, label: elbow }
        - { name: a patched snout, label: snout }

statements:
  - { title: Taken down in shorthand, type: transcript }
  - { title: Said over the teacups, type: transcript }
  - { title: The constable's notebook, type: report }
  - { title: Between rubbers of bridge, type: transcript }
  - { title: Passed through the serving hatch, type: note }
  - { title: Taken down on Harrowby notepaper, type: document }
  - { title: "Sworn before the magistrate, who was passing", type: document }
  - { title: Jotted on an old dance card, type: note }
  - { title: Remarks on the terrace, type: transcript }
  - { title: Interviews among the ferns, type: report }
  - { title: "Dictated, with interruptions", type: report }
  - { title: Collected on a walk round the grounds, type: report }
  - { title: What they told the sergeant, type: report }
  - { title: One at a time in the morning room, type: transcript }
  - { title: Answers on the back of a menu, type: note }
  - { title: Over the billiard table, type: transcript }
  - { title: Extracted over sherry, type: transcript }
  - { title: Taken under the hall clock, type: report }
  - { title: From the queue for the bathroom, type: transcript }
  - { title: Statements in the stable yard, type: transcript }
  - { title: Between croquet hoops, type: transcript }
  - { title: While waiting for the gong, type: report }
  - { title: "Sworn on Burke's Peerage", type: document }
  - { title: Gathered from door to door, type: report }
  - { title: Round the barometer, type: transcript }
  - { title: Noted on a starched cuff, type: note }
  - { title: Down the speaking tube, type: transcript }
  - { title: Questions over the marmalade, type: transcript }
  - { title: In order of precedence, type: report }

records:
  - { title: Verified for Miss Quince, type: report }
  - { title: Checked by Sergeant Budd, type: report }
  - { title: From the back of a knitting pattern, type: note }
  - { title: Vouched for by the housekeeper, type: document }
  - { title: Confirmed below stairs, type: report }
  - { title: Replies to Miss Quince's enquiries, type: letter }
  - { title: Miss Quince's little list, type: note }
  - { title: Settled over tea, type: note }
  - { title: What the boot boy can confirm, type: report }
  - { title: Pencilled on a bridge score, type: note }
  - { title: By the second post, type: letter }
  - { title: Looked up in the library, type: document }
  - { title: Points beyond polite dispute, type: document }
  - { title: "A few certainties, neatly blotted", type: note }
  - { title: With the Chief Constable's compliments, type: letter }
  - { title: Fruits of a turn about the grounds, type: report }
  - { title: "Tiresome, but true", type: note }
  - { title: The family solicitor begs to state, type: letter }
  - { title: "Loose ends, darned", type: note }
  - { title: Fit for Scotland Yard, type: report }
  - { title: What even an aunt must concede, type: document }

lists:
  times: |
    8:00
    8:15
    8:30
    8:45
    9:00
    9:15
    9:30
    9:45
    10:00
    10:15
    10:30
    10:45
    11:00

lines:
  dateline: |
    **{title}.** Harrowby Hall, two miles from the nearest hot bath.
    **{title}.** Harrowby Hall, in the third century of its mortgage.
    **{title}.** Harrowby Hall, held up chiefly by the ivy.
    **{title}.** Harrowby Hall, where nothing ever happens, as a rule.
    **{title}.** Harrowby Hall, full to the attics with the wrong people.
    **{title}.** Harrowby Hall, between two attacks of gout.
    **{title}.** Harrowby Hall, with the sweep expected.
    **{title}.** Harrowby Hall, on the ninth day of a weekend.
    **{title}.** Harrowby Hall, a degree or two colder than its garden.
    **{title}.** Harrowby Hall, smelling faintly of kedgeree.
  summons: |
    Miss Quince, who is eighty and only came to call, has put down her knitting. "I shall stay sitting down," she says. "{A} and {B} will be my legs."
    Scotland Yard has been sent for, and has gone to the wrong Harrowby. That leaves Miss Quince, who seldom stirs from her chair, and {A} and {B}, who are standing nearest to it.
    "How very like the business with my sister's lodger," says Miss Quince, counting stitches. "{A}, dear. {B}, dear. Go and be underfoot."
    Miss Quince has been asleep under a rug, and has missed nothing. "I shall want {A} and {B}," she says, "and another cushion."
    Sergeant Budd is baffled, and takes it to Miss Quince, as he has since he was six. She sends for {A} and {B}.
    "How dreadful," says Miss Quince, brightening over her knitting. "{A} and {B} shall ask the questions, and I shall think the worst."
    Miss Quince came to tea on Tuesday, in case anything should happen. "There," she says, and beckons to {A} and {B}.
    "We need not trouble the Chief Constable," says Miss Quince. "I taught him his letters, and it took two years. I shall have {A} and {B}."
    Miss Quince has called to return a pattern, and has already taken off her hat. "{A} has the patience for it," she says, "and {B} has the cheek."
    A great Belgian detective has been wired for, and has a cold. Miss Quince says that she and {A} and {B} will just potter until he is better.
  key: |
    {rank} Key to Harrowby
  outfit: |
    {garment} {n}
  pigeonhole: |
    cubbyhole {n}
  paper.outfits-drawn: |
    The {outfits}, from the family album
    The {outfits}, in an aunt's watercolours
    The {outfits}, as Sergeant Budd sees them
    The {outfits}, from the parish magazine
    The {outfits}, sketched on a tablecloth
    What the governess made of the {outfits}
    A page of {outfits} from the Tatler
    The {outfits}, worked in cross-stitch
    From the dressmaker's pattern book
    The {outfits}, sitting for their portraits
  outfits.caption: |
    Each {garment} has its own headgear, sewn on.
    The headgear does not come off. An aunt saw to that.
    Headgear and {garment} are all one piece, for ease of losing.
    The artist is local, and asks you to be kind.
    The moths were asked to step out of the picture.
    The best-behaved sitters that Harrowby has ever had.
    Laid out by a footman, with his eyes averted.
    Guests are asked not to try on the evidence.
    Miss Quince has seen them, and prefers not to comment.
    None of them has asked for a solicitor.
  paper.outfits-listed: |
    The housekeeper's list of {outfits}
    From the laundry book
    The {outfits}, as valued for probate
    The {outfits}, as the moths found them
    The {outfits}, according to the sewing maid
    Pasted inside the dressing-up trunk
    What a valet noticed about the {outfits}
    The {outfits}, as declined by the jumble sale
    An inventory of the attic
    Miss Quince goes over the {outfits}
  failure: |
    Miss Quince drops a stitch. The accused is being given brandy, and there is talk of solicitors. "Never mind," she says. "Go through what they said again, and more slowly."
  fact.times.gap: |
    {Y} followed {x} by exactly {gap}. I make a glass of port last just that long.
  fact.times.watch: |
    I sat facing {passage} with a very dull novel from {x} until {y}, and nobody went by.
  fact.rooms.next: |
    When the roof leaks in {y}, everything is dragged one room {way}, into {x}.
  fact.earshot.near: |
    I heard the culprit's muffled oath, from the very next room.
  fact.hands.swap: |
    {y} would insist on carrying my {parcel}, so I carried the other.
    {y} and I both bowed, and came up with each other's {parcels}.
    A spaniel wound its lead round {y} and me. When we were freed, we had exchanged {parcels}.
    {y} admired my {parcel}, so naturally I had to offer an exchange.
    I changed {parcels} with {y}. We both noticed, but it was too late to mention it.
    A footman took my {parcel} and {y}'s, and handed them back crosswise.
  fact.lineup.lacks: |
    The figure came close enough to tread on my foot, so I can promise you that it did not have {x}.
    The figure barged past me. It did not have {x}, or any manners.
  fact.liar.before: |
    {x} had taken the best seat before {y} appeared.
    {y} came in after {x}, and blamed a button.
    The spaniels greet everybody at the door, and they jumped on {x} some time before {y}.
  fact.motive.one-of: |
    One hates to repeat things, but {motive} is the motive of either {x} or {y}.
  fact.motive.neither: |
    {who} has faults, but is moved by neither {x} nor {y}.
    I happened to read a blotter. {who}'s motive is not {x}, and not {y}.
  fact.motive.either: |
    It is all over the servants' hall that {who}'s motive is {x}, or else {y}.
    One learns things, watching people play patience. {who}'s motive is either {x} or {y}.
    {who}'s reason is {x} or {y}. One hears things, in a house with these floors.
  fact.shelf.swap: |
    The {parcels} in {x} and {y} were out of precedence, so I exchanged them.
    I was looking for the tortoise, and the ones in {x} and {y} went back in each other's places.
    Time was hanging heavy. I swapped the {parcels} in {x} and {y}, and felt that I had done something.
    The vicar's wife wanted the {parcels} in {x} and {y} exchanged. One does not ask why.
    I transposed the {parcels} in {x} and {y}, to give them a change of air.
  fact.check.times: |
    According to the servants, {obstacle} was going on at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    The inventory puts {obstacle} in {x} and {y}, and in no other room.
  fact.check.liar: |
    The postmistress is positive: the only witnesses in {obstacle} are {x} and {y}.
  fact.check.lineup: |
    The sewing maid says that {x} and {y} have {obstacle}, and that none of the other {outfits} does.
  fact.check.trail: |
    The sergeant's glass shows {obstacle} on {x} and {y} alone.
  clears.times: |
    It was done at {answer}, when {who} was at {obstacle}, which is punishment enough.
    I should have liked it to be {who}. But it was done at {answer}, during {obstacle}, and {who} was there throughout.
    The crime was at {answer}. {who} was at {obstacle} then, and has not the energy to be in two places.
  clears.plan: |
    The culprit hid in {answer}, with {obstacle}. {who} cannot go near such a thing, and we should have heard the scream.
    The hiding place was {answer}, which has {obstacle}, and {who} would sooner be caught than go in.
    It is silly of {who} never to enter a room with {obstacle}, but the culprit hid in {answer}, which is one.
  clears.liar: |
    {answer}, who took the bribe, belongs to {obstacle}. {who} pays none of its members, and has no other principles.
    {who} might stoop to bribery, but never to paying a member of {obstacle}, like {answer}, who took the bribe.
    Principles are such a comfort. {who} pays nobody in {obstacle}, and the bribe went to {answer}, who is a member.
  clears.lineup: |
    The culprit wore {answer}, which has {obstacle}. {who} never would, and is saved by vanity, like so many of us.
    The disguise was {answer}, with {obstacle}, which {who} never wears. I have tried to picture it, and I had to stop.
    {who} wears nothing with {obstacle}, and would have sent back {answer}, which the culprit wore.
  clears.trail: |
    It was done with {answer}, which has {obstacle} on it, and {who} was much too nicely brought up to touch that.
    The culprit used {answer}, which has {obstacle} on it, and {who} never touches that. Had anybody dusted, I should still have my doubts.
    {who} cannot touch {obstacle}, and there is some on {answer}, which the culprit used. One can hardly ring for a footman at such a time.
