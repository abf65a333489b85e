// Made-up photos, drawn in a page, as a phone's camera would save them.
import type { Page } from "playwright-core";

export const PLACE = "51.5007 N, 0.1246 W";

/** A JPEG of sky, hills and things. One that `isTurned` lies on its side, with EXIF that says so and gives a place. */
export async function photo(
  page: Page,
  seed: number,
  [width, height] = [1200, 900],
  isTurned = false,
) {
  const base64 = await page.evaluate(drawScene, { seed, width, height, isTurned });
  const jpeg = Buffer.from(base64, "base64");
  const tiff = "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  const exif = Buffer.from(`\xff\xe1\0\0${tiff}${PLACE}`, "latin1");
  exif.writeUInt16BE(exif.length - 2, 2);
  const buffer = isTurned ? Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]) : jpeg;
  return { name: `IMG_${seed}.jpg`, mimeType: "image/jpeg", buffer };
}

type Scene = { seed: number; width: number; height: number; isTurned: boolean };

/** Runs in the page. The sky is blue at the top, and the ground dark green at the bottom. */
function drawScene({ seed, width, height, isTurned }: Scene): string {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = isTurned ? [height, width] : [width, height];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  if (isTurned) pen.setTransform(0, -1, 1, 0, 0, width);
  const random = () => (seed = (seed * 16807 + 11) % 2147483647) / 2147483647;
  const sky = pen.createLinearGradient(0, 0, 0, height * 0.7);
  sky.addColorStop(0, "#2a63c8");
  sky.addColorStop(1, `hsl(${20 + ((seed * 17) % 40)} 90% 80%)`);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  for (const [level, light] of [
    [0.6, 52],
    [0.72, 38],
    [0.86, 22],
  ] as const) {
    const phase = (random(), random() * 6);
    pen.fillStyle = `hsl(115 38% ${light}%)`;
    pen.beginPath();
    for (let x = 0; x <= width; x += 10)
      pen.lineTo(x, height * (level + 0.06 * Math.sin((5 * x) / width + phase)));
    pen.lineTo(width, height);
    pen.lineTo(0, height);
    pen.fill();
  }
  const things = [..."🎈🌳🐕🏠🌻🚲🐑🪁🍄🦆🏰🌈"];
  for (let at = 0; at < 9; at++) {
    pen.font = `${Math.min(width, height) * (0.16 + 0.1 * random())}px sans-serif`;
    const [x, y] = [
      ((at % 3) + 0.3 * random()) / 3,
      0.3 + 0.28 * Math.floor(at / 3) + 0.06 * random(),
    ];
    pen.fillText(
      things.splice(Math.floor(random() * things.length), 1)[0] ?? "",
      x * width,
      y * height,
    );
  }
  return canvas.toDataURL("image/jpeg", 0.95).split(",")[1] ?? "";
}
