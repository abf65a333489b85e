// Judges text against the pixels painted behind it. axe-core gives no verdict on a gradient, a picture or an overlap.
import type { Page } from "playwright-core";
import { contrast, mix } from "../../../ui/src/kit/colour";

/** A stray line behind a word does not make it illegible, so this share of its pixels may fall short. */
const SPARED = 0.1;
/** A toast lets taps through, and would hide from `elementFromPoint` that it covers other text. */
const NO_INK = `* { -webkit-text-fill-color: transparent !important; -webkit-text-stroke-color: transparent !important }
  [data-testid=toast] { pointer-events: auto }
  text, tspan, textPath { fill-opacity: 0 !important }`;

interface Sample {
  text: string;
  needs: number;
  ink: string;
  opacity: number;
  /** The colour behind each pixel of its letters. */
  grounds: string[];
}

/** The text in sight that is below WCAG AA on what lies behind it. */
export async function faintText(page: Page): Promise<string[]> {
  const photograph = async () => (await page.screenshot({ scale: "css" })).toString("base64");
  const inked = await photograph();
  await page.evaluate((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets.push(sheet);
  }, NO_INK);
  const bare = await photograph();
  const samples = await page.evaluate(sampleText, [inked, bare]);
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  return samples.flatMap(({ text, needs, ink, opacity, grounds }) => {
    const ratios = grounds.map((ground) => contrast(mix(ground, ink, opacity), ground));
    const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length * SPARED)] ?? needs;
    return ratio < needs ? [`contrast of ${ratio.toFixed(2)}, not ${needs}: ${text}`] : [];
  });
}

/** Runs in the page. A letter's pixels are those that differ between the two photographs. */
async function sampleText(photographs: string[]): Promise<Sample[]> {
  const canvas = new OffscreenCanvas(innerWidth, innerHeight);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no canvas to read pixels from.");
  const pixels = () =>
    new Uint32Array(context.getImageData(0, 0, innerWidth, innerHeight).data.buffer);
  const hex = (pixel = 0) =>
    `#${[0, 8, 16].map((shift) => ((pixel >>> shift) & 255).toString(16).padStart(2, "0")).join("")}`;
  const layers: Uint32Array[] = [];
  for (const photograph of photographs) {
    const bytes = Uint8Array.from(atob(photograph), (letter) => letter.charCodeAt(0));
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    layers.push(pixels());
  }
  const [inked, bare] = layers;

  /** Where text is scrolled away or covered, its place may hold other letters. */
  function isOnTop(element: Element, x: number, y: number) {
    const above = document.elementFromPoint(x, y);
    if (!above) return false;
    if (above.matches(".covering") || getComputedStyle(element).pointerEvents === "none")
      return true;
    return above.contains(element) || element.contains(above);
  }

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const samples: Sample[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, words] = [node.parentElement, node.textContent?.trim() ?? ""];
    if (!element?.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (!/[\p{L}\p{N}]/u.test(words)) continue;
    // WCAG asks nothing of controls that are switched off.
    if (element.closest(".visually-hidden, [inert], :disabled, [aria-disabled=true]")) continue;

    const range = new Range();
    range.selectNode(node);
    const grounds: string[] = [];
    for (const { left, right, top, bottom } of range.getClientRects()) {
      if (!isOnTop(element, (left + right) / 2, (top + bottom) / 2)) continue;
      for (let y = Math.max(0, Math.ceil(top)); y < Math.min(bottom, innerHeight); y++) {
        // The foot of a line may be cut off, and lie under other letters.
        if (y > (top + bottom) / 2 && !isOnTop(element, (left + right) / 2, y)) break;
        for (let x = Math.max(0, Math.ceil(left)); x < Math.min(right, innerWidth); x += 2) {
          const at = y * innerWidth + x;
          if (inked?.[at] !== bare?.[at]) grounds.push(hex(bare?.[at]));
        }
      }
    }

    const style = getComputedStyle(element);
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = element instanceof SVGElement ? style.fill : style.color;
    context.fillRect(0, 0, 1, 1);
    const [ink = 0] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
    let opacity = (ink >>> 24) / 255;
    for (let around: Element | null = element; around; around = around.parentElement)
      opacity *= Number(getComputedStyle(around).opacity);
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const isLarge =
      parseFloat(style.fontSize) * scale >= (Number(style.fontWeight) >= 700 ? 18.66 : 24);
    const text = `"${words.slice(0, 40)}" in ${element.localName}.${element.classList.value}`;
    samples.push({ text, needs: isLarge ? 3 : 4.5, ink: hex(ink), opacity, grounds });
  }
  return samples;
}
