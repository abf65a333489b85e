// The Navigator's marker, pencil and zoom, and endless mode.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, phase, ready, twoPhones } from "./support";
import { tabTo } from "./support/keyboard";

/** Where the middle of a tile is on the screen. */
function tile(page: Page, column: number, row: number) {
  return page.locator("[data-testid=map] > svg").evaluate(
    (svg: SVGSVGElement, point) => {
      const { x, y } = DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x, y };
    },
    { x: (column + 0.5) * 24, y: (row + 0.5) * 24 },
  );
}

async function tap(page: Page, column: number, row: number) {
  const { x, y } = await tile(page, column, row);
  await page.touchscreen.tap(x, y);
}

async function marker(page: Page) {
  const found = page.getByTestId("marker");
  return `${await found.getAttribute("data-at")} way ${await found.getAttribute("data-way")}`;
}

const pencilled = (page: Page) =>
  page.locator("[data-testid^=pencil-]").evaluateAll((all) => all.map((one) => one.dataset.testid));

test("the marker and pencil work by touch and keys, and outlast a pause and a reload", async () => {
  const { A, B } = await (await twoPhones()).start("mirror-maze", { stage: 4 });
  await ready(A, B);
  await tap(B, 9, 12);
  await tap(B, 9, 12);
  expect(await marker(B)).toBe("9,12 way 1");
  await tabTo(B, "tool-marker");
  await tabTo(B, "map");
  await B.getByText("Arrows move the marker").waitFor();
  for (const key of ["ArrowUp", "Space"]) await B.keyboard.press(key);
  expect(await marker(B)).toBe("9,11 way 0");

  await B.getByTestId("tool-pencil").click();
  await tap(B, 11, 13);
  const [from, to] = [await tile(B, 7, 11), await tile(B, 7, 13)];
  await B.mouse.move(from.x, from.y);
  await B.mouse.down();
  await B.mouse.move(to.x, to.y, { steps: 6 });
  await B.mouse.up();
  const drawn = ["pencil-maybe", "pencil-lit", "pencil-line"];
  expect(await pencilled(B)).toEqual(drawn);
  await B.getByRole("button", { name: "Rub out the pencil" }).click();
  expect(await pencilled(B)).toEqual([]);
  await B.getByRole("button", { name: "Undo" }).click();

  await B.getByTestId("pause").click();
  await phase(B, "paused");
  await B.reload();
  await ready(A, B);
  expect([await marker(B), await pencilled(B)]).toEqual(["9,11 way 0", drawn]);
});

test("a pinch zooms about the fingers, a drag pans, and a tap still finds its tile", async () => {
  const { A, B } = await (await twoPhones()).start("drowned-catacombs", { stage: 3 });
  await ready(A, B);
  const touch = await B.context().newCDPSession(B);
  const centre = await tile(B, 6, 6);
  const fingers = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: centre.x + offset, y: centre.y })),
    });
  const across = async (column: number) => (await tile(B, column, 6)).x - centre.x;
  const width = await across(7);

  await fingers("touchStart", -40, 40);
  await fingers("touchMove", -80, 80);
  await fingers("touchEnd");
  await expect.poll(() => across(7)).toBeCloseTo(width * 2, 0);
  await fingers("touchStart", 0);
  await fingers("touchMove", 50);
  await fingers("touchEnd");
  await expect.poll(() => across(6)).toBeCloseTo(50, 0);
  expect(await B.getByTestId("marker").count()).toBe(0);
  await tap(B, 5, 6);
  expect(await marker(B)).toBe("5,6 way null");
});

test("endless mode deals a maze of the chosen difficulty", async () => {
  const { A, B } = await (
    await twoPhones()
  ).generate("labyrinth", { seed: 3 }, async (page) => {
    await page.getByTestId("maze-difficulty-5").check();
    await auditEverySize(page, "maze-setup");
  });
  await ready(A, B);
  await A.getByRole("img", { name: "0 of 5 lanterns lit" }).waitFor();
  expect(await B.getByRole("heading", { name: /^Mirrored/ }).count()).toBe(1);
});
