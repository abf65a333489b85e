// Generated from the Rust types by `scripts/generate`. Do not edit.

export type Action = { "type": "answer", text: string | Array<string>, } | { "type": "accuse", answers: { [key in string]: string }, } | { "type": "halves", mine: string, theirs: string, } | { "type": "work", control: string, value?: string | null, } | { "type": "withdraw" } | { "type": "hint" } | { "type": "withdraw-hint" } | { "type": "reveal" };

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

export type ChapterView = { 
/**
 * Such as "Chapter 2 of 4".
 */
label: string, 
/**
 * `label` as data. Absent from an older host.
 */
labelText?: Message, title: string, 
/**
 * `title` as data, unless it is the author's.
 */
titleText?: Message, 
/**
 * Markdown.
 */
narrative: string, clues: Array<ClueView>, partnerClueCount: number, 
/**
 * Markdown: what opening its lock showed. Empty until then.
 */
finding: string, };

/**
 * One thing to pick or arrange.
 */
export type Choice = { 
/**
 * A short name such as `owl`. It reaches both players' devices, so do not call it `right`.
 */
id: string, 
/**
 * What players read.
 */
label: string, };

export type ClueView = { keepsLineBreaks: boolean, controls?: Array<ControlView>, 
/**
 * What this player's last move told them, if it was made here.
 */
remark?: string, 
/**
 * What a lock's `needs` call it.
 */
id: string, 
/**
 * What the thing is, in plain text.
 */
title: string, 
/**
 * What it is drawn as, such as a letter or a receipt.
 */
type: Look, 
/**
 * Markdown.
 */
body: string, 
/**
 * A picture made of square cells.
 */
grid: Grid | null, 
/**
 * A picture that was read from SVG.
 */
drawing: Drawing | null, 
/**
 * Its photo and its recording.
 */
attached?: Array<Media>, 
/**
 * Pieces of photos.
 */
scraps?: Array<Scrap>, };

/**
 * What stands before the last item of a list.
 */
export type Conjunction = "and" | "or" | "comma";

export type ControlKind = "switch" | "dial" | "slider" | "hold" | "drag" | "button" | "spot" | "keypad" | "pass";

/**
 * The outside of a control.
 */
export type ControlView = { 
/**
 * What `work` calls it.
 */
id: string, 
/**
 * What it is.
 */
type: ControlKind, 
/**
 * Plain text.
 */
label: string, 
/**
 * The values that it can be set to, or a keypad's keys.
 */
values: Array<string>, 
/**
 * Which of them it is on.
 */
value: string | null, 
/**
 * Points in its clue's drawing: a spot's own, or one for each value of something to drag.
 */
places: Array<[number, number]>, 
/**
 * Of something to drag.
 */
icon: string | null, 
/**
 * Of a keypad's codes.
 */
length: number | null, };

/**
 * One wheel of a dial lock.
 */
export type Dial = { 
/**
 * A word above the wheel.
 */
label: string, 
/**
 * What the wheel can show, in order, such as `[N, E, S, W]`. It starts at the first.
 */
positions: Array<string>, };

/**
 * A picture, and the same in words.
 */
export type Drawing = { 
/**
 * Left, top, width and height.
 */
viewBox: [number, number, number, number], 
/**
 * A group that holds everything.
 */
root: Figure, 
/**
 * Markdown.
 */
description: string, };

export type EndingView = { outcome: Outcome, 
/**
 * Markdown: the success or fail ending. Empty after a solved chapter.
 */
text: string, 
/**
 * `text` as data, unless it is the author's.
 */
defaultText?: Message, 
/**
 * Its photo and its recording.
 */
attached?: Array<Media>, canReveal: boolean, 
/**
 * Markdown, once asked for.
 */
reveal: string | null, 
/**
 * For the whole story so far.
 */
tally: Tally, };

/**
 * An SVG element whose name, attributes and values are all on the lists above.
 */
export type Figure = { 
/**
 * The tag's name.
 */
element: FigureElement, 
/**
 * By their names in SVG, such as `stroke-width`.
 */
attributes: { [key in string]: string }, 
/**
 * Empty except in a `text`.
 */
text: string, 
/**
 * Empty except in a `g`.
 */
children: Array<Figure>, };

export type FigureElement = "g" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon" | "path" | "text";

/**
 * Rows of cells, all of one length.
 */
export type Grid = { 
/**
 * Each cell's text, which may be a symbol in the key.
 */
cells: Array<Array<string>>, 
/**
 * Empty, or a label for each column.
 */
columns: Array<string>, 
/**
 * Empty, or a label for each row.
 */
rows: Array<string>, 
/**
 * What the symbols in its cells stand for.
 */
key: Array<Meaning>, };

