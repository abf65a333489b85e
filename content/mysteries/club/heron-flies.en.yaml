title: The Heron Flies
deed: the heist
opening: The heron over the bar is two feet of silver with a sapphire for an eye. It left last night, during the club's silver jubilee, and there is a bolt where it stood. The insurance company has sent its own sleuth, Thorndyke, who has never paid a claim.
meanwhile: Somebody has hung a hat on the bolt where the heron stood. The regulars keep toasting it anyway.
means: [the monkey wrench, the hacksaw, the tyre iron, the ice pick, the bottle opener, the nail file]
summing_up: |
  Thorndyke takes Sal aside, by about a yard. He would like to buy her solution, and pass it off as his. She wants the claim paid. He offers information instead. "{secret}"
  "Cheque," says Sal. Thorndyke goes higher. "{other}"
  "Cheque," says Sal. "Here's a free sample. {cleared}"
  Thorndyke signs at the fourth try, as the pen has never been used. Then he stands aside for somebody who is taking a baby carriage out for some air. Thorndyke raises his hat, and tickles the baby under the beak.
  Sal tucks the cheque away, and puts her foot in the wheel. "Doesn't take after you, **{who}**. And all for {motive}. {reason}"
  The proud parent lets go of the handle. "{confession}"
  The heron goes back on its bolt, where a jeweller takes one look and says that it's tin. Thorndyke has to be given brandy. He puts in a claim for shock, and turns it down.
terms:
  passage: the gallery over the bar
  meal: the jubilee dinner
  parcel: gift box
  parcels: gift boxes
  building: the pawnshop next door
rooms:
  - { name: the banjo room, label: Banjo room }
  - { name: the lamp room, label: Lamp room }
  - { name: the fur store, label: Fur store }
  - { name: the ring vault, label: Ring vault }
  - { name: the watch room, label: Watch room }
  - { name: the china room, label: China room }
  - { name: the medal room, label: Medal room }
  - { name: the false teeth room, label: False teeth }
  - { name: the haggling booth, label: Haggling booth }
