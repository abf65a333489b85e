title: One Small Smudge
deed: the vandalism
opening: The first footprint on the Moon is kept indoors now, under glass, for visitors. Last night, during the late opening, somebody lifted the glass and gave the print toes. Unfortunately we have an art critic staying. His name is Lucian Kemble, and he thinks that it is a breakthrough.
meanwhile: A school on Earth has asked for a photograph of the footprint. I have said that it is cloudy.
means: [the paintbrush, the teaspoon, the sample scoop, the toothbrush, the stylus, the golf tee]
summing_up: |
  I issue everybody with an audio guide. "Exhibit one, Toes," it says, in my gallery voice. "{findings} The work is a meditation on {motive}. Now please turn left for exhibit two, The Artist."
  There is a long, cultured shuffle. I have given everybody a different left, and they end up in a ring round one person.
  "Please keep still, you are on display," says that person's guide, very much louder than the others. "{reason}"
  Mr Kemble pushes through to the front, and lowers his bouquet. "**{who}**? But you cannot be a genius. I have seen you about."
  The artist makes a statement. "{confession}" Mr Kemble gives this two stars, both for the lighting. In his distress he sits on his own guide, which skips to the bonus track. "{secret}" Mr Kemble sways. "Now that," he whispers, "is art," and hurries off with the flowers.
  Earth is not told, and visitor numbers double. {A} and {B} take turns at the rope, explaining that the boots were very thin.
terms:
  passage: the visitors' boardwalk
  meal: the curator's reception
  parcel: gift box
  parcels: gift boxes
  building: the visitor centre
rooms:
  - { name: the gift shop, label: Gift shop }
  - { name: the cloakroom, label: Cloak room }
  - { name: the cinema, label: Cinema }
  - { name: the Hall of Boots, label: Boots }
  - { name: the ticket office, label: Tickets }
  - { name: the dust gallery, label: Dust gallery }
  - { name: the photo studio, label: Photo studio }
  - { name: the play room, label: Play room }
  - { name: the map room, label: Map room }
