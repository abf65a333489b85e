import { expect, test } from "vitest";
import { library } from "../strings/library";
import { lock } from "../strings/play";
import { directionOf } from "./direction";

test("text runs the way of its first letter, passing over isolated names", () => {
  const texts = [
    "12. המפתח ליד ה-TV",
    "**مفتاح**",
    "TV ישן",
    "\u2068דנה\u2069: 3 doors left",
    "42",
  ];
  expect(texts.map(directionOf)).toEqual(["rtl", "rtl", "ltr", "ltr", "ltr"]);
});

test("a name that runs from the right is isolated in the interface's sentences, and no other is", () => {
  expect(lock.partnerReady("דנה")).toBe("\u2068דנה\u2069 is ready");
  expect(lock.partnerReady("Dana")).toBe("Dana is ready");
  expect(directionOf(library.title("דנה", "Sam"))).toBe("ltr");
});
