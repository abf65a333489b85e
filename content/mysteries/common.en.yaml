# What every setting shares. docs/engines/mysteries.md explains the keys and slots.
roles:
  A:
    name: The Notebook
    blurb: You assist the detective, and hold half of the evidence.
  B:
    name: The Lens
    blurb: You assist the detective, and hold the other half of the evidence.

lists:
  gaps: |
    a quarter of an hour
    half an hour
    three quarters of an hour
  directions: |
    north
    east
    south
    west
  likenesses: |
    nothing at all
    exactly one feature
    exactly two features
    exactly three features
  ordinals: |
    first
    second
    third
    fourth
    fifth
    sixth
  ranks: |
    Novice's
    Snoop's
    Sleuth's
    Inspector's
    Mastermind's

lines:
  list.more: |
    {x}, {y}
  list.and: |
    {x} and {y}
  list.or: |
    {x} or {y}
  speaker.suspect: |
    {who}
  speaker.witness: |
    {who}, {role}
  speaker.again: |
    {who}, again
  speaker.numbered: |
    {n}. {who}
  heading.rules: |
    **Rules**
  ground-rules: |
    There is one culprit, who acted alone. Nobody saw a face.
    Everybody tells the truth, even the culprit, unless a chapter warns you.

  # When
  rules.watch: |
    The culprit used {passage} at one of the quarter hours from **{first}** to **{last}**.
    Each event fell on one of those, no two together. The culprit may have come during one.
    If somebody kept a lookout from one event to another, those came in that order, and it covers both and all between.
  rules.order: |
    Each quarter hour from **{first}** to **{last}** had exactly one of the events on your card, which lists them out of order.
    The culprit used {passage} under cover of one of them.
  paper.happenings: |
    The events, in alphabetical order
  ask.times: |
    When was it done?
    What was the time of {deed}?
    When did the culprit use {passage}?
    At what time did the culprit strike?
    Which quarter hour was it?
    When did the culprit slip by?
    When did the culprit make a move?
    What time goes in the report?
    When was the culprit's moment?
  fact.times.listed: |
    {X}
  fact.times.at: |
    I asked the time during {x}, and it was {time}.
    {X} came at {time} exactly.
    I can give you the time of {x}: it was {time}.
    It was {time} when we had {x}.
    At {time} on the dot, we had {x}.
    If you want the time of {x}, it was {time}.
    What happened at {time} was {x}.
    The clock said {time}, and just then came {x}.
  fact.times.gap: |
    {Y} came {gap} after {x}.
    {X} came {gap} before {y}.
    We had {x}, and {gap} later we had {y}.
    From {x} to {y} was {gap}, to the minute.
    After {x}, it was {gap} until {y}.
    By my reckoning, {y} came {gap} after {x}.
    {X} was followed, {gap} later, by {y}.
    I timed the wait from {x} until {y}, and it was {gap}.
    I remember {y}, because we had had {x} just {gap} earlier.
    {Y} was {gap} later than {x}.
    How long after {x} was {y}? {Gap}.
    {X} and {y} came in that order, {gap} apart.
    First there was {x}, and then, after {gap}, there was {y}.
    Once we had had {x}, we waited {gap} for {y}.
    {Y}? That was {gap} after {x}.
    Exactly {gap} before {y}, we had {x}.
    My watch moved on {gap} from {x} to {y}.
    What happened {gap} after {x} was {y}.
  fact.times.before: |
    {X} came some time before {y}.
    {Y} came later than {x}, but I could not say by how much.
    We had already had {x} by the time of {y}.
    At the time of {x}, we still had {y} to come.
    I noticed {x} first, and {y} some time afterwards.
    At some point after {x}, we had {y}.
    I remember {x} as being earlier than {y}.
    We did not get {y} until some time after {x}.
    {Y}? Oh, some time after {x}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}, though I forget which of those was first.
    Of {y} and {z}, one came some time before {x} and the other some time after.
    I mix up {y} and {z}, but {x} fell somewhere between them.
    Whichever came first, {y} or {z}, {x} was somewhere in between.
    When was {x}? Somewhere between {y} and {z}, whichever of those came first.
    I noticed {x} at some point between {y} and {z}. Those two could be either way round.
    There was {y} and there was {z}, in one order or the other, and somewhere between them came {x}.
  fact.times.inside: |
    {X} came neither first nor last.
    I remember at least one event before {x}, and at least one after it.
    It did not all begin with {x}, nor end with it.
    {X} was not the first thing to happen, and not the last.
    Things had already started happening before {x}, and there was more to come after it.
    I was there for the first event and for the last, and neither was {x}.
    Somewhere between the first event and the last, we had {x}.
    The first event was earlier than {x}, and the last was later.
  fact.times.cover: |
    I heard the culprit on {passage} at the very moment of {x}.
    The culprit ran for {passage} right in the middle of {x}.
    It was during {x} that I saw the culprit's shadow on {passage}.
    The culprit chose the very moment of {x} to use {passage}.
    While {x} had everybody distracted, I glimpsed the culprit on {passage}.
    When did the culprit use {passage}? During {x}.
    Just as we were having {x}, I caught sight of the culprit on {passage}.
    {X}? That is just when the culprit was on {passage}.
    There were footsteps on {passage} during {x}, and they were the culprit's.
    Two things happened at once: {x}, and the culprit's trip along {passage}.
  fact.times.watch: |
    I had {passage} in sight from {x} until {y}, and nobody went by.
    None of the suspects used {passage} from {x} to {y}. I was sitting close by.
    I took up my place by {passage} for {x}, stayed until {y} had come and gone, and no suspect passed.
    From {x} right through to {y}, I never took my eyes off {passage}. Nothing.
    Nobody used {passage} from the start of {x} to the end of {y}. I was there.
    My watch on {passage} began with {x} and ended with {y}, and no one came.
    Did anybody use {passage} from {x} through to {y}? No, I was watching.
    I kept a lookout on {passage} from {x} to {y}, without a break. Nobody came.
    From when {x} began until {y} was over, nobody used {passage}.
    I watched {passage} through {x} and on until {y} was over. Not a soul.
  fact.times.glance: |
    During {x} I was looking straight at {passage}, and nobody went by.
    It was not done during {x}. I was watching {passage} just then.
    I happened to check {passage} during {x}, and nobody was using it just then.
    All through {x}, {passage} stayed empty.
    Was the culprit on {passage} during {x}? No, I looked.
    I had a clear view of {passage} during {x}, and it was deserted.
    The only thing that I can swear to is that {passage} was empty during {x}.
    {X}? I had my eye on {passage} just then, and nobody came.
    Nobody set foot on {passage} while {x} was going on.
    I glanced along {passage} in the middle of {x}, and there was no one there.
  fact.times.not-yet: |
    When {x} ended, {passage} was still unmarked. The culprit came later.
    I checked {passage} as soon as {x} was over, and the culprit had not come yet.
    The culprit had still not come by the end of {x}.
    I looked {passage} over after {x}, and the culprit had yet to leave a mark on it.
    Only at some point after {x} did the culprit use {passage}.
    {X} was already over when the culprit used {passage}.
    Some time after {x}, I heard the culprit go along {passage}.
    We had finished with {x} before the culprit ever took {passage}.
    By the end of {x}, the culprit had still to set foot on {passage}.
  fact.times.already: |
    The culprit's footprints were on {passage} before {x} had begun.
    It was all over some time before {x}. The marks were already on {passage}.
    The culprit came earlier than {x}, for the prints were already on {passage} when it began.
    I saw the culprit's tracks on {passage}, and we had yet to have {x}.
    At some point before {x}, the culprit used {passage}.
    {X} was still to come when the culprit used {passage}.
    Somebody hurried along {passage} earlier than {x}, and that was the culprit.
    We only had {x} after the culprit had taken {passage}.
    When {x} began, the culprit had already left {passage} behind.
  nudge.watch: |
    Put the other events on the clock before you think about the culprit. Start with what {who} told {holder}.
  nudge.order: |
    Find out which event covered the culprit, and then where it fits. Listen again to what {who} told {holder}.
  method.watch: |
    Write out the quarter hours. Chain the events together until each has its time, and cross off every time that a witness covers.
  method.order: |
    Write out the quarter hours. Join events into blocks wherever you know the gap, and see where each block can fit.
  step.eliminates: |
    {step} (By elimination.)
  step.drawn: |
    {step} (It is named on the plan.)
  step.covers: |
    The culprit came during {x}.
  step.cites: |
    {step} (From {list}.)
  step.time: |
    {X} came at {time}.
  step.time.not: |
    {X} cannot have come at {time}.
  answer.times: |
    It was done at **{answer}**.

  # Where
  rules.jigsaw: |
    Each square is one room, and the culprit hid at the **X**.
    "Directly north" is the very next square up. "Further north" is any higher row, in any column. The same goes for south, east and west.
  rules.earshot: |
    Everybody who speaks or is named was alone in a room. The culprit hid in another, and was heard.
    "Next door" and "next to" mean sharing a wall.
    "Directly north" is the very next square up. "Further north" is any higher row, in any column. The same goes for south, east and west.
  plan.cross: |
    the hiding place
  plan.unnamed: |
    North is at the top. In some order, the rooms are {list}.
  plan.named: |
    North is at the top. Rooms that touch only at a corner do not share a wall.
  ask.plan: |
    Where did the culprit hide?
    Which room was the hiding place?
    Where did the culprit lie low after {deed}?
    Where did the culprit wait?
    Which room sheltered the culprit?
    Where was the hiding place?
    Where did the culprit go to ground?
    Which door was the culprit behind?
    Which room had a guilty visitor?
  fact.rooms.next: |
    {X} is directly {way} of {y}.
    I went one room {way} from {y}, and found myself in {x}.
    The {way} wall of {y} has {x} on the other side.
    I once left {y} by the {way} door, and walked straight into {x}.
    I have looked through the {way} door of {y}, and the room next door is {x}.
    {X} is the very next room to the {way} of {y}.
    {X} adjoins the {way} side of {y}.
    From {y}, it is one room {way} to {x}.
    Looking for {x}? It is directly {way} of {y}.
    I know {x} well. It is the next room {way} from {y}.
    If you stand in {y} and face {way}, the very next room is {x}.
    {Y} has {x} as its next-door neighbour to the {way}.
    I always reach {x} from {y}, since it is directly {way} of there.
    I knocked on the {way} wall of {y}, and they heard me just behind it, in {x}.
    Heading due {way} out of {y}, you come at once to {x}.
    {X} and {y} share a wall, with {x} on the {way} side.
    The walk from {y} to {x} took me just one room {way}.
  fact.rooms.further: |
    {X} is further {way} than {y}.
    I have been in {x} and in {y}, and {x} is the further {way}.
    I only know that {x} lies further {way} than {y}.
    As I remember it, {x} is further {way} than {y}.
    You will find {x} somewhere further {way} than {y}.
    I came across {x} somewhere further {way} than {y}.
    {Y} is not as far {way} as {x}.
    Compared with {y}, {x} lies further {way}.
  fact.rooms.beside: |
    {X} shares a wall with {y}.
    There is only a wall between {x} and {y}.
    {X} and {y} are next door to each other, wall to wall.
    Do {x} and {y} share a wall? They do.
    I have heard people in {x} through the wall that it shares with {y}.
    Behind one of the walls of {y} is {x}.
    On one side or another, {x} has a wall in common with {y}.
    I noticed that {y} is wall to wall with {x}.
    The same wall serves both {x} and {y}.
    If you are in {x}, you are just one wall away from {y}.
  fact.rooms.corner: |
    {X} is a corner room.
    {X} has two outside walls, being on a corner.
    I remember {x} as one of the four corner rooms.
    One of the corners is taken up by {x}.
    Where is {x}? In one of the corners.
    I have been round the outside, and {x} is on a corner.
    Of the four corner rooms, one is {x}.
    When I went to {x}, it turned out to be a corner room.
    They built {x} into one of the corners.
    I forget which corner {x} is in, but it is in one.
  fact.earshot.in: |
    I was in {x} at the time.
    I had shut myself in {x}.
    You would have found me in {x}.
    I never stirred from {x}.
    {X} is where I was.
    If you want to know which room I was in, it was {x}.
    I had {x} to myself.
    The person in {x}? That was me.
  fact.earshot.corner: |
    I was in one of the corner rooms.
    My room was on a corner. I remember two outside walls.
    I had a corner room.
    Of the four corner rooms, one was mine.
    I spent that time in a room on a corner.
    All that I remember of my room is that it was on a corner.
    A corner room is where I was.
  fact.earshot.next: |
    I was in the room directly {way} of {who}.
    {who} was next door, and my room was the one to the {way}.
    My room was directly {way} of the one that {who} was in.
    I had the very next room to the {way} of {who}.
    I had settled down just one room {way} of {who}.
    The {way} wall of {who}'s room had me on the other side.
    {who} and I shared a wall, and I was on the {way} side of it.
    As it happens, I was directly {way} of {who}.
    The person directly {way} of {who}? That was me.
  fact.earshot.further: |
    I was further {way} than {who}.
    My room was somewhere further {way} than the one that {who} was in.
    I could tell that I was further {way} than {who}.
    I ended up somewhere further {way} than {who}.
    {who} was not as far {way} as I was.
    Compared with {who}'s room, mine lay further {way}.
    I had picked a room further {way} than {who}'s.
    Of my room and {who}'s, mine was the further {way}.
  fact.earshot.near: |
    The culprit was just the other side of my wall.
    The culprit's room shared a wall with mine.
    I heard the culprit next door to me.
    The culprit was in a room next to mine.
    Only one wall stood between the culprit and me.
    I could hear the culprit moving about in a room that shares a wall with mine.
    Behind one of my walls was the culprit.
    The culprit and I had a wall in common.
  fact.earshot.far: |
    None of the rooms that share a wall with mine had the culprit in it.
    The culprit was not next door to me.
    Wherever the culprit was, it was not a room next to mine.
    No wall of mine had the culprit behind it.
    Was the culprit next door to me? No.
    I listened at each of my walls, and the culprit was behind none of them.
    There was no wall in common between my room and the culprit's.
    Of the rooms next to mine, not one held the culprit.
    My room and the hiding place were not wall to wall.
  fact.earshot.from: |
    The culprit was somewhere further {way} than I was.
    I made out the culprit's footsteps somewhere further {way} than my room.
    The culprit's noise came from further {way} than where I stood.
    The culprit's room lay further {way} than mine.
    A sound gave the culprit away, somewhere further {way} than my room.
    I was not as far {way} as the culprit.
    From where I sat, I could hear that the culprit was further {way}.
  nudge.jigsaw: |
    Your two plans may not show the same names. Compare them, and then start with what {who} told {holder}.
  nudge.earshot: |
    Narrow down where each witness was before you place the noise. Start with what {who} told {holder}.
  method.jigsaw: |
    Join rooms into pieces wherever one is directly beside another, and see where each piece can fit on the plan.
  method.earshot: |
    Find where each witness can have been, ring the rooms that the noise could have come from, and keep only those that suit everybody.
  step.room: |
    {X} is at {square}.
  step.room.not: |
    {X} cannot be at {square}.
  step.listener: |
    {who} was in {x}.
  step.listener.not: |
    {who} cannot have been in {x}.
  step.taken: |
    The culprit hid alone, which rules out {list}.
  answer.plan: |
    The culprit hid in **{answer}**.

  # Who lied
  rules.chores: |
    Each witness had one job yesterday, and no job was shared.
    **One witness** took an anonymous bribe, and lies in every statement about the jobs, though never in another chapter. The rest are honest.
    Not every lie is contradicted. If two witnesses say the same thing, it is true.
  rules.queue: |
    The witnesses came in to {meal} one at a time.
    **One witness** took an anonymous bribe, and lies in every statement about that order, though never in another chapter. The rest are honest.
    Not every lie is contradicted. If two witnesses say the same thing, it is true.
  ask.liar: |
    Which witness is lying?
    Who took the culprit's bribe?
    Whose word is worth nothing?
    Who was bribed?
    Which witness was bought?
    Who is not telling the truth?
    Whose story was paid for?
    Who is making it up?
    Which witness has sold out?
  fact.liar.did: |
    {who} was in charge of {x}.
    It was {who} who saw to {x}.
    {X}? That was {who}'s job.
    {who} had the job of looking after {x}.
    The one who dealt with {x} was {who}.
    {who} took care of {x}.
    {who} was responsible for {x}.
    For {x}, you have {who} to thank.
    We left {x} to {who}.
    It fell to {who} to see to {x}.
    If you want to know who looked after {x}, it was {who}.
    What was {who}'s job? {X}.
    As for {x}, that job went to {who}.
    Looking after {x} was down to {who}.
    Yesterday, {who} dealt with {x}.
    What {who} did was to see to {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}.
    It was not {who} who saw to {x}.
    {X}? That was not {who}'s job.
    {who} had nothing to do with {x}.
    I know for a fact that {who} did not look after {x}.
    Whatever {who}'s job was, it was not {x}.
    Taking care of {x} did not fall to {who}.
    {who} was busy with some other job, not with {x}.
  fact.liar.before: |
    {x} came in to {meal} earlier than {y}.
    {y} came in some time after {x}.
    {x} was already there when {y} arrived.
    Of {x} and {y}, it was {x} who got there sooner.
    {y} was later than {x}.
    {x} beat {y} to {meal}.
    When {x} came in, there was still no sign of {y}.
    {y} walked in to find {x} already there.
    {x} got there ahead of {y}.
    {y} turned up after {x} did.
    By the time {y} showed up, {x} had arrived.
    {x} made it in before {y}.
    {y} did not arrive until after {x}.
    {x} arrived, and some time afterwards so did {y}.
    At some point after {x} arrived, in came {y}.
    I know that {x} got there sooner than {y}.
    {y} had yet to arrive when {x} walked in.
  nudge.chores: |
    Neither of you holds a contradiction alone. Read out what {who} told {holder}, and look for the same name or the same job across the table.
  nudge.queue: |
    Neither of you holds a contradiction alone. Compare what {who} told each of you with anything else that is said of the same people.
  method.chores: |
    If two claims cannot both be true, one of those speakers is the liar. If another witness bears a claim out, its speaker is honest, since there is only one liar.
  method.queue: |
    If two claims clash, or three go round in a circle, the liar is among those speakers. If two witnesses say the same, both are honest, since there is only one liar.
  step.clash: |
    {claims} That is impossible, so the liar is one of those speakers.
  claim.liar.did: |
    {by} says that {who} saw to {x}.
  claim.liar.did-not: |
    {by} says that {who} did not see to {x}.
  claim.liar.before: |
    {by} says that {x} came before {y}.
  step.agree: |
    {claims} There is only one liar, so {x} and {y} are both honest.
  step.backs: |
    {claims} If {y} were lying, so would {x} be. There is only one liar, so {y} is honest.
  answer.liar: |
    The liar is **{answer}**.

  # In what disguise
  rules.glimpses: |
    The culprit wore one of the {outfits}.
    Four features matter. One of you has two in a drawing, and the other has two in a list.
  rules.likeness: |
    The culprit wore one of the {outfits}.
    Four features matter. One of you has two in a drawing, and the other has two in a list.
    A witness who compares two {outfits} counts all four features.
  ask.lineup: |
    What did the culprit wear?
    Which was the disguise?
    Which of the {outfits} did the culprit borrow?
    What was the culprit dressed in?
    Which one did the culprit put on?
    Which disguise did the witnesses see?
    Which one had the culprit inside?
    What was the figure wearing?
    Which fits every description?
  fact.lineup.drawn: |
    {Outfit} has {x} and {y}.
  fact.lineup.lacks: |
    The figure that passed me did not have {x}.
    Whatever that figure had on, it did not have {x}.
    I looked for {x} on that figure, and there was no such thing.
    I am certain that it did not have {x}.
    It was not one of those with {x}.
    The disguise did not have {x}.
    I saw enough of the disguise to know that it did not have {x}.
    Did it have {x}? No.
    I would have noticed {x}, and the culprit did not have that.
    What went past me was something without {x}.
    One thing that the disguise did not have was {x}.
    {X}? Not on the one that I saw.
    The culprit chose one without {x}.
    There was no sign of {x} on what the culprit wore.
    Some of them have {x}, but the one that I saw did not.
    I got close to the figure, and it did not have {x}.
  fact.lineup.either: |
    It had {x} or {y}, and perhaps both.
    I noticed either {x} or {y}. It may have had both.
    The one that I saw had {x} or {y}, if not both.
    I am sure of at least one of two things about it: {x}, or {y}.
    I can promise you that it had {x} or {y}, and maybe both.
    That figure had {x} or {y}. It could even have been both.
    I remember {x} on it, or {y}, or possibly both.
    Perhaps {x}, perhaps {y}, perhaps both, but it had at least one.
    As it went by, I made out {x} or {y}, or maybe the two together.
  fact.lineup.not-both: |
    It did not have both {x} and {y}.
    One with {x} as well as {y}? No, it was not one of those.
    If the figure had {x}, then it did not have {y}.
    It may have had {x}, or {y}, or neither, but not the two together.
    I would remember {x} together with {y}, and it did not have both at once.
    Were {x} and {y} both on it? Not both, no.
    The culprit passed me in something that did not have both {x} and {y}.
    At least one of these was missing from it: {x}, or {y}.
    What I glimpsed did not combine {x} with {y}.
  fact.lineup.like: |
    What the culprit wore had {count} in common with {x}.
    The disguise and {x} have {count} in common.
    I was shown {x}, and it has {count} in common with the disguise.
    I have been over {x}, and it shares {count} with what I saw.
    Point for point, {x} shares {count} with the disguise.
    What does the disguise share with {x}? {Count}.
    The figure that I saw had {count} in common with {x}.
    {X}? It has {count} in common with what the culprit wore.
    When I think back to the disguise, it shares {count} with {x}.
  nudge.glimpses: |
    Ask each other which numbers have a feature, and keep one list of those that are left. Start with what {who} told {holder}.
  nudge.likeness: |
    Keep one list of the numbers that are left. For a comparison, each of you counts your own two features, and you add up. Start with what {who} told {holder}.
  method.glimpses: |
    Take one statement at a time. Where it names two features, one of you finds the numbers that fit the first, and the other checks only those.
  method.likeness: |
    Use the simple statements first. Then take each number that is left, and count what it shares with the one that the witness was shown.
  step.rules-out: |
    {who}'s evidence rules out {list}.
  step.turns: |
    Now for the culprit. {step}
  step.leaves: |
    {who}'s evidence leaves only {list}.
  step.outfit: |
    #{n}
  answer.lineup: |
    The culprit wore **{answer}**.

  # With what
  rules.hands: |
    Each {parcel} held one thing. They look alike, were not opened on the way, and have since been emptied.
    Take the swaps in order. One of you has the odd numbers, and the other the even. If two have the same number, they happened together.
  rules.shelf: |
    Each {parcel} held one thing. They look alike, were not opened on the way, and have since been emptied.
    They sat in a numbered row.
    Take the moves in order. One of you has the odd numbers, and the other the even. If two have the same number, they happened together.
  ask.trail: |
    What did the culprit use?
    What was in the {parcel} that the culprit opened?
    What was used for {deed}?
    What was it done with?
    What did the culprit unpack?
    Which thing reached the culprit?
    Which thing did the job?
    What did the culprit end up with?
    What goes in the evidence bag?
  fact.hands.start: |
    {x} began with {thing}.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the culprit opened.
    When the swapping was over, {x} put a {parcel} down, and the culprit opened it.
    The culprit opened the {parcel} that {x} was left with after the last swap.
    At the very end, {x} had the {parcel} that the culprit opened.
    Once all the swaps were done, the culprit opened the {parcel} that {x} was holding.
    Which {parcel} did the culprit open? The one that {x} had after the last swap.
    {x} ended up with one {parcel}, and that is the one that the culprit opened.
    {x} finished with the very {parcel} that the culprit then opened.
    It was {x}'s {parcel}, after all the swaps, that the culprit opened.
    The {parcel} that the culprit opened had ended up with {x}.
  fact.hands.swap: |
    I swapped {parcels} with {y}, by mistake.
    {y} walked off with my {parcel}, so I took the one that was left behind.
    I bumped into {y}, and we each picked up the other's {parcel}.
    {y} thought that my {parcel} looked lighter, so we traded.
    I held a door for {y}, and somehow we exchanged {parcels}.
    {y} and I put our {parcels} down together, and each took the other's.
    {y} and I each mistook the other's {parcel} for our own.
    {y} asked me to trade {parcels}, and I did.
    I made a straight exchange of {parcels} with {y}.
    My {parcel} went to {y}, whose own came to me.
    {y} offered to swap {parcels} with me, and I agreed.
    There was a mix-up, and {y} and I came away with each other's {parcels}.
    It was with {y} that I traded {parcels}.
    I gave my {parcel} to {y}, whose own I took in return.
    What I was holding went to {y}, who gave me the other {parcel} in exchange.
    One {parcel} for another: that was my trade with {y}.
  fact.hands.round: |
    Three of us got in a tangle. My {parcel} went to {y}, whose own went to {z}, whose own came to me.
    All at once, I passed my {parcel} to {y}, whose own went to {z}, whose own came to me.
    We swapped three ways at once. I ended up with {z}'s {parcel}, {y} with mine, and {z} with {y}'s.
    Our three {parcels} went round together. {y} got mine, I got {z}'s, and the one that {y} had went to {z}.
    Who got whose {parcel}? {y} got mine, {z} got {y}'s, and I got {z}'s.
    It was a three-way swap: {z} got {y}'s {parcel}, I got {z}'s, and {y} got mine.
    As I handed my {parcel} to {y}, whose own was going to {z}, I was given {z}'s.
    In one go, I took {z}'s {parcel}, {y} took mine, and {z} took {y}'s.
    Three {parcels} moved at once: mine to {y}, {z}'s to me, and {y}'s to {z}.
    {y} took my {parcel}, {z} took {y}'s, and I took {z}'s, all at the same moment.
  fact.shelf.start: |
    {Thing} went into {x}.
  fact.shelf.end: |
    After the last move, the culprit opened the {parcel} in {x}.
    When all the moving was over, the culprit went to {x} and opened the {parcel} there.
    The {parcel} that the culprit opened was the one that ended up in {x}.
    The culprit opened whichever {parcel} was in {x} at the very end.
    Once all the moves were done, it was the {parcel} in {x} that the culprit opened.
    Which {parcel} did the culprit open? The one in {x}, after the last move.
    Whatever finished in {x} is what the culprit opened.
    At the very end, {x} held the {parcel} that the culprit opened.
    One {parcel} ended up in {x}, and the culprit opened it.
    {X} is where the culprit's {parcel} was, once the moves were over.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}.
    I pulled out the {parcels} in {x} and {y}, and put each back in the other's place.
    I exchanged the {parcel} in {x} for the one in {y}.
    The {parcels} in {x} and {y} changed places. That was me.
    I moved the one in {x} to {y}, and the one that was there to {x}.
    I had the {parcels} in {x} and {y} change places.
    I switched round the {parcels} that were in {x} and {y}.
    The {parcels} from {x} and {y} were out, and I put them back the wrong way round.
    The ones in {x} and {y}? I swapped those.
    I did a swap of {parcels} between {x} and {y}.
    I put the one from {x} in {y}, and the one from {y} in {x}.
    I made one switch, of the {parcels} in {x} and {y}.
    I swapped what was in {x} with what was in {y}.
    When I had finished, {x} and {y} each held the other's {parcel}.
    Two {parcels} traded places: the one in {x} and the one in {y}.
    From {x} to {y}, and from {y} to {x}: that is how I moved two {parcels}.
  fact.shelf.reverse: |
    I reversed the whole row, so that {first} swapped with {last}, and so on inwards.
    I took them all out and put them back in reverse order, with the one from {last} in {first}.
    The row looked backwards to me, so I reversed all of it, from {first} to {last}.
    I turned the whole row back to front, all the way from {first} to {last}.
    They all went into reverse order, from {first} to {last}. That was me.
    I left the whole row reversed, with the one from {first} in {last}.
    Not only did {first} swap with {last}: I reversed the entire row.
    My move was to turn the whole row end for end, from {first} to {last}.
  fact.shelf.up: |
    I moved every {parcel} up one number, and the one from {last} went round to {first}.
    I shifted each {parcel} to the next number up. That left one over from {last}, so it went in {first}.
    I sent them all up a number, except that the one in {last} went to {first}.
    Each {parcel} went to the next higher number, and the one in {last} to {first}. That was my doing.
    I took the {parcel} out of {last}, moved the rest up one number, and put it in {first}.
    Thanks to me, each {parcel} went up one number, and the one in {last} went to {first}.
    Apart from the one in {last}, which went to {first}, I moved every {parcel} up one number.
    I walked the {parcel} in {last} round to {first}, and moved all the others up one number.
  fact.shelf.down: |
    Every {parcel} came down one number when I tidied, and the one from {first} went round to {last}.
    I slid each {parcel} to the next number down. That left one over from {first}, so it went in {last}.
    I brought them all down a number, except that the one in {first} went to {last}.
    They all went to the next lower number, and the {parcel} in {first} to {last}. I did that.
    I lifted the {parcel} out of {first}, moved the rest down one number, and put it in {last}.
    What I did was to move each {parcel} down one number, with the one in {first} going to {last}.
    Except for the one in {first}, which went to {last}, I moved every {parcel} down one number.
    I carried the {parcel} in {first} along to {last}, and moved all the others down one number.
  nudge.hands: |
    There is no need to follow them all. Start at the end, with the highest number, which {holder} has.
  nudge.shelf: |
    You need follow only one of them. Work back from the last move, which {holder} has.
  method.hands: |
    Follow the one {parcel} backwards, by turns. Say who has it, and let your partner say who had it before.
  method.shelf: |
    Follow the one {parcel} backwards, by turns, skipping any move that leaves it alone. Say where it is, and let your partner say where it came from.
  step.backwards: |
    Work backwards from the end, skipping whatever leaves the culprit's {parcel} alone.
  step.hands: |
    Before swap {n}, {x} had the culprit's {parcel}.
  step.shelf: |
    Before move {n}, the culprit's {parcel} was in {x}.
  answer.trail: |
    The culprit used **{answer}**.

  # The accusation
  rules.excuses: |
    You each hear one true excuse from every suspect. Your partner can look up what yours point to.
    An excuse that points to something you found clears its speaker. Accuse whoever is left.
  rules.guesses: |
    You each hear every suspect guess how it was done. Your partner can look up what those guesses point to.
    A guess is right if it points to something you found. Each innocent suspect gets exactly one wrong, and the culprit gets both right.
  rules.hunches: |
    You each hold one of the detective's hunches about every motive. They are never wrong, and your partner can look up what yours point to.
    A hunch that points to something you found rules out its motive. Accuse whoever has the motive that is left.
  paper.excuses: |
    Excuses
    More excuses
  paper.guesses: |
    Guesses
    More guesses
  paper.hunches: |
    Hunches
    More hunches
  rules.motives: |
    Each suspect has a different motive. They are listed where you make your accusation.
  rules.no-motive: |
    You need only say who did it. The detective will say why.
  rules.notes: |
    Each suspect has sent the detective one unsigned note, which gives away their motive. Find out who wrote which.
  rules.rumours: |
    The suspects each have a different motive, from those listed where you make your accusation.
    Of two rumours that are told together, exactly one is true.
  heading.notes: |
    The notes came one at a time:
  recap.note: |
    {Nth}: **{motive}**
  heading.findings: |
    What you found:
  recap.times: |
    Time: **{answer}**
  recap.plan: |
    Hiding place: **{answer}**
  recap.liar: |
    Bribed witness: **{answer}**
  recap.lineup: |
    Disguise: **{answer}**
  recap.trail: |
    Means: **{answer}**
  ask.finale: |
    Who is behind {deed}?
    Who must answer for {deed}?
    Whom do you accuse?
    Who is to blame for {deed}?
    Which suspect is left?
    Who is the culprit?
    Who has nowhere left to hide?
    Whose name do you give?
    Who cannot be cleared?
  ask.who: |
    Who did it?
  ask.why: |
    Why?
  heading.checks: |
    | Look up | It points only to |
  row.check: |
    | {Obstacle} | {X} and {y} |
  fact.excuse.times: |
    I was tied up with {obstacle} from start to finish.
    I was there for the whole of {obstacle}.
    I was there as long as {obstacle} lasted, and could not have got away.
    I never left {obstacle} until it was over.
    I did not miss a minute of {obstacle}.
    They kept me at {obstacle} from beginning to end.
    I stayed at {obstacle} the whole time that it was going on.
    I sat through {obstacle}, from the first minute to the last.
    Where was I during {obstacle}? Right there, the whole time.
    Did I slip out of {obstacle}? Not for a second. I was there throughout.
    At every moment of {obstacle}, I was there.
    When {obstacle} began I was there, and I stayed until it ended.
    I attended not just part of {obstacle}, but all of it.
    If {obstacle} was going on, that is where I was.
    All the way through {obstacle}, I was right there.
    My alibi is {obstacle}, every minute of it.
  fact.check.times: |
    {Obstacle} began just before {x} and ended just after {y}.
    {Obstacle} covered {x} and {y}, and no other quarter hour.
    {Obstacle} ran from just before {x} to just after {y}.
    We timed {obstacle}. It was under way at {x} and at {y}, and at no other quarter hour.
    The clock reached {x} and {y} during {obstacle}, but no other quarter hour.
    The only quarter hours that fell during {obstacle} were {x} and {y}.
    {Obstacle} was going on at {x} and {y}, and at none of the other quarter hours.
    Shortly before {x}, {obstacle} began. Shortly after {y}, it was over.
    {Obstacle} was in progress at {x} and {y} only.
    Just two quarter hours are taken up by {obstacle}: {x} and {y}.
    The times that go with {obstacle} are {x} and {y}, and no other quarter hour.
    At {x} and at {y}, {obstacle} was in progress. At the other quarter hours, it was not.
    {X} and {y} fell during {obstacle}. Apart from those, no quarter hour did.
    {Obstacle}? That was going on at {x} and {y}, and at no other quarter hour.
    Starting just before {x}, {obstacle} went on until just after {y}.
    Both {x} and {y} fall within {obstacle}. No other quarter hour does.
  fact.excuse.plan: |
    I cannot set foot in a room with {obstacle} in it.
    Nothing would get me into a room that has {obstacle}.
    No room with {obstacle} has ever had me in it.
    I have never once gone into a room that has {obstacle}.
    If a room has {obstacle}, I stay outside.
    I do not enter rooms with {obstacle}.
    I always keep out of a room with {obstacle}.
    Any room with {obstacle} is closed to me.
    Go into a room with {obstacle}? I never do.
    Rooms with {obstacle} are rooms that I have never entered.
    You will never find me in a room with {obstacle}.
    I steer clear of every room with {obstacle}.
    One thing that I never do is enter a room with {obstacle} in it.
    When a room contains {obstacle}, the doorway is as far as I get.
    Not even for a moment would I step into a room with {obstacle}.
    In all my life I have not been inside a room with {obstacle}.
    Where a room has {obstacle}, I refuse to go in.
    I have a rule about rooms with {obstacle}: I never go in.
  fact.check.plan: |
    Only {x} and {y} have {obstacle}.
    The only rooms with {obstacle} are {x} and {y}.
    You will find {obstacle} in {x} and in {y}. Nowhere else.
    Exactly two rooms have {obstacle}: {x} and {y}.
    We found {obstacle} in {x} and {y}, and in no other room.
    No room has {obstacle} except {x} and {y}.
    {X} has {obstacle}, as does {y}. No other room does.
    A search of every room found {obstacle} in just two: {x} and {y}.
    The rooms with {obstacle} are {x} and {y}, and no others.
    Of all the rooms, just {x} and {y} contain {obstacle}.
    Apart from {x} and {y}, which both have {obstacle}, no room does.
    {Obstacle}? In {x} and {y}, yes. Anywhere else, no.
    {X} and {y} each contain {obstacle}, unlike all the other rooms.
    Going from room to room turns up {obstacle} just twice: in {x}, and in {y}.
  fact.excuse.liar: |
    I would never pay a member of {obstacle}.
    Nobody from {obstacle} ever gets paid by me.
    I have never paid anyone who belongs to {obstacle}.
    I could never bring myself to pay somebody from {obstacle}.
    No member of {obstacle} has ever had anything from me.
    I do not pay people from {obstacle}.
    Members of {obstacle} get nothing from me, ever.
    If somebody belongs to {obstacle}, I will not pay them.
    Pay somebody from {obstacle}? I never would.
    There is not one member of {obstacle} whom I have ever paid.
    My money never goes to anybody in {obstacle}.
    Paying a member of {obstacle} is something that I never do.
    If you are a member of {obstacle}, you will never be paid by me.
    I make no payment of any kind to a member of {obstacle}.
    Not once have I paid anybody from {obstacle}.
    I refuse to hand money to anybody in {obstacle}.
    On principle, I never pay members of {obstacle}.
    To belong to {obstacle} is to get no money from me, ever.
  fact.check.liar: |
    Of the witnesses, only {x} and {y} belong to {obstacle}.
    Just two of the witnesses are members of {obstacle}: {x} and {y}.
    {x} and {y} belong to {obstacle}. No other witness does.
    The only witnesses who belong to {obstacle} are {x} and {y}.
    No witness belongs to {obstacle} except {x} and {y}.
    {Obstacle} has just two members among the witnesses: {x} and {y}.
    {x} is a member of {obstacle}, and so is {y}. The other witnesses are not.
    The witnesses who have joined {obstacle} are {x} and {y}, and no others.
    {Obstacle}? {x} and {y} are in it, and the other witnesses are not.
    Unlike all the other witnesses, {x} and {y} belong to {obstacle}.
    A search for witnesses who belong to {obstacle} turned up only {x} and {y}.
    Among the witnesses, the members of {obstacle} are {x} and {y}, and nobody else.
    We checked every witness against {obstacle}. Only {x} and {y} are members.
    {Obstacle} can claim {x} and {y} as members, but no other witness.
  fact.excuse.lineup: |
    I cannot wear anything with {obstacle}.
    I could not get into anything that has {obstacle}, not for a minute.
    There is no getting me into anything with {obstacle}.
    You will never catch me wearing a thing with {obstacle}.
    If a garment has {obstacle}, I cannot put it on.
    I do not wear things with {obstacle}, ever.
    Nothing that I wear ever has {obstacle}.
    I have never put on anything with {obstacle}.
    Wear something with {obstacle}? I never do.
    Clothes with {obstacle} are clothes that I have never worn.
    I refuse to wear anything that has {obstacle}.
    Putting on something with {obstacle} is out of the question for me.
    I would not wear something with {obstacle} even for a moment.
    Never in my life have I worn anything with {obstacle}.
    My rule about clothes with {obstacle} is that I never put them on.
    Whatever the occasion, I wear nothing with {obstacle}.
    Anything with {obstacle} is impossible for me to wear.
    Do not ask me to wear something with {obstacle}. I cannot.
  fact.check.lineup: |
    Of the {outfits}, just {x} and {y} have {obstacle}.
    The only {outfits} with {obstacle} are {x} and {y}.
    {X} has {obstacle}, and so does {y}. The others do not.
    Exactly two of the {outfits} have {obstacle}: {x} and {y}.
    Just two come with {obstacle}: {x} and {y}.
    None of the {outfits} has {obstacle} except {x} and {y}.
    A look through all the {outfits} found {obstacle} in just two: {x} and {y}.
    The {outfits} that have {obstacle} are {x} and {y}, and no others.
    {X} and {y} both come with {obstacle}. The rest do not.
    {X} and {y} have {obstacle}. Apart from those two, none of the {outfits} does.
    The ones that come with {obstacle} are {x} and {y}, and none of the others.
    Which of the {outfits} have {obstacle}? Just {x} and {y}.
    Alone among the {outfits}, {x} and {y} have {obstacle}.
    A fitting shows {obstacle} on just two of them: {x} and {y}.
    Inspection reveals {obstacle} on {x} and on {y}, but not on any other.
  fact.excuse.trail: |
    I cannot touch anything with {obstacle} on it.
    One trace of {obstacle} on a thing, and I cannot pick it up.
    I do not handle anything that has {obstacle} on it.
    If a thing has {obstacle} on it, I leave it where it is.
    I cannot lay a finger on anything with {obstacle} on it.
    A speck of {obstacle} on a thing, and I cannot go near it.
    I touch nothing that has {obstacle} on it, and I never have.
    I could never pick up a thing with {obstacle} on it.
    Touch something with {obstacle} on it? I never do.
    Things with {obstacle} on them are things that I have never touched.
    I refuse to handle a thing with {obstacle} on it.
    Touching something with {obstacle} on it is more than I can do.
    You could not get me to hold something with {obstacle} on it.
    My hands never go near a thing with {obstacle} on it.
    I make it a rule never to touch things with {obstacle} on them.
    Whatever it is, if there is {obstacle} on it, I keep my hands off.
    Anything with {obstacle} on it is impossible for me to handle.
    Once there is {obstacle} on a thing, I cannot touch it.
  fact.check.trail: |
    Traces of {obstacle} on {x} and {y}, and on nothing else.
    Exactly two things have {obstacle} on them: {x} and {y}.
    Nothing but {x} and {y} has {obstacle} on it.
    There is {obstacle} on {x} and {y}, but on nothing else.
    Everything is free of {obstacle} except {x} and {y}.
    The only things with {obstacle} on them are {x} and {y}.
    {X} has {obstacle} on it, and so has {y}. Nothing else has.
    Everything was checked for {obstacle}. It is on {x} and {y} only.
    Somebody has got {obstacle} on {x} and {y}. There is none on anything else.
    We found {obstacle} on just two things: {x} and {y}.
    Tests for {obstacle} were positive on {x} and {y}, and on nothing else.
    {Obstacle}? On {x} and {y}, yes. On anything else, no.
    Unlike everything else, {x} and {y} carry traces of {obstacle}.
    A close look shows {obstacle} on just two things: {x} and {y}.
    A search for {obstacle} found it on both {x} and {y}, but on nothing else.
  fact.guess.times: |
    My guess is that it was done during {obstacle}.
    I would guess that the culprit picked some moment of {obstacle}.
    It probably happened while {obstacle} was going on.
    {Obstacle} would have been the perfect cover. That is when I think it was.
    I have a feeling that {obstacle} was in full swing at the time.
    You will find, I expect, that the culprit struck during {obstacle}.
    I say that it was during {obstacle}, for what that is worth.
    My bet is that the culprit acted during {obstacle}.
    Was it during {obstacle}? I rather think so.
    I imagine the deed was done at some point during {obstacle}.
    I may be wrong, but I think that {obstacle} was under way when it was done.
    If I had to name a time for it, I would say during {obstacle}.
    The culprit struck during {obstacle}, or that is my theory.
  fact.guess.plan: |
    I expect that the culprit hid in a room with {obstacle}.
    Something tells me that the hiding place has {obstacle} in it.
    I should think that the culprit hid in one of the rooms with {obstacle}.
    I picture the culprit crouching in a room that has {obstacle}.
    At a guess, you will find {obstacle} in the hiding place.
    Most likely the culprit hid in a room with {obstacle}.
    I would bet on a room with {obstacle} for the hiding place.
    The culprit lay low in a room with {obstacle}, or I am much mistaken.
    Where did the culprit hide? In a room with {obstacle}, I suppose.
    Whichever room the culprit hid in, I suspect that it has {obstacle}.
    A room with {obstacle}: that is my guess at the hiding place.
    My theory is that the hiding place has {obstacle}.
    Does the hiding place have {obstacle}? I believe that it does.
  fact.guess.liar: |
    I dare say that the bribe went to somebody in {obstacle}.
    If a witness was bought, I reckon that it was a member of {obstacle}.
    The liar belongs to {obstacle}, I expect.
    I have never trusted {obstacle}. I think that a member took the bribe.
    It would be just like somebody from {obstacle} to take the bribe, and my guess is that one did.
    The bribed witness is in {obstacle}, if my theory is right.
    I am only guessing, but I think that the culprit paid a member of {obstacle}.
    I suspect that {obstacle} has the liar among its members.
    Who took the bribe? A member of {obstacle}, at a guess.
    Whoever the liar is, I fancy that they belong to {obstacle}.
    My suspicion is that one of the members of {obstacle} was bribed.
    My money is on a member of {obstacle} as the bribed witness.
    Somebody from {obstacle} was paid to lie, or I am much mistaken.
  fact.guess.lineup: |
    I imagine that the disguise had {obstacle}.
    Presumably the culprit chose a disguise with {obstacle}.
    I think that the culprit wore something with {obstacle}.
    In my mind's eye, the culprit is wearing something with {obstacle}. It is only a guess.
    When you find the disguise, I believe that it will have {obstacle}.
    Something with {obstacle} is the obvious disguise, so that is my guess.
    The chances are that the disguise had {obstacle}.
    If you ask me, the culprit put on something with {obstacle}.
    Did the disguise have {obstacle}? I suspect that it did.
    Whatever the culprit wore, I would bet that it had {obstacle}.
    I am inclined to think that the culprit wore a disguise with {obstacle}.
    My feeling is that the disguise had {obstacle}.
    It is only a theory, but I think that the disguise came with {obstacle}.
  fact.guess.trail: |
    Whatever was used, I expect that there is {obstacle} on it.
    I predict that you will find {obstacle} on the thing that was used.
    It was done with something that has {obstacle} on it, I should say.
    My forecast is that {obstacle} will turn up on what was used.
    I would put money on the culprit having used something with traces of {obstacle}.
    I cannot prove it, but I think that there is {obstacle} on the thing that was used.
    The thing that the culprit used has {obstacle} on it, I suspect.
    Ten to one there is {obstacle} on whatever the culprit used.
    What did the culprit use? Something with {obstacle} on it, at a guess.
    My instinct says that there is {obstacle} on what was used.
    I suppose that the culprit used one of the things with {obstacle} on them.
    Is there {obstacle} on what the culprit used? I believe so.
    Unless I am mistaken, the culprit used something with {obstacle} on it.
  fact.hunch.times: |
    Nobody driven by {motive} would have struck during {obstacle}.
    If it was done during {obstacle}, the motive was not {motive}.
    With {motive} on your mind, you would never strike during {obstacle}.
    People who act because of {motive} never do it during {obstacle}.
    When the motive is {motive}, the culprit never acts during {obstacle}.
    A deed done during {obstacle} was not done because of {motive}.
    The motive cannot be {motive} if it happened during {obstacle}.
    A culprit moved by {motive} would never strike during {obstacle}.
    Was the reason {motive}? Then it was not done during {obstacle}.
    Whoever struck during {obstacle} would need some motive other than {motive}.
  fact.hunch.plan: |
    Somebody whose motive is {motive} would never hide in a room with {obstacle}.
    If the hiding place has {obstacle}, the motive was not {motive}.
    Anybody brooding on {motive} would have stayed out of a room with {obstacle}.
    Did the culprit hide in a room with {obstacle}? Then the motive was not {motive}.
    A person driven by {motive} would never choose a hiding place with {obstacle}.
    Whoever hid in a room with {obstacle} was not moved by {motive}.
    In my experience, people moved by {motive} never hide in rooms with {obstacle}.
    Suppose that the motive was {motive}. Then the hiding place does not have {obstacle}.
    Where the reason is {motive}, the culprit never hides in a room with {obstacle}.
    A room with {obstacle} is no hiding place for anybody whose motive is {motive}.
  fact.hunch.liar: |
    No culprit driven by {motive} would bribe a member of {obstacle}.
    If the liar belongs to {obstacle}, the motive was not {motive}.
    You would never bribe anybody from {obstacle} if your motive was {motive}.
    Did the bribe go to a member of {obstacle}? Then the motive was not {motive}.
    Those who are moved by {motive} never bribe a member of {obstacle}.
    Whoever bribed a member of {obstacle} was not moved by {motive}.
    A bribe to a member of {obstacle} would mean that the motive was not {motive}.
    If the reason was {motive}, the liar is not a member of {obstacle}.
    In a case of {motive}, the bribe never goes to a member of {obstacle}.
    No member of {obstacle} would be offered a bribe by somebody whose motive is {motive}.
  fact.hunch.lineup: |
    Nobody whose motive is {motive} would put on anything with {obstacle}.
    If the disguise has {obstacle}, the motive was not {motive}.
    Somebody acting because of {motive} would never wear anything with {obstacle}.
    Does the disguise have {obstacle}? Then the motive was not {motive}.
    Any culprit moved by {motive} would refuse a disguise with {obstacle}.
    Whoever wore something with {obstacle} was not moved by {motive}.
    A disguise with {obstacle} would tell me that the motive was not {motive}.
    Say that the reason was {motive}. Then the disguise did not have {obstacle}.
    I have learnt that people driven by {motive} never wear anything with {obstacle}.
    Had the motive been {motive}, the culprit would never have picked a disguise with {obstacle}.
  fact.hunch.trail: |
    No one acting because of {motive} would use a thing with {obstacle} on it.
    If there is {obstacle} on what was used, the motive was not {motive}.
    People driven by {motive} never use anything that has {obstacle} on it.
    Is there {obstacle} on the thing that was used? Then the motive was not {motive}.
    A culprit whose motive is {motive} would never use anything with {obstacle} on it.
    Whoever used a thing with {obstacle} on it was not moved by {motive}.
    Finding {obstacle} on what was used would mean that the motive was not {motive}.
    If the motive was {motive}, there is no {obstacle} on what was used.
    Whenever the reason is {motive}, the culprit uses something with no {obstacle} on it.
    A thing with {obstacle} on it would never be used by somebody whose motive is {motive}.
  missed.times: |
    {who} guessed that it was done during {obstacle}. It was done at {answer}, when that was not going on.
    The culprit struck at {answer}, and not during {obstacle}, so {who} guessed wrong.
    {who} believed that it happened during {obstacle}, but it happened at {answer}, which is outside that time.
    It happened at {answer}, outside the time of {obstacle}. The culprit would know that, and {who} guessed otherwise.
  missed.plan: |
    {who} expected {obstacle} in the hiding place, but the culprit hid in {answer}, which has no such thing.
    The hiding place was {answer}, which does not have {obstacle}. {who} guessed that it did, and was wrong.
    {who} guessed that the culprit hid in a room with {obstacle}. It was {answer}, which is not one.
    Whoever hid in {answer} knows that it does not have {obstacle}. {who} guessed that the hiding place did, and so is cleared.
  missed.liar: |
    {who} thought that the bribe went to somebody in {obstacle}, but it went to {answer}, who is not a member.
    The bribed witness, {answer}, does not belong to {obstacle}, so {who} was wrong to guess at a member.
    {who} took the liar for a member of {obstacle}. The liar is {answer}, who is not one.
    Whoever bribed {answer} knows that the liar is not in {obstacle}, and {who} guessed the opposite.
  missed.lineup: |
    {who}'s guess was a disguise with {obstacle}, but the culprit wore {answer}, which has no such thing.
    The disguise was {answer}, which does not have {obstacle}. {who} guessed that it did, and was wrong.
    {who} imagined the culprit in something with {obstacle}. The culprit wore {answer}, which has nothing of the kind.
    Whoever wore {answer} knows that it does not have {obstacle}. {who} guessed that the disguise did, and so is cleared.
  missed.trail: |
    {who} predicted {obstacle} on the thing that was used, but that was {answer}, which has none.
    The culprit used {answer}, which has no {obstacle} on it. {who} guessed that there would be some, and was wrong.
    {who} supposed that the culprit used something with {obstacle} on it. It was {answer}, which has not a trace.
    Whoever used {answer} knows that there is no {obstacle} on it, and {who} guessed that there would be.
  cleared.times: |
    It was done at {answer}, when {who} was busy with {obstacle}.
    {who} never left {obstacle}, which was going on when the culprit struck at {answer}.
    The culprit struck at {answer}, and {who} has an alibi for that time: {obstacle}.
    At {answer} the culprit was on {passage} and {who} was at {obstacle}, and nobody can be in two places.
    When the deed was done, at {answer}, {who} was still at {obstacle}.
    {who} sat through all of {obstacle}, and so was not free at {answer}, when it was done.
  cleared.plan: |
    {who} never enters a room with {obstacle}, and the culprit hid in one: {answer}.
    The hiding place was {answer}, which has {obstacle}, and {who} never goes into such a room.
    {who} avoids any room with {obstacle}, and so cannot have hidden in {answer}, as the culprit did.
    We found {obstacle} in {answer}, where the culprit hid. That clears {who}, who stays out of such rooms.
    The culprit hid in {answer}, which has {obstacle}, and {who} would never set foot in such a room.
    Whoever hid in {answer} shared it with {obstacle}, which {who} would never do.
    Rooms with {obstacle} are closed to {who}, and the hiding place, {answer}, is one of them.
  cleared.liar: |
    {who} never pays a member of {obstacle}, and the bribe went to one: {answer}.
    {answer}, who took the bribe, belongs to {obstacle}, and {who} pays none of its members.
    {who} pays nobody from {obstacle}, and so cannot have bribed {answer}, who is a member.
    The bribe went to {answer}, of {obstacle}, whose members never get any money from {who}.
    The culprit paid a member of {obstacle}, namely {answer}, and {who} would never pay one.
    Whoever bribed {answer} was paying a member of {obstacle}, which {who} never does.
    Members of {obstacle} get nothing from {who}, and the bribed witness, {answer}, is one of them.
  cleared.lineup: |
    {who} never wears anything with {obstacle}, and the culprit's disguise, {answer}, has just that.
    The disguise was {answer}, which has {obstacle}, and {who} wears nothing that does.
    {who} will not put on anything with {obstacle}, and so cannot have worn {answer}, as the culprit did.
    One detail saves {who}, who never wears anything with {obstacle}: the disguise, {answer}, has just that.
    The culprit wore {answer}, which has {obstacle}, and {who} would never put on such a thing.
    Whoever went disguised in {answer} was wearing something with {obstacle}, which {who} never does.
    There is no getting {who} into anything with {obstacle}, and that includes {answer}, which the culprit wore.
  cleared.trail: |
    {who} never touches anything with {obstacle} on it, and there is some on {answer}, which the culprit used.
    There is {obstacle} on {answer}, which the culprit used, and {who} never handles such a thing.
    {who} touches nothing with {obstacle} on it, and that includes {answer}, which was used for the deed.
    The culprit used {answer}, which has {obstacle} on it, and {who} would never touch such a thing.
    Whoever used {answer} was handling something with {obstacle} on it, which {who} never does.
    The deed was done with {answer}, which bears traces of {obstacle}. That clears {who}, who cannot touch the stuff.
    A trace of {obstacle} keeps {who}'s hands off anything, and we found one on {answer}, which the culprit used.
  unlike.times: |
    It was done at {answer}, during {obstacle}, and nobody driven by {motive} would have struck then.
    The culprit struck at {answer}, while {obstacle} was going on. Somebody moved by {motive} never would.
    The motive was not {motive}: such a culprit never acts during {obstacle}, and ours did, at {answer}.
    Nobody driven by {motive} would strike during {obstacle}, and the culprit did, at {answer}.
    Had the motive been {motive}, it would not have been done during {obstacle}. But it was, at {answer}.
  unlike.plan: |
    The hiding place was {answer}, which has {obstacle}, and nobody driven by {motive} would hide in such a room.
    The culprit hid in {answer}, which has {obstacle}. Somebody moved by {motive} would have stayed out.
    People moved by {motive} never hide in a room with {obstacle}, and our culprit hid in one: {answer}.
    We found {obstacle} in {answer}, where the culprit hid. Nobody driven by {motive} would have gone in there.
    A culprit driven by {motive} would avoid any room with {obstacle}, but ours hid in {answer}, which is one.
  unlike.liar: |
    {answer}, who took the bribe, belongs to {obstacle}, and nobody driven by {motive} would pay a member.
    The bribe went to {answer}, of {obstacle}. Somebody moved by {motive} would never have paid a member.
    If the motive were {motive}, no member of {obstacle} would have been bribed. But one was: {answer}.
    No one moved by {motive} would bribe a member of {obstacle}, and the culprit bribed one: {answer}.
    It was not done because of {motive}: such a culprit never pays anybody in {obstacle}, and ours paid {answer}, a member.
  unlike.lineup: |
    The disguise was {answer}, which has {obstacle}, and nobody driven by {motive} would wear such a thing.
    The culprit wore {answer}, which has {obstacle}. Somebody moved by {motive} would never have put it on.
    The motive cannot be {motive}: such a culprit wears nothing with {obstacle}, and ours wore {answer}, which has just that.
    Anybody driven by {motive} would refuse a disguise with {obstacle}, and the culprit wore one: {answer}.
    Somebody whose motive was {motive} would never wear anything with {obstacle}, as the culprit did by choosing {answer}.
  unlike.trail: |
    There is {obstacle} on {answer}, which the culprit used, and nobody driven by {motive} would use such a thing.
    The culprit used {answer}, which has {obstacle} on it. Somebody moved by {motive} would have left it alone.
    The reason was not {motive}: such a culprit uses nothing with {obstacle} on it, and ours used {answer}, which has some.
    Those who act because of {motive} never use a thing with {obstacle} on it, and the culprit used one: {answer}.
    The deed was done with {answer}, which bears traces of {obstacle}. No culprit driven by {motive} would have touched it.
  fact.motive.either: |
    {who}'s own motive is either {x} or {y}.
    {who}'s motive is {x}, or else {y}.
    From what I hear, {who}'s reason is {x} or {y}.
    Only {x} or {y} could drive {who} to it.
    {who} has one of two reasons: {x} or {y}.
    What drives {who} is either {x} or {y}.
    I happen to know that {who} is moved by either {x} or {y}.
    If {who}'s reason is not {x}, it is {y}.
    I can narrow {who}'s motive down to {x} or {y}.
    {who} let slip a motive, and it was either {x} or {y}.
    What drives {who}? Either {x} or {y}.
    I was told {who}'s motive, and it was {x} or else {y}.
    Perhaps {x}, perhaps {y}, but {who}'s motive is one of the two.
    I cannot remember whether {who}'s motive is {x} or {y}, but it is one of them.
    As I understand it, {who} is driven by {x} or else by {y}.
    {who}'s motive can be {x} or {y}, and nothing else.
    {X} or {y}: one of those is {who}'s reason.
    Anybody will tell you that {who}'s reason is either {x} or {y}.
  fact.motive.neither: |
    I know {who}, whose motive is neither {x} nor {y}.
    {who}'s reason is not {x}, and it is not {y}.
    I have talked to {who}, whose reason is neither {x} nor {y}.
    {who}'s motive is neither {x} nor {y}.
    I can vouch that {who} is not moved by {x}, or by {y} either.
    Whatever drives {who}, it is not {x} or {y}.
    You ask if {who}'s motive is {x}, or {y}? No to both.
    From all that I have seen, {who} is driven by neither {x} nor {y}.
    Neither {x} nor {y} is what moves {who}.
    {who} is driven by something other than {x} or {y}.
    I asked about {x} and about {y}, and neither is {who}'s motive.
    {X} is not {who}'s reason. Nor is {y}.
    I am certain that {who}'s motive is not {x}, and just as certain that it is not {y}.
    {who}, driven by {x} or {y}? No, by neither.
    People think that {who}'s motive is {x} or {y}, but it is neither.
    {who} has a reason, but not {x}, and not {y}.
  fact.motive.one-of: |
    Either {x}'s motive is {motive}, or else {y}'s is.
    I overheard {x} and {y}, and one of them is driven by {motive}.
    {Motive} is either {x}'s reason or {y}'s.
    The one whose reason is {motive} is either {x} or {y}.
    Whose motive is {motive}? Either {x}'s or {y}'s.
    I heard somebody own up to {motive} as a motive, and it was either {x} or {y}.
    I forget whether it is {x} or {y}, but one of the two is driven by {motive}.
    One of two people is moved by {motive}: {x} or {y}.
    The suspect who is moved by {motive} is {x}, or else {y}.
    {Motive}? That motive belongs to {x} or to {y}.
  fact.motive.none-of: |
    I know both {x} and {y}, and neither is driven by {motive}.
    {x}'s motive is not {motive}, and the same goes for {y}.
    As a motive, {motive} would fit neither {x} nor {y}.
    I am sure that {motive} is not {x}'s reason, and not {y}'s either.
    {Motive} does not move {x}, and does not move {y}.
    Is {motive} the motive of {x} or {y}? No, of neither.
    Whoever is driven by {motive}, it is not {x}, and it is not {y}.
    I have listened to {x} and to {y}, and {motive} is not the motive of either.
    From what I know of {x} and {y}, both have some reason other than {motive}.
  fact.motive.just-one: |
    They say that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those is true.
    It is true that {x}'s motive is {motive}, or that {y}'s is {other}, but not both.
    One rumour is that {x}'s motive is {motive}, and another that {y}'s is {other}. One is right and one is wrong.
    Is {x}'s motive {motive}? Is {y}'s motive {other}? One answer is yes, and the other is no.
    One of these is true, and the other false: {x}'s motive is {motive}, and {y}'s is {other}.
    The gossip is that {x}'s motive is {motive}, and that {y}'s is {other}. Just one of those is true.
    Of two rumours, exactly one is false: that {x}'s motive is {motive}, and that {y}'s is {other}.
    Some say that {x}'s reason is {motive}, and some that {y}'s is {other}. Only one side is right.
    Perhaps {x} is moved by {motive}. Perhaps {y} is moved by {other}. Exactly one of those is right.
    I heard that {x}'s motive is {motive}, and that {y}'s is {other}. One is true and one is not, but I cannot say which.
  fact.motive.before: |
    {x}'s note came some time before {y}'s.
    {y}'s note came later than {x}'s.
    I saw {x}'s note arrive, and {y}'s some time afterwards.
    By the time {y}'s note came, {x}'s had already arrived.
    At some point after {x}'s note, there was one from {y}.
    When {x}'s note arrived, {y}'s was still to come.
    I remember {y}'s note as later than {x}'s.
    We had {x}'s note sooner than {y}'s.
    {y}'s note? That came some time after {x}'s.
    {x} got a note in earlier than {y} did.
  fact.motive.next: |
    The very next note after {x}'s was {y}'s.
    {x}'s note came directly before {y}'s.
    Whose note came directly after {x}'s? {y}'s.
    I watched {y}'s note come in immediately after {x}'s.
    {x}'s note was followed by {y}'s, with none in between.
    The last note to arrive before {y}'s was {x}'s.
    Two notes came in a row: {x}'s, and then {y}'s.
    Directly before {y}'s note, there was one from {x}.
    I noticed {x}'s note, and the very next was {y}'s.
    {y}'s note? That was the very next after {x}'s.
    Once {x}'s note had come, the next to arrive was {y}'s.
    We got {x}'s note, and the one straight after it was {y}'s.
  fact.motive.between: |
    {who}'s note came somewhere between {x}'s and {y}'s, whichever of those was first.
    Of the notes from {x} and {y}, one came earlier than {who}'s and the other later.
    {x}'s note and {y}'s could be either way round, but I saw {who}'s come in somewhere between them.
    Whichever came first, {x}'s note or {y}'s, {who}'s was somewhere in between.
    There were notes from {x} and {y}, in one order or the other, and somewhere between them came {who}'s.
    I mix up the notes from {x} and {y}, but {who}'s fell somewhere between them.
    Did {x}'s note come before {y}'s, or after? Either way, {who}'s was somewhere between the two.
  nudge.excuses: |
    Your partner holds the check on every excuse that you heard. Start with what {who} told {holder}.
  method.excuses: |
    Take one suspect at a time. Ask what their excuse points to, and cross them off if that includes what you found. If the accusation asks why, match every suspect to a motive by elimination.
  nudge.guesses: |
    Your partner holds the check on every guess that you heard. Start with what {who} told {holder}.
  method.guesses: |
    Take one suspect at a time. Ask what their guess points to, and cross them off if that leaves out what you found. If the accusation asks why, match every suspect to a motive by elimination.
  nudge.hunches: |
    Your partner holds the check on every hunch of yours. Start with the one about {motive} that {holder} has.
  method.hunches: |
    Take one motive at a time. Ask what its hunch points to, and cross the motive off if that includes what you found. Then match every suspect to a motive by elimination, and accuse whoever has the one that is left.
  step.motive: |
    {who}'s motive is {motive}.
  step.motive.not: |
    {who}'s motive cannot be {motive}.
  answer.who: |
    That leaves **{who}**.
  answer.both: |
    The culprit is **{who}**, and the motive was **{motive}**.
  rest.excuses: |
    {list} have excuses that are just as good, and duller.
    I need not trouble {list}, who could not have done it either.
    {list} are cleared too, and may sit down.
    {list} are innocent too, as I can prove to anybody who has an hour.
    {list} are in the clear as well, and may stop looking so surprised.
    The facts clear {list} as well.
    {list} could not have done it either.
    As for {list}, their excuses hold too.
    Their own words rule out {list}, too.
  rest.guesses: |
    {list} guessed wrong too.
    I shall spare {list}, whose guesses were just as wrong.
    {list} also guessed wrong, and should not take up detection.
    As for {list}, they guessed wrong too, and with real confidence.
    {list} each made a wrong guess as well, and may be glad of it.
    There was a wrong guess apiece from {list}, too.
    {list} are cleared in the same way: each of them guessed wrong too.
    And what about {list}? Each of them guessed wrong too, so they are cleared.
    Their own wrong guesses clear {list} as well.
  rest.hunches: |
    I was sorry to lose {list}, but the facts rule them out too.
    {List} are ruled out in the same way.
    The facts dispose of {list} as motives, too.
    {List} do not fit either, and will have to wait for another crime.
    Nor do {list} fit what we found.
    As for {list}, the evidence is against them too.
    And what of {list}? The evidence rules them out.
    My other hunches rule out {list}.
    For reasons just as good, {list} are ruled out too.
  did.trail: |
    unpacked **{answer}**
    got hold of **{answer}**
    picked up **{answer}**
  did.lineup: |
    put on **{answer}**
    dressed up in **{answer}**
  did.times: |
    took {passage} at **{answer}**
    struck at **{answer}**
    made a move at **{answer}**
  did.plan: |
    hid in **{answer}**
    lay low in **{answer}**
  did.liar: |
    paid **{answer}** to lie
    bribed **{answer}**
    bought a story from **{answer}**
  did.all: |
    The guilty party {list}.
    Our culprit {list}.
    The culprit {list}.
