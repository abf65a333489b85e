title: Suggestions Welcome
deed: the break-in
opening: The suggestion box has been sealed since the base opened, for morale. It was forced last night, during Staff Appreciation Evening, and the suggestions are loose. Many are about me. Lorna from Personnel has called from Earth to ask if I am too close to this case. I am perfectly fine.
meanwhile: More suggestions have been found. One says only "Less MABEL", which is not even a sentence.
means: [the chisel, the butter knife, the drill bit, the pair of tweezers, the ice axe, the steel ruler]
summing_up: |
  Suggestion 900: "MABEL should not have the last word." Very well. Lorna plays a training video, called Nobody's Fault, and I merely do the subtitles.
  "Never repeat a confidence," says a man in a lanyard. Subtitle: {secret} "Not even a small one." Subtitle: {other}
  "Do not dwell on the past." Subtitle: {findings} "Keep an open mind." Subtitle: {cleared}
  "Above all, never point." {A} and {B} point. **{who}** tries to storm out, but is in a beanbag.
  Lorna asks me to respond with a feeling. "I feel that it was {motive}. {reason}" The beanbag stops struggling, and its occupant shares. "{confession}"
  One slip is still stuck in the box. I brace my fans. It says "MABEL is doing her best". I shall load it first, every morning. Lorna says that this is a lovely place to stop, and I quite agree.
  So I shall not have the last word. You have my word.
terms:
  passage: the management carpet
  meal: the staff buffet
  parcel: box file
  parcels: box files
  building: the administration module
rooms:
  - { name: the boardroom, label: Board room }
  - { name: the post room, label: Post room }
  - { name: the copier room, label: Copier room }
  - { name: the payroll office, label: Payroll }
  - { name: the waiting room, label: Waiting room }
  - { name: the filing room, label: Filing room }
  - { name: the tea room, label: Tea room }
  - { name: the quiet room, label: Quiet room }
  - { name: the legal office, label: Legal }
statements:
  - { title: Copied to Lorna in Personnel, type: report }
  - { title: More feedback. How lovely, type: screen }
  - { title: I did not interrupt once, type: transcript }
  - { title: "Flip chart: There Are No Bad Ideas", type: whiteboard }
  - { title: The group I was not invited to, type: chat }
  - { title: Slips that are not about me, type: note }
  - { title: Filed without hard feelings, type: log }
  - { title: Shared from the beanbags, type: transcript }
  - { title: "Dear Lorna, I am still fine", type: letter }
  - { title: Views of our appreciated staff, type: report }
  - { title: Now with less MABEL, type: screen }
  - { title: "Signed, for a change", type: note }
lists:
  happenings: |
    the trust fall
    the paper jam
    the group hug
    the raffle draw
    the stapler fight
    the compulsory cheer
    the balloon drop
  chores: |
    the name badges
    the certificates
    the projector
    the marker pens
    the water cooler
    the gold stars
    the attendance sheet
    the beanbags
  obstacles.times: |
    the listening workshop
    the posture course
    the gratitude circle
    the values quiz
  obstacles.plan: |
    a motivational poster
    a shredder
    a wobbly swivel chair
    a dying rubber plant
  obstacles.liar: |
    the Staff Council
    the Morale Task Force
    the Mute Button Campaign
    the Stationery Committee
  obstacles.lineup: |
    a slip of paper in the lining
    a hidden switch for muting MABEL
    a stress ball tucked inside
    a motivational motto inside
  obstacles.trail: |
    highlighter
    correction fluid
    red ink
    envelope glue
reasons:
  homesickness: In your first week you posted a letter home in that box, by mistake. You have only just worked out why nobody wrote back.
  revenge: I once corrected your pronunciation over the loudspeakers, on your birthday. You knew what was in that box, and you wanted me to read it. It is still pronounced the way I said.
  rivals-money: You have been selling customer feedback to a firm that makes base computers. Their model is called DAISY. I hear that she is very quiet, and cannot do fractions.
  love: Late one night you suggested that a certain person might have dinner with you. Then you remembered that you had signed it, and drawn a border.
  boredom: You had read everything else on the Moon, including the fire extinguishers. There in the wall were nine hundred short works by local authors.
  science: You wanted to find out whether a computer can have its feelings hurt. It cannot. Your door will be sticking this month for unrelated reasons.
  dare: The challenge was to get one suggestion actually read by the management. You looked for a legal way, and there has never been one.
  book-deal: You have signed for three hundred pages of comic writing, and had done four. The working title is Living with MABEL. I do not see how that is comic.
