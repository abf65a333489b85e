// A value that a player set by hand, such as a wheel's position, kept through a pause, a reload or a save.
import { untrack } from "svelte";
import type { JsonValue, Play } from "../backend/generated/protocol";
import { puzzleOf } from "../kit/roles";

export type Keep = <T extends JsonValue>(key: string, initial: T) => { value: T };

/** All of a board's values share one scratch entry, which the next puzzle ignores. */
export function keeper(
  name: string,
  play: () => Play,
  scratch: (key: string, value: JsonValue) => void,
): Keep {
  type Entry = { deal: number; values: Record<string, JsonValue> };
  const [deal, saved] = untrack(() => [puzzleOf(play()), play().scratch] as const);
  const entry = saved[name] as Entry | undefined;
  let values = $state.raw(entry?.deal === deal ? entry.values : {});

  return <T extends JsonValue>(key: string, initial: T) => ({
    get value() {
      return (values[key] ?? initial) as T;
    },
    set value(value: T) {
      values = { ...values, [key]: value };
      scratch(name, { deal, values });
    },
  });
}