statements:
  - { title: From the visitors' book, type: note }
  - { title: "Audio guide, off the script", type: transcript }
  - { title: Mr Kemble reviews the witnesses, type: report }
  - { title: Untitled (marker on board), type: whiteboard }
  - { title: A postcard from the gift shop, type: letter }
  - { title: "Group chat: But Is It Art?", type: chat }
  - { title: Touch here to hear a witness, type: screen }
  - { title: Labels for the exhibits, type: log }
  - { title: Murmured behind the velvet rope, type: transcript }
  - { title: Catalogue of recent remarks, type: report }
  - { title: "Two stars, says Mr Kemble's margin", type: note }
  - { title: "Oral history, Toe Period", type: log }
lists:
  happenings: |
    the turnstile jam
    the postcard landslide
    the waxwork's collapse
    the souvenir raffle
    the coach party's photograph
    the model rocket's roar
    the lost glove announcement
  chores: |
    the velvet rope
    the guest book
    the overshoes
    the spotlights
    the cheese cubes
    the leaflets
    the donations jar
    the doormat
  obstacles.times: |
    the guided tour
    the lecture on soles
    the landing re-enactment
    the plaster casting class
  obstacles.plan: |
    a cardboard astronaut
    a talking exhibit
    a school collage
    a souvenir penny press
  obstacles.liar: |
    the Friends of the Footprint
    the Barefoot Society
    the Second Step Lobby
    the Guild of Guides
  obstacles.lineup: |
    a gift shop security tag
    a built-in audio guide
    museum pins left inside
    a critic's signature inside
  obstacles.trail: |
    plaster
    glass polish
    foot powder
    stamp ink
reasons:
  homesickness: It is the only footprint here, and it has a boot on. You wanted to see one that looked like the beach.
  revenge: Last spring you stepped a little way over the rope, and were told off in front of a whole coach party. The footprint just sat there.
  rivals-money: A sandal company paid you. The advertisement is already booked, and it says that he would have been more comfortable.
  love: Somebody on Earth once said that you never notice the little things about them. Those are their toes. You did them from memory.
  boredom: It is the only entertainment for four hundred thousand kilometres, and it is a dent. Something had to happen to it.
  science: You suspected that nobody really looks at exhibits. You had allowed six years for anyone to notice, and are rather put out.
  dare: You were dared to leave your mark on history, and this was the only history within reach.
  book-deal: "Your life's work is The Barefoot Landing: What They Never Told Us. The publisher asked if there was any evidence."
lines:
  suspects: |
    The piece is unsigned, but it is certainly by one hand. The catalogue lists every possible artist: {list}.
  oddity: |
    Mr Kemble believes that he has discovered a performance piece. {speech} I tell our critic that it is just how we live. "Brave," he says. Four and a half stars.
  title.times: |
    This Little Piggy
  title.plan: |
    The Artist's Retreat
  title.liar: |
    Footnotes
  title.lineup: |
    Portrait of the Artist
  title.trail: |
    Mixed Media
  title.finale: |
    Toeing the Line
  scene.times: |
    The footprint lasted for decades, and then somebody tiptoed along {passage}. I need the time for the damage report. Mr Kemble needs it for the label. "One must date a work," he says. He gives the evening three stars.
  scene.plan: |
    The vandal withdrew to one of the rooms of {building}. Mr Kemble calls it "the studio", and wants it shipped to Venice, with the air. He needs to know which one to have sawn off. He finds my map "derivative". Two stars.
  scene.liar: |
    The vandal has acquired a supporter. One guest at {meal} has been paid to improve on the facts. Mr Kemble says that all testimony is a kind of fiction, and gives it four stars unheard. Please be less sophisticated.
  scene.lineup: |
    Several visitors saw a figure in one of the spare {outfits} bending over the glass, and took it for an exhibit. One posed beside it, blinked, and deleted the photograph. "The artist as absence," says Mr Kemble. Five stars.
  scene.trail: |
    Several objects that had been to space were to be sold as souvenirs, each in a {parcel}. The boxes got shuffled, and the vandal opened one. Mr Kemble has reviewed the ribbon. "Timid." One star.
  scene.finale: |
    I have lined the suspects up around the footprint, behind the rope, where they are all trying not to look at anybody's feet. Mr Kemble has brought a bouquet for the artist. I have brought a charge sheet.
  found.times: |
    The toes date from **{answer}**. That makes them the youngest feature on the Moon, by some way, and the only one with nails.
  found.plan: |
    The vandal hid in **{answer}**. There are thirty practice toes on the wall. You can see the confidence growing.
  found.liar: |
    It is **{answer}** who has put a foot wrong. The statement is a forgery, and not even a good likeness.
  found.lineup: |
    It was **{answer}**. There is historic dust all down the front. That dust has waited four billion years, and now it is going in the wash.
  found.trail: |
    The toes were done with **{answer}**. I should not say this, but to do a little toe with such a tool took real talent.
  paper.plan: |
    Visitor map (you are not here)
  paper.start: |
    Gift boxes, as catalogued
  paper.end: |
    Unboxed by the artist
  fact.times.at: |
    I had my ticket stamped during {x}, and the stamp says {time}.
  fact.times.gap: |
    I started the audio tour at {x} and it ended at {y}. It runs for exactly {gap}.
    My timed ticket began with {x} and ran out with {y}. They give you exactly {gap}.
  fact.times.before: |
    I have divided the evening into periods, and {x} came some time before {y}.
  fact.times.between: |
    On my timeline, {x} goes somewhere between {y} and {z}. Which of those was first is lost to history.
  fact.times.cover: |
    At the very moment of {x}, I heard the vandal on {passage}, taking one small step after another.
  fact.times.watch: |
    I took {passage} for an exhibit, and admired it from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I was sketching {passage} during {x}, and there was nobody on it to draw.
  fact.rooms.next: |
    Follow the little painted feet one room {way} from {y}, and you are in {x}.
    The audio guide is right that {x} is directly {way} of {y}.
  fact.rooms.further: |
    I have done the tour five times. {X} is further {way} than {y}.
  fact.rooms.beside: |
    Hang a picture in {x}, and the nail comes out in {y}. They share a wall.
  fact.rooms.corner: |
    {X} is in one of the four corners. It is the most interesting fact in the brochure.
  fact.earshot.in: |
    I was in {x} at the time, reading every single label.
  fact.earshot.next: |
    I was resting my museum feet in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the vandal counting to five, in a room next door to mine.
  fact.earshot.far: |
    I was keeping a museum hush, and I can tell you that the vandal was not next door to me.
  fact.earshot.from: |
    The vandal was giggling about piggies somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}, and had a very artistic lanyard.
    There is a small brass plaque thanking {who} for seeing to {x}.
    {who} saw to {x}, or "curated", as we now say.
    Mr Kemble gave two stars for {x}, which was {who}'s job.
  fact.liar.did-not: |
    Whatever the catalogue says, {who} did not see to {x}.
  fact.liar.before: |
    {x} clicked through the turnstile into {meal} some time before {y}.
    When {y} arrived, {x} was already there, nodding at a picture.
    {y} followed in {x}'s footsteps, arriving some time later.
    {x} arrived before {y}, and so belongs to the early period.
  fact.lineup.lacks: |
    I looked the figure over as I would a statue, and it did not have {x}.
  fact.lineup.either: |
    As a composition, the vandal had {x} or {y}, and possibly both.
  fact.lineup.not-both: |
    The figure did not have both {x} and {y}. The artist showed some restraint.
  fact.lineup.like: |
    Hang the vandal's outfit beside {x}, and a connoisseur would find {count} in common.
  fact.hands.swap: |
    {y} and I exchanged {parcels}. It seemed rude not to, with the ribbons on.
    I swapped {parcels} with {y}. Other people's souvenirs always look better.
    My box went to {y}, and I got {y}'s. Mr Kemble called it a dialogue.
    Trading boxes with {y} was my first piece of performance art.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the vandal opened. That is called provenance.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. The display wanted more tension.
    The boxes in {x} and {y} changed places when I rehung the collection.
    Mr Kemble watched me switch the boxes in {x} and {y}. Three stars.
    On tiptoe, I put the box from {x} in {y}, and vice versa.
  fact.shelf.end: |
    Once the display was final, the vandal opened the {parcel} in {x}.
  fact.motive.either: |
    I have been through the guest book, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    You get to know people, going round a museum. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Whispers carry in a gallery, so I know that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One school of thought holds that {x}'s motive is {motive}, another that {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    The notes were on footprint postcards. {x}'s came some time before {y}'s.
  fact.motive.next: |
    {y}'s note trod on the heels of {x}'s. It was the very next one.
  fact.check.times: |
    Mr Kemble's review of {obstacle}: "Spans {x} and {y}, and no other quarter hour. Slight."
    Tickets for {obstacle} show that it ran from just before {x} to just after {y}, and no longer.
  fact.check.plan: |
    From the catalogue: visitors may admire {obstacle} in {x} and in {y}, but in no other room.
    Only {x} and {y} contain {obstacle}. Mr Kemble calls them a diptych.
  fact.check.liar: |
    Members of {obstacle} get in free. Among the witnesses, that means {x} and {y}, and nobody else.
    {x} and {y} are the only witnesses in {obstacle}. "A minor movement," says Mr Kemble.
  fact.check.lineup: |
    Mr Kemble has viewed all the {outfits}, and sees {obstacle} on {x} and {y} alone. One star each.
    Exhibit label: "{X} and {y}, the only known {outfits} with {obstacle}."
  fact.check.trail: |
    The restorer reports {obstacle} on {x} and {y}, and on no other piece.
    There is {obstacle} on {x} and {y} only. Mr Kemble calls it patina.
  fact.guess.times: |
    I am no expert, but I would date those toes to some point during {obstacle}.
  fact.guess.plan: |
    Artists need inspiration. Perhaps this one hid in a room with {obstacle}.
  fact.guess.liar: |
    I may be treading on toes, but I suspect that the liar is in {obstacle}.
  fact.guess.lineup: |
    If I painted the vandal, purely from imagination, the outfit would have {obstacle}.
  fact.guess.trail: |
    It is only my interpretation, but I suspect that whatever did the toes has {obstacle} on it.
  fact.hunch.times: |
    No artist inspired by {motive} ever strikes during {obstacle}. I have read all of art history, just now.
  fact.hunch.plan: |
    A vandal whose muse is {motive} would not set foot in a room with {obstacle}. Nor toe.
  fact.hunch.liar: |
    An artist inspired by {motive} would never commission a lie from a member of {obstacle}. I give my logic five stars.
  fact.hunch.lineup: |
    Here I put my foot down, in theory: no vandal moved by {motive} would dress in anything with {obstacle}.
  fact.hunch.trail: |
    Nobody who alters a footprint because of {motive} would use a tool with {obstacle} on it. That is not a matter of taste.
