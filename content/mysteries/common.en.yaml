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
  rules.ground: |
    There is one culprit, who acted alone. Nobody saw a face.
    Everybody tells the truth, even the culprit, unless a chapter warns you.

  # When
  rules.watch: |
    The culprit used {passage} at one of the quarter hours from **{first}** to **{last}**.
    Each event fell on one of those, no two together. The culprit may have come during one.
    If somebody watched from one event to another, the one named first happened first. The watch covers both events and all the time between.
  rules.order: |
    Each quarter hour from **{first}** to **{last}** had exactly one of the events on your card. They are listed alphabetically, not in the order that they happened.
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
    At what time did it happen?
    Which time did the culprit choose?
  fact.times.listed: |
    {X}
  fact.times.at: |
    I asked the time during {x}, and it was {time}.
    {X} came at {time} exactly.
    I can give you the time of {x}: it was {time}.
    It was {time} when we had {x}.
    At {time} on the dot, we had {x}.
    The time of {x} was {time}.
    What happened at {time} was {x}.
    The clock said {time}, and just then came {x}.
  fact.times.gap: |
    {Y} came {gap} after {x}.
    {X} came {gap} before {y}.
    We had {x}, and {gap} later we had {y}.
    From {x} to {y} was {gap}, to the minute.
    After {x}, it was {gap} until {y}.
    {Y} happened {gap} after {x}.
    {X} was followed, {gap} later, by {y}.
    I timed the wait from {x} until {y}, and it was {gap}.
    I remember {y}, because we had had {x} just {gap} earlier.
    {Y} was {gap} later than {x}.
    How long after {x} was {y}? {Gap}.
    {X} and {y} came in that order, {gap} apart.
    First there was {x}, and then, after {gap}, there was {y}.
    After {x}, we waited {gap} for {y}.
    {Y}? That was {gap} after {x}.
    Exactly {gap} before {y}, we had {x}.
    It was {gap} from {x} until {y}.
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
    {X} came somewhere between {y} and {z}, whichever of those was first.
    Of {y} and {z}, one came some time before {x} and the other some time after.
    {X} fell somewhere between {y} and {z}, which may have come in either order.
    Whichever came first, {y} or {z}, {x} was somewhere in between.
    When was {x}? Somewhere between {y} and {z}, whichever of those came first.
    {X} came after {y} and before {z}, or after {z} and before {y}.
    There was {y} and there was {z}, in one order or the other, and somewhere between them came {x}.
  fact.times.inside: |
    {X} came neither first nor last.
    I remember at least one event before {x}, and at least one after it.
    The events did not begin or end with {x}.
    {X} was not the first thing to happen, and not the last.
    Things had already started happening before {x}, and there was more to come after it.
    I was there for the first event and for the last, and neither was {x}.
    Somewhere between the first event and the last, we had {x}.
    Some other event came before {x}, and another came after it.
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
    The culprit went along {passage} during {x}.
  fact.times.watch: |
    I had {passage} in sight from {x} until {y}, and nobody went by.
    Not a soul used {passage} from {x} to {y}. I was sitting close by.
    I took up my place by {passage} for {x}, stayed until {y} had come and gone, and no suspect passed.
    I watched {passage} from {x} right through to {y}, and nobody used it.
    Nobody used {passage} from the start of {x} to the end of {y}. I was there.
    My watch on {passage} began with {x} and ended with {y}, and no one came.
    I was watching {passage} from {x} until {y}, and it stayed empty.
    I kept a lookout on {passage} from {x} to {y}, without a break. Nobody came.
    From when {x} began until {y} was over, nobody used {passage}.
    I watched {passage} through {x} and on until {y} was over. Nobody passed.
  fact.times.glance: |
    During {x} I was looking straight at {passage}, and nobody went by.
    It was not done during {x}. I was watching {passage} just then.
    I checked {passage} during {x}, and nobody was using it.
    All through {x}, {passage} stayed empty.
    Was the culprit on {passage} during {x}? No, I looked.
    I had a clear view of {passage} during {x}, and it was deserted.
    I saw that {passage} was empty during {x}.
    {X}? I had my eye on {passage} just then, and nobody came.
    Nobody set foot on {passage} while {x} was going on.
    I glanced along {passage} in the middle of {x}, and there was no one there.
  fact.times.not-yet: |
    When {x} ended, the culprit had not yet used {passage}.
    The culprit came along {passage} some time after {x}.
    Even when {x} was over, the culprit had still not come.
    {X} came first, and the culprit used {passage} some time later.
    Only at some point after {x} did the culprit use {passage}.
    {X} was already over when the culprit used {passage}.
    Some time after {x}, I heard the culprit go along {passage}.
    We had finished with {x} before the culprit ever took {passage}.
    By the end of {x}, the culprit had not yet been on {passage}.
  fact.times.already: |
    The culprit had used {passage} before {x} began.
    The culprit went along {passage} some time before {x}.
    The culprit took {passage} first, and {x} came some time later.
    I heard the culprit on {passage} some time before {x}.
    At some point before {x}, the culprit used {passage}.
    {X} was still to come when the culprit used {passage}.
    Somebody hurried along {passage} earlier than {x}, and that was the culprit.
    Before {x} had even begun, the culprit had taken {passage}.
    When {x} began, the culprit had already left {passage} behind.
  nudge.watch: |
    Put the other events on the clock before you think about the culprit. Start with what {who} told {holder}.
  nudge.order: |
    Find out which event covered the culprit, and then where it fits. Listen again to what {who} told {holder}.
  method.watch: |
    Write out the quarter hours. Chain the events together until each has its time, and cross off every time that a witness covers.
  method.order: |
    Write out the quarter hours. Join events into blocks wherever you know the gap, and see where each block can fit.
  step.rest-taken: |
    {step} (By elimination, from the steps above.)
  step.no-other: |
    {step} (That is ruled out for all the others.)
  step.drawn: |
    {step} (One of your plans names it.)
  step.covers: |
    The culprit came during {x}.
  step.cites: |
    {step} (From {list}.)
  step.cites.together: |
    {step} (From {list}, taken together.)
  step.time: |
    {X} came at {time}.
  step.time.not: |
    {X} cannot have come at {time}.
  answer.times: |
    It was done at **{answer}**.

  # Where
  rules.jigsaw: |
    Each square is one room, and the culprit hid at the **X**. Rooms that touch only at a corner do not share a wall.
    "Directly north" is the very next square up. "Further north" is any higher row, in any column. The same goes for south, east and west.
  rules.earshot: |
    Everybody who speaks or is named in the statements was alone in a room. The culprit hid in another, and was heard.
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
    Which room did the culprit choose?
    Which door was the culprit behind?
    Which room was the culprit in?
    In which room did the culprit hide?
  fact.rooms.next: |
    {X} is directly {way} of {y}.
    One room {way} of {y} is {x}.
    The {way} wall of {y} has {x} on the other side.
    The {way} door of {y} leads straight into {x}.
    Next door to {y}, on its {way} side, is {x}.
    {X} is the very next room to the {way} of {y}.
    {X} adjoins the {way} side of {y}.
    From {y}, it is one room {way} to {x}.
    Looking for {x}? It is directly {way} of {y}.
    I know {x} well. It is the next room {way} from {y}.
    If you stand in {y} and face {way}, the very next room is {x}.
    {Y} has {x} as its next-door neighbour to the {way}.
    The room directly {way} of {y} is {x}.
    Just behind the {way} wall of {y} is {x}.
    Heading due {way} out of {y}, you come at once to {x}.
    {X} and {y} share a wall, with {x} on the {way} side.
    Going from {y} to {x} takes you just one room {way}.
  fact.rooms.further: |
    {X} is further {way} than {y}.
    Of {x} and {y}, the one further {way} is {x}.
    I only know that {x} lies further {way} than {y}.
    As I remember it, {x} is further {way} than {y}.
    You will find {x} somewhere further {way} than {y}.
    {X} is somewhere further {way} than {y}.
    {Y} is not as far {way} as {x}.
    Compared with {y}, {x} lies further {way}.
  fact.rooms.beside: |
    {X} shares a wall with {y}.
    There is only a wall between {x} and {y}.
    {X} and {y} are next door to each other, wall to wall.
    Do {x} and {y} share a wall? They do.
    {X} is just through the wall from {y}.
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
    {X} is on a corner.
    Of the four corner rooms, one is {x}.
    I know that {x} is a corner room.
    They built {x} into one of the corners.
    {X} is in one of the four corners.
  fact.earshot.in: |
    I was in {x} at the time.
    I had shut myself in {x}.
    You would have found me in {x}.
    I never stirred from {x}.
    {X} is where I was.
    The room that I was in was {x}.
    I had {x} to myself.
    The person in {x}? That was me.
  fact.earshot.corner: |
    I was in one of the corner rooms.
    My room was on a corner. I remember two outside walls.
    I had a corner room.
    Of the four corner rooms, one was mine.
    I spent that time in a room on a corner.
    All that I remember of my room is that it was on a corner.
    The room that I was in is on a corner.
  fact.earshot.next: |
    I was in the room directly {way} of {who}.
    {who} was next door, and my room was the one to the {way}.
    My room was directly {way} of the one that {who} was in.
    I had the very next room to the {way} of {who}.
    I had settled down just one room {way} of {who}.
    The {way} wall of {who}'s room had me on the other side.
    {who} and I shared a wall, and I was on the {way} side of it.
    I was directly {way} of {who}.
    The person directly {way} of {who}? That was me.
  fact.earshot.further: |
    I was further {way} than {who}.
    My room was somewhere further {way} than the one that {who} was in.
    I could tell that I was further {way} than {who}.
    I ended up somewhere further {way} than {who}.
    {who} was not as far {way} as I was.
    Compared with {who}'s room, mine lay further {way}.
    I had picked a room further {way} than {who}'s.
    My room was further {way} than {who}'s.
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
    The culprit was not behind any of my walls.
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
    Each witness had one job yesterday, and no job was shared. Some jobs may have gone to nobody.
    **One witness** took an anonymous bribe, and lies in every statement about the jobs, though never in another chapter. The rest are honest.
    Not every lie is contradicted. If two witnesses say the same thing, it is true.
  rules.queue: |
    The witnesses came in to {meal} one at a time.
    **One witness** took an anonymous bribe, and lies in every statement about that order, though never in another chapter. The rest are honest.
    Not every lie is contradicted. If two witnesses say the same thing, it is true.
  ask.liar: |
    Which witness is lying?
    Who took the culprit's bribe?
    Which witness cannot be believed?
    Who was bribed?
    Which witness took the bribe?
    Who is not telling the truth?
    Who was paid to lie?
    Who is making it up?
    Which witness did the culprit pay?
    Who is the liar?
  fact.liar.did: |
    {who} was in charge of {x}.
    It was {who} who saw to {x}.
    {X}? That was {who}'s job.
    {who} had the job of looking after {x}.
    The one who dealt with {x} was {who}.
    {who} took care of {x}.
    {who} was responsible for {x}.
    The job of seeing to {x} went to {who}.
    We left {x} to {who}.
    It fell to {who} to see to {x}.
    The person who looked after {x} was {who}.
    What was {who}'s job? {X}.
    As for {x}, that job went to {who}.
    Looking after {x} was down to {who}.
    Yesterday, {who} dealt with {x}.
    {who} saw to {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}.
    It was not {who} who saw to {x}.
    {X}? That was not {who}'s job.
    {who} had nothing to do with {x}.
    {who} did not look after {x}.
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
    {claims} Those claims cannot be true together, so one of those speakers is lying. That leaves {list}.
  claim.liar.did: |
    {by} says that {who} saw to {x}.
  claim.liar.did-not: |
    {by} says that {who} did not see to {x}.
  claim.liar.before: |
    {by} says that {x} came before {y}.
  step.agree: |
    {claims} There is only one liar, so both are honest. That leaves {list}.
  step.backs: |
    {claims} If {y} were lying, {x} would be lying too, and there is only one liar. That leaves {list}.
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
    Which one was the culprit wearing?
    What was the figure wearing?
    Which fits every description?
    Which disguise did the culprit choose?
  fact.lineup.drawn: |
    {Outfit} has {x} and {y}.
  fact.lineup.lacks: |
    The figure that passed me did not have {x}.
    Whatever that figure had on did not have {x}.
    I noticed that the figure did not have {x}.
    I am certain that the disguise did not have {x}.
    The disguise was not one of those with {x}.
    The disguise did not have {x}.
    I saw enough of the disguise to know that it did not have {x}.
    Did the disguise have {x}? No.
    I would have noticed {x}, and the culprit had no such thing.
    What went past me was something without {x}.
    One thing that the disguise did not have was {x}.
    {X}? The disguise that I saw had no such thing.
    The culprit chose a disguise without {x}.
    What the culprit wore did not have {x}.
    Some disguises have {x}, but the one that I saw did not.
    I got close to the figure, and it did not have {x}.
  fact.lineup.either: |
    The disguise had {x} or {y}, and perhaps both.
    I noticed either {x} or {y}. The disguise may have had both.
    The disguise that I saw had {x} or {y}, if not both.
    The disguise had at least one of these: {x}, or {y}.
    The disguise had {x} or {y}, and maybe both.
    That figure had {x} or {y}. It could even have been both.
    I remember that the disguise had {x}, or {y}, or possibly both.
    What the culprit wore had {x}, or {y}, or both.
    As the figure went by, I made out {x} or {y}, or maybe the two together.
  fact.lineup.not-both: |
    The disguise did not have both {x} and {y}.
    A disguise with {x} as well as {y}? No, the culprit did not wear one of those.
    If the figure had {x}, then it did not have {y}.
    The disguise may have had {x}, or {y}, or neither, but not the two together.
    The disguise did not have {x} and {y} together.
    Did the disguise have both {x} and {y}? Not both, no.
    The culprit passed me in something that did not have both {x} and {y}.
    At least one of these was missing from the disguise: {x}, or {y}.
    What I saw did not have both {x} and {y}.
  fact.lineup.like: |
    What the culprit wore had {count} in common with {x}.
    The disguise and {x} have {count} in common.
    I was shown {x}, and it has {count} in common with the disguise.
    I have been over {x}, and it shares {count} with what I saw.
    {X} shares {count} with the disguise.
    What does the disguise share with {x}? {Count}.
    The figure that I saw had {count} in common with {x}.
    {X}? It has {count} in common with what the culprit wore.
    The disguise shares {count} with {x}.
  nudge.glimpses: |
    Ask each other which numbers have a feature, and keep one list of those that are left. Start with what {who} told {holder}.
  nudge.likeness: |
    Keep one list of the numbers that are left. For a comparison, each of you counts your own two features, and you add up. Start with what {who} told {holder}.
  method.glimpses: |
    Take one statement at a time. Where it names two features, one of you finds the numbers that fit the first, and the other checks only those.
  method.likeness: |
    Use the simple statements first. Then take each number that is left, and count what it shares with the one that the witness was shown.
  step.rules-out: |
    {who}'s evidence rules out {list} as {sought}.
  step.leaves: |
    {who}'s evidence leaves only {list} as {sought}.
  sought.watch: |
    the culprit's time
  sought.earshot: |
    the hiding place
  sought.glimpses: |
    the disguise
  sought.likeness: |
    the disguise
  step.outfit: |
    number {n}
  answer.lineup: |
    The culprit wore **{answer}**.

  # With what
  rules.hands: |
    Each {parcel} held one thing. The {parcels} look alike, were not opened on the way, and have since been emptied. Having carried one is no sign of guilt.
    Take the swaps in order. One of you has the odd numbers, and the other the even. If two have the same number, they happened together.
  rules.shelf: |
    Each {parcel} held one thing. The {parcels} look alike, were not opened on the way, and have since been emptied.
    They sat in a row of numbered places, one in each.
    Take the moves in order. One of you has the odd numbers, and the other the even. If two have the same number, they happened together.
  ask.trail: |
    What did the culprit use?
    What was in the {parcel} that the culprit opened?
    What was used for {deed}?
    What was it done with?
    What did the culprit unpack?
    Which thing reached the culprit?
    Which thing was used?
    What did the culprit end up with?
    What did the culprit take out of the {parcel}?
    What did the culprit's {parcel} hold?
  fact.hands.start: |
    At the start, {x}'s {parcel} held {thing}.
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
    {y} took my {parcel}, and I took {y}'s.
    {y} and I each picked up the other's {parcel}.
    {y} and I traded {parcels}.
    I exchanged {parcels} with {y}.
    {y} and I put our {parcels} down together, and each took the other's.
    I took {y}'s {parcel}, and {y} took mine.
    {y} traded {parcels} with me.
    I made a straight exchange of {parcels} with {y}.
    My {parcel} went to {y}, and I got {y}'s.
    {y} swapped {parcels} with me.
    {y} and I came away with each other's {parcels}.
    It was with {y} that I traded {parcels}.
    I gave my {parcel} to {y}, and I got {y}'s in return.
    {y} got my {parcel}, and I got {y}'s.
    I swapped my {parcel} for {y}'s.
  fact.hands.round: |
    Three of us swapped at once. My {parcel} went to {y}, {y}'s went to {z}, and I got {z}'s.
    All at once, {y} got my {parcel}, {z} got {y}'s, and I got {z}'s.
    We swapped three ways at once. I ended up with {z}'s {parcel}, {y} with mine, and {z} with {y}'s.
    Our three {parcels} went round together. {y} got mine, I got {z}'s, and the one that {y} had went to {z}.
    Who got whose {parcel}? {y} got mine, {z} got {y}'s, and I got {z}'s.
    It was a three-way swap: {z} got {y}'s {parcel}, I got {z}'s, and {y} got mine.
    In one swap, my {parcel} went to {y}, {y}'s went to {z}, and {z}'s came to me.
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
    I switched the {parcel} in {x} with the one in {y}.
    I switched round the {parcels} that were in {x} and {y}.
    I took out the {parcels} in {x} and {y}, and swapped them.
    The ones in {x} and {y}? I swapped those.
    I did a swap of {parcels} between {x} and {y}.
    I put the one from {x} in {y}, and the one from {y} in {x}.
    I made one switch, of the {parcels} in {x} and {y}.
    I swapped what was in {x} with what was in {y}.
    I took the {parcels} from {x} and {y}, and put them back the other way round.
    Two {parcels} traded places: the one in {x} and the one in {y}.
    I moved the {parcel} in {x} to {y}, and the one in {y} to {x}.
  fact.shelf.reverse: |
    I reversed the whole row, so that {first} swapped with {last}, and so on inwards.
    I took them all out and put them back in reverse order, with the one from {last} in {first}.
    I reversed the whole row, from {first} to {last}.
    I turned the whole row back to front, all the way from {first} to {last}.
    They all went into reverse order, from {first} to {last}. That was me.
    I left the whole row reversed, with the one from {first} in {last}.
    I reversed the entire row, so the one in {first} went to {last}.
    I put the whole row in reverse order, from {first} to {last}.
  fact.shelf.up: |
    I moved every {parcel} up one number, and the one from {last} went round to {first}.
    I shifted each {parcel} to the next number up. That left one over from {last}, so it went in {first}.
    I moved each {parcel} to the next higher number, and the one in {last} to {first}.
    Each {parcel} went to the next higher number, and the one in {last} to {first}.
    I took the {parcel} out of {last}, moved the rest up one number, and put it in {first}.
    Each {parcel} went up one number, and the one in {last} went to {first}.
    Apart from the one in {last}, which went to {first}, I moved every {parcel} up one number.
    I took the {parcel} in {last} to {first}, and moved all the others up one number.
  fact.shelf.down: |
    Every {parcel} came down one number when I tidied, and the one from {first} went round to {last}.
    I slid each {parcel} to the next number down. That left one over from {first}, so it went in {last}.
    I moved each {parcel} to the next lower number, and the one in {first} to {last}.
    They all went to the next lower number, and the {parcel} in {first} to {last}.
    I lifted the {parcel} out of {first}, moved the rest down one number, and put it in {last}.
    I moved each {parcel} down one number, and the one in {first} went to {last}.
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
    Each suspect makes two guesses at how it was done, and you hear one each. Your partner can look up what yours point to.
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
    The detective's hunches
    More hunches
  rules.motives: |
    Each suspect has a different motive. They are listed where you make your accusation.
  rules.no-motive: |
    You need only say who did it. The detective will say why.
  rules.notes: |
    Each suspect has sent the detective one unsigned note, which gives away their motive. Find out who wrote which.
  rules.rumours: |
    No two suspects share a motive. The motives are listed where you make your accusation.
    Where one statement passes on two rumours, it says that just one of them is true.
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
    Which suspect do you accuse?
    Who is the culprit?
    Who is guilty?
    Whose name do you give?
    Who was it?
    Which suspect did it?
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
    I attended the whole of {obstacle}.
    I was at {obstacle} for as long as it went on.
    All the way through {obstacle}, I was right there.
    My alibi is {obstacle}, every minute of it.
  fact.check.times: |
    {Obstacle} began just before {x} and ended just after {y}.
    {Obstacle} covered {x} and {y}, and no other quarter hour.
    {Obstacle} ran from just before {x} to just after {y}.
    We timed {obstacle}. It was under way at {x} and at {y}, and at no other quarter hour.
    {Obstacle} was under way at {x} and {y}, but at no other quarter hour.
    The only quarter hours that fell during {obstacle} were {x} and {y}.
    {Obstacle} was going on at {x} and {y}, and at none of the other quarter hours.
    Shortly before {x}, {obstacle} began. Shortly after {y}, it was over.
    {Obstacle} was in progress at {x} and {y} only.
    Just two quarter hours fell during {obstacle}: {x} and {y}.
    {Obstacle} was going on at {x} and {y}, and at no quarter hour before or after.
    At {x} and at {y}, {obstacle} was in progress. At the other quarter hours, it was not.
    {X} and {y} fell during {obstacle}. Apart from those, no quarter hour did.
    {Obstacle}? That was going on at {x} and {y}, and at no other quarter hour.
    Starting just before {x}, {obstacle} went on until just after {y}.
    Both {x} and {y} fall within {obstacle}. No other quarter hour does.
  fact.excuse.plan: |
    I cannot set foot in a room with {obstacle} in it.
    Nothing would get me into a room that has {obstacle}.
    I have never been in any room with {obstacle}.
    I have never once gone into a room that has {obstacle}.
    If a room has {obstacle}, I stay outside.
    I do not enter rooms with {obstacle}.
    I always keep out of a room with {obstacle}.
    I stay out of any room with {obstacle}.
    Go into a room with {obstacle}? I never do.
    I have never entered a room with {obstacle}.
    You will never find me in a room with {obstacle}.
    I steer clear of every room with {obstacle}.
    I never enter a room with {obstacle} in it.
    When a room has {obstacle}, I do not go in.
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
    Just two rooms contain {obstacle}: {x} and {y}.
  fact.excuse.liar: |
    I would never pay a member of {obstacle}.
    I never pay anybody from {obstacle}.
    I have never paid anyone who belongs to {obstacle}.
    I could never bring myself to pay somebody from {obstacle}.
    No member of {obstacle} has ever had anything from me.
    I do not pay people from {obstacle}.
    Members of {obstacle} get nothing from me, ever.
    If somebody belongs to {obstacle}, I will not pay them.
    Pay somebody from {obstacle}? I never would.
    I have never paid a single member of {obstacle}.
    My money never goes to anybody in {obstacle}.
    I never pay a member of {obstacle}.
    I will never pay anybody who is in {obstacle}.
    I make no payment of any kind to a member of {obstacle}.
    Not once have I paid anybody from {obstacle}.
    I refuse to hand money to anybody in {obstacle}.
    On principle, I never pay members of {obstacle}.
    I never give money to a member of {obstacle}.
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
    We checked which witnesses belong to {obstacle}. Only {x} and {y} do.
    {Obstacle} has {x} and {y} as members, but no other witness.
  fact.excuse.lineup: |
    I cannot wear anything with {obstacle}.
    I could not get into anything that has {obstacle}, not for a minute.
    I never put on anything with {obstacle}.
    You will never catch me wearing a thing with {obstacle}.
    If a garment has {obstacle}, I cannot put it on.
    I do not wear things with {obstacle}, ever.
    Nothing that I wear ever has {obstacle}.
    I have never put on anything with {obstacle}.
    Wear something with {obstacle}? I never do.
    I have never worn clothes with {obstacle}.
    I refuse to wear anything that has {obstacle}.
    I will not put on anything that has {obstacle}.
    I would not wear something with {obstacle} even for a moment.
    Never in my life have I worn anything with {obstacle}.
    I make it a rule never to wear anything with {obstacle}.
    Whatever the occasion, I wear nothing with {obstacle}.
    I could never wear anything with {obstacle}.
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
    We found {obstacle} on just two of them: {x} and {y}.
    You will find {obstacle} on {x} and on {y}, but not on any other.
  fact.excuse.trail: |
    I cannot touch anything with {obstacle} on it.
    I cannot pick up anything with a trace of {obstacle} on it.
    I do not handle anything that has {obstacle} on it.
    If a thing has {obstacle} on it, I leave it where it is.
    I cannot lay a finger on anything with {obstacle} on it.
    I never go near anything with {obstacle} on it.
    I touch nothing that has {obstacle} on it, and I never have.
    I could never pick up a thing with {obstacle} on it.
    Touch something with {obstacle} on it? I never do.
    I have never touched anything with {obstacle} on it.
    I refuse to handle a thing with {obstacle} on it.
    I will not touch anything with {obstacle} on it.
    You could not get me to hold something with {obstacle} on it.
    I never pick up a thing with {obstacle} on it.
    I make it a rule never to touch things with {obstacle} on them.
    Whatever it is, if there is {obstacle} on it, I keep my hands off.
    I cannot handle anything with {obstacle} on it.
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
    {X} and {y} have {obstacle} on them. There is none on anything else.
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
    I think that it was done during {obstacle}.
    I have a feeling that {obstacle} was going on at the time.
    I expect that the culprit struck during {obstacle}.
    I would say that it was during {obstacle}.
    My bet is that the culprit acted during {obstacle}.
    Was it during {obstacle}? I think so.
    I imagine the deed was done at some point during {obstacle}.
    I believe that {obstacle} was under way when it was done.
    My theory is that it happened during {obstacle}.
    The culprit probably struck during {obstacle}.
  fact.guess.plan: |
    I expect that the culprit hid in a room with {obstacle}.
    I think that the hiding place has {obstacle} in it.
    I should think that the culprit hid in one of the rooms with {obstacle}.
    I imagine that the culprit hid in a room that has {obstacle}.
    At a guess, you will find {obstacle} in the hiding place.
    Most likely the culprit hid in a room with {obstacle}.
    I would bet on a room with {obstacle} for the hiding place.
    The culprit probably hid in a room with {obstacle}.
    Where did the culprit hide? In a room with {obstacle}, I suppose.
    Whichever room the culprit hid in, I suspect that it has {obstacle}.
    A room with {obstacle}: that is my guess at the hiding place.
    My theory is that the hiding place has {obstacle}.
    Does the hiding place have {obstacle}? I believe that it does.
  fact.guess.liar: |
    My guess is that the bribe went to somebody in {obstacle}.
    I reckon that the bribed witness is a member of {obstacle}.
    The liar belongs to {obstacle}, I expect.
    I think that a member of {obstacle} took the bribe.
    The bribe probably went to a member of {obstacle}.
    My theory is that the bribed witness is in {obstacle}.
    I would guess that the culprit paid a member of {obstacle}.
    I suspect that the liar is a member of {obstacle}.
    Who took the bribe? A member of {obstacle}, at a guess.
    I believe that the liar belongs to {obstacle}.
    My suspicion is that one of the members of {obstacle} was bribed.
    Most likely the bribed witness is a member of {obstacle}.
    I imagine that somebody from {obstacle} was paid to lie.
  fact.guess.lineup: |
    I imagine that the disguise had {obstacle}.
    Presumably the culprit chose a disguise with {obstacle}.
    I think that the culprit wore something with {obstacle}.
    The culprit probably wore something with {obstacle}.
    When you find the disguise, I believe that it will have {obstacle}.
    My guess is a disguise with {obstacle}.
    The chances are that the disguise had {obstacle}.
    If you ask me, the culprit put on something with {obstacle}.
    Did the disguise have {obstacle}? I suspect that it did.
    Whatever the culprit wore, I would bet that it had {obstacle}.
    I expect that the culprit wore a disguise with {obstacle}.
    My feeling is that the disguise had {obstacle}.
    My theory is that the disguise came with {obstacle}.
  fact.guess.trail: |
    Whatever was used, I expect that there is {obstacle} on it.
    I expect that you will find {obstacle} on the thing that was used.
    It was done with something that has {obstacle} on it, I should say.
    My guess is that there is {obstacle} on what was used.
    The culprit probably used something with traces of {obstacle}.
    I think that there is {obstacle} on the thing that was used.
    The thing that the culprit used has {obstacle} on it, I suspect.
    Most likely there is {obstacle} on what the culprit used.
    What did the culprit use? Something with {obstacle} on it, at a guess.
    My theory is that there is {obstacle} on what was used.
    I suppose that the culprit used one of the things with {obstacle} on them.
    Is there {obstacle} on what the culprit used? I believe so.
    I imagine that the culprit used something with {obstacle} on it.
  fact.hunch.times: |
    Nobody driven by {motive} would have struck during {obstacle}.
    If it was done during {obstacle}, the motive was not {motive}.
    Somebody whose motive is {motive} would never strike during {obstacle}.
    People who act because of {motive} never do it during {obstacle}.
    When the motive is {motive}, the culprit never acts during {obstacle}.
    A deed done during {obstacle} was not done because of {motive}.
    The motive cannot be {motive} if it happened during {obstacle}.
    A culprit moved by {motive} would never strike during {obstacle}.
    Was the reason {motive}? Then it was not done during {obstacle}.
    Anybody who struck during {obstacle} had some motive other than {motive}.
  fact.hunch.plan: |
    Somebody whose motive is {motive} would never hide in a room with {obstacle}.
    If the hiding place has {obstacle}, the motive was not {motive}.
    Anybody driven by {motive} would have stayed out of a room with {obstacle}.
    Did the culprit hide in a room with {obstacle}? Then the motive was not {motive}.
    A person driven by {motive} would never choose a hiding place with {obstacle}.
    Whoever hid in a room with {obstacle} was not moved by {motive}.
    People moved by {motive} never hide in rooms with {obstacle}.
    Suppose that the motive was {motive}. Then the hiding place does not have {obstacle}.
    Where the reason is {motive}, the culprit never hides in a room with {obstacle}.
    Nobody whose motive is {motive} would hide in a room with {obstacle}.
  fact.hunch.liar: |
    No culprit driven by {motive} would bribe a member of {obstacle}.
    If the liar belongs to {obstacle}, the motive was not {motive}.
    You would never bribe anybody from {obstacle} if your motive was {motive}.
    Did the bribe go to a member of {obstacle}? Then the motive was not {motive}.
    Those who are moved by {motive} never bribe a member of {obstacle}.
    Whoever bribed a member of {obstacle} was not moved by {motive}.
    A bribe to a member of {obstacle} would mean that the motive was not {motive}.
    If the reason was {motive}, the liar is not a member of {obstacle}.
    When the motive is {motive}, the bribe never goes to a member of {obstacle}.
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
    People driven by {motive} never wear anything with {obstacle}.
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
    {who} guessed that it happened during {obstacle}, and was wrong. It happened at {answer}, outside that time.
  missed.plan: |
    {who} expected {obstacle} in the hiding place, but the culprit hid in {answer}, which has no such thing.
    The hiding place was {answer}, which does not have {obstacle}, so {who} guessed wrong.
    {who} guessed that the culprit hid in a room with {obstacle}, but the culprit hid in {answer}, where there is no such thing.
    The culprit hid in {answer}, and knows that it does not have {obstacle}. {who} guessed wrong about that, and so is cleared.
  missed.liar: |
    {who} thought that the bribe went to somebody in {obstacle}, but it went to {answer}, who is not a member.
    The bribed witness, {answer}, does not belong to {obstacle}, so {who}'s guess was mistaken.
    {who} took the liar for a member of {obstacle}. The liar is {answer}, who does not belong to it.
    {who} guessed that the liar is in {obstacle}, but the liar is {answer}, who is not.
  missed.lineup: |
    {who}'s guess was a disguise with {obstacle}, but the culprit wore {answer}, which has no such thing.
    {who} expected the disguise to have {obstacle}, but the disguise was {answer}, which does not.
    {who} imagined the culprit in something with {obstacle}. The culprit wore {answer}, which has nothing of the kind.
    The culprit wore {answer}, and knows that it does not have {obstacle}. That clears {who}, who guessed that it did.
  missed.trail: |
    {who} predicted {obstacle} on the thing that was used, but that was {answer}, which has none.
    The culprit used {answer}, which has no {obstacle} on it, though {who} expected some.
    {who} supposed that the culprit used something with {obstacle} on it. It was {answer}, which has none.
    Whoever used {answer} knows that there is no {obstacle} on it, and {who} guessed that there would be.
  cleared.times: |
    It was done at {answer}, when {who} was busy with {obstacle}.
    {who} never left {obstacle}, which was going on when the culprit struck at {answer}.
    The culprit struck at {answer}, and {who} has an alibi for that time: {obstacle}.
    At {answer} the culprit was on {passage}, and {who} was at {obstacle}.
    When the deed was done, at {answer}, {who} was still at {obstacle}.
    {who} sat through all of {obstacle}, and so was not free at {answer}, when it was done.
  cleared.plan: |
    {who} never enters a room with {obstacle}, and the culprit hid in one: {answer}.
    The hiding place was {answer}, which has {obstacle}, and {who} never goes into such a room.
    {who} avoids any room with {obstacle}, and so cannot have hidden in {answer}, as the culprit did.
    We found {obstacle} in {answer}, where the culprit hid. That clears {who}, who stays out of such rooms.
    The culprit hid in {answer}, which has {obstacle}, and {who} would never set foot in such a room.
    The culprit hid in {answer}, a room with {obstacle}, and {who} never enters those.
    {who} stays out of rooms with {obstacle}, and the hiding place, {answer}, is one of them.
  cleared.liar: |
    {who} never pays a member of {obstacle}, and the bribe went to one: {answer}.
    {answer}, who took the bribe, belongs to {obstacle}, and {who} pays none of its members.
    {who} pays nobody from {obstacle}, and so cannot have bribed {answer}, who is a member.
    The bribe went to {answer}, of {obstacle}, whose members never get any money from {who}.
    The culprit paid a member of {obstacle}, namely {answer}, and {who} would never pay one.
    Whoever bribed {answer} was paying a member of {obstacle}, and {who} never pays its members.
    Members of {obstacle} get nothing from {who}, and the bribed witness, {answer}, is one of them.
  cleared.lineup: |
    {who} never wears anything with {obstacle}, and the culprit's disguise, {answer}, has just that.
    The disguise was {answer}, which has {obstacle}, and {who} wears nothing that does.
    {who} will not put on anything with {obstacle}, and so cannot have worn {answer}, as the culprit did.
    {who} never wears anything with {obstacle}, and that includes the culprit's disguise, {answer}.
    The culprit wore {answer}, which has {obstacle}, and {who} would never put on such a thing.
    Whoever went disguised in {answer} was wearing something with {obstacle}, and {who} never wears such things.
    {who} wears nothing with {obstacle}, and that includes {answer}, which the culprit wore.
  cleared.trail: |
    {who} never touches anything with {obstacle} on it, and there is some on {answer}, which the culprit used.
    There is {obstacle} on {answer}, which the culprit used, and {who} never handles such a thing.
    {who} touches nothing with {obstacle} on it, and that includes {answer}, which was used for the deed.
    The culprit used {answer}, which has {obstacle} on it, and {who} would never touch such a thing.
    Whoever used {answer} was handling something with {obstacle} on it, and {who} never touches such things.
    The deed was done with {answer}, which has traces of {obstacle}. That clears {who}, who never touches such things.
    We found {obstacle} on {answer}, which the culprit used, and {who} touches nothing with that on it.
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
    {who}'s motive is either {x} or {y}.
    {who}'s motive is {x}, or else {y}.
    From what I hear, {who}'s reason is {x} or {y}.
    {who} is driven either by {x} or by {y}.
    {who} has one of two reasons: {x} or {y}.
    What drives {who} is either {x} or {y}.
    {who} is moved by either {x} or {y}.
    If {who}'s reason is not {x}, it is {y}.
    I can narrow {who}'s motive down to {x} or {y}.
    {who} has a motive, and it is either {x} or {y}.
    What drives {who}? Either {x} or {y}.
    I was told {who}'s motive, and it was {x} or else {y}.
    {who}'s motive is one of these two: {x} or {y}.
    I know that {who}'s motive is {x} or {y}.
    As I understand it, {who} is driven by {x} or else by {y}.
    {who}'s motive can be {x} or {y}, and nothing else.
    {X} or {y}: one of those is {who}'s reason.
    {who}'s reason is either {x} or {y}.
  fact.motive.neither: |
    I know {who}, whose motive is neither {x} nor {y}.
    {who}'s reason is not {x}, and it is not {y}.
    I have talked to {who}, whose reason is neither {x} nor {y}.
    {who}'s motive is neither {x} nor {y}.
    {who} is not moved by {x}, or by {y} either.
    Whatever drives {who}, it is not {x} or {y}.
    Is {who}'s motive {x}, or {y}? Neither.
    {who} is driven by neither {x} nor {y}.
    Neither {x} nor {y} is what moves {who}.
    {who} is driven by something other than {x} or {y}.
    I asked about {x} and about {y}, and neither is {who}'s motive.
    {X} is not {who}'s reason. Nor is {y}.
    I know that {who}'s motive is not {x}, and not {y}.
    {who}, driven by {x} or {y}? No, by neither.
    Neither {x} nor {y} is {who}'s motive.
    {who} has a reason, but not {x}, and not {y}.
  fact.motive.one-of: |
    Either {x}'s motive is {motive}, or else {y}'s is.
    I overheard {x} and {y}, and one of them is driven by {motive}.
    {Motive} is either {x}'s reason or {y}'s.
    The one whose reason is {motive} is either {x} or {y}.
    Whose motive is {motive}? Either {x}'s or {y}'s.
    The person whose motive is {motive} is either {x} or {y}.
    Either {x} or {y} is driven by {motive}.
    One of two people is moved by {motive}: {x} or {y}.
    The suspect who is moved by {motive} is {x}, or else {y}.
    {Motive}? That motive belongs to {x} or to {y}.
  fact.motive.none-of: |
    I know both {x} and {y}, and neither is driven by {motive}.
    {x}'s motive is not {motive}, and the same goes for {y}.
    As a motive, {motive} would fit neither {x} nor {y}.
    I am sure that {motive} is not {x}'s reason, and not {y}'s either.
    {Motive} does not move {x}, and does not move {y}.
    Is {motive} the motive of {x} or {y}? No, it is not.
    Whoever is driven by {motive}, it is not {x}, and it is not {y}.
    I have listened to {x} and to {y}, and {motive} is not the motive of either.
    From what I know of {x} and {y}, both have some reason other than {motive}.
  fact.motive.just-one: |
    They say that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those is true.
    It is true that {x}'s motive is {motive}, or that {y}'s is {other}, but not both.
    One rumour is that {x}'s motive is {motive}, and another that {y}'s is {other}. One is right and one is wrong.
    Either {x}'s motive is {motive}, or {y}'s is {other}, but not both.
    Just one of these two rumours is true. The first is that {x}'s motive is {motive}, and the second that {y}'s is {other}.
    The gossip is that {x}'s motive is {motive}, and that {y}'s is {other}. Just one of those is true.
    Of two rumours, exactly one is false: that {x}'s motive is {motive}, and that {y}'s is {other}.
    Some say that {x}'s reason is {motive}, and some that {y}'s is {other}. Exactly one of those is true.
    Perhaps {x} is moved by {motive}. Perhaps {y} is moved by {other}. Exactly one of those is right.
    I heard that {x}'s motive is {motive}, and that {y}'s is {other}. One is true and one is not.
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
    {who}'s note came after {x}'s and before {y}'s, or after {y}'s and before {x}'s.
    Whichever came first, {x}'s note or {y}'s, {who}'s was somewhere in between.
    There were notes from {x} and {y}, in one order or the other, and somewhere between them came {who}'s.
    {who}'s note was somewhere between those from {x} and {y}, which may have come in either order.
    I saw {who}'s note arrive somewhere between {x}'s and {y}'s, whichever came first.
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
  step.note: |
    {who}'s note came {nth}.
  step.note.not: |
    {who}'s note cannot have come {nth}.
  step.note.is: |
    {step} It gives away {motive}.
  answer.who: |
    That leaves **{who}**.
  answer.both: |
    The culprit is **{who}**, and the motive was **{motive}**.
  rest.excuses: |
    {list} have good excuses too.
    The evidence also clears {list}.
    {list} are cleared too.
    {list} are innocent too.
    {list} are in the clear as well.
    The facts clear {list} as well.
    {list} could not have done it either.
    As for {list}, their excuses hold too.
    Their own words rule out {list}, too.
  rest.guesses: |
    {list} guessed wrong too.
    The guesses also clear {list}.
    {list} also made wrong guesses.
    As for {list}, they guessed wrong too.
    {list} each made a wrong guess as well.
    Wrong guesses rule out {list}, too.
    {list} are cleared in the same way.
    {list} each got one wrong too.
    Their own wrong guesses clear {list} as well.
  rest.hunches: |
    The facts rule out {list} too.
    {List} are ruled out in the same way.
    {List} are ruled out as motives, too.
    {List} do not fit either.
    Nor do {list} fit what we found.
    As for {list}, the evidence is against them too.
    The evidence also rules out {list}.
    My other hunches rule out {list}.
    We can rule out {list} as well.
  did.trail: |
    unpacked **{answer}**
    got hold of **{answer}**
    picked up **{answer}**
    took out **{answer}**
    came away with **{answer}**
  did.lineup: |
    put on **{answer}**
    dressed up in **{answer}**
    changed into **{answer}**
  did.times: |
    took {passage} at **{answer}**
    struck at **{answer}**
    made a move at **{answer}**
  did.plan: |
    hid in **{answer}**
    lay low in **{answer}**
    kept out of sight in **{answer}**
  did.liar: |
    paid **{answer}** to lie
    bribed **{answer}**
    paid a bribe to **{answer}**
  did.all: |
    That is the person who {list}.
    Our culprit {list}.
    The culprit {list}.
    This is the suspect who {list}.
