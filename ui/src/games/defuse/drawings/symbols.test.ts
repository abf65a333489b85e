import { expect, test } from "vitest";
import { withoutPictures } from "./symbols";

test("a sentence loses the pictures that a phone would turn into emoji, and keeps an author's own", () => {
  expect(withoutPictures("The order was ★ Star, ✈\uFE0F Plane, Ω Omega.")).toBe(
    "The order was Star, Plane, Ω Omega.",
  );
});
