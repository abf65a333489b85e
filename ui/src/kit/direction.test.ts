import { expect, test } from "vitest";
import { t } from "../words";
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

test("a pair of names runs from the left, whichever comes first", () => {
  expect(directionOf(t("ui-common-pair", { one: "דנה", other: "Sam" }))).toBe("ltr");
});
