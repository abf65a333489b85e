// The maker, from a gift that is made by touch to the letter that both keep.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { View } from "../../ui/src/backend/generated/story";
import { solveSecretMessage, solveTimelineByHints, solveTornPhoto } from "./players/recipes";
import { auditEverySize as look, device, LONG, phase, type Pipe, ready } from "./support";
import { newPage } from "./support/browser";
import { fitCamera } from "./support/camera";
import { expectText, see, tap } from "./support/frame";
import { photo, PLACE } from "./support/photos";
import { ROOT } from "./support/pipe";
import { enterName } from "./support/screens";

const MEMORIES = [
  "The night bus",
  "Lisbon in the rain",
  "The flat with the red door",
  "Biscuit comes home",
];
const LETTER = "Happy birthday, my love.\n<b>Here's</b> to *forty* more.";

const type = (page: Page, id: string, text: string) => page.getByTestId(id).last().fill(text);
const viewOf = async (pipe: Pipe) =>
  (await pipe.until(({ play }) => play?.phase === "playing" && play)).view as View;

async function choose(page: Page, id: string, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.waitForTimeout(360);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByTestId(id).first().tap(),
  ]);
  await chooser.setFiles(files);
}

test(
  "a gift of three chapters is made by touch, hidden, given and won, and both keep its letter",
  LONG,
  async () => {
    const [sam, alex] = [await device(), await device({ name: "Alex" })];
    const { page } = sam;
    const photos = [
      await photo(page, 1, [3000, 4000], true),
      await photo(page, 2),
      await photo(page, 3),
    ];
    await sam.pipe.send({ type: "host" });
    await alex.pipe.send({ type: "join", code: await sam.pipe.until(({ link }) => link.code) });
    await see(page, "library");
    const heard = [JSON.stringify(alex.pipe.state)];
    alex.pipe.listen((update) => heard.push(JSON.stringify(update)));

    let taps = 0;
    async function touch(...ids: string[]) {
      for (const id of ids) {
        // Slower than a double tap.
        await page.waitForTimeout(360);
        await page.getByTestId(id).last().tap();
        taps++;
      }
    }
    const write = async (id: string, text: string) => (await touch(id), await type(page, id, text));

    await touch("open-maker");
    await see(page, "make-gift");
    await look(page, "maker-workshop");
    await touch("make-gift");
    await write("title", "Forty Candles");
    await look(page, "maker-new-gift");
    await touch("add-part");
    await look(page, "maker-recipes");
    await touch("kind-torn-photo");
    await choose(page, "choose-image", photos);
    taps += 1 + photos.length + 1;
    await page.getByTestId("photo").nth(2).waitFor();
    await look(page, "maker-torn-photo");
    await touch("part-done", "add-part", "kind-timeline", "recipe-memories-0");
    for (const memory of MEMORIES.slice(0, 3)) await page.keyboard.type(`${memory}\n`);
    await expectText(page, "problem").toContain("Add one more memory");
    await look(page, "maker-timeline");
    await page.keyboard.type(MEMORIES[3]);
    await touch("part-done", "add-part", "kind-secret-message", "part-done", "finish");
    await expectText(page, "part-3").toContain("Not finished");
    await touch("part-3");
    await write("2-recipe-message", "I would choose you again every single day");
    await touch("part-done");
    await write("gift-letter-text", LETTER);
    await choose(page, "choose-image", photos[1]);
    taps += 2;
    await see(page, "gift-letter-description");
    await look(page, "maker-gift");
    await touch("finish");
    await see(page, "give");
    await look(page, "maker-wrapped");
    expect(heard.filter((update) => /made-|Candles|gift/i.test(update))).toEqual([]);
    await touch("give");
    console.info(`${taps} taps, counting each field, each photo and one false start`);
    expect(taps).toBeLessThanOrEqual(40);

    const stored = readdirSync(sam.pipe.data)
      .filter((name) => /^media-\w+\.json$/.test(name))
      .map((name) =>
        Buffer.from(JSON.parse(readFileSync(join(sam.pipe.data, name), "utf8")).data, "base64"),
      );
    expect(stored.length).toBe(4);
    expect(stored.filter((bytes) => bytes.length > 300_000 || bytes.includes(PLACE))).toEqual([]);

    await expectText(alex.page, "present").toContain("A gift from Sam");
    await look(alex.page, "gift-offered");
    await tap(alex.page, "accept-gift");
    await see(alex.page, "unwrap");
    await look(page, "gift-given");
    expect(heard.filter((update) => update.includes("Forty"))).toEqual([]);
    await tap(alex.page, "unwrap");
    await page.locator("[data-testid^=unwrapped-]").waitFor();
    await look(page, "gift-unwrapped");
    await tap(alex.page, "start");
    const pages = [alex.page, page];
    const views = async () => (
      await ready(...pages),
      [await viewOf(alex.pipe), await viewOf(sam.pipe)]
    );

    const torn = await views();
    for (const [at, one] of pages.entries()) {
      const count = torn[at].chapter.clues[0].scraps.length;
      await expect.poll(() => one.getByTestId("photo").count()).toBe(count);
      await look(one, `gift-scraps-${count}`);
    }
    await alex.page.getByTestId("zoom").first().tap();
    await tap(alex.page, "zoom-in");
    const widthIn = async (id: string) =>
      (await alex.page.getByTestId(id).locator("img").first().boundingBox()).width;
    await expect
      .poll(async () => (await widthIn("zoomed")) / (await widthIn("board")))
      .toBeGreaterThan(3);
    await look(alex.page, "gift-zoomed");
    await tap(alex.page, "close-sheet");
    await solveTornPhoto(alex.page, torn);
    for (const one of pages) await phase(one, "debrief");
    await expect.poll(() => alex.page.getByTestId("photo").count()).toBe(photos.length);
    await views();
    await look(page, "gift-timeline");
    await solveTimelineByHints(pages);
    for (const one of pages) await phase(one, "debrief");
    const secret = await views();
    await look(page, "gift-stencil");
    await solveSecretMessage(alex.page, secret);
    for (const one of pages) await expectText(one, "letter").toContain(LETTER);
    await tap(alex.page, "to-letter");
    await look(alex.page, "gift-letter");

    for (const { page, pipe } of [alex, sam]) {
      await pipe.send({ type: "close-table" });
      await tap(page, "open-keyring", "read-letter");
      await expectText(page, "letter").toContain(LETTER);
      await page.getByTestId("letter").getByTestId("photo").waitFor();
    }
  },
);

