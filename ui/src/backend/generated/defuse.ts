// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * A move.
 */
export type Action = { 
/**
 * The module's position on the device, from 1. Needed only where two of a kind are unsolved.
 */
module?: number, } & (WiresGesture | ButtonGesture | KeypadGesture | PasswordsGesture | MorseGesture | SayItBackGesture | ScopeGesture | ScalesGesture | ClawGesture | SonarGesture | BoilerGesture | TwinLocksGesture);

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
 * One part of a page of the manual. Its messages are inline Markdown.
 */
export type Block = { "type": "heading", "content": Message } | { "type": "paragraph", "content": Message } | { "type": "rules", "content": Array<Message> } | { "type": "table", "content": Table } | { "type": "pairs", "content": Table } | { "type": "words", "content": Array<string> } | { "type": "notes", "content": Array<Message> };

/**
 * A gauge and a noise.
 */
export type BoilerFace = { noise: Noise, 
/**
 * When the needle was at zero, by the clock's `elapsedMs`.
 */
emptyAt: number, 
/**
 * When it reaches the red.
 */
dueAt: number, 
/**
 * How many more vents it takes, at the least.
 */
ventsNeeded: number, };

/**
 * A move on the boiler.
 */
export type BoilerGesture = { "type": "vent", 
/**
 * From 1.
 */
valve: number, };

/**
 * A row of valves.
 */
export type BoilerInstrument = { 
/**
 * How many.
 */
valves: number, 
/**
 * The one that last vented it, from 1.
 */
open: number | null, };

/**
 * A button and its strip.
 */
export type ButtonFace = { label: Label, color: Color, 
/**
 * Only while the button is held.
 */
strip?: Color, };

/**
 * A move on a button.
 */
export type ButtonGesture = { "type": "tap" } | { "type": "hold" } | { "type": "release", 
/**
 * What the player's screen read.
 */
timerText: string | null, };

/**
 * What a table's cell holds.
 */
export type Cell = { "text": string } | { "message": Message } | { "paint": Color } | { "caption": string } | { "marks": string };

/**
 * The cabinet from the front.
 */
export type ClawFace = { 
/**
 * Where the claw is.
 */
claw: Square, 
/**
 * The squares with a bar below them.
 */
floors: Array<Square>, 
/**
 * All three.
 */
prizes: Array<PlacedPrize>, };

/**
 * A move on the claw.
 */
export type ClawGesture = { "type": "steer", 
/**
 * Which way.
 */
way: Way, 
/**
 * Where the player saw it. If it has moved since, the move is refused.
 */
from?: Square, } | { "type": "grab", 
/**
 * As for `steer`.
 */
from?: Square, };

/**
 * The cabinet on the Expert's monitor.
 */
export type ClawInstrument = { 
/**
 * Where the claw is.
 */
claw: Square, 
/**
 * The squares with a bar on their right.
 */
walls: Array<Square>, };

/**
 * The name of a colour, such as `red`.
 */
export type Color = string;

/**
 * What stands before the last item of a list.
 */
export type Conjunction = "and" | "or" | "comma";

/**
 * How a level ended, and why.
 */
export type Debrief = { 
/**
 * What ended it.
 */
ending: Ending, 
/**
 * What the timer stopped at.
 */
timerText: string, 
/**
 * One for each strike, in order.
 */
mistakes: Array<Mistake>, 
/**
 * One for each module left armed.
 */
unsolved: Array<Solution>, };

/**
 * A device as it looks from outside.
 */
export type Device = { 
/**
 * In order.
 */
modules: Array<Panel>, 
/**
 * The serial number, which ends in a digit.
 */
serial: string, 
/**
 * How many batteries.
 */
batteries: number, 
/**
 * Such as `[{ name: OWL, lit: true }]`.
 */
indicators: Array<Indicator>, };

/**
 * What ended a level.
 */
export type Ending = "defused" | "strikes" | "time";

