// Hair, hats and props for the visitors, drawn around a head of radius 23 at the origin.

/** A path and its colour, which may be the wearer's `hair`, `coat` or `skin`. With a width it is a line. */
export type Shape = [path: string, colour: string, width?: number];

const [INK, WHITE, GOLD, RED] = ["#2a2230", "#fffaf0", "#f2b93b", "#d6453a"];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const PARTS = {
  afro: [[disc(0, -11, 33), "hair"]],
  bun: [[disc(0, -29, 11), "hair"]],
  long: [["M-26-4a26 25 0 0 1 52 0l4 40q-30 10-60 0z", "hair"]],
  bob: [["M-27-3a27 26 0 0 1 54 0v17q-2 8-12 8h-30q-10 0-12-8z", "hair"]],
  bunches: [[disc(-27, -12, 10) + disc(27, -12, 10), "hair"]],
  veil: [["M-16-27q-26 14-30 85h92q-4-71-30-85z", "#ffffffb8"]],
  cloud: [[disc(-24, -4, 9) + disc(24, -4, 9), "hair"]],

  parting: [["M-24 2q-3-29 24-29t24 29q-6-8-9-18q-14 11-35 9z", "hair"]],
  crop: [["M-23-2q-2-25 23-25t23 25q-4-13-11-14h-24q-7 1-11 14z", "hair"]],
  mohawk: [["M-9-17l-10-22 11 7 1-21 7 15 8-16 1 22 11-8-11 23q-9 4-18 0z", "hair"]],
  beard: [["M-23 1q-3 36 23 37t23-37q-5 10-13 8q-10-4-20 0q-8 2-13-8z", "hair"]],
  moustache: [
    ["M0 6q-7-3-11 2q-4 3-7-1q0 8 9 6q6 0 9-3q3 3 9 3q9 2 9-6q-3 4-7 1q-4-5-11-2z", "hair"],
  ],
  glasses: [[`${disc(-9, -1, 7)}${disc(9, -1, 7)}M-2-2h4M-16-2h-6M16-2h6`, INK, 1.6]],
  shades: [
    ["M-22-8h44l-3 11q-8 7-15 0l-4-6-4 6q-7 7-15 0z", INK],
    ["M-15-4l-2 4M9-4l-2 4", WHITE, 1.4],
  ],
  patch: [
    ["M-21-13L23 3", INK, 2],
    [disc(9, -1, 6.5), INK],
  ],
  hoops: [[disc(-24, 12, 5) + disc(24, 12, 5), GOLD, 2]],
  zinc: [["M-3 1h6l1 7h-8z", WHITE]],
  mask: [
    ["M29-36v42q0 14-20 12", GOLD, 5],
    ["M-18-11h36v16h-12l-6-5-6 5h-12z", "#bdf0ff77"],
    ["M-18-11h36v16h-12l-6-5-6 5h-12z", RED, 3],
  ],
  headphones: [
    ["M-26 0q-2-34 26-34t26 34", WHITE, 4],
    ["M-26-4v10M26-4v10", RED, 10],
  ],

  peakedCap: [
    ["M-21-15l-8-13q29-19 58 0l-8 13z", WHITE],
    ["M-22-20h44l3 9q-25 6-50 0z", "#1d2b4a"],
    [disc(0, -25, 4.5), GOLD],
  ],
  sunhat: [
    ["M-47-8q47-26 94-8q-8 12-47 4q-34 12-47 4zM-21-16q0-24 20-24t22 22z", "#f3d88e"],
    ["M-19-20q20-5 38-2", RED, 5],
  ],
  bowler: [
    ["M-20-16q-1-25 20-25t20 25z", INK],
    ["M-28-18q4 4 28 4t28-4", INK, 5],
  ],
  topHat: [
    ["M-7-47q-9-12-6-17q7 2 8 17M6-47q2-14 12-15q-1 8-10 15", WHITE, 5],
    ["M-17-16l-3-32h40l-3 32zM-30-19h60v6h-60z", INK],
    ["M-17-26h34v6h-34z", RED],
  ],
  souwester: [
    ["M-21-16q0-21 21-21t21 21l14 18q-12-15-35-15t-35 15z", "coat"],
    ["M-21-18q21-7 42 0", "#0003", 2],
  ],
  hanky: [
    ["M-21-12q0-17 21-17t21 17q-21-6-42 0z", WHITE],
    ["M-21-13l-6-5M21-13l6-5M-12-26l-3-6M12-26l3-6", WHITE, 5],
  ],
  bobbleHat: [
    ["M-23-12q0-25 23-25t23 25z", RED],
    [disc(0, -41, 7), WHITE],
    ["M-21-13q21-6 42 0", WHITE, 7],
  ],
  beret: [
    ["M-22-12q-16-10 4-19q26-9 44 5q3 7-5 9q-22-2-43 5z", RED],
    ["M-1-33l-1-5", RED, 3],
  ],
  tricorn: [
    ["M-42-17q14-1 20-13q22-24 44 0q6 12 20 13q-12 9-42 1q-30 8-42-1z", INK],
    ["M-6-33l12 10M6-33l-12 10", WHITE, 2.5],
  ],
  headscarf: [
    ["M-25 0q-4-31 25-31t25 31q-6-14-25-17q-19 3-25 17z", "#7d3fa8"],
    [disc(0, -20, 4) + disc(-11, -16, 2) + disc(11, -16, 2), GOLD],
  ],
  swimCap: [
    ["M-24 4q-4-32 24-32t24 32q-3-16-24-17q-21 1-24 17z", "#63d0c4"],
    [disc(-15, -21, 7) + disc(2, -27, 6) + disc(17, -18, 6), "#ff9ec0"],
    [disc(-15, -21, 2.5) + disc(2, -27, 2) + disc(17, -18, 2), WHITE],
  ],
  toque: [
    [disc(-16, -39, 12) + disc(0, -46, 14) + disc(16, -39, 12), WHITE],
    ["M-19-36h38v22q-19-4-38 0z", WHITE],
    ["M-18-23q18-4 36 0", "#0002", 1.5],
  ],
  flowers: [[[-18, -9, 0, 9, 18].map((x) => disc(x, x ** 2 / 45 - 26, 5)).join(""), "#ffc2d4"]],
  gull: [
    ["M-3-24v-9M4-24v-9M-16-53l-8 2", GOLD, 2.6],
    ["M-17-53a7 7 0 0 1 14-1q0 7 8 7l21-2q-7 18-26 18q-17-1-17-22z", WHITE],
    ["M-4-45q14-3 32-1q-17 14-32 1z", "#9aa7b4"],
    [disc(-11, -54, 1.3), INK],
  ],

  stripes: [["M-29 42h58M-35 54h70M-36 66h72M-36 78h72", WHITE, 4]],
  pearls: [[[-14, -8, 0, 8, 14].map((x) => disc(x, 45 - x ** 2 / 20, 3.4)).join(""), WHITE]],
  shirt: [["M-13 31h26l-13 34z", WHITE]],
  tie: [["M-4 35h8l-2 6 4 18-6 8-6-8 4-18z", RED]],
  bowTie: [["M0 38l-11-6v12l22-12v12z", RED]],
  buttons: [[[52, 68].map((y) => disc(-11, y, 3) + disc(11, y, 3)).join(""), GOLD]],
  vest: [["M-19 32h7q12 22 24 0h7q0 24 12 30v28h-62v-28q12-6 12-30z", WHITE]],
  binoculars: [
    ["M-12 32l4 22M12 32l-4 22", INK, 1.5],
    ["M-7 55v12M7 55v12", INK, 11],
    [disc(-7, 68, 3.5) + disc(7, 68, 3.5), "#bdf0ff"],
  ],
  towel: [
    ["M-25 32l13-3 3 46h-18zM25 32l-13-3-3 36h18z", WHITE],
    ["M-25 68h15M-25 62h15M10 58h15M11 52h14", "#2fa3b3", 2.5],
  ],
  balloon: [
    ["M30 60q10-50 4-100", WHITE, 1.4],
    [disc(34, -60, 21), RED],
    ["M22-64q2-8 9-10", "#fff8", 3],
  ],
  iceCream: [
    ["M20 36h20l-10 30z", "#e0a458"],
    [disc(30, 30, 11), "#ffc2d4"],
  ],
} satisfies Record<string, Shape[]>;

export type Part = keyof typeof PARTS;
