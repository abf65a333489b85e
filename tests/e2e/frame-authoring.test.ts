// "Add a game", moving a keyring, and text from files and players that must stay text.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready, twoPhones } from "./support";
import { GAMES, answer, expectText, see, tap, textOf } from "./support/frame";

const SOURCE = readFileSync(join(GAMES, "awkward.yaml"), "utf8");

const choose = (page: Page, buffer: Buffer) =>
  page.getByTestId("game-file").setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer });

test("a file is checked, mended, previewed without keys, and removed", async () => {
  const { page, pipe } = await device({ size: { width: 1280, height: 800 } });
  await tap(page, "open-settings", "settings-add-game");

  await choose(page, Buffer.alloc(1024 * 1024 + 1, "#"));
  await expectText(page, "problem").toContain("larger than 1 MiB");
  expect(pipe.state?.import).toBeNull();

  await choose(page, Buffer.from(SOURCE.replace("title: <img", "titel: <img")));
  const report = await textOf(page, "import-report");
  expect(report).toContain("mine.yaml was not added");
  expect(report).toMatch(/line 5, column 1[^]*titel[^]*Fix:.*title/i);
  await auditEverySize(page, "frame-diagnostics");

  await choose(page, Buffer.from(`\ufeff${SOURCE}`, "utf16le"));
  await see(page, "added-awkward");
  await auditEverySize(page, "frame-added");
  await tap(page, "stage-2", "preview");
  await ready(page);
  await expect
    .poll(() => page.getByTestId("board").allInnerTexts())
    .toEqual([expect.stringContaining("HAR"), expect.stringContaining("BOUR")]);
  await answer(pipe, "harbour");
  await phase(page, "won");
  expect(pipe.state?.keys).toEqual([]);

  await tap(page, "leave", "remove-game", "confirm");
  await expect.poll(() => page.getByTestId("added-awkward").count()).toBe(0);
  await tap(page, "back");
  await see(page, "home");
});

test("a keyring is saved as a file, and imported on a new device", async () => {
  const [old, { page }] = [await device({ games: GAMES }), await device()];
  await tap(old.page, "one-device", "pass-and-play", "game-awkward", "start");
  await ready(old.page);
  await answer(old.pipe, "lantern");
  await tap(old.page, "leave", "open-settings", "open-move-keys");
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    tap(old.page, "save-keys"),
  ]);
  expect(download.suggestedFilename()).toBe("two-keys-keyring.json");

  await tap(page, "open-settings", "open-move-keys");
  await page.getByTestId("keys-text").fill("shopping list");
  await tap(page, "import-keys");
  await expectText(page, "problem").toContain("keyring");
  await auditEverySize(page, "frame-move-keys");
  await page.getByTestId("keys-file").setInputFiles(await download.path());
  await tap(page, "confirm");
  await expectText(page, "key-won").toContain("<s>Tin</s> Key");
});

test("HTML in a name, a title, a role or a key shows as text", async () => {
  const name = "<img src=x onerror=alert(3)>";
  const table = await twoPhones({ games: GAMES, names: [name, "*Alex*"] });
  await expectText(table.second, "library").toContain(`*Alex* & ${name}`);
  await expectText(table.second, "game-awkward").toContain("<script>alert(2)</script>");

  const { A } = await table.start("awkward");
  await expectText(A, "stage-title").toBe("<img src=x onerror=alert(1)>");
  const briefing = await textOf(A, "briefing");
  expect(briefing).toContain(`${name} and *Alex* read <i>this</i>, and load no picture.`);
  for (const text of ["<b>Reader</b>", "<u>First</u>", "<s>Tin</s> Key"]) {
    expect(briefing).toContain(text);
  }
  expect(await A.locator("main :is(script, b, i, u, s, img:not([src^='/assets/']))").count()).toBe(
    0,
  );
});