statements:
  - { title: "Claim form, continuation sheet", type: document }
  - { title: What Thorndyke chose to ignore, type: report }
  - { title: Between toasts to the empty bolt, type: transcript }
  - { title: All down a paper beak, type: note }
  - { title: Late entries in the guest book, type: log }
  - { title: Across Mrs Zelnik's counter, type: transcript }
  - { title: "Stamped \"Not covered\"", type: document }
  - { title: Around the migration chart, type: note }
  - { title: As the silver bunting comes down, type: transcript }
  - { title: Calls to the insurance company, type: log }
  - { title: The policy's smallest print, type: report }
  - { title: With mouths full of jubilee cake, type: transcript }
lists:
  happenings: |
    the balloon drop
    the founder's speech
    the collapse of the cake
    the volley of corks
    the conga line
    the confetti blast
    the trumpet fanfare
  chores: |
    the paper beaks
    the silver bunting
    the guest book
    the champagne
    the candles
    the souvenir spoons
    the gift table
    the old photographs
  obstacles.times: |
    the bird-call contest
    the jubilee slide show
    the old waiters' reunion
    the feather dance
  obstacles.plan: |
    a moose head
    a canoe
    a pawned tuba
    a stuffed owl
  obstacles.liar: |
    the Jubilee Committee
    the Old Regulars' Club
    the Barstool Birdwatchers
    the Order of the Beak
  obstacles.lineup: |
    a pawn ticket in the lining
    birdseed in the seams
    a pawnshop moth inside
    a scratchy tinsel lining
  obstacles.trail: |
    silver polish
    cake icing
    wet confetti
    candle wax
reasons:
  debt: Your creditor said he'd settle for your weight in nickels or the bird's in silver. You did the arithmetic.
  revenge: That bird once fell on your head, and the club asked if the heron was all right.
  love: You have been gazing down that bar at somebody for years, and that bird's neck was always in the way.
  blackmail: The bird's hollow, and it's where your blackmailer kept the letters. You couldn't get the beak open, so you took the whole mailbox.
  pride: The jubilee programme thanks sixty people and a bird. You're not in it, and the bird's in twice.
  ticket-out: Every winter the real ones go to Florida. You looked up at that one, and figured that neither of you had ever been.
  family: That bird was cast from your family's spoons, lost at cards in 1924. Your mother still stirs her tea with a pencil.
  fame: For twenty-five years, everybody who walks in here has looked straight over your head. You'd already tried the bolt for size.
lines:
  suspects: |
    Thorndyke has ruled out {list}, as none of them can fly. Sal has never known him to be right, so that settles it: one of them is the thief.
  oddity: |
    Thorndyke has a fact left over that won't fit on his chart, and lets you have it for nothing. {speech} The insurance company's view is that it's a mating display.
    With no heron to look at, the regulars have started noticing each other. {speech} The sooner that bird is back, the better.
  title.times: |
    Time of Departure
  scene.times: |
    Thorndyke's theory is migration, which isn't covered. He has a chart. Sal points out that the bird left by {passage}, under somebody's arm. "Then you can tell me at what time," he says, and the whole jubilee looks at its shoes.
  found.times: |
    **{Answer}**. Sal keeps it from Thorndyke, who is up on the roof with a wet finger, checking the wind for Florida.
  title.plan: |
    Where It Roosted
  scene.plan: |
    The thief lay low in one room of {building}, where one more silver bird wouldn't show. Its owner, Mrs Zelnik, wants to know which, as anything left overnight is legally hers. Thorndyke stood still in there too long, and is now in the window, priced at two dollars.
  found.plan: |
    In **{answer}**, the dust shows two shoes and, next to them, one long thin foot. They seem to have stood there like a couple at a bus stop.
  title.liar: |
    A Little Bird Told Me
  scene.liar: |
    Thorndyke now holds that there never was a heron. He has taken statements about the jubilee to prove it, and he believes every one. Sal reads them upside down from across the table. "One of these witnesses has been feathering a nest," she says.
  found.liar: |
    So the little bird is **{answer}**. Thorndyke had that statement down as his most reliable, and has already sent it out to be framed.
  title.lineup: |
    Borrowed Plumage
  scene.lineup: |
    Mrs Zelnik the pawnbroker lent the jubilee some unredeemed {outfits}. One was seen leaving with a second neck. Thorndyke says that a bird which goes out dressed has gone of its own accord, and he would like to see Sal prove otherwise.
  found.lineup: |
    **{Answer}** has a hole poked through it from the inside, at beak height. Mrs Zelnik will have to mark it as ventilated.
  title.trail: |
    It's the Thought That Counts
  scene.trail: |
    The invitation said to bring something silver, and the regulars did their best. One of their presents got the bird off its bolt. The {parcels} got switched around all night, like the guests' hats. Thorndyke is putting the loss down to moulting.
  found.trail: |
    **{Answer}** fits the scratches on the bolt. There's still a tag on it, wishing the heron twenty-five more years in the same spot.
  title.finale: |
    Birds of a Feather
  scene.finale: |
    The suspects perch along the bar, under the empty bolt. Thorndyke speaks for twenty minutes, and accuses the bird. When he has sat down, Sal asks if anybody minds her trying somebody with thumbs.
  paper.plan: |
    Mrs Zelnik's premises, on a pawn ticket
  paper.start: |
    Jubilee presents, for the thank-you letters
  paper.end: |
    From Thorndyke's wastebasket
  fact.times.at: |
    I'd got my watch out of hock for the jubilee, so I know {x} was at {time}.
  fact.times.gap: |
    I stood on one leg for a bet, like the heron, from {x} until {y}. Exactly {gap}.
    {Y} came {gap} after {x}. Thorndyke made me swear to it in triplicate.
  fact.times.before: |
    My paper beak was fresh for {x}, and soggy by {y}, which was some time later.
  fact.times.between: |
    I drank to {y} and to {z}, in some order, and {x} came somewhere between the two.
  fact.times.cover: |
    Right at {x}, I saw the culprit's shadow on {passage}. It had a beak.
  fact.times.watch: |
    I was sketching {passage} for the jubilee album from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I held my glass up to {passage} all through {x}, in a very long toast. Nobody was on it.
  fact.rooms.next: |
    I visit my radio on Sundays, so I know the shop. {X} is directly {way} of {y}.
    I once haggled Mrs Zelnik backwards out of {y}, one room {way}, into {x}.
  fact.rooms.further: |
    I tried out a pawned compass in there. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. Mrs Zelnik has lent money on both sides of it.
  fact.rooms.corner: |
    {X} is in a corner of the shop. I was sent there to think over an offer of thirty cents.
  fact.earshot.in: |
    I was in {x}, seeing what I could get for my souvenir of the jubilee.
  fact.earshot.next: |
    I was waiting to pawn my shoes, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was in a room next to mine. I heard a beak scrape down the wall.
  fact.earshot.far: |
    You can't put down that much bird quietly. The culprit wasn't in any room next to mine.
  fact.earshot.from: |
    I heard the culprit say "Keep your beak down", somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}, and had a silver rosette to say so.
    As I told the insurance man, slowly, it was {who} who saw to {x}.
    {who} took {x} under one wing.
    The jubilee's thanks for {x} go to {who}, whose job it was.
  fact.liar.did-not: |
    {who} was no more in charge of {x} than the heron was.
  fact.liar.before: |
    Everybody flaps on the way in to {meal}. {x} flapped in earlier than {y}.
    The jubilee menus were numbered at the door, and {y} came in later than {x}.
    {x} was an earlier bird than {y} at {meal}.
    {y} came in after {x}. Thorndyke has changed that to "flew in".
  fact.lineup.lacks: |
    The thief clanked past me with one long silver leg hanging out. The outfit didn't have {x}.
  fact.lineup.either: |
    The thief's outfit had {x} or {y}, or both. I'd have seen more, but it pecked me.
  fact.lineup.not-both: |
    Thorndyke wants me to say the thief's outfit had both {x} and {y}. Well, it didn't have both.
  fact.lineup.like: |
    Leaving aside the bird, the disguise had {count} in common with {x}.
  fact.hands.swap: |
    I was ashamed of my present, and so was {y}, so we traded {parcels}.
    {y} and I wished each other a happy jubilee, and exchanged {parcels} out of habit.
    Mine had the wrong bow for a jubilee, so {y} swapped boxes with me.
    Tell Thorndyke no bird was involved. {y} took my box, and I took {y}'s.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} had after the last swap. True, but no use to me: birds can't untie ribbon.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, so the bows wouldn't clash.
    I gave the presents in {x} and {y} a shake, and put each back in the other's place.
    Like a cuckoo, I put the box from {x} in {y}, and the other way round.
    Two presents migrated, {x} to {y} and {y} to {x}. I helped.
  fact.shelf.end: |
    The culprit opened the {parcel} that ended up in {x}. Do not show this to the Marrow woman.
  fact.motive.either: |
    You could tell by how people looked at that bird. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. Naturally, those were Thorndyke's two guesses.
  fact.motive.one-of: |
    People told that heron everything, and I listened. {Motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    This end of the bar says {x}'s motive is {motive}. That end says {y}'s is {other}. Just one end is right.
  fact.motive.before: |
    Thorndyke was watching Sal's door for the bird. He saw {x}'s note come some time before {y}'s.
  fact.motive.next: |
    I was hoping for a ransom demand, so I kept count. {y}'s note came directly after {x}'s.
  fact.check.times: |
    The jubilee programme, kept to the minute, has {obstacle} covering {x} and {y}, and no other quarter hour.
    {Obstacle} ran from just before {x} to just after {y}. Even Thorndyke can't get out of that.
  fact.check.plan: |
    Mrs Zelnik's stock book: {obstacle} in {x}, the same in {y}, none elsewhere. No refunds.
    The pawnshop is insured for {obstacle} in just two rooms, {x} and {y}. The rest have none.
  fact.check.liar: |
    {x} and {y} signed the jubilee card as members of {obstacle}. No other witness is one.
    Thorndyke searched {obstacle} for the heron. He found just two of the witnesses in it: {x} and {y}.
  fact.check.lineup: |
    By their pawn tickets, {x} and {y} have {obstacle}, and the other {outfits} don't.
    Thorndyke's field guide to the {outfits}: only {x} and {y} display {obstacle}.
  fact.check.trail: |
    The insurance lab tested every present for feathers. It found {obstacle}, on {x} and {y} alone.
    Claim refused: {x} and {y} both have {obstacle} on them. The other presents have none.
  fact.guess.times: |
    I fancy the bird flew during {obstacle}. It's only a theory, but so is migration.
  fact.guess.plan: |
    Where do you park a heron? At a guess, the thief hid in a room with {obstacle}.
  fact.guess.liar: |
    I can't prove it, but I think your liar is a member of {obstacle}. Birds flock.
  fact.guess.lineup: |
    To hide that much bird, I suppose the thief wore something with {obstacle}.
  fact.guess.trail: |
    Whatever undid that bolt probably has {obstacle} on it. Don't insure me on that.
  fact.hunch.times: |
    Thorndyke can keep his chart. A thief driven by {motive} doesn't lift a bird during {obstacle}.
  fact.hunch.plan: |
    A thief who steals a heron over {motive} never hides in a room with {obstacle}. That's natural history.
  fact.hunch.liar: |
    Here's a policy that pays: when the motive is {motive}, the thief bribes no one in {obstacle}.
  fact.hunch.lineup: |
    I know a thief by the plumage. The kind that's moved by {motive} never wears anything with {obstacle}.
  fact.hunch.trail: |
    If the motive was {motive}, nothing with {obstacle} on it touched that bolt. You can insure that.
