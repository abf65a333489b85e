// Reasons to come back, through the screens: tonight's game, the house and the journal.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solveDealtStory } from "./players/dealtStory";
import { auditEverySize, device, LONG, phase, ready, shot } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { expectText, see, tap, textOf } from "./support/frame";

/** A zone in which tonight's game is a mystery. POSIX counts hours to the west. */
function zoneOfAMystery(): string {
  const julianDay = Math.floor(Date.now() / 86_400_000) + 2_440_588;
  return ["UTC0", "WEST+23:59", "EAST-23:59"][julianDay % 3];
}

/** Sam hosts. Only Alex's device has their five keys. */
async function coupleWithFiveKeys() {
  const [sam, alex] = [
    await device({ env: { TZ: zoneOfAMystery() } }),
    await device({ name: "Alex" }),
  ];
  const [{ me: host }, { me: player }] = [sam.pipe.state, alex.pipe.state];
  const keys = ["Larder", "Street", "Sundial", "Snail", "Shutter"].map((name, at) => [
    name,
    {
      name: `${name} Key`,
      grade: ["gold", "silver", "bronze"][at % 3],
      wonAt: 1_790_000_000 + at * 90_000,
    },
  ]);
  const games = { old: { title: "An Earlier Game", keys: Object.fromEntries(keys) } };
  const keyring = { names: {}, pairs: [{ players: [host.id, player.id].sort(), games }] };
  await alex.pipe.send({
    type: "import-keys",
    text: JSON.stringify({ twoKeysKeyring: 1, player, keyring }),
  });
  await sam.pipe.send({ type: "host" });
  await alex.pipe.send({ type: "join", code: await sam.pipe.until(({ link }) => link.code) });
  return { host: sam.pipe, sam: sam.page, alex: alex.page };
}

test("tonight's case and a door are won, and both journals have the evening", LONG, async () => {
  const { host, sam, alex } = await coupleWithFiveKeys();
  await expectText(alex, "open-house").toContain("A door is waiting");
  await auditEverySize(alex, "specials");
  await tap(alex, "open-tonight", "play-tonight");
  await phase(sam, "briefing");
  await solveDealtStory(host, [sam, alex]);
  for (const page of [sam, alex]) await tap(page, "leave");
  await tap(alex, "open-tonight");
  await see(alex, "day-won");
  await auditEverySize(alex, "tonight");
  await tap(alex, "close-sheet");

  await tap(sam, "open-house");
  await expectText(sam, "door-2").toContain("Opens to 15 keys");
  await auditEverySize(sam, "house");
  await tap(sam, "open-door-1");
  await phase(alex, "briefing");
  await solveDealtStory(host, [sam, alex], async (stage) => {
    if (process.env.SHOTS)
      for (const [at, page] of [sam, alex].entries()) await shot(page, `door-${stage}-${at}`);
  });
  await expectText(alex, "award").toContain("Teapot Key");
  for (const page of [sam, alex]) await tap(page, "leave");

  await host.send({ type: "start", game: "in-sync" });
  await ready(sam, alex);
  for (const page of [sam, alex]) await tap(page, "option-1");
  await tap(alex, "keep");
  await host.until(({ play }) => JSON.stringify(play?.view).includes('"kept":true'));
  await host.send({ type: "leave" });

  for (const page of [sam, alex]) await tap(page, "open-journal");
  await see(alex, "kept");
  await expectText(sam, "evening").toBe(await textOf(alex, "evening"));
  expect(await alex.getByTestId("evening").first().getByTestId("played").count()).toBe(3);
  // It lies over the heading, and would fade between the audit's two photographs.
  if (IS_THOROUGH) await alex.getByTestId("toast").waitFor({ state: "hidden" });
  await auditEverySize(alex, "journal");

  const saving = alex.waitForEvent("download");
  await tap(alex, "save-picture");
  const picture = await saving;
  expect(readFileSync(await picture.path()).readUInt32BE(16)).toBe(1080);
  if (process.env.SHOTS) await picture.saveAs("shots/evening-picture.png");

  await tap(alex, "back", "open-keyring");
  await alex.getByRole("button", { name: "Teapot Key" }).click();
  await see(alex, "recalled-ending");
  await auditEverySize(alex, "memory");
});