export type HintsView = { 
/**
 * Markdown.
 */
shown: Array<string>, left: number, costSeconds: number, iAsked: boolean, partnerAsked: boolean, 
/**
 * Set once both have asked for a hint that would use up the clock. Asking again takes it.
 */
warning: string | null, 
/**
 * `warning` as data.
 */
warningText?: Message, };

/**
 * The outside of a lock.
 */
export type Input = { "type": "text" } | { "type": "code", numeric: boolean, } | { "type": "choice", options: Array<Choice>, } | { "type": "order", options: Array<Choice>, } | { "type": "dial", dials: Array<Dial>, } | { "type": "split", prompt: string, format: string, numeric: boolean, } | { "type": "accusation", questions: Array<Question>, } | { "type": "state" };

export type LockView = { 
/**
 * Markdown.
 */
prompt: string, 
/**
 * `prompt` as data, unless it is the author's.
 */
promptText?: Message, format: string, input: Input, 
/**
 * What a printed code holds opens it too.
 */
takesAScan?: boolean, 
/**
 * What this player has put forward, while it waits for the partner.
 */
mine: Array<string> | null, 
/**
 * What the partner has put forward. Their half of a split lock shows as an empty list.
 */
theirs: Array<string> | null, 
/**
 * The latest wrong answers, oldest first.
 */
misses: Array<Miss>, missCount: number, nextMissSeconds: number, attemptsLeft: number | null, 
/**
 * Set when a wrong answer is sure to use up the clock. As time passes, a screen must work that out for itself.
 */
warning: string | null, 
/**
 * `warning` as data.
 */
warningText?: Message, };

/**
 * What a clue looks like.
 */
export type Look = "document" | "log" | "report" | "note" | "table" | "transcript" | "diagram" | "letter" | "telegram" | "chat" | "newspaper" | "receipt" | "sign" | "card" | "whiteboard" | "chalkboard" | "screen" | "parchment" | "map" | "photo" | "panel";

/**
 * How the cells that hold one symbol are drawn and spoken.
 */
export type Meaning = { symbol: string, means: string, shade: Shade, label: string, };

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
 * A wrong answer.
 */
export type Miss = { 
/**
 * Typed text, option ids, dial positions, or the two halves.
 */
entry: Array<string>, 
/**
 * Of an accusation.
 */
rightParts: number | null, costSeconds: number, };

/**
 * Which mystery to deal.
 */
export type Options = { 
/**
 * From 1 to 5. The default is 1.
 */
difficulty?: number, 
/**
 * `manor`, `club`, `moon` or `village`. Without one, the seed chooses.
 */
setting?: string, };

export type Outcome = "solved" | "out-of-time" | "out-of-attempts";

/**
 * One part of an accusation.
 */
export type Question = { id: string, label: string, options: Array<Choice>, };

/**
 * One half of a game.
 */
export type Role = "A" | "B";

/**
 * A square of a photo. The screen does the cutting.
 */
export type Scrap = { 
/**
 * The number or letter that players call it by.
 */
label: string, 
/**
 * The whole photo, with a description of this part.
 */
photo: Media, 
/**
 * From the photo's left edge, in its pixels.
 */
x: number, 
/**
 * From its top.
 */
y: number, 
/**
 * The length of each side.
 */
side: number, 
/**
 * Left and right are swapped.
 */
isMirrored: boolean, };

/**
 * Fills that differ without colour.
 */
export type Shade = "none" | "light" | "dark" | "solid" | "hatched" | "dotted" | "waves";

/**
 * Someone on the case board.
 */
export type Suspect = { 
/**
 * A short name such as `cook`.
 */
id: string, 
/**
 * What they are called.
 */
name: string, 
/**
 * Who they are, in a word or two.
 */
role: string, 
/**
 * A sentence or two, with a reason to suspect them.
 */
description: string, };

export type Tally = { hintsUsed: number, wrongAnswers: number, };

export type View = { chapter: ChapterView, earlier: Array<ChapterView>, isFinale: boolean, suspectsTitle: string, 
/**
 * `suspectsTitle` as data, unless it is the author's.
 */
suspectsTitleText?: Message, suspects: Array<Suspect>, lock: LockView, hints: HintsView, 
/**
 * Null while the stage is in play.
 */
ending: EndingView | null, 
/**
 * Set in a story for one, where both screens show every clue.
 */
watcher?: Role, 
/**
 * In a chapter with props, how many times the pair have worked them.
 */
moves?: number, };
