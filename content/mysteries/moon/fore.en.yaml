title: Fore
deed: the launch
opening: Our only golf ball was hit here by an astronaut, and is a protected monument. A hotel has been built beside it, and is rehearsing for guests. Last night, at the rehearsal, somebody hit the ball again. It passes overhead every two hours. Major Tufnell, of the Rules Committee in Scotland, has telephoned to say that it is still in play, and would we all whisper.
meanwhile: Please duck. Thank you. That was the golf ball.
means: [the soup ladle, the camera tripod, the solar mop, the rake, the frying pan, the crutch]
summing_up: |
  Sixty seconds to the ball's next pass, and a hush falls on the terrace. I whisper the state of play. "{findings}" Lovely work there from {A} and {B}.
  Forty. It turns out that in this voice, anything sounds like golf. "{secret}" Never easy, on a fast green.
  Twenty, and I am still whispering. "{cleared}" Three. Two. One. Everybody ducks. Everybody but **{who}**, who is gazing after the ball, leaning slightly to the left, and shouting "Go on! Go on, my beauty!"
  Let us have that again in slow motion. There is {motive}, you see, at the top of the backswing. I take the player through it. "{reason}"
  And a word from our champion. "{confession}"
  The Major awards the course record and the lifetime ban, in that order. I slip in a late result from elsewhere on the course. "{other}" The Major has to look that one up.
  The ball is reclassified as a moon, and Scotland rules that it must still be played where it lies. The hotel is looking for a ladder.
terms:
  passage: the buggy track
  meal: the gala dinner
  parcel: golf bag
  parcels: golf bags
  building: the unopened hotel
rooms:
  - { name: the lobby, label: Lobby }
  - { name: the ballroom, label: Ballroom }
  - { name: the bridal suite, label: Bridal suite }
  - { name: the spa, label: Spa }
  - { name: the cocktail bar, label: Cocktail bar }
  - { name: the pro shop, label: Pro shop }
  - { name: the casino, label: Casino }
  - { name: the linen room, label: Linen room }
  - { name: the trophy room, label: Trophy room }
