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
    The culprit used {passage} on one of the quarter hours from **{first}** to **{last}**.
    Each event fell on one of those, no two together. The culprit may have come during one.
    A watch kept from one event to another means that they came in that order. It covers both, and all between.
  rules.order: |
    Each quarter hour from **{first}** to **{last}** had exactly one of the events on your card, which lists them out of order.
    The culprit used {passage} under cover of one of them.
  paper.happenings: |
    What went on, in alphabetical order
    The distractions, from A to Z
    Everything that happened, but not in order
    The events, sorted by name
    An index of interruptions
    The commotions, unsorted by time
    One thing and another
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
    Count {gap} on from {x}, and you come to {y}.
    Go back {gap} from {y}, and you come to {x}.
    {Y} was {gap} later than {x}.
    How long after {x} was {y}? {Gap}.
    {X} and {y} came in that order, {gap} apart.
    Take the time of {x}, add {gap}, and you have the time of {y}.
    At the time of {x}, {y} was still {gap} away.
    {Y}? That was {gap} after {x}.
    Exactly {gap} before {y}, we had {x}.
    Whenever {x} was, {y} came {gap} later.
    What happened {gap} after {x} was {y}.
  fact.times.before: |
    {X} came some time before {y}.
    {Y} came later than {x}, but I could not say by how much.
    We had already had {x} by the time of {y}.
    At the time of {x}, we still had {y} to come.
    Put {x} somewhere earlier than {y}.
    At some point after {x}, we had {y}.
    Of {x} and {y}, the later was {y}.
    Whenever {y} was, {x} was earlier.
    {Y}? That was some time after {x}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}, though I forget which of those was first.
    Of {y} and {z}, one came some time before {x} and the other some time after.
    I mix up {y} and {z}, but {x} fell somewhere between them.
    Whichever came first, {y} or {z}, {x} was somewhere in between.
    When was {x}? Somewhere between {y} and {z}, whichever of those came first.
    Put {x} somewhere between {y} and {z}. Those two could be either way round.
    Take {y} and {z}, in either order. Somewhere between them came {x}.
  fact.times.inside: |
    {X} came neither first nor last.
    Something came before {x}, and something came after.
    It did not all begin with {x}, nor end with it.
    {X} was not the first thing to happen, and not the last.
    Do not put {x} first, and do not put it last.
    Whatever came first and last, neither was {x}.
    Somewhere between the first event and the last, we had {x}.
    First place and last are both ruled out for {x}.
  fact.times.cover: |
    I heard the culprit on {passage} at the very moment of {x}.
    The culprit ran for {passage} right in the middle of {x}.
    It was during {x} that I saw the culprit's shadow on {passage}.
    The culprit chose the very moment of {x} to use {passage}.
    While {x} had everybody distracted, I glimpsed the culprit on {passage}.
    When did the culprit use {passage}? During {x}.
    Find the time of {x}, and you know when the culprit used {passage}.
    {X}? That is just when the culprit was on {passage}.
    Not before {x}, nor after, but during it: that is when the culprit used {passage}.
    Two things happened at once: {x}, and the culprit's trip along {passage}.
  fact.times.watch: |
    I had {passage} in sight from {x} until {y}, and nobody went by.
    None of the suspects used {passage} from {x} to {y}. I was sitting close by.
    I took up my place by {passage} for {x}, stayed until {y} had come and gone, and no suspect passed.
    From {x} right through to {y}, I never took my eyes off {passage}. Nothing.
    Nobody used {passage} during {x}, during {y}, or in between. I was there.
    My watch on {passage} began with {x} and ended with {y}, and no one came.
    Did anybody use {passage} from {x} through to {y}? No, I was watching.
    I watched {passage} from {x} until {y}. Rule out both, and all the time between.
    From the start of {x} to the end of {y}, nobody used {passage}.
    I watched {passage} through {x} and on until {y} was over. Not a soul.
  fact.times.glance: |
    During {x} I was looking straight at {passage}, and nobody went by.
    It was not done during {x}. I was watching {passage} just then.
    I happened to check {passage} during {x}, and nobody was using it just then.
    All through {x}, {passage} stayed empty.
    Was the culprit on {passage} during {x}? No, I looked.
    Cross off the time of {x}. Nobody was on {passage} then.
    Whenever the culprit used {passage}, it was not during {x}.
    {X}? I had my eye on {passage} just then, and nobody came.
    Nobody set foot on {passage} while {x} was going on.
    If you think that the culprit used {passage} during {x}, think again.
  fact.times.not-yet: |
    When {x} ended, {passage} was still unmarked. The culprit came later.
    I checked {passage} as soon as {x} was over, and the culprit had not come yet.
    The culprit had still not come by the end of {x}.
    Rule out {x} and everything earlier. The culprit had yet to use {passage}.
    Only at some point after {x} did the culprit use {passage}.
    {X} was already over when the culprit used {passage}.
    The culprit used {passage} neither before {x} nor during it, but later.
    Whenever the culprit took {passage}, it was later than {x}.
    When {x} ended, the culprit had still to set foot on {passage}.
  fact.times.already: |
    The culprit's footprints were on {passage} before {x} had begun.
    It was all over some time before {x}. The marks were already on {passage}.
    The culprit came earlier than {x}, for by then the prints on {passage} were dry.
    Rule out {x} and everything later. The culprit had already used {passage}.
    At some point before {x}, the culprit used {passage}.
    {X} was still to come when the culprit used {passage}.
    The culprit used {passage} neither during {x} nor after it, but earlier.
    Whenever the culprit took {passage}, it was earlier than {x}.
    When {x} began, the culprit had already left {passage} behind.
  nudge.watch: |
    Put the other events on the clock before you think about the culprit. Start with what {who} told {holder}.
  nudge.order: |
    Find out which event covered the culprit, and then where it fits. Listen again to what {who} told {holder}.
  method.watch: |
    Write out the quarter hours. Chain the events together until each has its time, and cross off every time that a witness covers.
  method.order: |
    Write out the quarter hours. Join events into blocks wherever you know the gap, and see where each block can fit.
  step.tries: |
    {step} (Try each possibility against all the statements.)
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
    "Directly north" is the very next square up. "Further north" is any higher row, in any column. So it goes round the compass.
  rules.earshot: |
    Everybody who speaks or is named was alone in a room. The culprit hid in another, and was heard.
    "Next door" and "next to" mean sharing a wall.
    "Directly north" is the very next square up. "Further north" is any higher row, in any column. So it goes round the compass.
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
    Go one room {way} from {y}, and you are in {x}.
    The {way} wall of {y} has {x} on the other side.
    Leave {y} by the {way} door, and you walk straight into {x}.
    Start in {y}, look directly {way}, and the room next door is {x}.
    {X} is the very next room to the {way} of {y}.
    {X} adjoins the {way} side of {y}.
    From {y}, it is one room {way} to {x}.
    Looking for {x}? It is directly {way} of {y}.
    Put {x} on the very next square {way} of {y}.
    If you stand in {y} and face {way}, the very next room is {x}.
    {Y} has {x} as its next-door neighbour to the {way}.
    Wherever {y} is, {x} is directly {way} of it.
    Knock on the {way} wall of {y}, and you are knocking on a wall of {x}.
    Heading due {way} out of {y}, you come at once to {x}.
    {X} and {y} share a wall, with {x} on the {way} side.
    To reach {x} from {y}, just go one room {way}.
  fact.rooms.further: |
    {X} is further {way} than {y}.
    Of {x} and {y}, the first is further {way}.
    I only know that {x} lies further {way} than {y}.
    Wherever {y} may be, {x} is further {way}.
    You will find {x} somewhere further {way} than {y}.
    Put {x} somewhere further {way} than {y}.
    {Y} is not as far {way} as {x}.
    Compared with {y}, {x} lies further {way}.
  fact.rooms.beside: |
    {X} shares a wall with {y}.
    There is only a wall between {x} and {y}.
    {X} and {y} are next door to each other, wall to wall.
    Do {x} and {y} share a wall? They do.
    Put {x} wall to wall with {y}.
    Behind one of the walls of {y} is {x}.
    On one side or another, {x} has a wall in common with {y}.
    Wherever {y} is, it shares a wall with {x}.
    The same wall serves both {x} and {y}.
    If you are in {x}, you are just one wall away from {y}.
  fact.rooms.corner: |
    {X} is a corner room.
    {X} has two outside walls, being on a corner.
    You will find {x} in one of the four corners.
    One of the corners is taken up by {x}.
    Where is {x}? In one of the corners.
    Put {x} in one corner or another.
    Of the four corner rooms, one is {x}.
    If you want {x}, you need only try the corners.
    {X} cannot be anywhere but in a corner.
    Wherever {x} is, it is on a corner.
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
    To find me, you need only have tried the corner rooms.
    Whichever room I was in, it was on a corner.
    A corner room is where I was.
  fact.earshot.next: |
    I was in the room directly {way} of {who}.
    Start from {who}, go one room {way}, and there I was.
    My room was directly {way} of the one that {who} was in.
    I had the very next room to the {way} of {who}.
    Put me on the very next square {way} of {who}.
    The {way} wall of {who}'s room had me on the other side.
    {who} and I shared a wall, and I was on the {way} side of it.
    Wherever {who} was, I was directly {way} of there.
    The person directly {way} of {who}? That was me.
  fact.earshot.further: |
    I was further {way} than {who}.
    My room was somewhere further {way} than the one that {who} was in.
    Wherever {who} was, I was further {way}.
    Put me somewhere further {way} than {who}.
    {who} was not as far {way} as I was.
    Compared with {who}'s room, mine lay further {way}.
    To find me, you had to look further {way} than {who}'s room.
    Of my room and {who}'s, mine was the further {way}.
  fact.earshot.near: |
    The culprit was just the other side of my wall.
    The culprit's room shared a wall with mine.
    I heard the culprit next door to me.
    The culprit was in a room next to mine.
    Only one wall stood between the culprit and me.
    Look for the hiding place among the rooms that share a wall with mine.
    Behind one of my walls was the culprit.
    The culprit and I had a wall in common.
  fact.earshot.far: |
    The culprit was not in any room that shares a wall with mine.
    The culprit was not next door to me.
    Wherever the culprit was, it was not a room next to mine.
    No wall of mine had the culprit behind it.
    Was the culprit next door to me? No.
    Cross off every room that shares a wall with mine.
    The culprit and I had no wall in common.
    Of the rooms next to mine, not one held the culprit.
    My room and the hiding place were not wall to wall.
  fact.earshot.from: |
    The culprit was somewhere further {way} than I was.
    I heard the culprit somewhere further {way} than my room.
    The culprit's noise came from further {way} than where I stood.
    The culprit's room lay further {way} than mine.
    Look for the hiding place further {way} than my room.
    I was not as far {way} as the culprit.
    Compared with my room, the hiding place was further {way}.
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
  step.also-taken: |
    Hiding alone also rules out {list}.
  step.cross: |
    Fit in the rooms that are left. Only one room can still be at the X.
  answer.plan: |
    The culprit hid in **{answer}**.

  # Who lied
  rules.chores: |
    Each witness had one job yesterday, and no job was shared.
    **One witness** took an anonymous bribe, and lies in every statement about the jobs, though about nothing else. The rest are honest.
    A lie may go unchallenged, but a claim that two witnesses make is true.
  rules.queue: |
    The witnesses came in to {meal} one at a time.
    **One witness** took an anonymous bribe, and lies in every statement about that order, though about nothing else. The rest are honest.
    A lie may go unchallenged, but a claim that two witnesses make is true.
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
    Do not put {who} down for {x}.
    Whatever {who}'s job was, it was not {x}.
    Taking care of {x} did not fall to {who}.
    For {x}, you can rule out {who}.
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
    Put {x} somewhere ahead of {y} in the order of arrival.
    At some point after {x} arrived, in came {y}.
    Whenever {y} got there, {x} got there sooner.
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
    The claims of {list} clash, so the liar is one of them.
  step.agree: |
    {x} and {y} bear each other out. There is only one liar, so both are honest.
  step.backs: |
    {x} bears out one of {y}'s claims. There is only one liar, so {y} is honest.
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
    You can rule out anything with {x}.
    I am certain that it did not have {x}.
    It was not one of those with {x}.
    The disguise did not have {x}.
    Cross off any that have {x}.
    Did it have {x}? No.
    If it has {x}, it is not the one that the culprit wore.
    Look for one without {x}.
    One thing that the disguise did not have was {x}.
    {X}? Not on the one that I saw.
    The culprit chose one without {x}.
    Anything with {x} is the wrong one.
    Of those with {x}, not one was the disguise.
    You would be wrong to think that it had {x}.
  fact.lineup.either: |
    It had {x} or {y}, and perhaps both.
    I noticed either {x} or {y}. It may have had both.
    It had at least one of these: {x}, or {y}.
    If it did not have {x}, then it certainly had {y}.
    Did it have {x} or {y}? At least one of the two, yes.
    Rule out any that have neither {x} nor {y}.
    Look for one with {x}, or {y}, or both.
    Perhaps {x}, perhaps {y}, perhaps both, but it had at least one.
    Anything with neither {x} nor {y} is the wrong one.
  fact.lineup.not-both: |
    It did not have both {x} and {y}.
    One with {x} as well as {y}? No, it was not one of those.
    If it had {x}, then it did not have {y}.
    It may have had {x}, or {y}, or neither, but not the two together.
    Rule out any that combine {x} with {y}.
    Did it have {x} and {y} together? No.
    Anything with both {x} and {y} is the wrong one.
    At least one of these was missing from it: {x}, or {y}.
    Whatever the culprit wore, it did not combine {x} with {y}.
  fact.lineup.like: |
    What the culprit wore had {count} in common with {x}.
    The disguise and {x} have {count} in common.
    Compare the disguise with {x}, and you will find {count} in common.
    Put {x} beside the disguise, and they have {count} in common.
    Point for point, {x} shares {count} with the disguise.
    What does the disguise share with {x}? {Count}.
    Look for one that has {count} in common with {x}.
    {X}? It has {count} in common with what the culprit wore.
    Whichever one the culprit wore, it shares {count} with {x}.
  nudge.glimpses: |
    Ask each other which numbers have a feature, and keep one list of those that are left. Start with what {who} told {holder}.
  nudge.likeness: |
    Keep one list of the numbers that are left. For a comparison, each of you counts your own two features, and you add up. Start with what {who} told {holder}.
  method.glimpses: |
    Take one statement at a time. Where it names two features, one of you finds the numbers that fit the first, and the other checks only those.
  method.likeness: |
    Use the simple statements first. Then take each number that is left, and count what it shares with the one that the witness was shown.
  step.rules-out: |
    What {who} said rules out {list}.
    {who} lets you cross off {list}.
    Thanks to {who}, you can forget {list}.
    Given what {who} said, you can rule out {list}.
    Cross off {list}, on the word of {who}.
    {who}'s statement eliminates {list}.
    Listen to {who}, and you can drop {list}.
  step.leaves: |
    What {who} said leaves only {list}.
    After {who}'s statement, you are down to {list}.
    {who} rules out everything but {list}.
  step.outfit: |
    #{n}
  answer.lineup: |
    The culprit wore **{answer}**.

  # With what
  rules.hands: |
    Each {parcel} held one thing. They look alike, were not opened on the way, and have since been emptied.
    Take the swaps in order. One of you has the odd numbers, and the other the even. Two with one number happened at once.
  rules.shelf: |
    Each {parcel} held one thing. They look alike, were not opened on the way, and have since been emptied.
    They sat in a numbered row.
    Take the moves in order. One of you has the odd numbers, and the other the even. Two with one number happened at once.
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
    The culprit opened the {parcel} that {x} had at the very end.
    The culprit opened the {parcel} that {x} was holding once all the swaps were done.
    Which {parcel} did the culprit open? The one that {x} had after the last swap.
    Find the {parcel} that {x} ended up with. That is the one that the culprit opened.
    {x} finished with the very {parcel} that the culprit then opened.
    Whichever {parcel} was {x}'s after all the swaps, the culprit opened that one.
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
    I gave my {parcel} to {y}, and took the one that {y} had.
    What I was holding went to {y}, and what {y} was holding came to me.
    One {parcel} for another: that was my trade with {y}.
  fact.hands.round: |
    Three of us got in a tangle. {y} got my {parcel}, {z} got {y}'s, and I got {z}'s.
    All at once, my {parcel} went to {y}, {y}'s to {z}, and {z}'s to me.
    Three of us swapped at once. I ended up with {z}'s {parcel}, {z} with {y}'s, and {y} with mine.
    Three of us passed our {parcels} round together: mine to {y}, {y}'s to {z}, and {z}'s to me.
    Who got whose {parcel}? {y} got mine, {z} got {y}'s, and I got {z}'s.
    It was a three-way swap: my {parcel} went to {y}, {y}'s to {z}, and {z}'s to me.
    As I handed my {parcel} to {y}, {y}'s went to {z}, and {z}'s came to me.
    In one go, I took {z}'s {parcel}, {z} took {y}'s, and {y} took mine.
    Three {parcels} moved at once: from me to {y}, from {y} to {z}, and from {z} to me.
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
    Find the {parcel} that finished in {x}. That is the one that the culprit opened.
    At the very end, {x} held the {parcel} that the culprit opened.
    One {parcel} ended up in {x}, and the culprit opened it.
    {X} is where the culprit's {parcel} was, once the moves were over.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}.
    I took the {parcels} out of {x} and {y}, and put each back in the other's place.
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
    Reverse the whole row, from {first} to {last}, and you have my move.
    From {first} to {last}, they all went into reverse order. That was me.
    When I had finished, the whole row was reversed, with the one from {first} in {last}.
    Not only did {first} swap with {last}: I reversed the entire row.
    My move was to turn the whole row end for end, from {first} to {last}.
  fact.shelf.up: |
    I moved every {parcel} up one number, and the one from {last} went round to {first}.
    I shifted each {parcel} to the next number up. That left one over from {last}, so it went in {first}.
    I sent them all up a number, except that the one in {last} went to {first}.
    Each {parcel} went to the next higher number, and the one in {last} to {first}. That was my doing.
    I took the {parcel} out of {last}, moved the rest up one number, and put it in {first}.
    Move each {parcel} up one number, with the one in {last} going to {first}. That is what I did.
    Apart from the one in {last}, which went to {first}, I moved every {parcel} up one number.
    The {parcel} in {last}? I put it in {first}, and moved all the others up one number.
  fact.shelf.down: |
    I moved every {parcel} down one number, and the one from {first} went round to {last}.
    I shifted each {parcel} to the next number down. That left one over from {first}, so it went in {last}.
    I sent them all down a number, except that the one in {first} went to {last}.
    Each {parcel} went to the next lower number, and the one in {first} to {last}. That was my doing.
    I took the {parcel} out of {first}, moved the rest down one number, and put it in {last}.
    Move each {parcel} down one number, with the one in {first} going to {last}. That is what I did.
    Apart from the one in {first}, which went to {last}, I moved every {parcel} down one number.
    The {parcel} in {first}? I put it in {last}, and moved all the others down one number.
  nudge.hands: |
    There is no need to follow them all. Start at the end, with the highest number, which {holder} has.
  nudge.shelf: |
    You need follow only one of them. Work back from the last move, which {holder} has.
  method.hands: |
    Follow the one {parcel} backwards, by turns. Say who has it, and let your partner say who had it before.
  method.shelf: |
    Follow the one {parcel} backwards, by turns, skipping any move that leaves it alone. Say where it is, and let your partner say where it came from.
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
    A guess is right if it points to something you found. Each innocent suspect gets one wrong, and the culprit gets both right.
  rules.hunches: |
    You each hold one of the detective's hunches about every motive. They are never wrong, and your partner can look up what yours point to.
    A hunch that points to something you found rules out its motive. Accuse whoever has the motive that is left.
  paper.pleas: |
    In their own words
    Said to your face
    One at a time, please
    The suspects speak
    For the record
    Last words before the verdict
    What they have to say
    Round the room
    Said with a straight face
    When asked directly
    Word for word
    Each in turn
    Volunteered rather quickly
    After a moment's thought
    Said for your benefit
    With everybody listening
    Taken down on the spot
    Their side of it
    Without being asked twice
    Said with great sincerity
    Before anybody leaves
    Answers, of a sort
    While you have their attention
  paper.hunches: |
    Hunches
    A lifetime of noticing
    On human nature
    Thinking aloud
    What people do not do
    From long experience
    Strong feelings on the matter
    Out of character
    A little psychology
    Call it instinct
    Rules of thumb
    Never known to fail
    The detective's asides
  rules.motives: |
    Every suspect has one of the motives in the accusation, and no two have the same.
  rules.notes: |
    Each suspect has sent the detective one unsigned note, which gives away their motive. Find out who wrote which.
  rules.rumours: |
    Each motive in the accusation belongs to a different suspect.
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
    While {obstacle} lasted, I could not have got away.
    I never left {obstacle} until it was over.
    I did not miss a minute of {obstacle}.
    They kept me at {obstacle} from beginning to end.
    I stayed at {obstacle} the whole time that it was going on.
    I saw {obstacle} out, from the first minute to the last.
    Where was I during {obstacle}? Right there, the whole time.
    Did I slip out of {obstacle}? Not for a second. I was there throughout.
    Pick any moment of {obstacle}, and I was there.
    When {obstacle} began I was there, and I stayed until it ended.
    I attended not just part of {obstacle}, but all of it.
    If {obstacle} was going on, that is where I was.
    No part of {obstacle} went by without me there.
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
    Two quarter hours are taken up by {obstacle}: {x} and {y}.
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
    Show me a room with {obstacle}, and I will show you one that I have never entered.
    Do not look for me in a room with {obstacle}. I never go in.
    The only rooms that I enter are rooms without {obstacle}.
    One thing that I never do is enter a room with {obstacle} in it.
    When a room contains {obstacle}, the doorway is as far as I get.
    Not even for a moment would I step into a room with {obstacle}.
    Name any room with {obstacle}. I have never been inside it.
    If I have been in a room, you may be sure that it does not have {obstacle}.
    I have a rule about rooms with {obstacle}: I never go in.
  fact.check.plan: |
    Only {x} and {y} have {obstacle}.
    The only rooms with {obstacle} are {x} and {y}.
    You will find {obstacle} in {x} and in {y}. Nowhere else.
    Two rooms have {obstacle}: {x} and {y}.
    We found {obstacle} in {x} and {y}, and in no other room.
    No room has {obstacle} except {x} and {y}.
    {X} has {obstacle}, as does {y}. No other room does.
    A search of every room found {obstacle} in just two: {x} and {y}.
    The rooms with {obstacle} are {x} and {y}, and no others.
    Of all the rooms, just {x} and {y} contain {obstacle}.
    Apart from {x} and {y}, which both have {obstacle}, no room does.
    {Obstacle}? In {x} and {y}, yes. Anywhere else, no.
    Both {x} and {y} contain {obstacle}, unlike all the other rooms.
    A search of every room turns up {obstacle} just twice: in {x}, and in {y}.
  fact.excuse.liar: |
    I would never pay a member of {obstacle}.
    Nobody from {obstacle} gets a penny out of me, or any other payment.
    I have never paid anyone who belongs to {obstacle}.
    I could never bring myself to pay somebody from {obstacle}.
    No member of {obstacle} has ever had anything from me.
    I do not pay people from {obstacle}.
    Members of {obstacle} get nothing from me, ever.
    If somebody belongs to {obstacle}, I will not pay them.
    Pay somebody from {obstacle}? I never would.
    Name any member of {obstacle}. I have never paid that person a thing.
    My money never goes to anybody in {obstacle}.
    One thing that I never do is pay a member of {obstacle}.
    If you are a member of {obstacle}, you will never be paid by me.
    I make no payment of any kind to a member of {obstacle}.
    Not once have I paid anybody from {obstacle}.
    If I have paid somebody, you may be sure that they are not in {obstacle}.
    I have a rule about members of {obstacle}: I never pay them.
    To belong to {obstacle} is to get no money from me, ever.
  fact.check.liar: |
    Of the witnesses, only {x} and {y} belong to {obstacle}.
    Two of the witnesses are members of {obstacle}: {x} and {y}.
    {x} and {y} belong to {obstacle}. No other witness does.
    The only witnesses who belong to {obstacle} are {x} and {y}.
    No witness belongs to {obstacle} except {x} and {y}.
    {Obstacle} has just two members among the witnesses: {x} and {y}.
    {x} is a member of {obstacle}, and so is {y}. The other witnesses are not.
    {x} and {y} have joined {obstacle}. Apart from them, no witness has.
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
    Show me anything with {obstacle}, and I can tell you that I have never worn it.
    I only ever wear things without {obstacle}.
    One thing that I never do is put on something with {obstacle}.
    Not even for a moment would I wear something with {obstacle}.
    If I have worn it, you may be sure that it does not have {obstacle}.
    I have a rule about clothes with {obstacle}: I never put them on.
    Whatever the occasion, I wear nothing with {obstacle}.
    Anything with {obstacle} is impossible for me to wear.
    Do not ask me to wear something with {obstacle}. I cannot.
  fact.check.lineup: |
    Of the {outfits}, just {x} and {y} have {obstacle}.
    The only {outfits} with {obstacle} are {x} and {y}.
    {X} has {obstacle}, and so does {y}. The others do not.
    Two of the {outfits} have {obstacle}: {x} and {y}.
    Only {x} and {y} come with {obstacle}.
    None of the {outfits} has {obstacle} except {x} and {y}.
    A look through all the {outfits} found {obstacle} in just two: {x} and {y}.
    The {outfits} that have {obstacle} are {x} and {y}, and no others.
    {X} and {y} both come with {obstacle}. The rest do not.
    {X} and {y} have {obstacle}. Apart from those two, none of the {outfits} does.
    The ones that come with {obstacle} are {x} and {y}, and none of the others.
    {Obstacle}? On {x} and {y}, yes. On the rest, no.
    Unlike all the other {outfits}, {x} and {y} have {obstacle}.
    A fitting shows {obstacle} on just two of them: {x} and {y}.
    You will find {obstacle} on {x} and on {y}, but not on any other.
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
    Show me a thing with {obstacle} on it, and I can tell you that I have never touched it.
    I only ever handle things that are free of {obstacle}.
    One thing that I never do is touch something with {obstacle} on it.
    Not even for a moment would I hold something with {obstacle} on it.
    If I have touched it, you may be sure that there is no {obstacle} on it.
    I have a rule about things with {obstacle} on them: I never touch them.
    Whatever it is, if there is {obstacle} on it, I keep my hands off.
    Anything with {obstacle} on it is impossible for me to handle.
    Do not ask me to touch something with {obstacle} on it. I cannot.
  fact.check.trail: |
    Traces of {obstacle} on {x} and {y}, and on nothing else.
    Two things have {obstacle} on them: {x} and {y}.
    Only {x} and {y} have {obstacle} on them.
    There is {obstacle} on {x} and {y}, but on nothing else.
    Everything is free of {obstacle} except {x} and {y}.
    The only things with {obstacle} on them are {x} and {y}.
    {X} has {obstacle} on it, and so has {y}. Nothing else has.
    Everything was checked for {obstacle}. It is on {x} and {y} only.
    {X} and {y} have {obstacle} on them. Apart from those two, nothing has.
    We found {obstacle} on just two things: {x} and {y}.
    Tests for {obstacle} were positive on {x} and {y}, and on nothing else.
    {Obstacle}? On {x} and {y}, yes. On anything else, no.
    Unlike everything else, {x} and {y} carry traces of {obstacle}.
    A close look shows {obstacle} on just two things: {x} and {y}.
    A search for {obstacle} found it on both {x} and {y}, but on nothing else.
  fact.guess.times: |
    My guess is that it was done during {obstacle}.
    If it were me, I would have picked some moment of {obstacle}.
    Surely it happened while {obstacle} was going on.
    {Obstacle} would have been the perfect cover. That is when I think it was.
    I have a feeling that {obstacle} was in full swing at the time.
    You will find, I expect, that the culprit struck during {obstacle}.
    I say that it was during {obstacle}, for what that is worth.
    My bet is that the culprit acted during {obstacle}.
    Was it during {obstacle}? I rather think so.
    Put me down for some time during {obstacle}. That is when I think it happened.
    I may be wrong, but I think that {obstacle} was under way when it was done.
    If I had to name a time for it, I would say during {obstacle}.
    Not before {obstacle}, and not after, but during: that is my theory.
  fact.guess.plan: |
    I expect that the culprit hid in a room with {obstacle}.
    Something tells me that the hiding place has {obstacle} in it.
    Try the rooms with {obstacle}. I should think that the culprit hid in one.
    I picture the culprit crouching in a room that has {obstacle}.
    At a guess, you will find {obstacle} in the hiding place.
    Anybody with sense would have hidden in a room with {obstacle}.
    I would bet on a room with {obstacle} for the hiding place.
    The culprit lay low in a room with {obstacle}, or I am much mistaken.
    Where did the culprit hide? In a room with {obstacle}, I suppose.
    Whichever room the culprit hid in, I suspect that it has {obstacle}.
    A room with {obstacle}: that is my guess at the hiding place.
    My theory is that the hiding place has {obstacle}.
    Does the hiding place have {obstacle}? I believe that it does.
  fact.guess.liar: |
    I dare say that the bribe went to somebody in {obstacle}.
    If a witness was bought, it was a member of {obstacle}.
    I expect that the liar belongs to {obstacle}.
    I have never trusted {obstacle}. I think that a member took the bribe.
    It would be just like somebody from {obstacle} to take the money, and I say that one did.
    My theory is that the bribed witness is in {obstacle}.
    Mark my words, the culprit paid a member of {obstacle}.
    I suspect that {obstacle} has the liar among its members.
    Who took the bribe? A member of {obstacle}, at a guess.
    Whoever the liar is, I fancy that they belong to {obstacle}.
    Try the members of {obstacle}. I should think that one of them was bribed.
    My money is on a member of {obstacle} as the bribed witness.
    Somebody from {obstacle} was paid to lie, or I am much mistaken.
  fact.guess.lineup: |
    I imagine that the disguise had {obstacle}.
    I expect that the culprit chose a disguise with {obstacle}.
    I think that the culprit wore something with {obstacle}.
    I see the culprit in something with {obstacle}.
    When you find the disguise, I believe that it will have {obstacle}.
    Something with {obstacle} is the obvious disguise, so that is my guess.
    It stands to reason that the disguise had {obstacle}.
    If you ask me, the culprit put on something with {obstacle}.
    Did the disguise have {obstacle}? I suspect that it did.
    Whatever the culprit wore, I would bet that it had {obstacle}.
    Try the disguises with {obstacle}. I should think that the culprit wore one.
    I have a feeling that the disguise had {obstacle}.
    It is only a theory, but the culprit's disguise came with {obstacle}.
  fact.guess.trail: |
    Whatever was used, I expect that there is {obstacle} on it.
    I predict that you will find {obstacle} on the thing that was used.
    It was done with something that has {obstacle} on it, I should say.
    Test what was used for {obstacle}. I think that you will find some.
    My money is on something with traces of {obstacle}.
    I cannot prove it, but the thing that was used has {obstacle} on it.
    I suspect that the thing that the culprit used has {obstacle} on it.
    Ten to one there is {obstacle} on whatever the culprit used.
    What did the culprit use? Something with {obstacle} on it, at a guess.
    Something tells me that there is {obstacle} on what was used.
    Try the things with {obstacle} on them. I should think that the culprit used one.
    Is there {obstacle} on what the culprit used? I believe so.
    The culprit used something with {obstacle} on it, or I am much mistaken.
  fact.hunch.times: |
    Nobody driven by {motive} would have struck during {obstacle}.
    If it was done during {obstacle}, it was not a matter of {motive}.
    With {motive} on your mind, you would never strike during {obstacle}.
    Act during {obstacle}? Not if the reason was {motive}.
    When the motive is {motive}, the culprit never acts during {obstacle}.
    A deed done in the middle of {obstacle} was not done on account of {motive}.
    Rule out {motive} if it happened while {obstacle} was going on.
    A culprit moved by {motive} would strike before or after {obstacle}, but never during it.
    These cannot both be true: that the motive was {motive}, and that it was done during {obstacle}.
    Was the reason {motive}? Then it was not done during {obstacle}.
    Whoever struck during {obstacle} would need some motive other than {motive}.
  fact.hunch.plan: |
    Nobody driven by {motive} would hide in a room with {obstacle}.
    If the hiding place has {obstacle}, forget about {motive}.
    Anybody brooding on {motive} would have stayed out of a room with {obstacle}.
    Hide in a room with {obstacle}? Not if the reason was {motive}.
    A culprit moved by {motive} would walk straight past any room with {obstacle}.
    Whoever hid in a room with {obstacle} was not moved by {motive}.
    Rule out {motive} if the culprit hid in a room that has {obstacle}.
    Was the reason {motive}? Then the hiding place does not have {obstacle}.
    These cannot both be true: that the motive was {motive}, and that the hiding place has {obstacle}.
    When the motive is {motive}, the culprit always hides in a room without {obstacle}.
    A room with {obstacle} is no hiding place for anybody whose motive is {motive}.
  fact.hunch.liar: |
    Nobody driven by {motive} would bribe a member of {obstacle}.
    If the liar belongs to {obstacle}, the reason was not {motive}.
    With {motive} at stake, you would not trust your bribe to anybody from {obstacle}.
    Pay somebody from {obstacle}? Not on account of {motive}.
    A culprit moved by {motive} would bribe only a witness who does not belong to {obstacle}.
    Whoever handed money to a member of {obstacle} was not moved by {motive}.
    Rule out {motive} if the bribe went to a member of {obstacle}.
    Was the reason {motive}? Then the liar is not a member of {obstacle}.
    These cannot both be true: that the motive was {motive}, and that the liar belongs to {obstacle}.
    When the motive is {motive}, the bribe never goes to a member of {obstacle}.
    No member of {obstacle} would be offered a bribe by somebody whose motive is {motive}.
  fact.hunch.lineup: |
    Nobody driven by {motive} would put on anything with {obstacle}.
    If the disguise has {obstacle}, this is not about {motive}.
    Somebody with {motive} to think about has enough to bear, and would not wear anything with {obstacle}.
    A disguise with {obstacle}? Not where the reason is {motive}.
    A culprit moved by {motive} would pass over any disguise with {obstacle}.
    Whoever climbed into something with {obstacle} was not moved by {motive}.
    Rule out {motive} if the culprit wore something with {obstacle}.
    Was the reason {motive}? Then the disguise did not have {obstacle}.
    These cannot both be true: that the motive was {motive}, and that the disguise had {obstacle}.
    When the motive is {motive}, the culprit always picks a disguise without {obstacle}.
    Anything with {obstacle} is the wrong disguise for somebody whose motive is {motive}.
  fact.hunch.trail: |
    Nobody driven by {motive} would use a thing with {obstacle} on it.
    If there is {obstacle} on what was used, the reason was not {motive}.
    On account of {motive}, people will do a great deal, but not with a tool that has {obstacle} on it.
    Pick up something smeared with {obstacle}? Not on account of {motive}.
    A culprit moved by {motive} would put back anything with {obstacle} on it.
    Whoever handled a thing with {obstacle} on it was not moved by {motive}.
    Rule out {motive} if the culprit used something with {obstacle} on it.
    Was the reason {motive}? Then there is no {obstacle} on what was used.
    These cannot both be true: that the motive was {motive}, and that what was used has {obstacle} on it.
    When the motive is {motive}, the culprit always uses something free of {obstacle}.
    A thing with {obstacle} on it would never be used by somebody whose motive is {motive}.
  missed.times: |
    {who} plumped for {obstacle}, which was not going on at {answer}.
    {Obstacle} did not cover {answer}, so {who} was only guessing.
    {who} thought that it was during {obstacle}, and at {answer} it was not.
    The culprit would know that {answer} fell outside {obstacle}. {who} did not.
  missed.plan: |
    {who} expected {obstacle} in the hiding place, and {answer} has no such thing.
    You will not find {obstacle} in {answer}, so {who} was mistaken.
    {who} guessed at a room with {obstacle}, and {answer} is not one.
    Anybody who had hidden in {answer} would know better than to mention {obstacle}. That clears {who}.
  missed.liar: |
    {who} blamed {obstacle}, and {answer} is not a member.
    {answer} does not belong to {obstacle}, so {who} has no idea who was bribed.
    {who} guessed that the liar was a member of {obstacle}, and {answer} is not.
    Whoever paid {answer} would not have pointed at {obstacle}, as {who} did.
  missed.lineup: |
    {who} guessed at {obstacle}, which {answer} does not have.
    {Answer} does not have {obstacle}, so {who} guessed wrong.
    {who} was wrong about {obstacle}. Look at {answer}.
    Nobody who had worn {answer} would have guessed {obstacle}, and that lets out {who}.
  missed.trail: |
    {who} predicted {obstacle}, and there is none on {answer}.
    We found no {obstacle} on {answer}, so {who} was wide of the mark.
    {who} guessed at {obstacle}, but {answer} has not a trace.
    {Answer} is quite free of {obstacle}, which is news to {who}.
  cleared.times: |
    At {answer}, {who} was busy with {obstacle}.
    {who} could not leave {obstacle}, which was going on at {answer}.
    {who} has an alibi for {answer}: {obstacle}.
    Nobody could be at {obstacle} and on {passage} at {answer}, so it was not {who}.
    When {answer} came, {who} was still at {obstacle}.
    The clock said {answer}, and {who} was at {obstacle}.
  cleared.plan: |
    {who} could not have hidden in {answer}, which has {obstacle}.
    {Answer} has {obstacle}, so {who} never went in.
    With {obstacle} in it, {answer} was no place for {who}.
    {who} will not enter a room with {obstacle}, and so was never in {answer}.
    {who} avoids any room with {obstacle}, and {answer} is one.
    Finding {obstacle} in {answer} clears {who}.
    {who} would have stopped at the door of {answer}, on seeing {obstacle}.
    The culprit hid in {answer}, which has {obstacle}, and {who} never would.
    It was not {who} in {answer}: not with {obstacle} there.
    We can forget {who}, since {answer} has {obstacle}.
  cleared.liar: |
    {who} would never have paid {answer}, who belongs to {obstacle}.
    {answer} belongs to {obstacle}, so the bribe did not come from {who}.
    {who} pays nobody from {obstacle}, to which {answer} belongs.
    By joining {obstacle}, {answer} has cleared {who}.
    It was not {who}, since {answer} is a member of {obstacle}.
    The bribe went to {answer}, of {obstacle}, so {who} did not send it.
    The culprit paid a member of {obstacle}, namely {answer}, and {who} never would.
    As a member of {obstacle}, {answer} would have got nothing out of {who}.
  cleared.lineup: |
    {who} could not have worn {answer}, which has {obstacle}.
    {Answer} has {obstacle}, and that lets out {who}.
    {who} wears nothing with {obstacle}, so somebody else was in {answer}.
    Since {answer} has {obstacle}, there was no getting {who} into it.
    One detail saves {who}: {answer} has {obstacle}.
    The culprit wore {answer}, which has {obstacle}, and {who} never would.
    {who} would never have chosen {answer}, since it has {obstacle}.
    It was not {who} inside {answer}: not with {obstacle}.
  cleared.trail: |
    {who} could not have touched {answer}, which has {obstacle} on it.
    We found {obstacle} on {answer}, which clears {who}.
    There is {obstacle} on {answer}, so {who} never picked it up.
    {who} touches nothing with {obstacle} on it, and that includes {answer}.
    A trace of {obstacle} on {answer} lets out {who}.
    Whoever held {answer} did not mind {obstacle}, and {who} does.
    With {obstacle} on it, {answer} was safe from {who}.
    {who} would have left {answer} alone, because of the {obstacle}.
    It was not {who} who used {answer}: not with {obstacle} on it.
    We can forget {who}, since {answer} has {obstacle} on it.
  unlike.times: |
    It was done at {answer}, during {obstacle}, so the motive was not {motive}.
    {Obstacle} was going on at {answer}, which disposes of {motive}.
    The motive was not {motive}, since {answer} fell during {obstacle}.
    Nobody driven by {motive} would strike at {answer}, during {obstacle}.
    Had the motive been {motive}, the culprit would have avoided {answer}, when {obstacle} was under way.
  unlike.plan: |
    {Answer} has {obstacle}, so the motive was not {motive}.
    We can forget {motive}, since the culprit hid in {answer}, which has {obstacle}.
    Nobody driven by {motive} would hide in {answer}, which has {obstacle}.
    Finding {obstacle} in {answer} rules out {motive}.
    Had the motive been {motive}, the culprit would have avoided {answer}, because it has {obstacle}.
  unlike.liar: |
    {answer} belongs to {obstacle}, so the motive was not {motive}.
    The bribe went to {answer}, of {obstacle}, which disposes of {motive}.
    Had the motive been {motive}, nobody would have paid {answer}, a member of {obstacle}.
    Nobody driven by {motive} would bribe {answer}, who belongs to {obstacle}.
    Cross off {motive}: the liar was {answer}, a member of {obstacle}.
  unlike.lineup: |
    {Answer} has {obstacle}, so the motive was not {motive}.
    The disguise was {answer}, which has {obstacle}. That rules out {motive}.
    The motive cannot be {motive}, because the culprit wore {answer}, which has {obstacle}.
    Nobody driven by {motive} would wear {answer}, since it has {obstacle}.
    Had the motive been {motive}, the culprit would have avoided {answer}, which comes with {obstacle}.
  unlike.trail: |
    There is {obstacle} on {answer}, so the motive was not {motive}.
    The motive might have been {motive}, but for the {obstacle} on {answer}.
    The {obstacle} on {answer} rules out {motive}.
    Nobody driven by {motive} would use {answer}, which has {obstacle} on it.
    Cross off {motive}: the culprit used {answer}, and there is {obstacle} on it.
  fact.motive.either: |
    For {who}, the motive would be either {x} or {y}.
    {who}'s motive is {x}, or else {y}.
    For {who}, it comes down to {x} or {y}.
    Only {x} or {y} could drive {who} to it.
    {who} has one of two reasons: {x} or {y}.
    What drives {who} is either {x} or {y}.
    It is either {x} or {y} that moves {who}.
    If {who}'s reason is not {x}, it is {y}.
    I can narrow {who}'s motive down to {x} or {y}.
    Put {who} down for either {x} or {y}.
    What drives {who}? Either {x} or {y}.
    Cross off every motive for {who} except {x} and {y}.
    Perhaps {x}, perhaps {y}, but {who}'s motive is one of the two.
    Two motives are possible for {who}: {x} and {y}.
    Unless it is {x} that moves {who}, it must be {y}.
    {who}'s motive can be {x} or {y}, and nothing else.
    {X} or {y}: one of those is {who}'s reason.
    Where {who} is concerned, you have only {x} and {y} to choose from.
  fact.motive.neither: |
    For {who}, the motive is neither {x} nor {y}.
    {who}'s reason is not {x}, and it is not {y}.
    You can forget {x} and {y} where {who} is concerned.
    {who}'s motive is neither {x} nor {y}.
    Do not put {who} down for {x}, or for {y} either.
    Whatever drives {who}, it is not {x} or {y}.
    Is {who}'s motive {x}? No. {Y}? No again.
    Cross off both {x} and {y} for {who}.
    Neither {x} nor {y} is what moves {who}.
    {who} is driven by something other than {x} or {y}.
    Two motives are ruled out for {who}: {x} and {y}.
    {X} is not {who}'s reason. Nor is {y}.
    To find {who}'s motive, look elsewhere than {x} and {y}.
    {who}, driven by {x} or {y}? No, by neither.
    As motives for {who}, {x} and {y} are both wrong.
    {who} has a reason, but not {x}, and not {y}.
  fact.motive.one-of: |
    Either {x} or {y} has {motive} for a motive.
    I overheard {x} and {y}, and for one of them it is all about {motive}.
    For either {x} or {y}, the reason is {motive}.
    If {x}'s reason is not {motive}, then {y}'s is.
    Whose motive is {motive}? Either {x}'s or {y}'s.
    For {motive}, cross off everybody but {x} and {y}.
    Perhaps {x}, perhaps {y}, but one of the two is driven by {motive}.
    One of {x} and {y} has {motive} for a motive. Nobody else does.
    The suspect who is moved by {motive} is {x}, or else {y}.
    {Motive}? That motive belongs to {x} or to {y}.
  fact.motive.none-of: |
    You can rule out {motive} for both {x} and {y}.
    It is not {motive} that drives {x}, and the same goes for {y}.
    As a motive, {motive} would fit neither {x} nor {y}.
    {x}'s reason is not {motive}, and neither is {y}'s.
    Neither {x} nor {y} is moved by {motive}.
    Is {motive} the motive of {x} or {y}? No, of neither.
    Whoever is driven by {motive}, it is not {x}, and it is not {y}.
    For {motive}, cross off two names: {x} and {y}.
    {x} and {y} both have some reason other than {motive}.
  fact.motive.just-one: |
    They say that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those is true.
    Either {x}'s motive is {motive} or {y}'s is {other}, but not both.
    One rumour says {motive} for {x}, and another says {other} for {y}. One is right and one is wrong.
    Is {x}'s motive {motive}? Is {y}'s motive {other}? One answer is yes, and the other is no.
    One of these is true, and the other false: {x}'s motive is {motive}, and {y}'s is {other}.
    {Motive} for {x}, and {other} for {y}: just one of those rumours is true.
    Of two rumours, exactly one is false: that {motive} drives {x}, and that {other} drives {y}.
    Some say that {x}'s reason is {motive}, and some that {y}'s is {other}. Only one side is right.
    Perhaps {x} is moved by {motive}. Perhaps {y} is moved by {other}. Exactly one of those is right.
    I heard {motive} for {x}, and {other} for {y}. One is true and one is not, but I cannot say which.
  fact.motive.before: |
    {x}'s note came some time before {y}'s.
    {y}'s note came later than {x}'s.
    Put {x}'s note somewhere earlier than {y}'s.
    By the time {y}'s note came, {x}'s had already arrived.
    At some point after {x}'s note, there was one from {y}.
    When {x}'s note arrived, {y}'s was still to come.
    Of the notes from {x} and {y}, the later was {y}'s.
    Whenever {y}'s note came, {x}'s came sooner.
    {y}'s note? That came some time after {x}'s.
    {x} got a note in earlier than {y} did.
  fact.motive.next: |
    The very next note after {x}'s was {y}'s.
    {x}'s note came directly before {y}'s.
    Whose note came directly after {x}'s? {y}'s.
    Put {y}'s note immediately after {x}'s.
    {x}'s note was followed by {y}'s, with none in between.
    Go back one note from {y}'s, and you come to {x}'s.
    Two notes came in a row: {x}'s, and then {y}'s.
    Directly before {y}'s note, there was one from {x}.
    Whichever note is {x}'s, the very next is {y}'s.
    {y}'s note? That was the very next after {x}'s.
    Once {x}'s note had come, the next to arrive was {y}'s.
    Find {x}'s note, count on by one, and you have {y}'s.
  fact.motive.between: |
    {who}'s note came somewhere between {x}'s and {y}'s, whichever of those was first.
    Of the notes from {x} and {y}, one came earlier than {who}'s and the other later.
    Put {who}'s note somewhere between {x}'s and {y}'s. Those two could be either way round.
    Whichever came first, {x}'s note or {y}'s, {who}'s was somewhere in between.
    Take {x}'s note and {y}'s, in either order. Somewhere between them came {who}'s.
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
    For {who}, the motive is {motive}.
    {who}'s reason is {motive}.
    {who} has {motive} for a motive.
    What drives {who} is {motive}.
  answer.who: |
    That leaves **{who}**.
  answer.both: |
    The culprit is **{who}**, and the motive was **{motive}**.
  rest.excuses: |
    {list} have excuses that are just as good, and duller.
    I need not trouble {list}, who could not have done it either.
    {list} may sit down too.
    {list} are innocent too, as I can prove to anybody who has an hour.
    {list} are in the clear as well, and may stop looking so surprised.
    The facts clear {list} as well.
    {list} could not have done it either.
    As for {list}, their excuses hold too.
    Their own words rule out {list}, too.
  rest.guesses: |
    {list} did no better.
    I shall spare {list}, who were just as wrong.
    {list} should not take up detection either.
    As for {list}, they were wrong with real confidence.
    {list} missed too, and may be glad of it.
    There was a wrong guess apiece from {list}, too.
    The same goes for {list}, who each got one wrong.
    Did {list} know what happened? They did not.
    Their own mistakes clear {list} as well.
  rest.hunches: |
    I was sorry to lose {list}, but the facts rule them out too.
    {List} went the same way.
    The facts are just as hard on {list}.
    {List} will have to wait for another crime.
    We can cross off {list} as well.
    As for {list}, the evidence is against them too.
    And what of {list}? The evidence rules them out.
    My other hunches rule out {list}.
    Out go {list}, for reasons just as good.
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
    waited until **{answer}**
  did.plan: |
    hid in **{answer}**
    lay low in **{answer}**
  did.liar: |
    paid **{answer}** to lie
    bribed **{answer}**
    bought a story from **{answer}**
  did.all: |
    Somebody here {list}.
    One of our suspects {list}.
    Our culprit {list}.
    I want the person who {list}.
