// Generated from the Rust types by `scripts/generate`. Do not edit.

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

export type Award = { name: string, grade: Grade, };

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
export type Card = { id: string, engine: string, category: string, title: string, tagline: string, estimatedMinutes: number, difficulty: number, players: Players, theme: Theme, roles: ByRole<RoleInfo>, stageCount: number, keys: Array<KeySlot>, 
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
resumeOnly: boolean, };

/**
 * What can lower a grade.
 */
export type Cause = "retry" | "refused-guess" | "hint" | "wrong-answer" | "strike" | "trap" | "extra-step" | "extra-coins" | "lost-visitor" | "other";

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
export type DeviceCommand = { "type": "name", name: string, } | { "type": "settings", sound?: boolean, textPercent?: number, } | { "type": "host" } | { "type": "invite-browser", both?: boolean, } | { "type": "join", code: string, } | { "type": "admit" } | { "type": "decline" } | { "type": "reconnect" } | { "type": "one-device", layout?: Layout, partner?: string, } | { "type": "hand-over" } | { "type": "close-table" } | { "type": "recognise", player: PlayerId, } | { "type": "forget", player: PlayerId, } | { "type": "add-game", file: string, base64: string, } | { "type": "remove-game", game: string, } | { "type": "export-keys" } | { "type": "import-keys", text: string, } | { "type": "dismiss" };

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
 * The outcome of `export-keys`.
 */
export type Export = { 
/**
 * A name to offer for the file.
 */
file: string, text: string, };

/**
 * How cleanly a key was won. Gold is the greatest.
 */
export type Grade = "bronze" | "silver" | "gold";

/**
 * A seat's first message.
 */
export type Hello = { protocol: number, 
/**
 * Random for each run of the guest. Its commands are numbered within it.
 */
epoch: number, pass: Pass, 
/**
 * Null from a browser, whose player the host keeps.
 */
player: Player | null, };

/**
 * The outcome of `add-game`.
 */
export type Import = { file: string, 
/**
 * The game's id, if it was added.
 */
game: string | null, diagnostics: Array<Diagnostic>, };

/**
 * A seat offered to a browser.
 */
