// Solves a recipe's puzzle from what the two screens show, and enters the answer by touch.
import type { Page } from "playwright-core";
import type { ClueView, View } from "../../../ui/src/backend/generated/story";

const touch = (page: Page, id: string) => page.getByTestId(id).last().tap();
const cluesOf = (views: View[], id: string): ClueView[] =>
  views.flatMap(({ chapter }) => chapter.clues).filter((clue) => clue.id.startsWith(id));

export async function solveTornPhoto(page: Page, views: View[]): Promise<void> {
  const [scraps = [], sheet = []] = ["scraps", "sheet"].map((id) => cluesOf(views, id)[0]?.scraps);
  await touch(page, "open-lock");
  for (const [dial, scrap] of scraps.entries()) {
    const turns = sheet.findIndex(
      (piece) => JSON.stringify({ ...piece, label: scrap.label }) === JSON.stringify(scrap),
    );
    for (let turn = 0; turn < turns; turn++) await touch(page, `turn-${dial}`);
  }
  await touch(page, "try");
}

export async function solveSecretMessage(page: Page, views: View[]): Promise<void> {
  const cells = (id: string) => cluesOf(views, id)[0]?.grid?.cells.flat() ?? [];
  const word = (role: string) =>
    cells(`letters-${role}`)
      .filter((_, at) => cells(`stencil-${role}`)[at] === "o")
      .join("")
      .replaceAll("♥", "");
  await touch(page, "open-lock");
  await page.getByTestId("answer").fill(`${word("A")} ${word("B")}`.toLowerCase());
  await touch(page, "try");
}

/** The Rust tests solve it from the notes. Here the pair take the last hint. */
export async function solveTimelineByHints([one, other]: Page[]): Promise<void> {
  if (!one || !other) throw new Error("It takes two.");
  for (const page of [one, other]) await touch(page, "open-lock");
  for (let hints = 0; hints < 3; hints++) {
    await touch(one, "ask-hint");
    await other.getByText("would like a hint").waitFor();
    await touch(other, "ask-hint");
    await one.getByTestId("hint").nth(hints).waitFor();
    // Or the next would be taken for the second half of a double tap.
    await one.waitForTimeout(400);
  }
  const hint = await one.getByTestId("hint").last().innerText();
  const names = /first: (.*)\./.exec(hint)?.[1]?.split(", ") ?? [];
  for (const [place, name] of names.entries()) {
    const rows = () => one.locator("[data-testid^=item-]").allInnerTexts();
    while ((await rows()).findIndex((row) => row.includes(name)) > place) {
      await one.getByRole("button", { name: `Move up: The ${name}` }).tap();
      await one.waitForTimeout(400);
    }
  }
  await touch(one, "try");
  await touch(other, "adopt");
  await other.waitForTimeout(400);
  await touch(other, "try");
}
