// A value that a player set by hand, such as a wheel's position, kept through a pause or a reload.
import { untrack } from "svelte";
import type { JsonValue, Play } from "../../backend/generated/protocol";

export type Keep = <T extends JsonValue>(key: string, initial: T) => { value: T };

/** All of a board's values share one scratch entry, which the next deal ignores. */
export function keeper(play: () => Play, scratch: (key: string, value: JsonValue) => void): Keep {
  type Entry = { deal: number; values: Record<string, JsonValue> };
  const { deal, scratch: saved } = untrack(play);
  const entry = saved[KEY] as Entry | undefined;
  let values = $state.raw(entry?.deal === deal ? entry.values : {});

  return <T extends JsonValue>(key: string, initial: T) => ({
    get value() {
      return (values[key] ?? initial) as T;
    },
    set value(value: T) {
      values = { ...values, [key]: value };
      scratch(KEY, { deal, values });
    },
  });
}

const KEY = "defuse";