statements:
  - { title: "Whispered, at the Major's request", type: transcript }
  - { title: Submitted to the Rules Committee, type: report }
  - { title: Pencilled on a scorecard, type: note }
  - { title: On the hotel's new notepaper, type: letter }
  - { title: Murmurs from the gallery, type: chat }
  - { title: Taken between ducks, type: log }
  - { title: "And now, back to the witnesses", type: screen }
  - { title: Clubhouse noticeboard, type: whiteboard }
  - { title: Long distance to Scotland, type: transcript }
  - { title: "Guest book, practice page", type: log }
  - { title: "A round of questions, two over par", type: report }
  - { title: "Quick, before it comes round again", type: chat }
lists:
  happenings: |
    the booming of the gong
    the volley of corks
    the fountain test
    the trolley crash
    the bagpipe solo
    the neon flicker
    the round of applause
  chores: |
    the pillow mints
    the towel swans
    the room keys
    the plastic grass
    the bathrobes
    the minibars
    the postcards
    the potted palms
  obstacles.times: |
    the napkin class
    the pretend wedding
    the putting lesson
    the practice cabaret
  obstacles.plan: |
    a tartan carpet
    a trouser press
    a self-playing piano
    a plastic stag
  obstacles.liar: |
    the Heritage Trust
    the Caddies' Union
    the Greens Committee
    the Crazy Golf Society
  obstacles.lineup: |
    a hidden golf pencil
    a lost tee inside
    a built-in minibar
    a rule book in the lining
  obstacles.trail: |
    bunker sand
    brass polish
    bubble bath
    marmalade
reasons:
  homesickness: You were aiming for home. You had written the address on the ball, and a short message. It needed about another forty per cent.
  revenge: The hotel was built on the one spot where you liked to eat your sandwiches. You could not hit the hotel, so you took away its view.
  rivals-money: The hotel on the far side has no attraction at all. Now our golf ball calls there twelve times a day, and you get a fee for every visit.
  love: Somebody told you that there is no romance here, with no moon to sit under. So you put one up.
  boredom: That ball had been sitting up nicely since 1971. You have walked past it every day with nothing else to do, and frankly I am impressed that you lasted.
  science: Newton said that a ball hit hard enough would never come down. It has bothered you for years that everybody just took his word.
  dare: You were dared to go round in one. The person meant the putting green.
  book-deal: You have sold a golf manual, and had never hit a ball. You thought that you had better try it once before the signing tour.
lines:
  suspects: |
    Somebody has hit the longest drive in history, and is being modest about it. I can tell you, very softly, that it is one of this field: {list}.
  oddity: |
    While we wait for the ball to come round, a little background on the field. {speech} A ripple of applause there, from somebody who was not listening.
    Oh, now, what is this? {speech} Well, you do not often see that at this level.
  title.times: |
    Tee Time
  title.plan: |
    In the Rough
  title.liar: |
    A Bad Lie
  title.lineup: |
    Dress Code
  title.trail: |
    Choice of Club
  title.finale: |
    The Nineteenth Hole
  scene.times: |
    You join us, very quietly, at {passage}, the only approach to the monument. The Major cannot enter the shot without a tee time. I would work it back from the orbit, but the ball has been clipping things.
  scene.plan: |
    And the player has gone into {building}. Oh, that is a horrid place to end up. Everything depends on which room, as the Major has ruled that anything with a carpet is fairway and anything with a tap is water.
  scene.liar: |
    The witnesses are handing in their cards for the hotel rehearsal, and there is a murmur in the gallery. One has accepted an anonymous sponsor. The Major can forgive the loss of a monument, but not of amateur status.
  scene.lineup: |
    Let us look at that swing again. Head still, lovely follow-through, and all in one of the spare {outfits}. The Major wants to know which, as he has a dreadful feeling that it had no collar.
  scene.trail: |
    The hotel's clubs have not been delivered, so each {parcel} was filled out with something that had a handle. The player chose one. A hush now, while the Major is read the list and given brandy.
  scene.finale: |
    The suspects are gathered on the hotel terrace, around a small dent with a rope round it. All are in hard hats. The Major is on the speaker, rustling a lifetime ban and a course record.
  found.times: |
    Teed off at **{answer}**, more than fifty years after the previous stroke. There will certainly be a penalty for slow play.
  found.plan: |
    And our player finished up in **{answer}**. The hotel is thrilled to have had a guest, and has left a mint on the spot.
  found.liar: |
    Oh dear. **{Answer}** has signed for a wrong card, and with the hotel's own little pencil. That will be a long, slow bounce back to the clubhouse.
  found.lineup: |
    Turned out in **{answer}**, which is still twisted at the waist and gazing into the distance. I have seen worse worn at golf.
  found.trail: |
    The player took **{answer}**, which now has dimples. A brave choice at that distance. Most professionals would have used a rocket.
  paper.plan: |
    From the hotel brochure
  paper.start: |
    What was in the bags
  paper.end: |
    The caddie master's note
  fact.times.at: |
    The hotel gave me a practice alarm call at {time}, just as we had {x}.
  fact.times.gap: |
    I rang for room service at {x}. It came exactly {gap} later, at {y}.
    Reception kept me on hold from {x} until {y}. That was {gap}, to the minute.
  fact.times.before: |
    At {x} I still liked the hotel. Some time later, at {y}, I was shown the prices.
  fact.times.between: |
    After those cocktails, I only know that {x} was somewhere between {y} and {z}, either way round.
  fact.times.cover: |
    Just as we had {x}, I heard the culprit on {passage}, taking a practice swing.
  fact.times.watch: |
    I waited for a ride on {passage} from {x} right through {y}. Nobody came by at all.
  fact.times.glance: |
    During {x} I was admiring the premium view, which is of {passage}. It was empty.
  fact.rooms.next: |
    From {y} it is a short putt to {x}, the very next room {way}.
    The porter took my bags one room {way} from {y}, into {x}, and waited for a tip.
  fact.rooms.further: |
    {X} is further {way} than {y}, and the hotel charges extra for that.
  fact.rooms.beside: |
    The ball has put a hole through the wall that {x} shares with {y}.
  fact.rooms.corner: |
    The brochure calls {x} "dual aspect". It means that it is a corner room.
  fact.earshot.in: |
    I was in {x}, trying out the complimentary slippers.
  fact.earshot.next: |
    The hotel had put me in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was in a room next to mine, whispering "What a shot". I nearly rang reception.
  fact.earshot.far: |
    I asked for quiet, and got it. The culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit call a very late "Fore", from somewhere further {way} than I was.
  fact.liar.did: |
    We all played hotel staff, and {who} was in charge of {x}.
    {who} saw to {x}. I have left a glowing review.
    {X}? {who} took that job, and made par.
    The hotel's rota had {who} seeing to {x}.
  fact.liar.did-not: |
    Do not tip {who} for {x}. That was not {who}'s job.
  fact.liar.before: |
    On the leaderboard for arriving at {meal}, {x} is somewhere ahead of {y}.
    The head waiter announced {x} at {meal}, and some time later {y}.
    {x} played through, and reached {meal} before {y}.
    Slow play from {y}, who got to {meal} after {x}.
  fact.lineup.lacks: |
    I studied that swing closely, and the player did not have {x}.
  fact.lineup.either: |
    I was busy ducking, but the player had {x} or {y}, if not both.
  fact.lineup.not-both: |
    We have been to the replay, and the player did not have both {x} and {y}.
  fact.lineup.like: |
    I marked the player's outfit against {x}, and they have {count} in common.
  fact.hands.swap: |
    {y} and I swapped {parcels}, to practise caddying for each other.
    The porter gave my {parcel} to {y}, and {y}'s to me, with a bow.
    {y} and I played a hole for our {parcels}. We tied, so we swapped them.
    I blamed my {parcel} for my game, and swapped with {y}.
  fact.hands.end: |
    For the shot, the culprit opened the {parcel} that {x} was left with after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. They will look better in the brochure.
    I practised losing luggage, by putting the {parcels} from {x} and {y} in each other's places.
    A neat double: I lifted the {parcels} in {x} and {y}, and dropped each in the other's spot.
    Room change! I gave the {parcels} in {x} and {y} each other's places.
  fact.shelf.end: |
    When all the moving was done, the culprit strolled up to {x} and opened that {parcel}.
  fact.motive.either: |
    Nobody can hide much for eighteen holes. {who}'s motive is {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. Both are out of bounds.
  fact.motive.one-of: |
    The hotel barman hears everything. He says that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    I have one bet that {x}'s motive is {motive}, and one that {y}'s is {other}. Exactly one is a winner.
  fact.motive.before: |
    {x}'s note was safely in the clubhouse some time before {y}'s.
  fact.motive.next: |
    The porter took each note up on a tray. The very next after {x}'s was {y}'s.
  fact.check.times: |
    The Major's card has {obstacle} in play at {x} and at {y}, and at no other quarter hour.
    Guests are reminded that {obstacle} ran through both {x} and {y}. No other quarter hour was included.
  fact.check.plan: |
    The brochure boasts of {obstacle} in {x} and in {y}. Every other room goes without.
    Players are warned of {obstacle} in both {x} and {y}, and in no other room.
  fact.check.liar: |
    The members' board for {obstacle} shows just two witnesses, in gold leaf: {x} and {y}.
    Paired together for {obstacle} are {x} and {y}, its only members among the witnesses.
  fact.check.lineup: |
    The Major has measured all the {outfits}, and deplores {obstacle} on just two: {x} and {y}.
    For a small supplement, {x} and {y} come with {obstacle}. No other {garment} does.
  fact.check.trail: |
    Equipment check: {obstacle} on {x} and on {y}, two strokes each. Nothing else has any.
    Housekeeping regrets the {obstacle} on {x} and {y}. There is none on anything else.
  fact.guess.times: |
    It is a long shot, but I would say that the ball was hit during {obstacle}.
  fact.guess.plan: |
    At a guess, the player checked in to a room with {obstacle}. I would.
  fact.guess.liar: |
    Just clubhouse gossip, but the sponsored witness may be in {obstacle}.
  fact.guess.lineup: |
    Golfers will wear anything, so I would have a small bet on a disguise with {obstacle}.
  fact.guess.trail: |
    I may be well wide of the green, but I expect {obstacle} on whatever hit that ball.
  fact.hunch.times: |
    I whisper it, but I am certain: a player spurred by {motive} would never tee off during {obstacle}.
  fact.hunch.plan: |
    No player driven by {motive} would take shelter in a room with {obstacle}. I can read a course.
  fact.hunch.liar: |
    My ruling, and the Major concurs: nobody playing for {motive} would sponsor a member of {obstacle}.
  fact.hunch.lineup: |
    A player with {motive} in mind would never wear anything with {obstacle}. It ruins the swing.
  fact.hunch.trail: |
    Take it from me, very quietly. A golfer moved by {motive} would never select a club with {obstacle} on it.