export type Indicator = { name: Marking, lit: boolean, };

/**
 * The Expert's end of a module.
 */
export type InstrumentPanel = { 
/**
 * The module's, from 1: the `module` of an action.
 */
position: number, 
/**
 * Whether the module is safe.
 */
solved: boolean, 
/**
 * How many of the strikes came from it.
 */
faults: number, } & ({ "kind": "scope" } & ScopeInstrument | { "kind": "scales" } & ScalesEnd | { "kind": "claw" } & ClawInstrument | { "kind": "sonar" } & SonarInstrument | { "kind": "boiler" } & BoilerInstrument | { "kind": "twinLocks" } & TwinLocksEnd);

/**
 * Four keys.
 */
export type KeypadFace = { symbols: Array<Symbol>, 
/**
 * The picture and name of each symbol, such as "♥ Heart".
 */
captions: Array<string>, pressed: Array<Symbol>, };

/**
 * A move on a keypad.
 */
export type KeypadGesture = { "type": "press", 
/**
 * The id of what is on it.
 */
symbol: Symbol, };

/**
 * A kind of module.
 */
export type Kind = "wires" | "button" | "keypad" | "passwords" | "morse" | "sayItBack" | "scope" | "scales" | "claw" | "sonar" | "boiler" | "twinLocks";

/**
 * What is printed on a button, such as `PRESS`.
 */
export type Label = string;

/**
 * Three letters that mark an indicator light, such as `OWL`.
 */
export type Marking = string;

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
 * A strike. Its texts are inline Markdown.
 */
export type Mistake = { 
/**
 * What the timer showed.
 */
timerText: string, 
/**
 * The move that was made, in words.
 */
did: string, 
/**
 * `did` as data. Absent from an older host or save.
 */
didText?: Message, 
/**
 * What would have been right just then.
 */
solution: Solution, };

/**
 * A lamp and its dial.
 */
export type MorseFace = { 
/**
 * The dots and dashes of each letter.
 */
signal: Array<string>, dial: Array<Setting>, tried: Array<Setting>, };

/**
 * A move on the dial.
 */
export type MorseGesture = { "type": "tune", 
/**
 * One of the dial's.
 */
setting: Setting, };

/**
 * A noise for the boiler to spell out, such as `HISS`.
 */
export type Noise = string;

/**
 * A difficulty sets the modules, count, time and strikes, and any of those that is given overrides it.
 */
export type Options = { 
/**
 * From 1 to 5. The default is 3.
 */
difficulty?: number, 
/**
 * The kinds that a difficulty draws from. The default is all that the manual of `code` covers, or else `firstSix`.
 */
pool?: Pool, 
/**
 * The kinds of module that a device is drawn from.
 */
modules?: Array<Kind>, 
/**
 * How many modules a device has, from 1 to 12.
 */
count?: number, 
/**
 * From 30 to 3600.
 */
timeSeconds?: number, 
/**
 * The strike that ends the run, from 1 to 9.
 */
strikes?: number, 
/**
 * One module and no time limit, in place of all the above.
 */
practice?: Kind, 
/**
 * The code of a manual to play with again. Without one, the manual is new.
 */
code?: string, };

/**
 * One of the four pads of Say It Back.
 */
export type Pad = "red" | "blue" | "green" | "yellow";

/**
 * The manual's page on one kind of module.
 */
export type Page = { 
/**
 * The name of the kind.
 */
title: Message, 
/**
 * The kind, if it has an instrument that goes with the page.
 */
instrument?: Kind, 
/**
 * From the top.
 */
blocks: Array<Block>, };

/**
 * A module as it looks from outside.
 */
