import { expect, test } from "vitest";
import { between, painted, readRows, resized, writeRows } from "./tiles";

test("a start moves when it is painted again, and a lantern does not", () => {
  const rows = readRows("\ns.L\n..V\n");
  expect(writeRows(painted(rows, { row: 1, column: 0 }, "S"))).toBe("..L\nS.v\n");
  expect(writeRows(painted(rows, { row: 1, column: 0 }, "L"))).toBe("S.L\nL.v\n");
  expect(writeRows(resized(rows, 3))).toBe("S.L\n..v\n###\n");
});

test("a quick stroke paints a corridor with no gap", () => {
  const cells = between({ row: 3, column: 0 }, { row: 1, column: 2 });
  expect(cells.map(({ row, column }) => `${row}${column}`)).toEqual(["20", "21", "11", "12"]);
});

test("doors, basins and the goose are kept, and there is only ever one goose", () => {
  const rows = readRows("aBcD\n~_@&\n");
  expect(writeRows(rows)).toBe("ABCD\n~_@&\n");
  expect(writeRows(painted(rows, { row: 0, column: 0 }, "@"))).toBe("@BCD\n~_.&\n");
});
