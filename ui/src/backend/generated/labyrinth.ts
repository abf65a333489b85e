// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * `lever` is the Navigator's, and the rest are the Explorer's. The marker and pencil are outside the rules.
 */
export type Action = { "type": "move", 
/**
 * One of the four words that this maze's Explorer has.
 */
direction: Direction, } | { "type": "forward" } | { "type": "right" } | { "type": "back" } | { "type": "left" } | { "type": "wait" } | { "type": "lever", 
/**
 * One that this maze has.
 */
lever: Lever, 
/**
 * False puts it back as it started.
 */
pulled: boolean, };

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
 * The Explorer's view.
 */
export type Chamber = { 
/**
 * It changes only the look.
 */
scenery: Scenery, 
/**
 * Whether there is a compass.
 */
explorer: Steering, 
/**
 * Clockwise from north, or from forward.
 */
sides: [Side, Side, Side, Side], 
/**
 * This tile is a one-way gate.
 */
inGateway: boolean, 
/**
 * The name of what stands on this tile.
 */
landmark: string | null, 
/**
 * `landmark` as data, unless the name is an author's.
 */
landmarkText?: Message, 
/**
 * Whether one hangs here. If so it is lit, because the Explorer has stepped on it.
 */
lantern: boolean, 
/**
 * They stay lit after a trap.
 */
lanternsLit: number, 
/**
 * The exit opens once this many are lit.
 */
lanternCount: number, 
/**
 * Steps in a full lamp. Null without a limit.
 */
oil: number | null, 
/**
 * Steps until the maze is lost. Null without a limit.
 */
oilLeft: number | null, 
/**
 * Each sent the Explorer back to the start.
 */
trapsSprung: number, 
/**
 * Springing this many loses the maze.
 */
maxTraps: number | null, 
/**
 * Markdown.
 */
note: string, 
/**
 * Only in a maze with levers or a goose.
 */
works?: Surroundings, };

/**
 * The Navigator's view. Only its `works` ever change.
 */
export type Chart = { 
/**
 * It changes only the look.
 */
scenery: Scenery, 
/**
 * Rows of tiles, already mirrored, with floor for the start and the cave-ins.
 */
map: Array<string>, 
/**
 * Names by digit.
 */
landmarks: { [key in string]: string }, 
/**
 * As data, those of `landmarks` that are not an author's.
 */
landmarkTexts?: { [key in string]: Message }, 
/**
 * The limits, and how this map is flipped.
 */
rules: Rules, 
/**
 * Markdown.
 */
note: string, 
/**
 * Only in a maze with levers or a goose.
 */
works?: Panel, };

/**
 * What stands before the last item of a list.
 */
export type Conjunction = "and" | "or" | "comma";

/**
 * What both see once the maze is won or lost.
 */
export type Debrief = { 
/**
 * The escape, or what prevented it.
 */
outcome: Outcome, 
/**
 * It changes only the look.
 */
scenery: Scenery, 
/**
 * Rows of tiles as they really are.
 */
map: Array<string>, 
/**
 * Names by digit.
 */
landmarks: { [key in string]: string }, 
/**
 * As data, those of `landmarks` that are not an author's.
 */
landmarkTexts?: { [key in string]: Message }, 
/**
 * How the Navigator's copy was flipped.
 */
mirror: Mirror, 
/**
 * The tiles walked. Each leg begins at the start, and a trap or the goose ends it.
 */
route: Array<Array<Point>>, 
/**
 * The lanterns reached, in that order.
 */
lit: Array<Point>, 
/**
 * Lit or not.
 */
lanternCount: number, 
/**
 * All that were taken, even those too late to be in `route`.
 */
steps: number, 
/**
 * The shortest escape, for someone who knew the whole maze.
 */
fewestSteps: number, 
/**
 * Any more count as a mistake.
 */
stepsForGold: number, 
/**
 * Each counts as a mistake.
 */
trapsSprung: number, 
/**
 * Markdown. Empty after a loss.
 */
successText: string, 
/**
 * Only in a maze with levers or a goose.
 */
works?: Logbook, };

/**
 * A side of the Explorer's tile, as they would name it.
 */
