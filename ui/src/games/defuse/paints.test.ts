import { expect, test } from "vitest";
import { contrast } from "../../kit/colour";
import { paint } from "./paints";

const PAINTS = "red blue yellow green white black orange purple pink brown grey"
  .split(" ")
  .map(paint);

test("every colour can carry a label, and can be told from the others with no hue", () => {
  for (const { fill, ink } of PAINTS) expect(contrast(fill, ink), fill).toBeGreaterThanOrEqual(4.5);
  const patterns = PAINTS.map(({ surface }) => surface.replace(/#\w+/g, ""));
  expect(new Set(patterns).size).toBe(PAINTS.length);
  expect(new Set(PAINTS.map(({ tracer }) => tracer)).size).toBe(PAINTS.length);
});
