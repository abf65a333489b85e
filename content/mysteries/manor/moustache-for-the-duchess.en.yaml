title: A Moustache for the Duchess
deed: the outrage
opening: The portrait of the first Duchess was to be unveiled today before a Cabinet minister. It was. She had acquired a moustache in the night, and it suits her. The family wants a culprit. Mr Fawn, the critic, wants to give the culprit an exhibition.
meanwhile: The Cabinet minister has been back for another look at the Duchess. He thinks that he was at school with her.
means: [the boot brush, the burnt cork, the marking pen, the eyebrow pencil, the pastry brush, the quill]
summing_up: |
  Somebody coughs, and they pounce. When the dust settles, {innocent} is wearing the wreath, and Sergeant Budd has arrested Mr Fawn.
  The sergeant reads the charge, since he has it written out. "{findings}" Mr Fawn says that he only wishes that he had thought of it. Budd tries his other page. "{secret}"
  "That can wait, Albert," says Miss Quince. "{cleared} Now, has everybody signed the visitors' book?"
  Miss Quince holds it up beside the Duchess. Under the signature of **{who}** is a flourish, and it is the moustache, to a hair. The artist says a few words. "{confession}"
  Mr Fawn, dragging the sergeant, begs to know the inspiration. Miss Quince says that it was {motive}. "{reason}" Asked if the piece has a subtext, Miss Quince supplies one. "{other}" Mr Fawn felt that at once.
  A man from the National Gallery now dabs off the moustache, and finds an older one underneath. Mr Fawn steps back as far as the handcuffs allow.
  "I prefer the early work," he says.
terms:
  passage: the gallery staircase
  meal: the varnishing supper
  parcel: paintbox
  parcels: paintboxes
  building: the studio block
rooms:
  - { name: the life room, label: Life room }
  - { name: the frame store, label: Frame store }
  - { name: the kiln room, label: Kiln room }
  - { name: the darkroom, label: Darkroom }
  - { name: the plaster room, label: Plaster room }
  - { name: the canvas store, label: Canvas store }
  - { name: the print room, label: Print room }
  - { name: the model's cubicle, label: Model's cubicle }
  - { name: the sulking room, label: Sulking room }
