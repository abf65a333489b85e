// The squares of a module's grid, named as on a map: C2 is in the third column and the second row.

export const columnName = (column: number) => String.fromCharCode("A".charCodeAt(0) + column);

/** From 0. */
export function placeOf(square: string): { column: number; row: number } {
  return { column: square.charCodeAt(0) - "A".charCodeAt(0), row: Number(square.slice(1)) - 1 };
}

/** Row by row. */
export function squares(columns: number, rows: number): string[] {
  const name = (at: number) => `${columnName(at % columns)}${Math.floor(at / columns) + 1}`;
  return Array.from({ length: columns * rows }, (_, at) => name(at));
}
