// Generated from the Rust types by `scripts/generate`. Do not edit.

export type Action = { 
/**
 * The module's position on the device, from 1. Needed only where two of a kind are unsolved.
 */
module?: number, } & ({ "type": "cut", index: number, } | { "type": "tap" } | { "type": "hold" } | { "type": "release", timerText: string | null, } | { "type": "press", symbol: Symbol, } | { "type": "submit", word: Password, } | { "type": "tune", setting: Setting, } | { "type": "pad", color: Color, 
/**
 * The second half of a double tap. It counts only if the sequence does repeat the pad.
 */
again?: boolean, });

/**
 * The name of a colour, such as `red`.
 */
export type Color = string;

export type Debrief = { ending: Ending, 
/**
 * What the timer stopped at.
 */
timerText: string, mistakes: Array<Mistake>, unsolved: Array<Solution>, };

export type Device = { modules: Array<Panel>, 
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

export type Ending = "defused" | "strikes" | "time";

export type Indicator = { name: Marking, lit: boolean, };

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
 * A strike. Its texts are inline Markdown.
 */
export type Mistake = { timerText: string, did: string, solution: Solution, };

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
 * A module as it looks from outside.
 */
export type Panel = { 
/**
 * From 1: the `module` of an action.
 */
position: number, solved: boolean, 
/**
 * How many of the strikes came from this module.
 */
faults: number, } & ({ "kind": "wires", 
/**
 * From the top.
 */
wires: Array<Color>, 
/**
 * Positions from 1.
 */
cut: Array<number>, } | { "kind": "button", label: Label, color: Color, 
/**
 * Only while the button is held.
 */
strip?: Color, } | { "kind": "keypad", symbols: Array<Symbol>, 
/**
 * The picture and name of each symbol, such as "♥ Heart".
 */
captions: Array<string>, pressed: Array<Symbol>, } | { "kind": "passwords", 
/**
 * The letters of each wheel.
 */
wheels: Array<string>, tried: Array<Password>, } | { "kind": "morse", 
/**
 * The dots and dashes of each letter.
 */
signal: Array<string>, dial: Array<Setting>, tried: Array<Setting>, } | { "kind": "sayItBack", 
/**
 * This round's sequence.
 */
flashes: Array<Pad>, 
/**
 * How many of those have been answered.
 */
answered: number, rounds: number, });

/**
 * A word of five letters from A to Z.
 */
export type Password = string;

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
module: number, kind: Kind, rule: string, answer: string, };

/**
 * The id of a keypad symbol, such as `heart`.
 */
export type Symbol = string;

export type View = { strikes: number, maxStrikes: number, 
/**
 * How many of the device's modules are safe.
 */
solvedCount: number, moduleCount: number, 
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
 * Markdown, for the Expert.
 */
manual?: string, debrief?: Debrief, };