statements:
  - { title: Under the Duchess's eye, type: transcript }
  - { title: From Mr Fawn's sketchbook, type: note }
  - { title: Found down the back of the frame, type: document }
  - { title: A briefing for the minister, type: report }
  - { title: Said with a straight face, type: transcript }
  - { title: Pinned to an easel, type: note }
  - { title: "Witnesses, drawn from life", type: report }
  - { title: Signed in the bottom corner, type: document }
  - { title: Once the critic drew breath, type: transcript }
  - { title: Unvarnished accounts, type: report }
  - { title: Muttered behind the canvas, type: transcript }
  - { title: Certified genuine by Mr Fawn, type: document }
lists:
  happenings: |
    the clatter of the easel
    the sculptor's tantrum
    the model's sneeze
    the minister's laugh
    the Cubist's song
    the beret fire
    the crash of the Venus
  chores: |
    the unveiling cord
    the catalogues
    the gilt chairs
    the stepladder
    the minister's hat
    the warm sherry
    the press tickets
    the fig leaves
  obstacles.times: |
    the sketching class
    the lecture on Rubens
    the living tableau
    the quarrel about Art
  obstacles.plan: |
    a large nude
    a jointed dummy
    a very old still life
    a skylight
  obstacles.liar: |
    the Watercolour Circle
    the Vorticist Group
    the Clean Shaven League
    the Hanging Committee
  obstacles.lineup: |
    a wire for holding a pose
    a scratchy canvas lining
    a picture hook inside the collar
    a painter's forgotten pins
  obstacles.trail: |
    turpentine
    gold leaf
    yellow ochre
    modelling clay
reasons:
  debt: A maker of whisker tonic offered to settle all your bills. You had sent him the Before already.
  revenge: The family once had you painted out of a group, dear, and replaced with an urn. It was thought a good likeness.
  love: Your beloved sits gazing at the Duchess by the hour. You could not compete with her, so you handicapped her.
  wager: A Cabinet minister will praise anything that comes from behind a little curtain. He said that she had a fine, frank face, so somebody owes you ten pounds.
  blackmail: The Duchess has your upper lip exactly. Covering it up must have seemed so much cheaper than a pound a week, and it does clear your grandmother.
  envy: Two hundred years, and not a line on her face. Well, she has two now.
  prophecy: You read the tea leaves for the whole village, and announced a change in a great lady. Six months, and nothing. People had begun going to a woman with a pendulum.
  ambition: The Royal Academy has turned you down five years running. The Duchess goes there in May, and an inch of her is yours.
lines:
  suspects: |
    That moustache was drawn by one of these: {list}. Mr Fawn has been calling them all "Maître", to be safe.
  oddity: |
    Life, says Mr Fawn, is imitating art all over the house. {speech} Mr Fawn finds it derivative.
    You turn your backs on the Duchess for a rest, and get none. {speech} When you look round, the Duchess seems to have raised an eyebrow, but it is only the moustache.
  title.times: |
    Nocturne, with Whiskers
  scene.times: |
    "One must know the artist's period," says Mr Fawn. He can tell from the curl that it is after dinner, and well before breakfast. For the biography, he needs the quarter hour at which genius took {passage}.
  found.times: |
    The moustache dates from **{answer}**. The rest of the Duchess took three years, and Miss Quince knows which part people look at.
  title.plan: |
    Interior, with Figure Lurking
  scene.plan: |
    The artist withdrew to one room of {building}, to suffer. Mr Fawn has ordered a blue plaque for its door, and the man has come to put it up. He is standing about with four screws in his mouth, waiting to be told which.
  found.plan: |
    You slip into **{answer}**. The artist has left half a bun, which Miss Quince removes before Mr Fawn can have it cast in bronze.
  title.liar: |
    A Known Forgery
  scene.liar: |
    Like all great artists, the culprit has paid somebody to talk nonsense. One witness's picture of the party is a fake. Mr Fawn, who has authenticated six Rembrandts by the same dentist, finds every account a masterpiece.
  found.liar: |
    The fake is by **{answer}**. Mr Fawn has just singled out that very account for its searing honesty, and Miss Quince lets him run on.
  title.lineup: |
    A Study of Drapery
  scene.lineup: |
    The artist was glimpsed stepping back from the Duchess with one thumb out, dressed in one of the models' {outfits}. Several painters have drawn what they saw, and it is mostly triangles. You will have to ask people with no talent.
  found.lineup: |
    There is a black smudge on the cuff of **{answer}**, curling up at both ends. It is evidently a preliminary study.
  title.trail: |
    The Master's Touch
  scene.trail: |
    "But what is the medium?" cries Mr Fawn. The guests were to sketch with household objects, issued one to a {parcel}, and the culprit borrowed one. Mr Fawn must know which, as he is founding a school.
  found.trail: |
    It was done with **{answer}**. Miss Quince tries a stroke or two on a photograph of the minister, purely to be sure, and then adds spectacles.
  title.finale: |
    The Private View
  scene.finale: |
    The suspects are lined up beneath the Duchess, who looks as if she commanded them at Waterloo. Sergeant Budd waits at one door with handcuffs, and Mr Fawn at the other with a laurel wreath. They have agreed to pounce at the same moment.
  paper.plan: |
    The studio block, in ink and wash
  paper.start: |
    Materials for the sketching party
  paper.end: |
    Provenance, by Sergeant Budd
  fact.times.at: |
    I sketched {x}, and signed it with the time, which was {time}.
  fact.times.gap: |
    A poet held one pose from {x} until {y}, exactly {gap}. Nobody was drawing him.
    I sat in wet paint at {x}. At {y}, exactly {gap} later, somebody told me.
  fact.times.before: |
    In my sketchbook, which goes in order, {x} comes somewhere before {y}.
  fact.times.between: |
    Picture the evening as a long frieze, with {x} somewhere between {y} and {z}. I forget which way round it hangs.
  fact.times.cover: |
    During {x} I saw the culprit's silhouette on {passage}. It was beautifully lit.
  fact.times.watch: |
    I was drawing {passage} from {x} right through to {y}. I wanted a figure in it, but nobody came.
  fact.times.glance: |
    During {x} I was being shown the perspective of {passage}. There was nobody on it.
  fact.rooms.next: |
    We carried the Duchess out of {y} and straight into {x}, one room {way}. She is no sylph.
    The mural on the {way} wall of {y} has soaked through to {x}, where it looks better.
  fact.rooms.further: |
    The painters will tell you that {x} is further {way} than {y}, and that it ruins the light.
  fact.rooms.beside: |
    When the sculptor hammers in {x}, plaster falls in {y}. There is only a wall between them.
  fact.rooms.corner: |
    {X} is on a corner. Even the Cubist drew it there.
  fact.earshot.in: |
    I was in {x}, trying to work out which way up a picture went.
  fact.earshot.next: |
    As to the composition, I was in the very next room to the {way} of {who}.
  fact.earshot.near: |
    The culprit was giggling just behind my wall. It made the pictures go crooked.
  fact.earshot.far: |
    One can hear paint dry through those walls. The culprit was not next door to me.
  fact.earshot.from: |
    Somewhere further {way} than my room, the culprit sighed like an artist who has finished.
  fact.liar.did: |
    {who} saw to {x}, and not one painter lifted a finger.
    {who} took charge of {x}, and wanted to sign the result.
    {who} looked after {x}, in a smock.
    Who was in charge of {x}? {who}, with great feeling.
  fact.liar.did-not: |
    {X}? Not {who}'s job. I know the style, and that was another hand.
  fact.liar.before: |
    {x} was already at {meal}, being drawn on the tablecloth, when {y} came in.
    {y} came in later than {x}, which among artists is thought a sign of talent.
    {x} arrived before {y}, to get the best light.
    When {y} made an entrance, {x} was already there, posing.
  fact.lineup.lacks: |
    I have sat for three portraits, and I know drapery. The figure did not have {x}.
  fact.lineup.either: |
    I got only an Impression. The figure had {x} or {y}, or possibly both.
  fact.lineup.not-both: |
    The figure did not combine {x} with {y}. Whoever drew that moustache has too much taste.
  fact.lineup.like: |
    I have spent hours drawing {x}. The disguise had {count} in common with it.
  fact.hands.swap: |
    {y} felt that my {parcel} had more to say, so we exchanged.
    {y} and I exchanged {parcels}. It is called being influenced.
    While posing as the Two Graces, {y} and I traded {parcels}.
    My {parcel} clashed with me, so {y} and I swapped.
  fact.hands.end: |
    The culprit opened the {parcel} that was, after the last swap, in the collection of {x}.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to balance the composition.
    I made the ones in {x} and {y} change places, and Mr Fawn has offered me five pounds for it.
    The {parcels} in {x} and {y} looked better swapped. I obliged.
    Call it Cubism: I switched the ones in {x} and {y}.
  fact.shelf.end: |
    Once all the moving was done, inspiration led the culprit to open the {parcel} in {x}.
  fact.motive.either: |
    I have seen the doodles. {who}'s motive can only be {x} or {y}.
  fact.motive.neither: |
    For all that scowling at the Duchess, {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    A portrait painter sees everything. Ours says that either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    One critic says that {x}'s motive is {motive}. His rival says that {y}'s is {other}. Exactly one of them is right.
  fact.motive.before: |
    {x}'s note is an earlier work than {y}'s, and reached Miss Quince sooner.
  fact.motive.next: |
    If you hung the notes as they came, {y}'s would go immediately after {x}'s.
  fact.check.times: |
    A Futurist painted every quarter hour of {obstacle}. It came to just two canvases: {x} and {y}.
    The minister's secretary timed {obstacle}. Two quarter hours fall within it, and two only: {x} and {y}.
  fact.check.plan: |
    Every room has been painted from life. Only {x} and {y} have {obstacle}.
    The minister was shown every room, and had to admire {obstacle} in just two: {x} and {y}.
  fact.check.liar: |
    There is a group portrait of all the members of {obstacle}. The only witnesses in it are {x} and {y}.
    {x} and {y} signed on with {obstacle}, and no other witness did. Both signatures are genuine, for once.
  fact.check.lineup: |
    "Only {x} and {y} have {obstacle}," writes Mr Fawn. "The other {outfits} lack the courage."
    The models' wardrobe book gives {x} and {y} as the only {outfits} with {obstacle}.
  fact.check.trail: |
    The picture restorer reports a layer of {obstacle} on {x} and {y}, and none on the rest.
    Just two exhibits have {obstacle} on them: {x} and {y}. Mr Fawn found out with his cravat.
  fact.guess.times: |
    I know nothing about art, but it looks to me like something done during {obstacle}.
  fact.guess.plan: |
    It is only an impression, but I see the artist hiding in a room with {obstacle}.
  fact.guess.liar: |
    I should attribute the lie to a member of {obstacle}. Tentatively, as with the Rembrandts.
  fact.guess.lineup: |
    Whoever drew that curl has flair, and probably wore something with {obstacle}.
  fact.guess.trail: |
    If I squint at the moustache, I fancy that it was drawn with something that has {obstacle} on it.
  fact.hunch.times: |
    A moustache inspired by {motive} is not drawn during {obstacle}. The hand would shake.
  fact.hunch.plan: |
    If {motive} was the muse, our artist did not retire to a room with {obstacle}.
  fact.hunch.liar: |
    No artist working from {motive} would commission a lie from a member of {obstacle}.
  fact.hunch.lineup: |
    An artist driven by {motive} would never wear anything with {obstacle}, dear. It would clash.
  fact.hunch.trail: |
    I did watercolours as a girl. Anybody drawing because of {motive} would refuse a tool with {obstacle} on it.
