// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * What a device can do beyond release `5b4fef8`. Each end uses only what the other has announced.
 */
export type Ability = "shelf-changes" | "sharing" | "clock" | "media" | "live" | "board" | "unknown";

/**
 * The value of one of a message's variables.
 */
export type Argument = number | string | Message | { 
/**
 * In order.
 */
items: Array<Argument>, 
/**
 * What stands before the last.
 */
conjunction: Conjunction, };

/**
 * A key as it is won.
 */
export type Award = { 
/**
 * Plain text.
 */
name: string, 
/**
 * That of this win, which may not be the pair's best.
 */
grade: Grade, };

/**
 * All that most moves change of a seat's [`crate::Play`].
 */
export type Board = { 
/**
 * The engine's view.
 */
view: JsonValue, 
/**
 * As it read when this was built.
 */
clock: Clock, };

/**
 * One value for each role.
 */
export type ByRole<T> = { 
/**
 * Role A's.
 */
A: T, 
/**
 * Role B's.
 */
B: T, };

/**
 * A game in the library.
 */
export type Card = { 
/**
 * What `start` and `continue` take.
 */
id: string, 
/**
 * The engine that plays it.
 */
engine: string, 
/**
 * The author's word for its kind.
 */
category: string, 
/**
 * Plain text.
 */
title: string, 
/**
 * Plain text.
 */
tagline: string, 
/**
 * For the whole game.
 */
estimatedMinutes: number, 
/**
 * From 1 to 5.
 */
difficulty: number, 
/**
 * How many it takes.
 */
players: Players, 
/**
 * Its colours and fonts.
 */
theme: Theme, 
/**
 * What each role is called, and does.
 */
roles: ByRole<RoleInfo>, 
/**
 * An endless game goes on past it.
 */
stageCount: number, 
/**
 * In the order of its stages.
 */
keys: Array<KeySlot>, 
/**
 * The host's owner imported it.
 */
added: boolean, 
/**
 * Set when `continue` works.
 */
resume: Resume | null, 
/**
 * Only a save is left of it: an endless run, or a game whose file was removed.
 */
resumeOnly: boolean, 
/**
 * What its keys have for `game`, where that is not `id`.
 */
filedAs?: string, 
/**
 * This pair's saves of it on either device, newest first. An older host lists none.
 */
saves?: Array<SaveChoice>, 
/**
 * They were played on apart, so `continue` must name one of them.
 */
mustChoose?: boolean, 
/**
 * It cannot be played at an unlinked table.
 */
needsLink?: boolean, 
/**
 * Both players act at the same moment, so it cannot be played by passing one device.
 */
needsBothScreens?: boolean, 
/**
 * A seat is on a release that cannot draw it.
 */
needsUpdate?: boolean, 
/**
 * It lacks the language that its viewer reads.
 */
isUntranslated?: boolean, 
/**
 * In place of its engine's.
 */
cover?: Media, 
/**
 * Set if it is one. While it is wrapped, the rest of the card gives nothing away.
 */
gift?: GiftCard, };

/**
 * What can lower a grade.
 */
export type Cause = "retry" | "refused-guess" | "hint" | "wrong-answer" | "strike" | "trap" | "peck" | "extra-step" | "extra-coins" | "lost-visitor" | "other";

/**
 * The caller is ready to host too, so the two must settle which does.
 */
export type Claim = { 
/**
 * Whom it wants.
 */
with: PlayerId, 
/**
 * It has reopened the table that the two were last at.
 */
hasTable: boolean, };

/**
 * A reading of the game's clock, from which a screen animates.
 */
export type Clock = { 
/**
 * Time played, with any penalties that the engine adds.
 */
elapsedMs: number, 
/**
 * Null without a countdown.
 */
remainingMs: number | null, 
/**
 * How fast the countdown falls. Elapsed time always passes at 1.
 */
rate: number, 
/**
 * The table clears this outside play.
 */
running: boolean, };

/**
 * What stands before the last item of a list.
 */
export type Conjunction = "and" | "or" | "comma";

/**
 * A partner, for the list at home.
 */
export type Contact = { 
/**
 * Who they are.
 */
player: Player, 
/**
 * How the two last played.
 */
way: Way, };

/**
 * Something that lowered a grade, and how often it happened.
 */
export type Deduction = { 
/**
 * What happened.
 */
cause: Cause, 
/**
 * At least 1.
 */
count: number, };

/**
 * What only the device's owner can ask for.
 */
