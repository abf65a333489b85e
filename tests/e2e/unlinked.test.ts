// Whole games on two phones with no network between them.
import { copyFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  areInStep,
  codeOn,
  countToThree,
  readCodeAndBegin,
  sitWithNoLink,
  tellWord,
  typeCode,
} from "./players/aloud";
import { audit, auditEverySize, device, LONG, phase, ready, tempFolder } from "./support";
import { fitCamera } from "./support/camera";
import { expectText, GAMES, see, tap, textOf } from "./support/frame";
import { ROOT } from "./support/pipe";
import { walkEast } from "./support/webApp";

type Device = Awaited<ReturnType<typeof device>>;

function games(): string {
  const folder = tempFolder();
  cpSync(join(import.meta.dirname, "support/unlinked"), folder, { recursive: true });
  copyFileSync(join(GAMES, "short-maze.yaml"), join(folder, "short-maze.yaml"));
  copyFileSync(join(ROOT, "content/templates/sync.yaml"), join(folder, "my-game.yaml"));
  return folder;
}

async function couple(): Promise<[Device, Device]> {
  return [await device({ games: games() }), await device({ name: "Alex", games: games() })];
}

/** Sam is at the game's briefing, and Alex at the field for its code. */
async function inACellar(game: string): Promise<[Device, Device]> {
  const [sam, alex] = await couple();
  await sitWithNoLink(sam.page, "Alex", "choose");
  await sitWithNoLink(alex.page, "Sam", "enter");
  await tap(sam.page, `game-${game}`, "start");
  return [sam, alex];
}

async function expectTheSameKeys(count: number, ...devices: Device[]) {
  for (const { page } of devices) await phase(page, "won");
  const [one, other] = devices.map(({ pipe }) =>
    pipe.state?.keys.map(({ name, grade }) => `${name} ${grade}`).sort(),
  );
  expect(one).toHaveLength(count);
  expect(one).toEqual(other);
}

const cut = (page: Page, wire: number) => page.locator(`[aria-label^="Cut wire ${wire},"]`).click();

test("a bomb is lost, retried and won, and a missed word is made up for", LONG, async () => {
  const [sam, alex] = await inACellar("two-wires");
  const code = await codeOn(sam.page);
  await auditEverySize(sam.page, "unlinked-briefing");
  await typeCode(
    alex.page,
    code.replace(/.$/, (last) => (last === "7" ? "8" : "7")),
  );
  await expectText(alex.page, "problem").toContain("mistyped");
  await auditEverySize(alex.page, "unlinked-code");
  await readCodeAndBegin(sam.page, alex.page);
  expect(await alex.page.getByTestId("device").count()).toBe(0);
  await auditEverySize(alex.page, "unlinked-expert");

  await cut(sam.page, 2);
  await phase(sam.page, "lost");
  await auditEverySize(sam.page, "unlinked-word");
  await tellWord(sam.page, alex.page);
  await countToThree(sam.page, alex.page);

  await cut(sam.page, 1);
  await phase(sam.page, "debrief");
  await ready(sam.page);
  for (const { page } of [sam, alex]) await tap(page, "in-step");
  expect(await areInStep(sam.page, alex.page)).toBe(false);
  await auditEverySize(sam.page, "unlinked-step");
  await tap(alex.page, "enter-deal-code");
  await typeCode(alex.page, await codeOn(sam.page));
  await phase(alex.page, "briefing");
  expect(await areInStep(sam.page, alex.page)).toBe(true);
  await tap(sam.page, "close-sheet");
  await ready(alex.page);

  await cut(sam.page, 1);
  await tellWord(sam.page, alex.page);
  await auditEverySize(alex.page, "unlinked-told");
  await expectTheSameKeys(2, sam, alex);
});

test("a maze is dealt by QR code, and outlasts the Navigator's restart", LONG, async () => {
  const [sam, first] = await couple();
  await tap(sam.page, "no-link");
  await auditEverySize(sam.page, "unlinked-begin");
  await tap(sam.page, "no-link-choose");
  await expectText(sam.page, "game-ticket-booth").toMatch(/needs a connection/i);
  await auditEverySize(sam.page, "unlinked-library");
  await tap(sam.page, "game-short-maze", "start", "show-qr");
  await sitWithNoLink(first.page, "Sam", "enter");
  const camera = await fitCamera(first.page);
  await camera.show(await sam.page.getByTestId("qr-code").screenshot());
  await tap(first.page, "scan");
  await phase(first.page, "briefing");
  await countToThree(sam.page, first.page);
  await walkEast(sam.page, 2);

  await first.page.goto("about:blank");
  await first.pipe.stop();
  const alex = await device({ data: first.pipe.data, name: null, games: games() });
  await expectText(alex.page, "reconnect").toContain("Short Maze");
  await auditEverySize(alex.page, "unlinked-home");
  await tap(alex.page, "reconnect");
  await ready(alex.page);
  await see(alex.page, "map");
  await auditEverySize(alex.page, "unlinked-navigator");
  await walkEast(sam.page, 2);
  await tellWord(sam.page, alex.page);
  await expectTheSameKeys(1, sam, alex);
});