export type Panel = { 
/**
 * From 1: the `module` of an action.
 */
position: number, 
/**
 * Whether it is safe.
 */
solved: boolean, 
/**
 * How many of the strikes came from this module.
 */
faults: number, } & ({ "kind": "wires" } & WiresFace | { "kind": "button" } & ButtonFace | { "kind": "keypad" } & KeypadFace | { "kind": "passwords" } & PasswordsFace | { "kind": "morse" } & MorseFace | { "kind": "sayItBack" } & SayItBackFace | { "kind": "scope" } & ScopeFace | { "kind": "scales" } & ScalesEnd | { "kind": "claw" } & ClawFace | { "kind": "sonar" } & SonarFace | { "kind": "boiler" } & BoilerFace | { "kind": "twinLocks" } & TwinLocksEnd);

/**
 * A word of five letters from A to Z.
 */
export type Password = string;

/**
 * A dealt set of wheels. It hides nothing, so it is its own face.
 */
export type PasswordsFace = { 
/**
 * The letters of each wheel.
 */
wheels: Array<string>, tried: Array<Password>, };

/**
 * A move on the wheels.
 */
export type PasswordsGesture = { "type": "submit", 
/**
 * What the wheels show.
 */
word: Password, };

/**
 * A prize, and where it lies.
 */
export type PlacedPrize = { prize: Prize, square: Square, };

/**
 * The kinds of module that a difficulty draws from.
 */
export type Pool = "firstSix" | "all" | "oneScreen";

/**
 * Something for the claw to pick up.
 */
export type Prize = "fish" | "shell" | "anchor";

/**
 * A change of rate that will come by itself, so that a screen can follow it with no word from the host.
 */
export type Race = { 
/**
 * When it starts, or started, by the clock's `elapsedMs`.
 */
fromMs: number, 
/**
 * The timer's rate from then on.
 */
rate: number, };

/**
 * Four pads.
 */
export type SayItBackFace = { 
/**
 * This round's sequence.
 */
flashes: Array<Pad>, 
/**
 * How many of those have been answered.
 */
answered: number, rounds: number, };

/**
 * A move on the pads.
 */
export type SayItBackGesture = { "type": "pad", 
/**
 * Which.
 */
color: Color, 
/**
 * The second half of a double tap. It counts only if the sequence does repeat the pad.
 */
again?: boolean, };

/**
 * One player's end of the scales.
 */
export type ScalesEnd = { 
/**
 * Their own four.
 */
weights: Array<number>, 
/**
 * The two that they have put on, if they have.
 */
pan: [number, number] | null, 
/**
 * Whether the other pan has its load.
 */
isPartnerReady: boolean, };

/**
 * A move on either pan.
 */
export type ScalesGesture = { "type": "load", 
/**
 * What one weighs.
 */
first: number, 
/**
 * What the other weighs.
 */
second: number, } | { "type": "unload" };

/**
 * The scope's screen.
 */
export type ScopeFace = { 
/**
 * The line that the knobs change.
 */
trace: Trace, 
/**
 * The line that it must cover.
 */
ghost: Trace, 
/**
 * How often a knob has been turned.
 */
twists: number, };

/**
 * A move on the scope.
 */
export type ScopeGesture = { "type": "twist", 
/**
 * From 1.
 */
knob: number, 
/**
 * Clicks clockwise, from -4 to 4.
 */
by: number, } | { "type": "lock", 
/**
 * The face's `twists`. If a knob has turned since, the move is refused.
 */
twists?: number, };

/**
 * Unmarked knobs.
 */
export type ScopeInstrument = { 
/**
 * How many.
 */
knobs: number, };

/**
 * A number on the dial, such as `"91.5"`.
 */
export type Setting = string;

/**
 * The outline of each peak of a trace.
 */
export type Shape = "wave" | "square" | "zigzag" | "arches" | "ramp";

/**
 * How a module is solved. Its texts are inline Markdown.
 */