export type DeviceCommand = { "type": "name", 
/**
 * As typed.
 */
name: string, } | { "type": "settings", 
/**
 * On or off.
 */
sound?: boolean, 
/**
 * From 100 to 200.
 */
textPercent?: number, 
/**
 * Whether play may go over the internet.
 */
internet?: boolean, 
/**
 * The address of a relay to use in place of the usual ones, or nothing to go back to those.
 */
relay?: string, 
/**
 * A tag, such as `es`, for this device's seats and all that it writes.
 */
language?: string, } | { "type": "host" } | { "type": "invite-browser", 
/**
 * This device takes no seat.
 */
both?: boolean, } | { "type": "join", 
/**
 * A link, a short or spoken code, a browser's invitation, or a deal code.
 */
code: string, } | { "type": "admit" } | { "type": "decline" } | { "type": "reconnect", 
/**
 * One of the state's `contacts`. Without it, whoever was at the last table.
 */
player?: PlayerId, } | { "type": "one-device", 
/**
 * Pass and play, unless given.
 */
layout?: Layout, 
/**
 * A partner who is known by this name keeps their keys.
 */
partner?: string, } | { "type": "unlinked", 
/**
 * A name. Without it, whoever this device is waiting for.
 */
partner?: string, } | { "type": "hand-over" } | { "type": "close-table" } | { "type": "recognise", 
/**
 * The earlier one.
 */
player: PlayerId, } | { "type": "forget", 
/**
 * One of the state's `partners`.
 */
player: PlayerId, } | { "type": "add-game", 
/**
 * For the report.
 */
file: string, 
/**
 * The file's bytes.
 */
base64: string, 
/**
 * What `add-media` gave for each file that lies beside a YAML file, by its name.
 */
beside?: { [key in string]: MediaFile }, } | { "type": "export-game", 
/**
 * Its id.
 */
game: string, } | { "type": "add-media", 
/**
 * Its bytes.
 */
base64: string, } | { "type": "fetch-media", 
/**
 * Its id.
 */
media: string, } | { "type": "list-made" } | { "type": "open-draft", 
/**
 * Its id.
 */
game: string, } | { "type": "save-draft", 
/**
 * Its id.
 */
game: string, 
/**
 * For the list.
 */
title: string, 
/**
 * For the list.
 */
engine: string, 
/**
 * As it stands.
 */
source: GameSource, } | { "type": "preview-draft", 
/**
 * Its id.
 */
game: string, 
/**
 * From 1.
 */
stage: number, 
/**
 * Pass and play, unless given.
 */
layout?: Layout, } | { "type": "publish-draft", 
/**
 * Its id.
 */
game: string, } | { "type": "remove-draft", 
/**
 * Its id.
 */
game: string, } | { "type": "give-gift", 
/**
 * Its id.
 */
game: string, } | { "type": "accept-gift", 
/**
 * Its id.
 */
game: string, } | { "type": "remove-game", 
/**
 * Its id.
 */
game: string, } | { "type": "read-journal", 
/**
 * One of the state's `partners`.
 */
player: PlayerId, } | { "type": "recall-key", 
/**
 * The key's.
 */
game: string, 
/**
 * The key's.
 */
stage: string, 
/**
 * The key's, which tells one partner's from another's.
 */
wonAt: number, } | { "type": "export-keys" } | { "type": "import-keys", 
/**
 * What `export-keys` gave.
 */
text: string, 
/**
 * Whether the player has agreed to become the exporter. Unless it is given, they are taken to have if they have
 * nothing here to lose.
 */
confirmed?: boolean, } | { "type": "undo-import" } | { "type": "new-player", 
/**
 * One of the state's `partners`, who then has their keys and saves here. Without it, a stranger.
 */
player?: PlayerId, 
/**
 * A stranger's name. Without it, they are asked.
 */
name?: string, } | { "type": "dismiss" };

/**
 * One problem in a game file.
 */
export type Diagnostic = { 
/**
 * Whether it keeps the file from loading.
 */
severity: Severity, 
/**
 * From 1.
 */
line: number, 
/**
 * From 1, in characters.
 */
column: number, 
/**
 * What is wrong, in English.
 */
message: string, 
/**
 * What the author can do about it, in English.
 */
fix: string, };

/**
 * All that a pair played on one date.
 */
export type Evening = { 
/**
 * As `YYYY-MM-DD`, where its first host was.
 */
date: string, 
/**
 * Null for somebody who played alone.
 */
partner: string | null, 
/**
 * In the order that they were begun, to the hour.
 */
games: Array<GamePlayed>, 
/**
 * The answers that they chose to keep.
 */
kept: Array<KeptPrompt>, };

/**
 * The outcome of `export-keys`.
 */
export type Export = { 
/**
 * A name to offer for the file.
 */
file: string, 
/**
 * What `import-keys` takes.
 */
text: string, };

/**
 * What one command found. It stands in a single state.
 */
export type Finding = { 
/**
 * The command's own.
 */
id: JsonValue, 
/**
 * Its result.
 */
found: Found, };

/**
 * The result of a command that has one.
 */
export type Found = { "media": string } | { "file": MediaFile } | { "source": GameSource } | { "problems": Array<Problem> } | { "made": Array<Made> } | { "journal": Array<Evening> } | { "memory": { 
/**
 * That on which it was first won.
 */
evening: Evening, 
/**
 * The Markdown that its stage ended with, if it had any.
 */
ending: string | null, } } | { "bundle": { 
/**
 * A name to offer for the file. A gift's does not give its title away.
 */
name: string, 
/**
 * Its bytes.
 */
base64: string, } };

/**
 * One game of an evening.
 */
export type GamePlayed = { 
/**
 * What its history is filed under.
 */
game: string, 
/**
 * Plain text.
 */
title: string, 
/**
 * Empty if only an older release has hosted it.
 */
engine: string, 
/**
 * Its stages that were won that evening, from 1.
 */
stagesWon: Array<number>, 
/**
 * Its last stage is among them.
 */
isFinished: boolean, 
/**
 * Those that were first won that evening.
 */
keys: Array<Key>, };