test(
  "a portrait photo is upright in a browser's seat, with a voice note, in a draft that survived a kill",
  LONG,
  async () => {
    const first = await device();
    const portrait = await photo(first.page, 4, [1500, 2000], true);
    await tap(first.page, "open-maker", "make-story", "add-part", "kind-own");
    const [mine, theirs] = ["A", "B"].map((role) => first.page.getByTestId(`clues-${role}`));
    await theirs
      .getByTestId("choose-image")
      .setInputFiles({ ...portrait, buffer: Buffer.from("Eggs, milk") });
    await expectText(first.page, "media-problem").toContain("IMG_4.jpg is not a picture");
    await theirs.getByTestId("choose-image").setInputFiles(portrait);
    await first.page.evaluate(() => {
      const sound = new AudioContext();
      const [tone, microphone] = [sound.createOscillator(), sound.createMediaStreamDestination()];
      tone.connect(microphone);
      tone.start();
      navigator.mediaDevices.getUserMedia = async () => microphone.stream;
    });
    await theirs.getByTestId("add-voice").click();
    await tap(first.page, "record");
    await expectText(first.page, "recorder").toContain("0:01");
    await look(first.page, "maker-recording");
    await tap(first.page, "record");
    await see(first.page, "voice-note");
    await mine.getByTestId("A-0-body").fill("Ask what is in the sky");
    await type(first.page, "0-lock-prompt", "Is it a kite?");
    await type(first.page, "lock-answers-0", "kite");
    await expectText(first.page, "lock-form").toContain("The answer “kite” stands in the prompt");
    await look(first.page, "maker-own-chapter");
    await tap(first.page, "undo");
    await expect.poll(() => first.page.getByTestId("lock-answers-0").inputValue()).toBe("");
    await type(first.page, "lock-answers-0", "007");
    await expect
      .poll(() =>
        readdirSync(first.pipe.data).some(
          (name) =>
            /^draft-\w+\.json$/.test(name) &&
            readFileSync(join(first.pipe.data, name), "utf8").includes('\\"007'),
        ),
      )
      .toBe(true);
    await first.pipe.kill();

    const { page, pipe } = await device({ data: first.pipe.data, name: null });
    await tap(page, "open-maker", "made", "preview-draft");
    await ready(page);
    await expectText(page, "clue").toContain("Ask what is in the sky");
    await pipe.send({ type: "act", action: { type: "answer", text: "007" } });
    await tap(page, "to-library", "finish", "maker-done");
    await see(page, "home");

    await pipe.send({ type: "invite-browser" });
    const seat = await newPage();
    await seat.goto(await pipe.until(({ link }) => link.invitations[0]?.urls[0]));
    await enterName(seat, "Alex");
    await see(seat, "library");
    await pipe.send({ type: "start", game: pipe.state.library.find(({ added }) => added).id });
    await ready(page, seat);
    const shown = await seat.getByTestId("photo").evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(4, 40).getContext("2d");
      pen.drawImage(image, 0, 0, 4, 40);
      const isBlue = (y: number) => pen.getImageData(2, y, 1, 1).data[2] > 150;
      return [image.naturalWidth, image.naturalHeight, isBlue(1), isBlue(39)];
    });
    expect(shown).toEqual([1200, 1600, true, false]);
    await expect
      .poll(() => seat.locator("audio").evaluate((audio: HTMLAudioElement) => audio.readyState))
      .toBeGreaterThan(0);
    await look(seat, "gift-photo-clue");
  },
);

