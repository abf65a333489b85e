// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * The Explorer's moves. The Navigator has none: their marker and pencil are outside the rules.
 */
export type Action = { "type": "move", direction: Direction, } | { "type": "forward" } | { "type": "right" } | { "type": "back" } | { "type": "left" };

/**
 * The Explorer's view.
 */
export type Chamber = { scenery: Scenery, explorer: Steering, 
/**
 * Clockwise from north, or from forward.
 */
sides: [Side, Side, Side, Side], inGateway: boolean, landmark: string | null, 
/**
 * Whether one hangs here. If so it is lit, because the Explorer has stepped on it.
 */
lantern: boolean, lanternsLit: number, lanternCount: number, oil: number | null, oilLeft: number | null, trapsSprung: number, maxTraps: number | null, 
/**
 * Markdown.
 */
note: string, };

/**
 * The Navigator's view. No move changes it.
 */
export type Chart = { scenery: Scenery, 
/**
 * Rows of tiles, already mirrored, with floor for the start and the cave-ins.
 */
map: Array<string>, 
/**
 * Names by digit.
 */
landmarks: { [key in string]: string }, rules: Rules, 
/**
 * Markdown.
 */
note: string, };

/**
 * What both see once the maze is won or lost.
 */
export type Debrief = { outcome: Outcome, scenery: Scenery, 
/**
 * Rows of tiles as they really are.
 */
map: Array<string>, landmarks: { [key in string]: string }, 
/**
 * How the Navigator's copy was flipped.
 */
mirror: Mirror, 
/**
 * The tiles walked. Each leg begins at the start, and a trap ends it.
 */
route: Array<Array<Point>>, lit: Array<Point>, lanternCount: number, steps: number, fewestSteps: number, stepsForGold: number, trapsSprung: number, 
/**
 * Markdown. Empty after a loss.
 */
successText: string, };

/**
 * A side of the Explorer's tile, as they would name it.
 */
export type Direction = "north" | "east" | "south" | "west" | "forward" | "right" | "back" | "left";

/**
 * How the Navigator's map is flipped.
 */
export type Mirror = "none" | "horizontal" | "vertical";

/**
 * What to generate.
 */
export type Options = { 
/**
 * From 1 to 5.
 */
difficulty: number, };

/**
 * How an attempt ended.
 */
export type Outcome = "escaped" | "out-of-oil" | "out-of-time" | "trapped";

/**
 * What the Explorer sees on one side of their tile. A trap looks open.
 */
export type Passage = "wall" | "rubble" | "open" | "gate" | "barred";

/**
 * A tile's column and row, from 0 at the top left.
 */
export type Point = { x: number, y: number, };

/**
 * What both players know about a maze before they start.
 */
export type Rules = { explorer: Steering, mirror: Mirror, timeSeconds: number | null, 
/**
 * Steps in a full lamp.
 */
oil: number | null, 
/**
 * Springing this many loses the maze.
 */
maxTraps: number | null, };

/**
 * What a maze is built of. It changes the look and nothing else.
 */
export type Scenery = "stone" | "hedge" | "water" | "glass";

export type Side = { direction: Direction, passage: Passage, };

/**
 * How the Explorer tells one side from another.
 */
export type Steering = "compass" | "relative";

export type View = { "screen": "chamber" } & Chamber | { "screen": "chart" } & Chart | { "screen": "debrief" } & Debrief;
