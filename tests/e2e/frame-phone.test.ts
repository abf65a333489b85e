// What a phone adds: the scanner, the system's Back, and haptic ticks.
import { renderSVG } from "uqr";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready } from "./support";
import { newPage } from "./support/browser";
import { breakCamera, fitCamera, type Pose } from "./support/camera";
import { expectText, see, tap, textOf } from "./support/frame";

const POSES: Pose[] = [
  {},
  { tilt: 33, lean: 0.2 },
  { filter: "blur(2px)" },
  { filter: "brightness(0.2)" },
  { tilt: -14, lean: 0.12, filter: "blur(1.6px) brightness(0.3)" },
];

test("the scanner reads the host's code, also tilted, blurred and dim, and then turns the camera off", async () => {
  const [{ page: host }, { page: guest, pipe }] = [await device(), await device({ name: "Alex" })];
  await tap(host, "host", "host-app");
  const code = await host.getByTestId("qr-code").screenshot();
  const camera = await fitCamera(guest);
  for (const pose of POSES) {
    await camera.show(code, pose);
    await tap(guest, "join", "scan");
    await expect
      .poll(() => pipe.state?.link.partner, { message: JSON.stringify(pose) })
      .toBe("Sam");
    await expect.poll(camera.isOn).toBe(false);
    await tap(guest, "back", "confirm");
  }
});

test("a menu's code is declined, and the scanner goes on to read a browser invitation", async () => {
  const [{ page: host }, { page: guest }] = [await device(), await device({ name: "Alex" })];
  await tap(host, "host", "host-browser");
  await see(host, "not-encrypted");
  const menu = await newPage();
  await menu.setContent(renderSVG("https://menu.example/table/12", { border: 4 }));

  const camera = await fitCamera(guest);
  await camera.show(await menu.locator("svg").screenshot());
  await tap(guest, "join", "scan");
  await expectText(guest, "declined").toMatch(/Two Keys/);
  await auditEverySize(guest, "frame-scanner");

  await camera.show(await host.getByTestId("qr-code").screenshot());
  await expectText(guest, "library").toContain("Alex & Sam");
});

test("a denied or missing camera is explained, and the code can always be typed", async () => {
  const { page } = await device();
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await breakCamera(page, "NotAllowedError");
  await tap(page, "join", "scan");
  await expectText(page, "camera-problem").toContain("privacy settings");
  await auditEverySize(page, "frame-no-camera");
  await breakCamera(page, "NotFoundError");
  await tap(page, "camera-retry");
  await expectText(page, "camera-problem").toContain("No camera");
  await tap(page, "scan-type");
  await page.locator("[data-testid=join-input]:focus").waitFor();

  const camera = await fitCamera(page);
  await tap(page, "scan");
  await expect.poll(() => scripts.join()).toContain("/decode-");
  await tap(page, "scan-cancel");
  await expect.poll(camera.isOn).toBe(false);
});

test("Back pauses, closes a sheet and climbs to home, and taps tick", async () => {
  const { page } = await device();
  const back = () => page.evaluate("twoKeysBack()");
  await tap(page, "one-device", "pass-and-play", "game-tick-tock-together", "start");
  await ready(page);
  expect(await back()).toBe(true);
  await phase(page, "paused");
  await tap(page, "open-settings");
  await back();
  await page.getByTestId("settings").waitFor({ state: "detached" });
  for (const screen of ["library", "home"]) {
    expect(await back()).toBe(true);
    await see(page, screen);
  }
  expect(await back()).toBe(false);
  expect(await page.evaluate("nativeCalls")).toContain("tick");
});

test("each of two quick taps ticks, on a device too busy to run its timers", async () => {
  const { page } = await device();
  await tap(page, "open-settings");
  await see(page, "settings");
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0, nativeCalls: [] }));
  await tap(page, "text-200", "close-sheet");
  expect(await page.evaluate("nativeCalls")).toEqual(["tick", "tick"]);
});

test("a refusal that no screen asked for is shown", async () => {
  const { page, pipe } = await device();
  pipe.write({ type: "join", code: "twokeys://join/1/damaged" });
  await expectText(page, "toast").toMatch(/code|link/i);
});

test("sound starts off, and once it is on each tap has a note and a tick", async () => {
  const { page } = await device();
  const heard = await page.evaluateHandle(() => {
    const heard = { notes: 0 };
    OscillatorNode.prototype.start = () => void heard.notes++;
    OscillatorNode.prototype.stop = () => undefined;
    return heard;
  });
  const notes = () => heard.evaluate(({ notes }) => notes);
  const ticks = () => page.evaluate<number>("nativeCalls.length");
  await tap(page, "open-settings");
  expect(await notes()).toBe(0);
  await tap(page, "sound-true");
  await expect.poll(notes).toBeGreaterThan(0);

  async function expectEachFelt(...ids: string[]) {
    for (const id of ids) {
      const [notesBefore, ticksBefore] = [await notes(), await ticks()];
      await tap(page, id);
      expect(await notes(), id).toBeGreaterThan(notesBefore);
      expect(await ticks(), id).toBeGreaterThan(ticksBefore);
    }
  }
  await expectEachFelt("close-sheet", "one-device", "pass-and-play");
  await expectEachFelt("minutes-10", "game-lantern-walk", "role-B", "start");
  const role = await textOf(page, "role-card");
  await expectEachFelt("swap");
  // A key turned for the role from before the swap would be refused.
  await expectText(page, "role-card").not.toBe(role);
  await expectEachFelt("ready", "pause");
});
