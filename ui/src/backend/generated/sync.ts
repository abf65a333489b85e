// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * A move, and optionally the prompt that it is meant for.
 */
export type Action = { 
/**
 * The `serial` of the prompt on screen. With it, a move that crosses the partner's never lands on the next prompt.
 */
prompt?: number, } & ({ "type": "answer", value: Answer, } | { "type": "heard", value: Answer, } | { "type": "withdraw" } | { "type": "skip" } | { "type": "accept" } | { "type": "next" } | { "type": "clue", value: Clue, } | { "type": "keep", 
/**
 * Which of the round's prompts, from 1. Without it, the one on screen.
 */
number?: number, 
/**
 * Without it, the opposite of now. With it, two who tap at once do not cancel out.
 */
kept?: boolean, });

/**
 * One player's answer.
 */
export type Answer = number | string | Array<number>;

/**
 * The prompt on screen.
 */
export type Asking = { 
/**
 * Changes with every prompt, for an action to name.
 */
serial: number, 
/**
 * Which of the round's prompts this is, from 1.
 */
number: number, 
/**
 * This player's own answer.
 */
mine: Answer | null, partnerAnswered: boolean, 
/**
 * Null until both answers are in.
 */
reveal: Reveal | null, 
/**
 * Only in a `dial` or `sketch` round.
 */
clues?: Clues, type: RoundType, 
/**
 * Markdown.
 */
text: string, options?: Array<string>, ends?: Array<string>, items?: Array<string>, 
/**
 * Whom a `predict` prompt is about.
 */
subject?: Role, };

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
 * What one player gives the other to go on.
 */
export type Clue = string | Array<Array<number>>;

/**
 * The making of the clues, as one player sees it.
 */
export type Clues = { 
/**
 * This player's own mark, or the position from 1 of the option that they draw.
 */
target: number, mine: Clue | null, partnerIsIn: boolean, 
/**
 * Null until both clues are in.
 */
partners: Clue | null, 
/**
 * Who has asked for another prompt.
 */
skip: ByRole<boolean>, 
/**
 * The most that a sketch may have.
 */
maxStrokes: number, 
/**
 * The most that a sketch's strokes may have between them.
 */
maxPoints: number, };

/**
 * A clue that the partner has guessed at.
 */
export type Guessed = { 
/**
 * The mark, or the position from 1 of the option that was drawn.
 */
target: number, clue: Clue, 
/**
 * The partner's answer.
 */
guess: number, 
/**
 * From 0 to 1.
 */
score: number, };

/**
 * A prompt that both answered.
 */
export type Memory = { answers: ByRole<Answer>, score: number, 
/**
 * In a `dial` or `sketch` round, by the role that made each.
 */
clues?: ByRole<Guessed>, 
/**
 * Only in `played`, and only from a host that knows `keep`.
 */
kept?: boolean, type: RoundType, 
/**
 * Markdown.
 */
text: string, options?: Array<string>, ends?: Array<string>, items?: Array<string>, 
/**
 * Whom a `predict` prompt is about.
 */
subject?: Role, };

/**
 * Both answers, and who has said what since.
 */
export type Reveal = { answers: ByRole<Answer>, score: number, accepted: ByRole<boolean>, next: ByRole<boolean>, 
/**
 * In a `dial` or `sketch` round, by the role that made each.
 */
clues?: ByRole<Guessed>, 
/**
 * Missing from a host that does not know `keep`.
 */
kept?: boolean, };

/**
 * One half of a game.
 */
export type Role = "A" | "B";

/**
 * What a round asks of the players.
 */
export type RoundType = "match" | "predict" | "spectrum" | "telepathy" | "ranking" | "dial" | "sketch";

/**
 * A round looked back on.
 */
export type Summary = { played: Array<Memory>, 
/**
 * Of the whole game so far. Null if nothing scored.
 */
bestMatch: Memory | null, 
/**
 * Of the whole game so far. Null if everything scored in full.
 */
widestMiss: Memory | null, };

/**
 * One player's screen.
 */
export type View = { 
/**
 * Null once the round is over.
 */
prompt: Asking | null, 
/**
 * How many prompts the round asks.
 */
ask: number, 
/**
 * The mean score that wins the key.
 */
bar: number, 
/**
 * The score of each prompt revealed so far.
 */
scores: Array<number>, 
/**
 * Null until the round is over.
 */
summary: Summary | null, };
