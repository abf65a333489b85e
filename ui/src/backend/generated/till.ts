// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * A move at the booth.
 */
export type Action = { "type": "give", 
/**
 * Its value in pence.
 */
coin: number, } | { "type": "take", 
/**
 * Its value in pence.
 */
coin: number, } | { "type": "hand" } | { "type": "short" } | { "type": "call", 
/**
 * From 1, which is the visitor already in front.
 */
index: number, };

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
 * What stands before the last item of a list.
 */
export type Conjunction = "and" | "or" | "comma";

/**
 * How many of each coin are where.
 */
export type Drawer = { 
/**
 * The coins that can still be given.
 */
till: { [key in number]: number }, 
/**
 * The change counted out so far.
 */
tray: { [key in number]: number }, };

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
 * How a visitor was dealt with.
 */
export type Outcome = "fewest" | "exact" | "lost";

/**
 * What a ticket costs, in pence.
 */
export type Prices = { 
/**
 * Whole pence, from 1 to 100000.
 */
adult: number, 
/**
 * Whole pence, from 0 to 100000.
 */
child: number, };

/**
 * What became of one visitor.
 */
export type Receipt = { 
/**
 * Which of the screen's characters they are drawn as.
 */
look: number, 
/**
 * Whether they got their change, and in how many coins.
 */
outcome: Outcome, 
/**
 * What their tickets cost.
 */
price: number, 
/**
 * The change that they were owed.
 */
change: number, 
/**
 * How many coins they were given.
 */
given: number, 
/**
 * The fewest that would have done. Null if the change could not be made.
 */
fewest: number | null, 
/**
 * What they added to the score.
 */
points: number, };

/**
 * The light over the pier.
 */
export type Sky = "day" | "sunset" | "night";

/**
 * One player's screen. Someone playing alone has both the drawer and the window.
 */
export type View = { 
/**
 * The points so far in this shift.
 */
score: number, 
/**
 * The closing line, once the shift has ended.
 */
line: string | null, 
/**
 * `line` as data.
 */
lineText?: Message, 
/**
 * The Cashier's half.
 */
drawer: Drawer | null, 
/**
 * The Greeter's half, while the shift lasts.
 */
window: Window | null, 
/**
 * Those who have been and gone, in that order.
 */
receipts: Array<Receipt>, 
/**
 * How many are yet to be served.
 */
remaining: number, 
/**
 * Losing this many visitors loses the shift.
 */
lossLimit: number, 
/**
 * It changes only the look.
 */
sky: Sky, 
/**
 * Whether anyone has been dealt with out of turn.
 */
outOfTurn: boolean, };

/**
 * One party at the window.
 */
export type Visitor = { 
/**
 * Their place in the queue as it was dealt, from 1.
 */
number: number, 
/**
 * Which of the screen's characters they are drawn as.
 */
look: number, 
/**
 * Tickets at the adult price. At least 1.
 */
adults: number, 
/**
 * Tickets at the child price.
 */
children: number, 
/**
 * Biggest first. It covers their tickets, and would not with any coin taken away.
 */
paid: Array<number>, };

/**
 * Who is at the window.
 */
export type Window = { 
/**
 * The one in front.
 */
visitor: Visitor, 
/**
 * All who can be called, the one in front first.
 */
waiting: Array<Visitor>, 
/**
 * Only the Greeter is told them.
 */
prices: Prices, };