export type Invitation = { urls: Array<string>, 
/**
 * The name of whoever took it.
 */
player: string | null, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * A key on the keyring.
 */
export type Key = { game: string, gameTitle: string, stage: string, name: string, grade: Grade, 
/**
 * Unix seconds.
 */
wonAt: number, 
/**
 * Null for a key won alone.
 */
partner: string | null, };

/**
 * A key that a game has to give, with the best grade so far.
 */
export type KeySlot = { stage: string, name: string, grade: Grade | null, };

export type Knock = { name: string, digits: string, };

export type LastTable = { partner: string, hosting: boolean, 
/**
 * The title of the game that was on it.
 */
game: string | null, };

export type Layout = "pass-and-play" | "side-by-side";

/**
 * How this device stands with its partner.
 */
export type Link = { status: LinkStatus, seating: Seating, partner: string | null, partnerId: PlayerId | null, 
/**
 * What is wrong and what to do. Unless the status is `failed`, the app is still trying.
 */
problem: string | null, problemKind: string | null, 
/**
 * For the QR code.
 */
code: string | null, shortCode: string | null, 
/**
 * Those of the first invitation that is not taken, or else of the first, best first.
 */
browserUrls: Array<string>, invitations: Array<Invitation>, 
/**
 * On the host: somebody has typed the short code.
 */
knock: Knock | null, 
/**
 * On that guest: the digits that the host should be seeing.
 */
digits: string | null, };

export type LinkStatus = "idle" | "waiting" | "connecting" | "connected" | "reconnecting" | "failed";

/**
 * The id of a Fluent message, and the values of its variables. It displays in English.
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
 * Something about the saves that the player should know: `unsaved` while writes fail, or `damaged`.
 */
export type Notice = { kind: string, message: string, };

/**
 * Why a caller should be given a seat.
 */
export type Pass = { "type": "token", token: string, browser?: string, } | { "type": "secret", secret: string, } | { "type": "knock" } | { "type": "return" };

export type PauseCause = "asked" | "away" | "handover" | "resumed";

export type Phase = "briefing" | "playing" | "paused" | "debrief" | "won" | "lost";

/**
 * The game on the table, from one seat.
 */
export type Play = { game: string, engine: string, title: string, theme: Theme, roles: ByRole<RoleInfo>, 
/**
 * Markdown, in the briefing only.
 */
intro: string, role: Role, names: ByRole<string>, phase: Phase, pause: PauseCause | null, 
/**
 * From 1.
 */
stage: number, 
/**
 * Null in an endless game.
 */
stageCount: number | null, stageInfo: StageInfo, 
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
puzzle: number | null, ready: ByRole<boolean>, clock: Clock, 
/**
 * The engine's view. Empty in a briefing or a pause.
 */
view: JsonValue, scratch: { [key in string]: JsonValue }, 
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
solo: boolean, canSwap: boolean, partnerAway: boolean, };

export type Player = { id: PlayerId, 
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
 * Why a command changed nothing.
 */
export type Refusal = { 
/**
 * For programs, in kebab case.
 */
reason: string, 
/**
 * In English, for `pipe` and for a device that cannot word `text`.
 */
message: string, 
/**
 * What to tell the player. Absent from an older host, and where the words are an author's own.
 */
text?: Message, };

export type Resume = { 
/**
 * From 1.
 */
stage: number, 
/**
 * Null when going on from a key rather than a save.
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
 * What a player can ask of the table. Nothing here reaches the host's files, settings or other partners.
 */
export type SeatCommand = { "type": "start", game: string, role?: Role, seed?: number, stage?: number, } | { "type": "generate", engine: string, options: JsonValue, role?: Role, seed?: number, } | { "type": "continue", game: string, role?: Role, } | { "type": "ready" } | { "type": "act", action: JsonValue, } | { "type": "pause" } | { "type": "swap" } | { "type": "scratch", key: string, value: JsonValue, } | { "type": "leave" };

/**
 * The table from one seat.
 */
export type SeatView = { me: Player, partner: Player | null, partnerAway: boolean, play: Play | null, 
/**
 * A won game that the partner has left, once this seat has made a move in its ending.
 */
ending?: Play, };

/**
 * Which seats this screen has.
 */
export type Seating = "none" | "host" | "guest" | "browser" | "pass-and-play" | "side-by-side" | "solo" | "serving";

export type Settings = { sound: boolean, 
/**
 * From 100 to 200.
 */
textPercent: number, };

/**
 * A file with an error does not load. One with only warnings does.
 */
export type Severity = "error" | "warning";

export type StageInfo = { title: string, 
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
briefText?: Message, keyName: string | null, };

/**
 * The screen on which a command was made.
 */
export type Stamp = { deal: number, phase: Phase, };

/**
 * Everything that a screen shows.
 */
export type State = { me: Player, settings: Settings, link: Link, play: Play | null, 
/**
 * The other seat's, side by side only.
 */
secondPlay: Play | null, 
/**
 * A won game that the partner has left, once this seat has made a move in its ending.
 */
ending?: Play, 
/**
 * Every key on this device.
 */
keys: Array<Key>, 
/**
 * The host's games while at a table, and otherwise this device's. Empty during play, to keep a move cheap.
 */
library: Array<Card>, partners: Array<Player>, 
/**
 * Where `reconnect` leads.
 */
lastTable: LastTable | null, notices: Array<Notice>, import: Import | null, export: Export | null, };

/**
 * Stages won in a row.
 */
export type Streak = { current: number, best: number, };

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

export type ToHost = { "type": "hello" } & Hello | { "type": "command", seq: number, command: SeatCommand, attempt: number | null, stamp: Stamp | null, } | { "type": "name", name: string, } | { "type": "history", history: unknown, } | { "type": "pong", sentAt: number, };

export type ToSeat = { "type": "welcome", table: number, } | { "type": "knocking" } | { "type": "turned-away" } & Refusal | { "type": "history", partner: Player, history: unknown, } | { "type": "shelf", library: Array<Card>, keys: Array<Key>, } | { "type": "view" } & SeatView | { "type": "answer", seq: number, refusal: Refusal | null, } | { "type": "saved", seq: number, } | { "type": "ping", sentAt: number, };

export type Update = { "type": "state" } & State | { "type": "ok", id: JsonValue, } | { "type": "refused", id: JsonValue, 
/**
 * For programs, in kebab case.
 */
reason: string, 
/**
 * In English, for `pipe` and for a device that cannot word `text`.
 */
message: string, 
/**
 * What to tell the player. Absent from an older host, and where the words are an author's own.
 */
text?: Message, };

export type Command = (SeatCommand | DeviceCommand) & { id?: number; attempt?: number; seat?: number };
