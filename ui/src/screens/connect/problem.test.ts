import { expect, test } from "vitest";
import type { Link } from "../../backend/generated/protocol";
import { needsHotspot } from "../../backend/questions";
import { besideInvitation, linkProblem } from "./problem";

const waited = {
  seating: "host",
  internet: "ready",
  problem: "Nobody has arrived yet.",
  problemKind: "nobody-came",
  problemText: { id: "link-nobody-came" },
} as Link;

test("a hotspot is not advised beside a code that works from anywhere", () => {
  const link = besideInvitation(waited, "app");
  expect(needsHotspot(link)).toBe(false);
  expect(linkProblem(link)).toMatch(/does not have internet play off/);
});

test("it is still advised beside a code that needs the Wi-Fi", () => {
  for (const link of [
    besideInvitation(waited, "browser"),
    besideInvitation({ ...waited, internet: "off" }, "app"),
    besideInvitation({ ...waited, seating: "serving" }, "app"),
  ]) {
    expect(needsHotspot(link)).toBe(true);
    expect(linkProblem(link)).toMatch(/hotspot/);
  }
});