test("a story whose link fails goes on from its chapter, and the keys merge", LONG, async () => {
  const [sam, alex] = await couple();
  const pages = [sam.page, alex.page];
  await tap(sam.page, "host", "host-app");
  await alex.pipe.send({ type: "join", code: await sam.pipe.until(({ link }) => link.code) });
  await tap(sam.page, "game-torn-notes", "start");
  await ready(...pages);
  await tap(alex.page, "open-notes");
  await alex.page.getByTestId("notepad").fill("Owl or rook");
  await alex.pipe.until(({ play }) => JSON.stringify(play?.scratch).includes("rook"));

  sam.pipe.signal("SIGSTOP");
  await tap(alex.page, "link-help");
  await audit(alex.page, "the offer");
  await tap(alex.page, "offer-no-link");
  sam.pipe.signal("SIGCONT");
  await tap(sam.page, "link-help", "offer-no-link");
  await countToThree(sam.page, alex.page);
  expect(await alex.page.getByTestId("notepad").inputValue()).toBe("Owl or rook");

  for (const page of pages) {
    await tap(page, "open-lock");
    await page.getByRole("radio", { name: "Owl" }).check();
    await tap(page, "try");
  }
  await countToThree(sam.page, alex.page);
  for (const [page, mine, theirs] of [
    [sam.page, "cider", "bread"],
    [alex.page, "bread", "cider"],
  ] as const) {
    await tap(page, "open-lock");
    await page.getByTestId("answer").fill(mine);
    await page.getByTestId("their-half").fill(theirs);
    if (page === sam.page) await auditEverySize(page, "unlinked-halves");
    await tap(page, "try");
  }
  await expectTheSameKeys(2, sam, alex);

  for (const page of pages) await tap(page, "leave", "back", "reconnect");
  for (const { page, pipe } of [sam, alex]) {
    await see(page, "library");
    expect([pipe.state?.link.status, pipe.state?.keys.length]).toEqual(["connected", 2]);
  }
});

/** Gives an answer to whichever kind of prompt this is. Without `heard`, it is the first on the card. */
async function answerPrompt(page: Page, heard?: string) {
  const [options, items] = [page.getByTestId(/^option-/), page.getByTestId(/^item-/)];
  await options.or(page.getByTestId("seal")).first().waitFor();
  if ((await options.count()) > 0) {
    return (heard ? options.getByText(heard, { exact: true }) : options.first()).press("Enter");
  }
  if ((await items.count()) > 0) {
    const order = (heard ?? "Spring › Summer › Autumn › Winter").split(" › ");
    for (const [place, label] of order.entries()) {
      const at = (await items.allInnerTexts()).findIndex((text) => text.includes(label));
      for (let step = at; step > place; step--)
        await items.filter({ hasText: label }).getByTestId(/^up-/).press("Enter");
    }
  } else if (await page.getByTestId("slider").isVisible()) {
    await page.getByTestId("slider").fill("72");
  } else {
    await page.getByTestId("word").fill(heard ?? "jam");
  }
  await page.getByTestId("seal").press("Enter");
}

test("every kind of In Sync round is said aloud", LONG, async () => {
  const [sam, alex] = await inACellar("my-game");
  const pages = [sam.page, alex.page];
  await readCodeAndBegin(sam.page, alex.page);
  for (const [round, prompts] of [2, 2, 1, 1, 1].entries()) {
    if (round > 0) await countToThree(sam.page, alex.page);
    for (let number = 1; number <= prompts; number++) {
      for (const page of pages) {
        await see(page, `prompt-${number}`);
        await answerPrompt(page);
        await page.getByTestId("both-down").press("Enter");
      }
      if (round % 2 === 0 && number === 1) await auditEverySize(sam.page, `unlinked-say-${round}`);
      const said = await Promise.all(pages.map((page) => textOf(page, "say")));
      for (const page of pages) {
        await answerPrompt(page, said.pop());
        await page.getByTestId("next").press("Enter");
      }
    }
  }
  await expectTheSameKeys(5, sam, alex);
});
