// Draws an evening as a picture to keep or send. It holds no ending, so it spoils nothing for whoever sees it.
import type { Evening, Key } from "../../backend/generated/protocol";
import { METALS } from "../../components/key/metals";
import { keyShape } from "../../components/key/shape";
import { directionOf } from "../../kit/direction";
import { HOUSE_THEME } from "../../kit/theme";
import { t } from "../../words";
import { linesOf } from "./lines";
import { companyOf, dateOf, resultOf } from "./wording";

const [WIDTH, MARGIN, LEAST_HEIGHT] = [1080, 120, 1080];
/** The rest of a longer evening is left out. A phone's canvas has only so many pixels. */
const MOST_HEIGHT = 3600;
const KEYS_IN_A_ROW = 7;
const [IVORY, FADED] = ["#f8f0de", "#c4b59b"];

type Style = { font: string; size: number; colour: string };
const style = (face: string, size: number, colour: string, slant = "700"): Style => ({
  font: `${slant} ${size}px "${face}", serif`,
  size,
  colour,
});
const STYLES = {
  names: style("Playfair Display", 84, IVORY),
  date: style("Playfair Display", 42, HOUSE_THEME.accent, "italic"),
  title: style("Playfair Display", 52, IVORY),
  plain: style("Atkinson Hyperlegible Next", 34, FADED, "400"),
  hand: style("Caveat", 60, HOUSE_THEME.accent),
};

/** A band of the picture. `paint` is given its top. */
type Band = { height: number; paint?: (top: number) => void };
type Pen = CanvasRenderingContext2D;

export async function pictureOf(evening: Evening, me: string): Promise<File> {
  await Promise.all(Object.values(STYLES).map(({ font }) => document.fonts.load(font)));
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  const bands = layOut(pen, evening, me);
  const height = heightOf(bands);
  [canvas.width, canvas.height] = [WIDTH, Math.max(LEAST_HEIGHT, height + 2 * MARGIN)];
  paintGround(pen, canvas.height);
  let top = (canvas.height - height) / 2;
  for (const band of bands) {
    band.paint?.(top);
    top += band.height;
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("no picture");
  return new File([png], `two-keys-${evening.date}.png`, { type: png.type });
}

const heightOf = (bands: Band[]) => bands.reduce((sum, { height }) => sum + height, 0);

function layOut(pen: Pen, evening: Evening, me: string): Band[] {
  const say = (text: string, name: keyof typeof STYLES) => textBand(pen, text, STYLES[name]);
  const gap = { height: 56 };
  const games = evening.games.map((played) => [
    gap,
    say(played.title, "title"),
    say(resultOf(played), "plain"),
    ...keyBands(pen, played.keys),
  ]);
  const kept = evening.kept.map(({ prompt, answers }) => [
    gap,
    say(prompt, "plain"),
    ...answers.map((answer) => say(t("ui-journal-answer", answer), "hand")),
  ]);
  const bands = [say(companyOf(evening, me), "names"), say(dateOf(evening), "date")];
  for (const section of [...games, ...kept]) {
    const fits = heightOf([...bands, ...section]) <= MOST_HEIGHT;
    bands.push(...(fits ? section : [gap, say(t("ui-journal-picture-more"), "plain")]));
    if (!fits) break;
  }
  return [...bands, gap, say(t("ui-journal-brand"), "date")];
}

function textBand(pen: Pen, text: string, { font, size, colour }: Style): Band {
  pen.font = font;
  const lines = linesOf(text, (line) => pen.measureText(line).width <= WIDTH - 2 * MARGIN);
  const step = Math.round(size * 1.25);
  return {
    height: lines.length * step,
    paint(top) {
      Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
      pen.direction = directionOf(text) === "rtl" ? "rtl" : "ltr";
      lines.forEach((line, at) => pen.fillText(line, WIDTH / 2, top + (at + 0.5) * step));
    },
  };
}

function keyBands(pen: Pen, keys: Key[]): Band[] {
  const breadth = (WIDTH - 2 * MARGIN) / KEYS_IN_A_ROW;
  return Array.from({ length: Math.ceil(keys.length / KEYS_IN_A_ROW) }, (_, number) => {
    const row = keys.slice(number * KEYS_IN_A_ROW, (number + 1) * KEYS_IN_A_ROW);
    const left = (WIDTH - row.length * breadth) / 2;
    return {
      height: 250,
      paint: (top) =>
        row.forEach((key, at) => paintKey(pen, key, left + at * breadth + 12, top + 24)),
    };
  });
}

function paintKey(pen: Pen, { game, name, originalName, grade }: Key, left: number, top: number) {
  const { ornament, bow, bit, collars } = keyShape(game, originalName ?? name);
  const { light, body, dark } = METALS[grade];
  pen.save();
  pen.transform(1.2, 0, 0, 1.2, left, top);
  const metal = pen.createLinearGradient(6, 10, 96, 150);
  [light, body, dark, body, light, body].forEach((colour, at) =>
    metal.addColorStop(at / 5, colour),
  );
  Object.assign(pen, { strokeStyle: metal, fillStyle: metal, lineCap: "round", lineJoin: "round" });
  const strokes: [string, number][] = [
    [ornament, 3.5],
    [bow, 7.5],
    ["M40 69V172", 8.5],
    [collars, 5],
  ];
  for (const [path, width] of strokes) {
    pen.lineWidth = width;
    pen.stroke(new Path2D(path));
  }
  pen.fill(new Path2D(bit));
  pen.restore();
}

function paintGround(pen: Pen, height: number) {
  const glow = pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, WIDTH);
  glow.addColorStop(0, "#45281a");
  glow.addColorStop(1, HOUSE_THEME.background);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = HOUSE_THEME.accent;
  for (const [inset, width] of [
    [36, 4],
    [50, 1],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
}
