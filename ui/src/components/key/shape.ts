// Derives a key's bow, collars and teeth from its game and name, so that each key is its own and never changes.

/** SVG paths for a key that hangs in an 80 by 180 box, bow at the top. */
export interface KeyShape {
  bow: string;
  ornament: string;
  collars: string;
  bit: string;
}

export function keyShape(game: string, name: string): KeyShape {
  const below = seededRandom(`${game}/${name}`);
  const pick = (paths: string[]) => paths[below(paths.length)] ?? "";
  return {
    bow: pick(Object.values(BOWS)),
    ornament: pick(Object.values(ORNAMENTS)),
    collars: pick(COLLARS),
    bit: bit([0, 1, 2].map(() => 17 + below(4) * 4).flatMap((tooth) => [tooth, 7 + below(2) * 4])),
  };
}

/** The two keys of the app's emblem. */
export function emblemShapes(): [KeyShape, KeyShape] {
  const collars = "M32 76h16M34 84h12";
  return [
    { bow: BOWS.heart, ornament: "", collars, bit: bit([25, 11, 19, 11, 25]) },
    { bow: BOWS.clover, ornament: ORNAMENTS.gem, collars, bit: bit([25, 25, 10, 21, 21]) },
  ];
}

/** Points around the bow's centre, starting where the shaft meets it. */
function around(count: number, radius: (index: number) => number, turn = 0): string[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    const [x, y] = [40 + radius(index) * Math.sin(angle), 38 + radius(index) * Math.cos(angle)];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
}

const polygon = (points: string[]) => `M${points.join("L")}Z`;
const circle = (r: number) =>
  `M40 ${38 + r}a${r} ${r} 0 1 0 0 ${-2 * r}a${r} ${r} 0 1 0 0 ${2 * r}`;
const star = (points: number, outer: number, inner: number) =>
  polygon(around(points * 2, (index) => (index % 2 ? inner : outer)));

function petals(count: number, radius: number, bulge: number): string {
  const points = around(count, () => radius, 0.5);
  const arcs = points.map((point) => `A${bulge} ${bulge} 0 0 0 ${point}`);
  return `M${points.at(-1)}${arcs.join("")}Z`;
}

const BOWS = {
  ring: circle(28),
  oval: "M40 65a32 25 0 1 0 0-50a32 25 0 1 0 0 50",
  clover: petals(4, 21, 14.85),
  rose: petals(5, 21, 12.4),
  daisy: petals(8, 24, 9.8),
  diamond: polygon(around(4, () => 31)),
  hexagon: polygon(around(6, () => 30)),
  sun: star(8, 31, 24),
  heart: "M40 67C24 55 10 44 10 28C10 9 34 4 40 21C46 4 70 9 70 28C70 44 56 55 40 67Z",
  shield: "M40 68C22 58 14 46 14 16Q29 17 40 8Q51 17 66 16C66 46 58 58 40 68Z",
  lantern: "M40 67C2 58 6 28 26 19Q37 14 40 7Q43 14 54 19C74 28 78 58 40 67Z",
};

const ORNAMENTS = {
  eye: `${circle(8)}M40 46V64`,
  gem: `${star(2, 9, 7)}M40 47V64`,
  spark: `${star(4, 12, 3.5)}M40 50V64`,
  sprig: "M40 64V30M40 50Q30 48 29 37M40 50Q50 48 51 37",
  crook: "M40 64V50C54 46 51 29 40 30C31 31 31 42 39 41",
  none: "",
};

const COLLARS = [
  "M32 77h16",
  "M32 76h16M34 84h12",
  "M34 75h12M31 82h18M34 89h12",
  "M32 77h16M34 122h12",
  "M34 76h12M34 84h12M34 122h12",
];

/** The flag at the key's foot, cut to the depth of each step. */
function bit(depths: number[]): string {
  const step = 33 / depths.length;
  return `M40 133${depths.map((depth) => `H${40 + depth}v${step}`).join("")}H40Z`;
}

/** Whole numbers below a bound, the same for the same seed (FNV-1a, then a linear congruence). */
function seededRandom(seed: string) {
  let state = 0x811c9dc5;
  for (const letter of seed) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (bound: number) => {
    state = Math.imul(state ^ (state >>> 15), 1664525) + 1013904223;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}