export type Direction = "north" | "east" | "south" | "west" | "forward" | "right" | "back" | "left";

/**
 * Each opens one kind of tile as it shuts another.
 */
export type Lever = "ab" | "cd" | "sluice";

/**
 * A lever, and how it stands.
 */
export type LeverPosition = { 
/**
 * Which one.
 */
lever: Lever, 
/**
 * None is pulled at the start.
 */
pulled: boolean, };

/**
 * What the debrief tells of the levers and the goose.
 */
export type Logbook = { 
/**
 * As it stood at the end, the right way round.
 */
panel: Panel, 
/**
 * Levers moved.
 */
pulls: number, 
/**
 * How many of `steps` were waits.
 */
waits: number, 
/**
 * How many of `trapsSprung` were the goose.
 */
timesCaught: number, 
/**
 * The column and row of each tile on which it caught the Explorer, the latest last.
 */
caughtOn: Array<[number, number]>, 
/**
 * The last move ended in a catch.
 */
endsCaught: boolean, };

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
difficulty: number, 
/**
 * Adds doors, sluices and a goose, which need a link.
 */
levers?: boolean, };

/**
 * How an attempt ended.
 */
export type Outcome = "escaped" | "out-of-oil" | "out-of-time" | "trapped";

/**
 * The levers, the water and the goose, as the map shows them.
 */
export type Panel = { 
/**
 * Those that this maze has.
 */
levers: Array<LeverPosition>, 
/**
 * The water in the `_` basins, from 0 to 3. The `~` basins hold the rest.
 */
drained: number, 
/**
 * Null in a maze without one.
 */
goose: Patrol | null, };

/**
 * What the Explorer sees on one side of their tile. A trap looks open.
 */
export type Passage = "wall" | "rubble" | "open" | "gate" | "barred" | "door" | "shut-door" | "drained" | "flooded";

/**
 * The goose on its beat.
 */
export type Patrol = { 
/**
 * The column and row of each tile that it paces, from 0 at the top left of the map as shown.
 */
beat: Array<[number, number]>, 
/**
 * Its position in `beat`.
 */
place: number, 
/**
 * It faces the beginning of `beat`.
 */
isReturning: boolean, };

/**
 * A tile's column and row, from 0 at the top left.
 */
export type Point = { 
/**
 * Rises to the east.
 */
x: number, 
/**
 * Rises to the south.
 */
y: number, };

/**
 * What both players know about a maze before they start.
 */
export type Rules = { 
/**
 * Whether the Explorer has a compass.
 */
explorer: Steering, 
/**
 * How the Navigator's map is flipped.
 */
mirror: Mirror, 
/**
 * The countdown, if there is one.
 */
timeSeconds: number | null, 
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

/**
 * One of the four ways out of a tile.
 */
export type Side = { 
/**
 * The word that moves this way.
 */
direction: Direction, 
/**
 * What the Explorer sees there.
 */
passage: Passage, };

/**
 * How the Explorer tells one side from another.
 */
export type Steering = "compass" | "relative";

/**
 * What the Explorer can tell of the doors, the water and the goose. It never says which lever works a door.
 */
export type Surroundings = { 
/**
 * This tile is a door.
 */
inDoorway: boolean, 
/**
 * The water on this tile, from 0 to 3. Null unless it is a basin.
 */
depthHere: number | null, 
/**
 * The water in each of the four `sides`. It is 0 unless that side is flooded.
 */
depths: [number, number, number, number], 
/**
 * Whether this maze has one.
 */
hasGoose: boolean, 
/**
 * Rows plus columns to the goose, through walls too. Null beyond 3.
 */
gooseDistance: number | null, 
/**
 * How many of `trapsSprung` were the goose.
 */
timesCaught: number, 
/**
 * There is water or a goose to wait for.
 */
canWait: boolean, 
/**
 * Levers moved so far. The Explorer feels each one through the floor.
 */
pulls: number, };

/**
 * One player's screen.
 */
export type View = { "screen": "chamber" } & Chamber | { "screen": "chart" } & Chart | { "screen": "debrief" } & Debrief;
