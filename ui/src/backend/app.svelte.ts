// The latest state from the backend, and the way to send it commands. Screens know no other source of truth.
import { backend } from "#backend";
import { noteArrival } from "../kit/clock";
import { toast } from "../kit/messages.svelte";
import { wordRefusal } from "../words";
import type { Failure, Send } from "./backend";
import type { Command, Found, Refusal, State, Update } from "./generated/protocol";
import { type Lists, listsOf, withLists } from "./lists";
import { keepUnchanged } from "./unchanged";

/** Null until the first state has arrived. */
export function currentState(): State | null {
  return state;
}

/** Why no more states will arrive. */
export function startFailure(): Failure | null {
  return failure;
}

/** Resolves after the state that the command caused, with the refusal if there was one. */
export function send(command: Command): Promise<Refusal | null> {
  return new Promise((settle) => post(command, { settle }));
}

type Finds = { [Kind in Found as keyof Kind]: Kind[keyof Kind] };

/** For a command that finds something of this kind. */
export function find<Kind extends keyof Finds>(
  command: Command,
  kind: Kind,
): Promise<{ found?: Finds[Kind]; refusal: Refusal | null }> {
  return new Promise((resolve) =>
    post(command, {
      settle: (refusal, found) => resolve({ refusal, found: (found as Finds | undefined)?.[kind] }),
    }),
  );
}

/** Sends a command, shows any refusal as a toast, and says whether it was accepted. */
export async function run(command: Command): Promise<boolean> {
  const refusal = await send(command);
  // A stale command was overtaken by a newer screen, which speaks for itself.
  if (refusal && refusal.reason !== "stale") toast(wordRefusal(refusal));
  return refusal === null;
}

/** Starts the adapter that fits where the page is running. */
export function connect(): void {
  deliver = backend(receive, (why) => (failure = why));
}

let state = $state.raw<State | null>(null);
let lists: Lists | null = null;
let failure = $state.raw<Failure | null>(null);
let deliver: Send = () => undefined;
// Starts at random, so that an answer meant for the page before a reload matches nothing.
let nextId = Math.floor(Math.random() * 2 ** 30);
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const waiting = new Map<unknown, Waiter>();

type Waiter = { settle(refusal: Refusal | null, found?: Found): void; found?: Found };

function post(command: Command, waiter: Waiter) {
  const id = nextId++;
  waiting.set(id, waiter);
  deliver({ ...($state.snapshot(command as unknown) as Command), id });
}

function receive(update: Update) {
  if (update.type === "state") {
    const { findings = [], ...rest } = update;
    for (const { id, found } of findings) Object.assign(waiting.get(id) ?? {}, { found });
    const whole = withLists(rest, lists);
    if (!whole) return;
    state = keepUnchanged(state, whole);
    lists = listsOf(state, lists);
    for (const play of [state.play, state.secondPlay]) if (play) noteArrival(play.clock);
    return;
  }
  const refusal = update.type === "ok" ? null : update;
  // Nothing here asked for it, as when a link opened from outside is no good.
  if (refusal && update.id === null) toast(wordRefusal(refusal));
  const waiter = waiting.get(update.id);
  waiter?.settle(refusal, waiter.found);
  waiting.delete(update.id);
}