/**
 * A game's YAML, and the stored file for each path in it.
 */
export type GameSource = { 
/**
 * The YAML.
 */
text: string, 
/**
 * What `add-media` gave for each.
 */
files: { [key in string]: MediaFile }, 
/**
 * The YAML of each, by its language.
 */
translations?: { [key in string]: string }, };

/**
 * A gift's tag.
 */
export type GiftCard = { 
/**
 * The giver's name.
 */
from: string, 
/**
 * Whoever sees this card gave it.
 */
isByViewer: boolean, 
/**
 * It cannot be started until `unwrap`.
 */
isWrapped: boolean, 
/**
 * The first day for that, as `YYYY-MM-DD`.
 */
opensOn: string | null, 
/**
 * How many more keys the pair must win first.
 */
keysToGo: number, 
/**
 * Once it has been won.
 */
letter: Letter | null, };

/**
 * What a device tells its partner of a gift. It gives nothing of the game away.
 */
export type GiftNote = { 
/**
 * Its id.
 */
game: string, 
/**
 * The name on its tag.
 */
from: string, 
/**
 * The id under which its YAML and its list of files can be fetched.
 */
source: string, 
/**
 * The sender made it.
 */
isMine: boolean, 
/**
 * On the sender's device.
 */
isUnwrapped: boolean, };

/**
 * A gift that this device does not have yet.
 */
export type GiftOffer = { 
/**
 * What `accept-gift` takes.
 */
game: string, 
/**
 * The name on its tag.
 */
from: string, 
/**
 * How much of it has arrived, once it has been accepted.
 */
percent: number | null, };

/**
 * How cleanly a key was won. Gold is the greatest.
 */
export type Grade = "bronze" | "silver" | "gold";

/**
 * Its fields stand beside the hello's own.
 */
export type Greeting = { abilities: Array<Ability>, 
/**
 * Where the caller listens when it hosts, as a join code with no secret.
 */
code?: string, 
/**
 * That of its history with the partner whom it expects.
 */
digest?: string, meeting?: Claim, 
/**
 * Names the last games that the caller played with no link.
 */
deals?: Array<number>, };

/**
 * A seat's first message.
 */
export type Hello = { 
/**
 * The caller's [`PROTOCOL`].
 */
protocol: number, 
/**
 * Random for each run of the guest. Its commands are numbered within it.
 */
epoch: number, 
/**
 * Why it should be let in.
 */
pass: Pass, 
/**
 * Null from a browser, whose player the host keeps.
 */
player: Player | null, };

/**
 * One door of the house.
 */
export type HouseDoor = { 
/**
 * The id of its chapter, and of its card while that is unfinished.
 */
game: string, 
/**
 * How many keys open it.
 */
keysNeeded: number, 
/**
 * That of the key behind it, once the pair have won that.
 */
grade: Grade | null, };

/**
 * The outcome of `add-game`.
 */
export type Import = { 
/**
 * Its name.
 */
file: string, 
/**
 * The game's id, if it was added.
 */
game: string | null, 
/**
 * Its errors and warnings.
 */
diagnostics: Array<Diagnostic>, };

/**
 * How a device stands with the relays.
 */
export type InternetStatus = "unavailable" | "off" | "idle" | "connecting" | "ready" | "unreachable";

/**
 * A seat offered to a browser.
 */
