// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * A move.
 */
export type Action = { 
/**
 * The module's position on the device, from 1. Needed only where two of a kind are unsolved.
 */
module?: number, } & (WiresGesture | ButtonGesture | KeypadGesture | PasswordsGesture | MorseGesture | SayItBackGesture);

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
export type Kind = "wires" | "button" | "keypad" | "passwords" | "morse" | "sayItBack";

/**
 * What is printed on a button, such as `PRESS`.
 */
export type Label = string;

/**
 * Three letters that mark an indicator light, such as `OWL`.
 */
export type Marking = string;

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
 * A strike. Its texts are inline Markdown.
 */
export type Mistake = { 
/**
 * What the timer showed.
 */
timerText: string, 
/**
 * The move that was made, in English.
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
 * A difficulty sets the modules, count, time and strikes, and any of those that is given overrides it.
 */
export type Options = { 
/**
 * From 1 to 5. The default is 3.
 */
difficulty?: number, 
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
faults: number, } & ({ "kind": "wires" } & WiresFace | { "kind": "button" } & ButtonFace | { "kind": "keypad" } & KeypadFace | { "kind": "passwords" } & PasswordsFace | { "kind": "morse" } & MorseFace | { "kind": "sayItBack" } & SayItBackFace);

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
 * A number on the dial, such as `"91.5"`.
 */
export type Setting = string;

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
 * The part of the manual that applied, in English.
 */
rule: string, 
/**
 * What followed from it, in English.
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
 * What brings a generated manual back.
 */
manualCode?: string, 
/**
 * For the Technician, and for both in the debrief.
 */
device?: Device, 
/**
 * Markdown, for the Expert: the author's own, or `pages` in English.
 */
manual?: string, 
/**
 * The manual as data, for the Expert. Absent if it is the author's own, and from an older host.
 */
pages?: Array<Page>, 
/**
 * For both, once the level has ended.
 */
debrief?: Debrief, };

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
