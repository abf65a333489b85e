// What a screen says is what was written, and is true.
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, device, phase, ready, shot, twoPhones } from "./support";
import { toasted } from "./support/boards";
import { answer, expectText, see, tap } from "./support/frame";
import { onePhone } from "./support/oneDevice";

const games = join(import.meta.dirname, "support/truths");

/** How far from the left of the screen each of these pieces of an element's text is drawn. */
function placesOf(element: Locator, ...pieces: string[]) {
  return element.evaluate((root, pieces) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes: Node[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return pieces.map((piece) => {
      const node = nodes.find(({ textContent }) => textContent?.includes(piece));
      if (!node?.textContent) throw new Error(`There is no “${piece}”.`);
      const range = new Range();
      range.setStart(node, node.textContent.indexOf(piece));
      range.setEnd(node, range.startOffset + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);
}

async function expectFromTheLeft(element: Locator, ...pieces: string[]) {
  const places = await placesOf(element, ...pieces);
  expect(places, pieces.join(" ")).toEqual([...places].sort((one, other) => one - other));
}

async function type(page: Page, text: string) {
  await tap(page, "open-lock");
  await page.getByTestId("answer").fill(text);
  await tap(page, "try");
}

test("a story reads as it was typed, warns before its clock is lost, and explains its grade", async () => {
  const table = await twoPhones({ games, names: ["דנה", "Alex"] });
  await expectText(table.first, "game-scraps").toMatch(/Scraps for Alex[^]*from \u2068דנה/);
  const { A, B } = await table.start("scraps");
  await expectFromTheLeft(B.getByTestId("briefing").locator(".intro"), "דנה", ":", "3", "doors");
  await expectFromTheLeft(B.getByTestId("role-card"), "דנה", ":", "One");
  await expectFromTheLeft(A.getByTestId("who"), "דנה", "One");
  await ready(A, B);

  await expectText(A, "pane-clues").toMatch(
    /’Twas the summer of ’76[^]*1921\.\s+The pier[^]*1953\.\s+The storm[^]*5\*6\*7, then _O__E_/,
  );
  await expectFromTheLeft(A.getByTestId("clue").first(), "!", "DVD", "הקוד");
  expect((await placesOf(A.getByTestId("clue").first(), "הקוד"))[0]).toBeGreaterThan(250);
  await auditEverySize(A, "truths-clues");

  await toasted([A], "“Gull” is not it", () => type(B, "Gull"));
  await see(B, "miss-warning");
  await auditEverySize(B, "truths-last-miss");
  await type(B, "the gulls");
  await expectText(B, "remark").toContain("already tried");
  await type(B, "It's an owl");
  await phase(A, "debrief");
  expect(await A.getByTestId("toast").count()).toBe(0);
  await expectText(A, "award").toContain("Alex's Key");
  await expectText(A, "deductions").toBe("What cost the gold: 1 wrong answer.");
  await auditEverySize(A, "truths-silver");

  await ready(A, B);
  await type(A, "ash");
  await tap(A, "leave");
  await B.getByTestId("toast").getByText("went back to the library").waitFor();
  await tap(B, "reveal");
  await expectText(B, "solution").toContain("the owl in the ash");
  await tap(B, "to-library");
  await see(B, "library");
});

test("a browser's Back stays at the table, and its library is the host's", async () => {
  const { first, host } = await twoPhones();
  const file =
    "{id: mine, engine: sync, title: Mine, estimatedMinutes: 1, difficulty: 1, roles: {A: {name: a}, B: {name: b}}, rounds: [{id: r, type: telepathy, title: r, prompts: [{text: t}]}]}";
  await host.send({ type: "add-game", file: "mine.yaml", base64: btoa(file) });
  await expectText(first, "game-mine").toMatch(/Added by the host/i);

  for (const [opener, opened] of [
    ["open-keyring", "keyring"],
    ["game-mine", "game-sheet"],
    ["open-keyring", "keyring"],
  ]) {
    await tap(first, opener ?? "");
    await see(first, opened ?? "");
    await first.goBack();
    await expect.poll(() => first.getByTestId(opened ?? "").count()).toBe(0);
    await see(first, "library");
  }

  await host.send({ type: "close-table" });
  await see(first, "door");
  await host.send({ type: "invite-browser", both: true });
  const invitation = await host.until(({ link }) => link.invitations[0]?.urls[0]);
  await first.goto(invitation);
  await host.until(({ link }) => link.invitations[0]?.player !== null);
  expect(first.url()).toBe(invitation);
});

test("a preview leads back to the author's games, and a photo is called a photo", async () => {
  const { page, pipe } = await device();
  await tap(page, "open-settings", "settings-add-game");
  const photo = Buffer.concat([
    Buffer.from("ffd8ffe000104a46494600", "hex"),
    Buffer.alloc(3_000_000),
  ]);
  const chooser = page.getByTestId("game-file");
  await chooser.setInputFiles({ name: "us.jpg", mimeType: "image/jpeg", buffer: photo });
  await expectText(page, "import-report").toContain("a picture (JPG), not a game");

  await chooser.setInputFiles(join(games, "scraps.yaml"));
  await tap(page, "stage-2", "preview");
  await ready(page);
  await tap(page, "pause");
  await expectText(page, "save-and-leave").toBe("End this game");
  await ready(page);
  await answer(pipe, "ash");
  await expectText(page, "to-library").toBe("Back to your games");
  expect(await page.getByTestId("next-game").count()).toBe(0);
});

test("six dials, a long name and large text keep their shape, and the till takes digits at once", async () => {
  const { page, pipe, begin, movesMade } = await onePhone({ size: { width: 360, height: 640 } });
  await begin({ game: "deep-lab-nereid", stage: 4 });
  await tap(page, "open-lock");
  const rows = await page
    .getByTestId("dial")
    .evaluateAll((dials) => dials.map((dial) => dial.getBoundingClientRect().top));
  expect(rows.filter((top) => top === rows.at(-1)).length).toBeGreaterThanOrEqual(3);
  await shot(page, "truths-dials");

  await begin({ game: "ticket-booth" });
  await see(page, "give-5");
  await page.keyboard.press("1");
  expect(await movesMade()).toEqual(["give"]);

  await pipe.send({ type: "leave" });
  await pipe.send({ type: "name", name: "Maximiliana Featherstonehaugh-Cholmondel" });
  await expectText(page, "library").toContain("Maximiliana");
  expect((await page.locator("h1").boundingBox())?.height).toBeLessThan(60);
  await shot(page, "truths-long-name");

  const { first, second } = await twoPhones({ size: { width: 320, height: 568 } });
  await tap(first, "open-settings", "text-200", "close-sheet");
  await second.close();
  const lines = await first
    .getByTestId("reconnecting")
    .getByRole("alert")
    .evaluate((words) => {
      const range = new Range();
      const text = [...words.childNodes].find(({ textContent }) =>
        textContent?.includes("Reconnecting"),
      );
      if (!text) return 0;
      range.setStart(text, 0);
      range.setEnd(text, "Reconnecting".length);
      return range.getClientRects().length;
    });
  expect(lines).toBe(1);
  await audit(first, "the banner in large text");
  await shot(first, "truths-banner");
});