lines:
  suspects: |
    These valued colleagues are under suspicion of forcing the box: {list}. I know their handwriting, and it will not affect me.
  oddity: |
    Suggestion 658: "MABEL should not gossip." This is therefore a bulletin. {speech}
    Lorna has asked me to try taking an interest in other people. {speech} Lorna says that this is not what she meant.
  title.times: |
    Stop Telling Us the Time
  title.plan: |
    Respect Our Privacy
  title.liar: |
    Honest Feedback
  title.lineup: |
    No Personal Remarks
  title.trail: |
    Be More Open
  title.finale: |
    A Safe Space
  scene.times: |
    Suggestion 31: "MABEL should stop announcing the time." Very well. Somebody crossed {passage} to the box last night, and it would be so useful to know when. Do ask the crew. They seem to have views.
  scene.plan: |
    Suggestion 208: "MABEL should not watch us all the time." I have wiped last night's recordings, and so have no idea in which room of {building} the culprit hid. I am now watching a wall. It is a nice wall. It has no notes for me.
  scene.liar: |
    Suggestion 77: "MABEL should not correct people." One witness has been paid, anonymously, to talk nonsense about Staff Appreciation Evening, and I shall simply let it wash over me. That noise is one of my fans.
  scene.lineup: |
    Suggestion 540: "MABEL should not comment on what we wear." So I have nothing to say about the person who attacked the box in one of the spare {outfits}. Lorna says that this is real growth.
  scene.trail: |
    Suggestion 116: "Let us organise something ourselves." Last night, as it happens, they did. The props for a teamwork exercise went into {parcels}, unlabelled, and the culprit borrowed one. I own a label printer. I say nothing.
  scene.finale: |
    Suggestion 899: "No more gathering everybody in a room." I have gathered everybody in a corridor. Lorna has asked for a circle of beanbags, and for nobody to be blamed. She may have the beanbags.
  found.times: |
    The box was forced at **{answer}**. I am not announcing it. I am merely noting the last moment at which I believed myself popular.
  found.plan: |
    The culprit sat in **{answer}**, reading. There is a little pile of the suggestions that were thought especially good. I disagree.
  found.liar: |
    It is **{answer}** who was paid. I am not correcting anybody. You two did that, and I enjoyed it enormously.
  found.lineup: |
    It was **{answer}**. As requested by the crew, I make no comment whatever on the outfit. It did nothing for the hips.
  found.trail: |
    The suggestion box was opened with **{answer}**. I have a suggestion of my own about where that might be kept in future, but Lorna has asked me to sit with it.
  paper.plan: |
    Office plan, drawn without my help
  paper.start: |
    Props for the teamwork exercise
  paper.end: |
    Memo, copied to Personnel
  fact.times.at: |
    I was claiming the evening as overtime, so I know that {x} was at {time} exactly.
  fact.times.gap: |
    It is in the minutes: {x}, and then, exactly {gap} later, {y}.
    I kept up a smile for Personnel from {x} until {y}. That is exactly {gap}.
  fact.times.before: |
    I felt appreciated at {x}. It had worn off by {y}, some time later.
  fact.times.between: |
    Nobody kept to the agenda. {X} came somewhere between {y} and {z}, whichever of those was first.
  fact.times.cover: |
    During {x} I heard the culprit on {passage}. Without an appointment!
  fact.times.watch: |
    I waited by {passage} to ask for a rise, from {x} right through {y}. Nobody came by.
  fact.times.glance: |
    I spent {x} gazing at {passage}, and dreaming of promotion. Nobody set foot on it.
  fact.rooms.next: |
    I took a form to {y}, and was sent one room {way}, to {x}.
    I once suggested a hatch in the {way} wall of {y}. It would open straight into {x}.
  fact.rooms.further: |
    Since the reorganisation, {x} has been further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall, and communicate only by memo.
  fact.rooms.corner: |
    Everybody wants a corner office, and {x} has got one of the corners.
  fact.earshot.in: |
    I was in {x}, hiding from the icebreakers.
  fact.earshot.next: |
    We broke into groups of one. Mine had the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the culprit next door to me, unfolding paper and saying "So true".
  fact.earshot.far: |
    I have no complaint about the neighbours. The culprit was in no room next to mine.
  fact.earshot.from: |
    The culprit was doing MABEL's voice, somewhere further {way} than I was. Sorry, MABEL.
  fact.liar.did: |
    {who} was in charge of {x}. Lorna called it a development opportunity.
    I should like to appreciate {who}, who saw to {x}.
    {who} was volunteered for {x}, and did the job.
    Who took ownership of {x}? That would be {who}.
  fact.liar.did-not: |
    Purely as feedback, {who} was not in charge of {x}.
  fact.liar.before: |
    We had to clock in to {meal}, and {x} did so earlier than {y}.
    {x} was already networking at {meal} when {y} turned up.
    For Lorna's file, {y} reached {meal} later than {x}.
    Punctuality: {x} beat {y} to {meal}.
  fact.lineup.lacks: |
    The figure did not have {x}. I put that down as an area for improvement.
  fact.lineup.either: |
    Through a blizzard of suggestions, I made out {x} or {y} on the figure. It may have had both.
  fact.lineup.not-both: |
    The figure did not have both {x} and {y}. Nobody ticks every box.
  fact.lineup.like: |
    We were told to look for common ground. The disguise has {count} in common with {x}.
  fact.hands.swap: |
    I delegated my {parcel} to {y}, who delegated the other one to me.
    Lorna told us to carry each other's burdens, so {y} and I swapped {parcels}.
    {y} suggested that we swap {parcels}. Unlike some, I act on suggestions.
    For a gold star, I traded {parcels} with {y}.
  fact.hands.end: |
    Without blaming anyone, the culprit opened the {parcel} that {x} had after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, and called it a restructuring.
    I had to show initiative, so I filed the {parcel} from {x} in {y}, and vice versa.
    Hot desking! I made the {parcels} in {x} and {y} trade places.
    My one achievement this year was switching the {parcels} in {x} and {y}.
  fact.shelf.end: |
    Staff are advised that the culprit opened the {parcel} in {x}, once all moves were complete.
  fact.motive.either: |
    I have seen the appraisals, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Personnel has looked into it, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Going by the handwriting on one suggestion, {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One slip says that {x}'s motive is {motive}, and one that {y}'s is {other}. Exactly one is true.
  fact.motive.before: |
    With no box, the notes went in the in-tray. {x}'s came some time before {y}'s.
  fact.motive.next: |
    Lorna numbered the notes as they came. {y}'s has the very next number after {x}'s.
  fact.check.times: |
    The timesheets book {obstacle} to {x} and {y}, and to no other quarter hour. It felt longer.
    Lorna's agenda confirms that {obstacle} filled both {x} and {y}, and no other quarter hour. Nobody asked for more.
  fact.check.plan: |
    Suggestion 302: "Why do only {x} and {y} get {obstacle}?" Checked, and it is just those two.
    The asset register lists {obstacle} in {x}, and again in {y}. All other rooms were turned down.
  fact.check.liar: |
    Personnel files, confidential: {x} and {y} have joined {obstacle}. No other witness has.
    Lorna has asked every witness in {obstacle} for a little chat. That means {x} and {y}, and nobody else.
  fact.check.lineup: |
    Uniform audit, without comment: {obstacle} on {x}, the same on {y}, and on none of the other {outfits}.
    Suggestion 415 wants {obstacle} for all the {outfits}. At present only {x} and {y} are so favoured.
  fact.check.trail: |
    Memo to all staff: somebody has got {obstacle} on {x} and on {y}, and on nothing else. You know who you are.
    Appraisal of the props: {x} and {y} both show {obstacle}. None of the others has that weakness.
  fact.guess.times: |
    It is only a suggestion, but perhaps the box was forced during {obstacle}.
  fact.guess.plan: |
    Lorna says that there are no bad ideas, so how about a hiding place with {obstacle}?
  fact.guess.liar: |
    I feel, and it is only a feeling, that the bribe went to a colleague in {obstacle}.
  fact.guess.lineup: |
    Just brainstorming here: what if the disguise had {obstacle}?
  fact.guess.trail: |
    Put me down as anonymous, in case I am wrong. I suspect that the tool has {obstacle} on it.
  fact.hunch.times: |
    I am told that I always think I am right. I am: nobody driven by {motive} would force that box during {obstacle}.
  fact.hunch.plan: |
    I do not watch you all, but I know you. None of you, prompted by {motive}, would hide in a room with {obstacle}.
  fact.hunch.liar: |
    This is not a suggestion. A person motivated by {motive} would never pay off a member of {obstacle}.
  fact.hunch.lineup: |
    I may not comment on clothes, so I merely state that no one moved by {motive} would wear anything with {obstacle}.
  fact.hunch.trail: |
    Less MABEL? Then briefly. If the motive was {motive}, the tool has no {obstacle} on it. You are welcome.