export type Solution = { 
/**
 * Its position on the device, from 1.
 */
module: number, 
/**
 * Its kind.
 */
kind: Kind, 
/**
 * The part of the manual that applied, in words.
 */
rule: string, 
/**
 * What followed from it, in words.
 */
answer: string, 
/**
 * `rule` as data. Absent from an older host or save.
 */
ruleText?: Message, 
/**
 * `answer` as data. Absent from an older host or save.
 */
answerText?: Message, };

/**
 * A row of echo lamps, over a plate to drill.
 */
export type SonarFace = { 
/**
 * One for each ping, in order.
 */
echoes: Array<Color>, pingsLeft: number, 
/**
 * Where it has been drilled.
 */
holes: Array<Square>, };

/**
 * A move on the sonar.
 */
export type SonarGesture = { "type": "ping", 
/**
 * From A1 to E4.
 */
square: Square, } | { "type": "drill", 
/**
 * From A1 to E4.
 */
square: Square, };

/**
 * A chart to ping.
 */
export type SonarInstrument = { 
/**
 * In order.
 */
pings: Array<Square>, pingsLeft: number, 
/**
 * Where the Technician has drilled.
 */
holes: Array<Square>, };

/**
 * A square, such as `C2`.
 */
export type Square = string;

/**
 * The id of a keypad symbol, such as `heart`.
 */
export type Symbol = string;

/**
 * A table of the manual.
 */
export type Table = { 
/**
 * One for each column.
 */
headings: Array<Message>, 
/**
 * Each has a cell for every column.
 */
rows: Array<Array<Cell>>, };

/**
 * Four heights from left to right: 1 is short, 2 medium and 3 tall.
 */
export type Teeth = [number, number, number, number];

/**
 * A line on the scope.
 */
export type Trace = { 
/**
 * From 1 to 5.
 */
height: number, 
/**
 * From 1 to 5.
 */
peaks: number, shape: Shape, };

/**
 * One player's lock.
 */
export type TwinLocksEnd = { 
/**
 * Their own ring.
 */
keys: Array<Teeth>, 
/**
 * The pattern of the other player's lock.
 */
partnerPattern: Teeth, 
/**
 * When the key that they last turned springs back, by the clock's `elapsedMs`.
 */
turnedUntil: number | null, 
/**
 * The same for the other player's.
 */
partnerTurnedUntil: number | null, };

/**
 * A move on either lock.
 */
export type TwinLocksGesture = { "type": "turn", 
/**
 * Its place on the player's own ring, from 1.
 */
key: number, };

/**
 * What one role sees.
 */
export type View = { 
/**
 * How many so far.
 */
strikes: number, 
/**
 * The strike that loses.
 */
maxStrikes: number, 
/**
 * How many of the device's modules are safe.
 */
solvedCount: number, 
/**
 * How many it has.
 */
moduleCount: number, 
/**
 * What the timer started at. Absent in untimed practice.
 */
timeLimitMs?: number, 
/**
 * When the timer will race, unless a module is tended first.
 */
race?: Race, 
/**
 * What brings a generated manual back.
 */
manualCode?: string, 
/**
 * For the Technician, and for both in the debrief.
 */
device?: Device, 
/**
 * Markdown, for the Expert: the author's own, or `pages` in words.
 */
manual?: string, 
/**
 * The manual as data, for the Expert. Absent if it is the author's own, and from an older host.
 */
pages?: Array<Page>, 
/**
 * For the Expert: one for each module that has controls on their side. Absent if none has.
 */
instruments?: Array<InstrumentPanel>, 
/**
 * For both, once the level has ended.
 */
debrief?: Debrief, };

/**
 * A way that the claw can go.
 */
export type Way = "left" | "right" | "up" | "down";

/**
 * A row of wires.
 */
export type WiresFace = { 
/**
 * From the top.
 */
wires: Array<Color>, 
/**
 * Positions from 1.
 */
cut: Array<number>, };

/**
 * A move on a row of wires.
 */
export type WiresGesture = { "type": "cut", 
/**
 * From 1.
 */
index: number, };
