// A maze's map, as rows of tiles that can be painted.

export type Rows = string[][];
export type Cell = { row: number; column: number };

export const BRUSHES = [
  "#",
  ".",
  "S",
  "E",
  "L",
  "X",
  "%",
  "1",
  "2",
  "3",
  "^",
  ">",
  "v",
  "<",
  "A",
  "B",
  "C",
  "D",
  "_",
  "~",
  "@",
  "&",
] as const;
/** A maze has no more than one of each. */
const UNIQUE = ["S", "E", "@", "&"];
const NAMES = {
  "#": "wall",
  ".": "floor",
  S: "start",
  E: "exit",
  L: "lantern",
  X: "trap",
  "%": "cave-in",
  "^": "north",
  ">": "east",
  v: "south",
  "<": "west",
} as const;

/** The tiles that need a Navigator with levers, or bring the goose. */
const PIECES = {
  A: "door-a",
  B: "door-b",
  C: "door-c",
  D: "door-d",
  _: "dry",
  "~": "flooded",
  "@": "goose",
  "&": "turn",
} as const;

export const pieceOf = (tile: string) =>
  tile in PIECES ? PIECES[tile as keyof typeof PIECES] : undefined;

export const nameOf = (tile: string) =>
  tile in NAMES ? NAMES[tile as keyof typeof NAMES] : "landmark";

export function readRows(map: string): Rows {
  const rows = map.split("\n").map((row) => [...row.trim().toUpperCase().replaceAll("V", "v")]);
  return rows.filter((row) => row.length > 0);
}

export const writeRows = (rows: Rows): string => rows.map((row) => `${row.join("")}\n`).join("");

/** Painting a start, an exit, the goose or its turning point moves it. */
export function painted(rows: Rows, { row, column }: Cell, brush: string): Rows {
  const cleared = (tile: string) => (tile === brush && UNIQUE.includes(brush) ? "." : tile);
  return rows.map((tiles, y) =>
    tiles.map((tile, x) => (y === row && x === column ? brush : cleared(tile))),
  );
}

/** Grows or shrinks at the right and the bottom. New tiles are wall. */
export const resized = (rows: Rows, side: number): Rows =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => rows[y]?.[x] ?? "#"),
  );

export const landmarksOn = (rows: Rows): string[] =>
  [..."123456789"].filter((digit) => rows.some((row) => row.includes(digit)));

/** Every cell on the way, since a quick finger skips some. */
export function between(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const [cells, at] = [[], { ...from }] as [Cell[], Cell];
  while (at.row !== to.row || at.column !== to.column) {
    // One step at a time and never diagonally, so that a painted corridor can be walked.
    const isBehind =
      Math.abs((at.row - from.row) * across) <= Math.abs((at.column - from.column) * down);
    if (at.column === to.column || (at.row !== to.row && isBehind)) at.row += Math.sign(down);
    else at.column += Math.sign(across);
    cells.push({ ...at });
  }
  return cells;
}
