// A state leaves out the long lists that have not changed, so that a move costs no more with a full keyring.
import type { List, State } from "./generated/protocol";

export type Lists = Pick<State, List>;

/** Null if it leaves out what this page has never had, as between a reload and the whole state that follows. */
export function withLists({ asBefore = [], ...state }: State, lists: Lists | null): State | null {
  if (!lists) return asBefore.length === 0 ? state : null;
  return { ...state, ...Object.fromEntries(asBefore.map((list) => [list, lists[list]])) };
}

/** The library is empty during play, and afterwards is as it was before. */
export function listsOf(state: State, earlier: Lists | null): Lists {
  const { keys, partners, contacts, library, play } = state;
  const isHidden = play?.phase === "playing";
  return { keys, partners, contacts, library: isHidden ? (earlier?.library ?? []) : library };
}
