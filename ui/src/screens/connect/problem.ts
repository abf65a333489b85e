// What is wrong with the link, in words.
import type { Link } from "../../backend/generated/protocol";
import { t, type StringId, wordMessage } from "../../words";

const NEXT_STEPS: Record<string, StringId & `ui-link-${string}`> = {
  "table-full": "ui-link-after-table-full",
  replaced: "ui-link-after-replaced",
};

/** Empty if there is none. */
export const linkProblem = ({ problem, problemText }: Link): string =>
  problem === null ? "" : wordMessage(problemText, problem);

/** The problem, with what to do about it where the host's message does not say. */
export function withNextStep(link: Link): string {
  const step = NEXT_STEPS[link.problemKind ?? ""];
  return [linkProblem(link), step && t(step)].filter(Boolean).join(" ");
}

/** A host that has invited a browser advises a hotspot. Beside a code that works from anywhere, that is the wrong advice. */
export function besideInvitation(link: Link, shown: "app" | "browser"): Link {
  const isFromAnywhere = link.seating === "host" && shown === "app" && link.internet === "ready";
  if (!isFromAnywhere || link.problemKind !== "nobody-came") return link;
  return { ...link, problemKind: "no-answer", problemText: { id: "link-nobody-came-online" } };
}
