// An entry is an answer in its parts: typed text, option ids or dial positions.
import type { Action, Choice, Input } from "../../../backend/generated/story";

/** What the lock shows now: the draft where it fits the lock, else the lock's starting position. With no link, a split lock takes the partner's half too. */
export function entryFrom(input: Input, draft: string[], hasNoLink = false): string[] {
  const offered = (options: Choice[], id = "") => (options.some((it) => it.id === id) ? id : "");
  switch (input.type) {
    case "choice":
      return [offered(input.options, draft[0])];
    case "accusation":
      return input.questions.map(({ options }, part) => offered(options, draft[part]));
    case "dial":
      return input.dials.map(
        ({ positions }, part) => positions.find((it) => it === draft[part]) ?? positions[0] ?? "",
      );
    case "order": {
      const ids = input.options.map(({ id }) => id);
      return sameEntry([...draft].sort(), [...ids].sort()) ? draft : ids;
    }
    default:
      return (input.type === "split" && hasNoLink ? [0, 1] : [0]).map((part) => draft[part] ?? "");
  }
}

/** Whether both players must put the same answer forward. */
export const takesAgreement = ({ type }: Input) =>
  type === "choice" || type === "order" || type === "accusation";

export const isComplete = (entry: string[]) => entry.every((part) => part.trim());

export function actionFor(input: Input, entry: string[]): Action {
  const [mine = "", theirs] = entry;
  if (input.type === "split" && theirs !== undefined) return { type: "halves", mine, theirs };
  if (input.type !== "accusation") return { type: "answer", text: entry };
  const answers = input.questions.map(({ id }, part) => [id, entry[part] ?? ""]);
  return { type: "accuse", answers: Object.fromEntries(answers) as Record<string, string> };
}

/** An entry as players would say it. */
export function spoken(input: Input, entry: string[]): string {
  const label = (id: string, part: number) => {
    const holder = input.type === "accusation" ? input.questions[part] : input;
    const options = holder && "options" in holder ? holder.options : [];
    return options.find((option) => option.id === id)?.label ?? id;
  };
  return entry.map(label).join(" · ");
}

export function sameEntry(one: string[] | null, other: string[] | null): boolean {
  return one !== null && JSON.stringify(one) === JSON.stringify(other);
}
