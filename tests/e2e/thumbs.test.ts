// A clumsy thumb on every board: a scroll is no press, a double tap is one tap, and no tap falls through.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import type { View as Bomb } from "../../ui/src/backend/generated/defuse";
import { LONG, phase } from "./support";
import { fingerOn } from "./support/finger";
import { expectText, see, tap } from "./support/frame";
import { onePhone } from "./support/oneDevice";

test("each costly control of every board is scrolled over and double-tapped", LONG, async () => {
  const { page, pipe, begin, movesMade } = await onePhone();
  const finger = await fingerOn(page);
  const byId = (id: string) => page.getByTestId(id).first();
  const inModule = (name: string, css: string) =>
    page.locator(`fieldset[aria-label$="${name}"] ${css}`).first();

  async function expectClumsiness(control: Locator, ...moves: string[]) {
    await finger.flick(control);
    await finger.flick(control, { x: 90, y: 0 });
    expect(await movesMade(), `a scroll over ${control}`).toEqual([]);
    await finger.doubleTap(control);
    expect(await movesMade(), `a double tap on ${control}`).toEqual(moves);
  }

  for (const [kind, name, css, ...moves] of [
    ["wires", "Wires", "button", "cut"],
    ["button", "Button", ".dome", "tap"],
    ["button", "Button", ".foot button", "hold"],
    ["keypad", "Keypad", "button", "press"],
    ["passwords", "Passwords", "button.main", "submit"],
    ["morse", "Morse Light", "button.main", "tune"],
    // The host settles the second of these, since a sequence may repeat a pad.
    ["sayItBack", "Say It Back", ".ring button", "pad", "pad"],
  ] as const) {
    await begin({
      engine: "defuse",
      options: { modules: [kind], count: 3, strikes: 9, timeSeconds: 3600 },
    });
    await expectClumsiness(inModule(name, css), ...moves);
    expect((pipe.state?.play?.view as unknown as Bomb).strikes, name).toBeLessThanOrEqual(1);
  }

  await begin({ engine: "defuse", role: "B", options: { practice: "sonar" } });
  await page.getByRole("tab", { name: "Sonar" }).click();
  await expectClumsiness(page.getByRole("button", { name: /^B2/ }), "ping");

  await begin({ game: "dead-air" });
  await tap(page, "open-lock");
  await byId("answer").fill("Neon Rain");
  await expectClumsiness(byId("try"), "answer");
  await expectClumsiness(byId("ask-hint"), "hint");

  await begin({ game: "in-sync" });
  await expectClumsiness(byId("skip"), "skip");
  await expectClumsiness(byId("option-2"), "answer");
  await expectClumsiness(byId("change"), "withdraw");

  await begin({ game: "ticket-booth", role: "B", stage: 2 });
  await expectClumsiness(byId("hand"), "hand");
  await expectClumsiness(byId("short"), "short");
  await expectClumsiness(byId("call-2"), "call");

  // Whoever taps these twice means it.
  await begin({ game: "ticket-booth", role: "A" });
  await expectClumsiness(byId("give-20"), "give", "give");
  await expectClumsiness(byId("take-20"), "take", "take");
  await begin({ game: "lantern-walk" });
  const way = page.locator("[data-testid^=go-].open").first();
  await expectClumsiness(way, "move", "move");
});

test("a double tap on a pad costs at most the strike that one tap would", async () => {
  const { page, pipe, begin, movesMade } = await onePhone();
  const finger = await fingerOn(page);
  const outcomes = [];
  for (const colour of ["red", "blue", "green", "yellow"]) {
    await begin({ engine: "defuse", options: { practice: "sayItBack" } });
    await finger.doubleTap(page.getByLabel(`${colour} pad`));
    await movesMade();
    const { strikes, device } = pipe.state?.play?.view as unknown as Bomb;
    const [pads] = device?.modules ?? [];
    outcomes.push(
      pads?.kind === "sayItBack" && `${strikes} ${pads.flashes.length} ${pads.answered}`,
    );
  }
  // Strikes, the round, and how much of it is answered.
  expect(outcomes.sort()).toEqual(["0 2 0", "1 1 0", "1 1 0", "1 1 0"]);
});

test("the big button scrolls the box, and a finger that holds it may drift", async () => {
  const { page, begin, movesMade } = await onePhone();
  const finger = await fingerOn(page);
  await begin({ game: "tick-tock-overtime", stage: 5 });
  const [dome, board] = [page.locator(".dome").first(), page.getByTestId("board")];
  const scrolled = () => board.evaluate(({ scrollTop }) => scrollTop);

  await dome.evaluate((dome) => dome.scrollIntoView({ block: "center" }));
  const before = await scrolled();
  await finger.flick(dome, { x: 0, y: before > 200 ? 120 : -120 });
  await expect.poll(scrolled).not.toBe(before);
  expect(await movesMade()).toEqual([]);

  const latch = page
    .locator(".dome")
    .first()
    .locator("../..")
    .getByRole("button", { name: /Latch|Let go/ });
  await latch.click();
  await page.locator(".strip.lit").waitFor();
  await finger.flick(dome);
  expect(await movesMade(), "a scroll from a latched button").toEqual(["hold"]);
  await tap(page, "pause", "ready");

  await finger.holdAndDrift(dome, () => page.locator(".strip.lit").waitFor());
  expect(await movesMade()).toEqual(["hold", "release"]);
});

test("a second tap never lands on the screen that the first one opened", async () => {
  const { page, pipe, begin, movesMade } = await onePhone();
  const finger = await fingerOn(page);
  for (const game of ["tick-tock-together", "lantern-walk", "ticket-booth"]) {
    await begin({ game, role: "B" });
    await tap(page, "hand-over");
    await see(page, "handover");
    await finger.doubleTap(page.getByTestId("ready"), 250, () => see(page, "board"));
    expect(await movesMade(), game).toEqual([]);

    await tap(page, "hand-over");
    await see(page, "handover");
    await page.getByTestId("ready").dblclick({ delay: 60 });
    await phase(page, "playing");
    expect(await movesMade(), `${game}, by mouse`).toEqual([]);
  }

  await pipe.send({ type: "leave" });
  await finger.doubleTap(page.getByTestId("open-settings"), 200, () => see(page, "settings"));
  await movesMade();
  await expectText(page, "settings").toContain("Licences");
});