export type Invitation = { 
/**
 * The same invitation at each of the host's addresses, best first.
 */
urls: Array<string>, 
/**
 * The name of whoever took it, unless they have left or have yet to come back to a reopened table.
 */
player: string | null, 
/**
 * The name of whoever it is kept for, while they are away.
 */
awaited: string | null, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * What one player said.
 */
export type KeptAnswer = { 
/**
 * What they were called then.
 */
name: string, 
/**
 * Plain text.
 */
text: string, };

/**
 * A question, and what each player said.
 */
export type KeptPrompt = { 
/**
 * Plain text.
 */
prompt: string, 
/**
 * Role A's first.
 */
answers: Array<KeptAnswer>, };

/**
 * A key on the keyring.
 */
export type Key = { 
/**
 * The id that its game's history is filed under.
 */
game: string, 
/**
 * It outlasts the game's file.
 */
gameTitle: string, 
/**
 * The id of the stage that awarded it.
 */
stage: string, 
/**
 * Plain text.
 */
name: string, 
/**
 * The pair's best.
 */
grade: Grade, 
/**
 * Unix seconds.
 */
wonAt: number, 
/**
 * Null for a key won alone.
 */
partner: string | null, 
/**
 * Set if `name` is a translation. The key is drawn from this, so that it has one shape on both screens.
 */
originalName?: string, };

/**
 * A key that a game has to give, with the best grade so far.
 */
export type KeySlot = { 
/**
 * The id of the stage that awards it.
 */
stage: string, 
/**
 * Plain text.
 */
name: string, 
/**
 * Null until it is won.
 */
grade: Grade | null, 
/**
 * See [`Key::original_name`].
 */
originalName?: string, };

/**
 * Somebody who asks to be let in.
 */
export type Knock = { 
/**
 * As they gave it.
 */
name: string, 
/**
 * Their screen shows the same four, unless somebody sits between the devices.
 */
digits: string, };

/**
 * The table that `reconnect` returns to.
 */
export type LastTable = { 
/**
 * Who else was at it.
 */
partner: string, 
/**
 * It was on this device.
 */
hosting: boolean, 
/**
 * The title of the game that was on it.
 */
game: string | null, 
/**
 * It had no link.
 */
unlinked?: boolean, };

/**
 * How two players share one screen.
 */
export type Layout = "pass-and-play" | "side-by-side";

/**
 * What lies behind a gift's last lock.
 */
export type Letter = { 
/**
 * The giver's name.
 */
from: string, 
/**
 * Plain text, with its line breaks.
 */
text: string, 
/**
 * Its photo and its voice note.
 */
attached: Array<Media>, };

/**
 * How this device stands with its partner.
 */
export type Link = { 
/**
 * Whether the two are together.
 */
status: LinkStatus, 
/**
 * Which seats this screen has.
 */
seating: Seating, 
/**
 * Which way the game goes, while the partner is on another device and there.
 */
route: LinkRoute | null, 
/**
 * How this device stands with the relays.
 */
internet: InternetStatus, 
/**
 * Their name.
 */
partner: string | null, 
/**
 * Their id.
 */
partnerId: PlayerId | null, 
/**
 * What is wrong and what to do. Unless the status is `failed`, the app is still trying.
 */
problem: string | null, 
/**
 * The same for programs, in kebab case.
 */
problemKind: string | null, 
/**
 * The same as data, for the screen to word. Absent if it came from an older host.
 */
problemText?: Message, 
/**
 * For the QR code.
 */
code: string | null, 
/**
 * For typing, on the same network. Null without an IPv4 address there.
 */
shortCode: string | null, 
/**
 * For saying, from anywhere. It is there while a relay is and a seat is free, and changes every ten minutes.
 */
spokenCode: string | null, 
/**
 * Those of the first invitation that is not taken, or else of the first, best first.
 */
browserUrls: Array<string>, 
/**
 * One for each seat that is offered to a browser.
 */
invitations: Array<Invitation>, 
/**
 * On the host: somebody has typed the short code.
 */
knock: Knock | null, 
/**
 * On that guest: the digits that the host should be seeing.
 */
digits: string | null, };

/**
 * Which way frames go, shortest first.
 */
export type LinkRoute = "local" | "direct" | "relay";

/**
 * Whether the two players are together.
 */
export type LinkStatus = "idle" | "waiting" | "connecting" | "connected" | "reconnecting" | "failed";

/**
 * A part of the state that grows with the years, and seldom changes.
 */
export type List = "keys" | "library" | "partners" | "contacts";

/**
 * A draft or an added game, as its maker sees it.
 */
export type Made = { 
/**
 * Its id.
 */
game: string, 
/**
 * With no names filled in.
 */
title: string, 
/**
 * The engine that plays it.
 */
engine: string, 
/**
 * It has changes that are not in the library.
 */
isDraft: boolean, 
/**
 * Some version of it is in the library, or wrapped and waiting.
 */
isAdded: boolean, 
/**
 * Whether `open-draft` and `export-game` can find its file.
 */
hasSource: boolean, 
/**
 * Set for a gift that was made here: those who have been given it.
 */
givenTo: Array<Player> | null, };

/**
 * A photo or recording in a game or a view. A seat may fetch just those that it is being shown.
 */
export type Media = { 
/**
 * A [`MediaFile::id`].
 */
media: string, 
/**
 * Such as `image/jpeg` or `audio/mp4`.
 */
mime: string, 
/**
 * In pixels. 0 for a recording.
 */
width: number, 
/**
 * In pixels. 0 for a recording.
 */
height: number, 
/**
 * Plain text, for a player who cannot see or hear it.
 */
description: string, };

/**
 * A photo or recording that is ready to store and send.
 */
export type MediaFile = { 
/**
 * The start of its SHA-256 hash, in hex.
 */
id: string, 
/**
 * Such as `image/jpeg` or `audio/mp4`.
 */
mime: string, 
/**
 * Its size.
 */
bytes: number, 
/**
 * In pixels. 0 for a recording.
 */
width: number, 
/**
 * In pixels. 0 for a recording.
 */
height: number, 
/**
 * A photo's brightness in 16 by 16 cells, row by row, in hex. A recipe tells look-alikes apart by it.
 */
sketch: string, };

/**
 * The id of a Fluent message, and the values of its variables. It displays in the current [`Locale`](crate::Locale).
 */
export type Message = { 
/**
 * Saves and other devices hold it, so it keeps its meaning and its variables in later releases.
 */
id: string, 
/**
 * By the name of the variable.
 */
args?: { [key in string]: Argument }, };

/**
 * Something about the saves that the player should know: `unsaved` while writes fail, `damaged` or `too-large`.
 */
export type Notice = { 
/**
 * For programs.
 */
kind: string, 
/**
 * In the device's language.
 */
message: string, 
/**
 * For the screen to word.
 */
text: Message, };

/**
 * Why a caller should be given a seat.
 */
export type Pass = { "type": "token", 
/**
 * The end of the invitation's address.
 */
token: string, 
/**
 * A random id that the browser keeps.
 */
browser?: string, } | { "type": "secret", 
/**
 * In hex.
 */
secret: string, } | { "type": "knock" } | { "type": "return" };

/**
 * Why a game is paused.
 */
export type PauseCause = "asked" | "away" | "handover" | "resumed";

/**
 * Where a game stands.
 */
export type Phase = "briefing" | "playing" | "paused" | "debrief" | "won" | "lost";

/**
 * The game on the table, from one seat.
 */
export type Play = { 
/**
 * Its id.
 */
game: string, 
/**
 * The engine whose board draws `view`.
 */
engine: string, 
/**
 * With names filled in, like all the text here.
 */
title: string, 
/**
 * Its colours and fonts.
 */
theme: Theme, 
/**
 * What each role is called, and does.
 */
roles: ByRole<RoleInfo>, 
/**
 * Markdown, in the briefing only.
 */
intro: string, 
/**
 * This seat's.
 */
role: Role, 
/**
 * Who plays each role.
 */
names: ByRole<string>, 
/**
 * Which screen to show.
 */
phase: Phase, 
/**
 * Why it is paused, if it is.
 */
pause: PauseCause | null, 
/**
 * From 1.
 */
stage: number, 
/**
 * Null in an endless game.
 */
stageCount: number | null, 
/**
 * The stage in hand, which in a debrief is the one just won.
 */
stageInfo: StageInfo, 
/**
 * In a debrief only.
 */
nextStage: StageInfo | null, 
/**
 * Goes up with each deal at this table.
 */
attempt: number, 
/**
 * Names the deal. Unlike `attempt` it is random, so a host that lost its last moments cannot reuse it.
 */
deal: number, 
/**
 * What `deal` was when this puzzle was dealt. It outlasts a save, so notes on the puzzle can be filed under it.
 * Null from an older host.
 */
puzzle: number | null, 
/**
 * Who has turned their key.
 */
ready: ByRole<boolean>, 
/**
 * As it read when this was built.
 */
clock: Clock, 
/**
 * The engine's view. Empty in a briefing or a pause.
 */
view: JsonValue, 
/**
 * This seat's own notes.
 */
scratch: { [key in string]: JsonValue }, 
/**
 * The key just won.
 */
award: Award | null, 
/**
 * All that kept that key from gold.
 */
deductions: Array<Deduction>, 
/**
 * In an endless game only.
 */
streak: Streak | null, 
/**
 * No keys are awarded.
 */
practice: boolean, 
/**
 * Leaving ends it, with nothing to continue.
 */
disposable: boolean, 
/**
 * One player holds both roles.
 */
solo: boolean, 
/**
 * Whether `swap` would be accepted.
 */
canSwap: boolean, 
/**
 * The other seat, or the way to it, is out of reach.
 */
partnerAway: boolean, 
/**
 * With no link: what the partner gives to `join`. After a stage has ended, it is for the deal that comes next.
 */
dealCode?: string, 
/**
 * Set when there is no link.
 */
unlinked?: UnlinkedPlay, 
/**
 * The game's own, in the briefing only.
 */
cover?: Media, 
/**
 * A gift's, once the game is won.
 */
letter?: Letter, 
/**
 * In the briefing, the roles whose players read a language that the game lacks.
 */
untranslatedFor?: Array<Role>, };

/**
 * Somebody who plays, on whatever device.
 */
export type Player = { 
/**
 * Keys and saves are filed under it.
 */
id: PlayerId, 
/**
 * Empty until they have given one.
 */
name: string, };

/**
 * A player's lasting, random identity.
 */
export type PlayerId = string;

/**
 * How many can play.
 */
export type Players = { 
/**
 * 1 if one player may take both roles, else 2.
 */
min: number, 
/**
 * A table seats two.
 */
max: number, };

/**
 * A diagnostic, and the field that it is about.
 */
export type Problem = { 
/**
 * The keys and list positions that lead to the field, which may be missing from the file.
 */
path: Array<string>, 
/**
 * What to tell a maker, where the diagnostic speaks of YAML.
 */
text: Message | null, 
/**
 * Whether it keeps the file from loading.
 */
severity: Severity, 
/**
 * From 1.
 */
line: number, 
/**
 * From 1, in characters.
 */
column: number, 
/**
 * What is wrong, in English.
 */
message: string, 
/**
 * What the author can do about it, in English.
 */
fix: string, };

/**
 * Why a command changed nothing.
 */
export type Refusal = { 
/**
 * For programs, in kebab case.
 */
reason: string, 
/**
 * In words, for `pipe` and for a device that cannot word `text`.
 */
message: string, 
/**
 * What to tell the player. Absent from an older host, and where the words are an author's own.
 */
text?: Message, };

/**
 * Where `continue` leads.
 */
export type Resume = { 
/**
 * From 1.
 */
stage: number, 
/**
 * The viewer's. Null when going on from a key that an older release awarded.
 */
role: Role | null, };

/**
 * One half of a game.
 */
export type Role = "A" | "B";

/**
 * How a role is introduced.
 */
export type RoleInfo = { 
/**
 * What this player is called in the game, such as `Technician`.
 */
name: string, 
/**
 * A sentence or two on what they see and do.
 */
blurb: string, };

/**
 * One save, as the players would tell it from another.
 */
export type SaveChoice = { 
/**
 * What `continue` and `discard` take.
 */
id: string, 
/**
 * From 1.
 */
stage: number, 
/**
 * The viewer's.
 */
role: Role, 
/**
 * Unix seconds, by the clock of the device that hosted it. Nothing is decided by it.
 */
playedAt: number, 
/**
 * The name of the player whose device has it. Null for a host with no seat.
 */
holder: string | null, 
/**
 * It is the one that `continue` opens, given the game's id.
 */
isNext: boolean, };

/**
 * What a player can ask of the table. Nothing here reaches the host's files, settings or other partners.
 */
export type SeatCommand = { "type": "start", 
/**
 * A [`Card::id`].
 */
game: string, 
/**
 * A, unless given.
 */
role?: Role, 
/**
 * Random, unless given.
 */
seed?: number, 
/**
 * The stage to preview.
 */
stage?: number, } | { "type": "generate", 
/**
 * The engine's name.
 */
engine: string, 
/**
 * As that engine defines them.
 */
options: JsonValue, 
/**
 * The sender's. A, unless given.
 */
role?: Role, 
/**
 * Random, unless given.
 */
seed?: number, } | { "type": "continue", 
/**
 * A [`Card::id`], or the id of one of its saves.
 */
game: string, 
/**
 * The sender's. It is refused if the roles are not these and cannot be swapped now.
 */
role?: Role, } | { "type": "ready" } | { "type": "act", 
/**
 * As the engine defines it.
 */
action: JsonValue, } | { "type": "pause" } | { "type": "swap" } | { "type": "scratch", 
/**
 * Its name in [`crate::Play::scratch`].
 */
key: string, 
/**
 * Anything.
 */
value: JsonValue, } | { "type": "leave" } | { "type": "discard", 
/**
 * The id of one of a [`Card::saves`].
 */
save: string, } | { "type": "outcome", 
/**
 * Their [`crate::UnlinkedPlay::word`].
 */
word: string, } | { "type": "give-up" } | { "type": "unwrap", 
/**
 * A [`Card::id`].
 */
game: string, } | { "type": "tonight", 
/**
 * The sender's. A, unless given.
 */
role?: Role, } | { "type": "open-door", 
/**
 * From 1.
 */
door: number, 
/**
 * The sender's. A, unless given.
 */
role?: Role, };

/**
 * The table from one seat.
 */
export type SeatView = { 
/**
 * Whoever has this seat.
 */
me: Player, 
/**
 * Null while the other seat is free.
 */
partner: Player | null, 
/**
 * The other seat's player is disconnected or silent.
 */
partnerAway: boolean, 
/**
 * They are away because they chose to leave.
 */
partnerLeft?: boolean, 
/**
 * Null in the library.
 */
play: Play | null, 
/**
 * A won game that the partner has left, once this seat has made a move in its ending.
 */
ending?: Play, 
/**
 * In the library of two players with a link or one device. An older host has none.
 */
specials?: Specials, };

/**
 * Which seats this screen has.
 */
export type Seating = "none" | "host" | "guest" | "browser" | "pass-and-play" | "side-by-side" | "solo" | "serving" | "unlinked";

/**
 * What the player has chosen on this device.
 */
export type Settings = { 
/**
 * Whether the app makes any.
 */
sound: boolean, 
/**
 * From 100 to 200.
 */
textPercent: number, 
/**
 * Whether play may go over the internet. Null until the player has said.
 */
internet: boolean | null, 
/**
 * A tag, such as `es`. Until there is one, the device writes English and a screen follows its system.
 */
language?: string, };

/**
 * A file with an error does not load. One with only warnings does.
 */
export type Severity = "error" | "warning";

/**
 * What a pair can play beside the library.
 */
export type Specials = { 
/**
 * The host's, as `YYYY-MM-DD`.
 */
date: string, 
/**
 * That of the game which `tonight` begins, and of its card while it is unfinished.
 */
tonight: string, 
/**
 * The engine that plays it.
 */
engine: string, 
/**
 * The dates whose game the pair have won, the latest first.
 */
daysWon: Array<string>, 
/**
 * Those whose game they began, and did not win.
 */
daysTried: Array<string>, 
/**
 * How many the pair have won together.
 */
keys: number, 
/**
 * In the order of their story.
 */
doors: Array<HouseDoor>, };

/**
 * What both seats are told about a stage.
 */
export type StageInfo = { 
/**
 * Plain text.
 */
title: string, 
/**
 * `title` as data. Absent from an older host, and where the words are an author's.
 */
titleText?: Message, 
/**
 * Markdown.
 */
brief: string, 
/**
 * `brief` as data. Absent from an older host, and where the words are an author's.
 */
briefText?: Message, 
/**
 * Null if it awards no key.
 */
keyName: string | null, 
/**
 * See [`Key::original_name`].
 */
originalKeyName?: string, };

/**
 * The screen on which a command was made.
 */
export type Stamp = { 
/**
 * Its [`crate::Play::deal`].
 */
deal: number, 
/**
 * Its phase.
 */
phase: Phase, };

/**
 * Everything that a screen shows.
 */
export type State = { 
/**
 * This device's player.
 */
me: Player, 
/**
 * This device's.
 */
settings: Settings, 
/**
 * The relay that the player has named in place of the usual ones.
 */
relay: string | null, 
/**
 * The table, and the way to it.
 */
link: Link, 
/**
 * Null outside a game.
 */
play: Play | null, 
/**
 * The other seat's, side by side only.
 */
secondPlay: Play | null, 
/**
 * A won game that the partner has left, once this seat has made a move in its ending.
 */
ending?: Play, 
/**
 * Tonight's game and the house, in the library of a table for two.
 */
specials?: Specials, 
/**
 * Every key on this device.
 */
keys: Array<Key>, 
/**
 * The host's games while at a table, and otherwise this device's. Empty during play, to keep a move cheap.
 */
library: Array<Card>, 
/**
 * Everyone who has played on or with this device.
 */
partners: Array<Player>, 
/**
 * The owner's own partners, the latest first, and how `reconnect` meets each.
 */
contacts: Array<Contact>, 
/**
 * Where `reconnect` leads.
 */
lastTable: LastTable | null, 
/**
 * Trouble with the saves.
 */
notices: Array<Notice>, 
/**
 * The last game file's report, until it is dismissed.
 */
import: Import | null, 
/**
 * The keyring as text, from `export-keys` until the next command.
 */
export: Export | null, 
/**
 * Whether `undo-import` would be accepted.
 */
canUndoImport: boolean, 
/**
 * The ids of the gifts that were made here and have been given to nobody. Empty during a game.
 */
hiddenGifts?: Array<string>, 
/**
 * The gifts that the partner at the table is holding out.
 */
giftOffers?: Array<GiftOffer>, 
/**
 * What commands have found since the last state. Their `ok`s follow this one.
 */
findings?: Array<Finding>, 
/**
 * The lists that are left empty because they have not changed. [`WholeStates`] fills them in.
 */
asBefore?: Array<List>, };

/**
 * Stages won in a row.
 */
export type Streak = { 
/**
 * In this run.
 */
current: number, 
/**
 * In any of this pair's runs on the same terms.
 */
best: number, };

/**
 * The look of a game. Text colours are derived from it, so any theme stays readable.
 */
export type Theme = { 
/**
 * A colour in straight quotes, such as `"#b3261e"`. Without them, `#` starts a comment.
 */
primary: string, 
/**
 * A colour in straight quotes, such as `"#ffcc00"`. Without them, `#` starts a comment.
 */
accent: string, 
/**
 * A colour in straight quotes, such as `"#0e0e0e"`. Without them, `#` starts a comment.
 */
background: string, 
/**
 * A bundled face, such as `Playfair Display` or `JetBrains Mono`.
 */
headingFont: string, };

/**
 * What a seat sends.
 */
export type ToHost = { "type": "hello" } & Hello | { "type": "command", 
/**
 * From 1, within the hello's epoch.
 */
seq: number, 
/**
 * What is asked.
 */
command: SeatCommand, 
/**
 * The [`crate::Play::attempt`] that it is meant for.
 */
attempt: number | null, 
/**
 * What was on screen.
 */
stamp: Stamp | null, } | { "type": "name", 
/**
 * As typed.
 */
name: string, } | { "type": "history", 
/**
 * To be merged.
 */
history: unknown, } | { "type": "pong", 
/**
 * The ping's own.
 */
sentAt: number, } | { "type": "saves", 
/**
 * No more than a frame should carry.
 */
saves: unknown, } | { "type": "caught-up" } | { "type": "save-piece", 
/**
 * The next part of the packed save.
 */
text: string, 
/**
 * No more follows.
 */
isLast: boolean, } | { "type": "goodbye" } | { "type": "whereabouts", 
/**
 * A join code with no secret.
 */
code: string, } | { "type": "transfer", 
/**
 * The device deals with it, not the table.
 */
transfer: Transfer, } | { "type": "language", 
/**
 * A tag, such as `es`.
 */
language: string, };

/**
 * What a host sends.
 */
export type ToSeat = { "type": "welcome", 
/**
 * Random, and the same when a table is reopened.
 */
table: number, } | { "type": "knocking" } | { "type": "turned-away" } & Refusal | { "type": "history", 
/**
 * The other half of the pair.
 */
partner: Player, 
/**
 * To be merged.
 */
history: unknown, } | { "type": "shelf", 
/**
 * With this seat's names filled in.
 */
library: Array<Card>, 
/**
 * For a seat that keeps none of its own.
 */
keys: Array<Key>, } | { "type": "view" } & SeatView | { "type": "answer", 
/**
 * The command's.
 */
seq: number, 
/**
 * Null if it was carried out.
 */
refusal: Refusal | null, } | { "type": "saved", 
/**
 * A command's.
 */
seq: number, } | { "type": "ping", 
/**
 * On the host's clock.
 */
sentAt: number, } | { "type": "introduction", 
/**
 * The host's own.
 */
abilities: Array<Ability>, 
/**
 * A join code with no secret, for another evening.
 */
code: string | null, 
/**
 * Names the last games that the host played with no link, for a partner who did too.
 */
deals?: Array<number>, } | { "type": "caught-up", 
/**
 * The other half of the pair.
 */
partner: Player, 
/**
 * None was sent, since the digest in the hello was the host's too.
 */
isSame: boolean, } | { "type": "send-save", 
/**
 * As a card lists it.
 */
save: string, } | { "type": "shelf-changes", 
/**
 * Each replaces any with its id.
 */
cards: Array<Card>, 
/**
 * Each replaces any for its game and stage. Only a browser is sent any.
 */
keys: Array<Key>, 
/**
 * The id of every card, if that has changed.
 */
order: Array<string> | null, 
/**
 * The keys sent so far are another pair's.
 */
isFresh: boolean, 
/**
 * No more follows, so the shelf can be shown.
 */
isLast: boolean, } | { "type": "storage", 
/**
 * The latest keys are not saved.
 */
isFailing: boolean, } | { "type": "clock", 
/**
 * In place of the view's.
 */
clock: Clock, } | { "type": "board" } & Board | { "type": "whereabouts", 
/**
 * A join code with no secret.
 */
code: string, } | { "type": "transfer", 
/**
 * The device deals with it, not the table.
 */
transfer: Transfer, };

/**
 * Sent only to a device that has announced [`Ability::Media`](crate::Ability::Media).
 */
export type Transfer = { "type": "want", 
/**
 * Its id.
 */
media: string, 
/**
 * How many characters of its base 64 have arrived.
 */
from: number, } | { "type": "piece", 
/**
 * The `want`'s.
 */
media: string, 
/**
 * The next part of its base 64.
 */
text: string, 
/**
 * No more follows.
 */
isLast: boolean, } | { "type": "unavailable", 
/**
 * The `want`'s.
 */
media: string, } | { "type": "gifts", 
/**
 * In place of the last list.
 */
gifts: Array<GiftNote>, };

/**
 * What two players with no link say to each other.
 */
export type UnlinkedPlay = { 
/**
 * This player's word for the deal in [`Play::deal_code`].
 */
sign: string, 
/**
 * The partner's, if they have that deal and the other role.
 */
countersign: string, 
/**
 * The deal came from the partner's code, so they have it already.
 */
isJoined: boolean, 
/**
 * Both devices are given every move, so they can drift apart within a stage. `give-up` is the way out.
 */
isMirrored: boolean, 
/**
 * Only the partner's device will see this stage end, so `outcome` ends it here.
 */
follows: boolean, 
/**
 * How the stage ended, for a partner whose device cannot see that.
 */
word: string | null, 
/**
 * The stage ended by the partner's word or was given up, so `view` has no debrief.
 */
isTold: boolean, };

/**
 * One message to the screen.
 */
export type Update = { "type": "state" } & State | { "type": "ok", 
/**
 * The command's own.
 */
id: JsonValue, } | { "type": "refused", 
/**
 * The command's own.
 */
id: JsonValue, 
/**
 * For programs, in kebab case.
 */
reason: string, 
/**
 * In words, for `pipe` and for a device that cannot word `text`.
 */
message: string, 
/**
 * What to tell the player. Absent from an older host, and where the words are an author's own.
 */
text?: Message, };

/**
 * How `reconnect` meets a partner.
 */
export type Way = "app" | "browser" | "one-device" | "code" | "unlinked";

export type Command = (SeatCommand | DeviceCommand) & { id?: number; attempt?: number; seat?: number };

export const PROTOCOL = 1;

export const SILENCE_MS = 2500;

export const MAX_SILENCE_MS = 8000;

export const SILENT_ROUND_TRIPS = 6;

export const FIRST_WORD_PATIENCE_MS = 8000;

export const REPEAT_PONG_AFTER_MS = 1000;

export const REDIAL_GAP_MS = 200;

export const OFFER_HELP_AFTER_MS = 8000;

export const MAX_KEPT_COMMANDS = 10000;

export const MAX_COMMAND_BYTES = 102400;

export const MAX_COMMAND_DEPTH = 16;

export const SEAT_COMMANDS = ["start","generate","continue","ready","act","pause","swap","scratch","leave","discard","outcome","give-up","unwrap","tonight","open-door"];

export const TOO_LONG = {"reason":"too-long","message":"That is too much to send.","text":{"id":"command-too-long"}};

export const HOST_BUSY = {"reason":"busy","message":"The host is not keeping up.","text":{"id":"host-not-keeping-up"}};

export const NOT_SEATED = {"reason":"no-table","message":"You are not at the table yet.","text":{"id":"not-seated-yet"}};

export const MEDIA_UNAVAILABLE = {"reason":"no-media","message":"That photo or recording cannot be had now.","text":{"id":"media-unavailable"}};

export const ABANDONED = {"reason":"table-closed","message":"The table closed before that arrived.","text":{"id":"command-abandoned"}};