test("a guest's gift stays on their screen while it waits to be accepted", LONG, async () => {
  const [{ page, pipe }, alex] = [await device(), await device({ name: "Alex" })];
  await alex.pipe.send({ type: "host" });
  await pipe.send({ type: "join", code: await alex.pipe.until(({ link }) => link.code) });
  await see(page, "library");
  await tap(page, "open-maker", "make-gift", "add-part", "kind-secret-message");
  await type(page, "0-recipe-message", "I would choose you again every single day");
  await tap(page, "part-done", "finish", "give");
  await expectText(page, "present").toContain("Waiting for Alex to accept it");
  await look(page, "gift-held-out");
  await tap(alex.page, "accept-gift");
  await expectText(page, "present").toContain("Waiting for Alex to unwrap it");
});

test("a hunt for one is sent as a file, and opened by scanning its card", LONG, async () => {
  const [{ page }, alex] = [await device(), await device({ name: "Alex" })];
  await tap(
    page,
    "open-maker",
    "make-gift",
    "wrapping",
    "for-one",
    "add-part",
    "kind-go-and-find-it",
  );
  await type(page, "0-recipe-place", "In the bread bin");
  await type(page, "0-recipe-riddle", "I keep the loaf from going stale");
  await look(page, "maker-hunt");
  const save = async (id: string) =>
    (await Promise.all([page.waitForEvent("download"), tap(page, id)]))[0];
  const card = readFileSync(await (await save("save-card")).path());
  await tap(page, "part-done", "finish");
  const bundle = await save("send-file");
  const file = {
    name: bundle.suggestedFilename(),
    mimeType: "",
    buffer: readFileSync(await bundle.path()),
  };
  expect(file.name).toBe("gift-from-Sam.twokeys");

  await tap(alex.page, "open-maker", "maker-add-game");
  await alex.page
    .getByTestId("game-file")
    .setInputFiles({ ...file, buffer: file.buffer.subarray(0, 400) });
  await expectText(alex.page, "diagnostic").toContain("damaged");
  await alex.page.getByTestId("game-file").setInputFiles(file);
  await expectText(alex.page, "add-game").toContain("Sit down together to unwrap it");
  await tap(alex.page, "back", "one-device", "pass-and-play", "unwrap", "start");
  await ready(alex.page);
  await expect.poll(() => alex.page.getByTestId("clue").count()).toBe(4);
  await (await fitCamera(alex.page)).show(card);
  await tap(alex.page, "open-lock", "scan-card");
  await phase(alex.page, "won");
});

test(
  "a maze is painted with the proof running, a deck is typed, and an added file keeps what has no form",
  LONG,
  async () => {
    const { page, pipe } = await device();
    await tap(page, "open-maker", "make-labyrinth", "part-1", "brush-wall");
    const paint = async (row: number, column: number) => {
      const { width } = await page.getByTestId("painter").boundingBox();
      await page
        .getByTestId("painter")
        .tap({ position: { x: ((column + 0.5) * width) / 7, y: ((row + 0.5) * width) / 7 } });
    };
    await paint(4, 5);
    await expectText(page, "problem").toContain("no way to the marked tile (row 6, column 6)");
    await look(page, "maker-maze");
    await tap(page, "brush-floor");
    await paint(5, 4);
    await see(page, "maze-sound");
    await tap(page, "part-done", "finish", "close-sheet", "make-sync", "add-part", "kind-match");
    await type(page, "prompts-0-text", "Which holiday again?");
    await type(page, "0-options-0", "Lisbon");
    await type(page, "0-options-1", "Skye");
    await look(page, "maker-deck");
    await tap(page, "part-done", "finish", "close-sheet");

    const file = `${readFileSync(join(ROOT, "content/templates/story.yaml"), "utf8")}later: { kept: 007 }\n`;
    await pipe.send({
      type: "add-game",
      file: "mine.yaml",
      base64: Buffer.from(file).toString("base64"),
    });
    await tap(page, "back", "open-maker");
    await page.getByText("The Missing Cake").click();
    await tap(page, "edit");
    await type(page, "title", "The Missing Pie");
    await tap(page, "part-2");
    await expectText(page, "lock-form").toContain("keeps the answer that it has");
    await tap(page, "part-done", "finish");
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "send-file")]);
    const sent = readFileSync(await download.path(), "utf8");
    for (const part of [
      "The Missing Pie",
      "kept: 007",
      "# The case board.",
      '<svg viewBox="0 0 300 150"',
    ])
      expect(sent).toContain(part);

    await tap(page, "maker-done");
    await pipe.send({ type: "one-device", layout: "side-by-side" });
    await pipe.send({
      type: "start",
      game: pipe.state.library.find(({ title }) => title === "Our Own Questions").id,
    });
    await pipe.send({ type: "ready" });
    for (const action of [{ type: "answer", value: 1 }, { type: "next" }]) {
      for (const seat of [0, 1])
        if (pipe.state.play.phase === "playing") await pipe.send({ type: "act", action, seat });
    }
    await tap(page, "add-own-question");
    await type(page, "question-text", "Something always in our fridge");
    await look(page, "maker-own-question");
    await tap(page, "keep-question");
    const added = await pipe.until(
      ({ library }) => library.some(({ title }) => title === "Sam’s Questions") && library,
    );
    expect(added.filter(({ added }) => added).length).toBe(4);
  },
);
