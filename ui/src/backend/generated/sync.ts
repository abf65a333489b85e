// Generated from the Rust types by `scripts/generate`. Do not edit.

/**
 * A move, and optionally the prompt that it is meant for.
 */
export type Action = { 
/**
 * The `serial` of the prompt on screen. With it, a move that crosses the partner's never lands on the next prompt.
 */
prompt?: number, } & ({ "type": "answer", value: Answer, } | { "type": "heard", value: Answer, } | { "type": "withdraw" } | { "type": "skip" } | { "type": "accept" } | { "type": "next" });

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
reveal: Reveal | null, type: Kind, 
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
 * What a round asks of the players.
 */
export type Kind = "match" | "predict" | "spectrum" | "telepathy" | "ranking";

/**
 * A prompt that both answered.
 */
export type Memory = { answers: ByRole<Answer>, score: number, type: Kind, 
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
export type Reveal = { answers: ByRole<Answer>, score: number, accepted: ByRole<boolean>, next: ByRole<boolean>, };

/**
 * One half of a game.
 */
export type Role = "A" | "B";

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
