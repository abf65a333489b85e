// Tick Tock Together, played on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { defuseLevel } from "./defuse-player";
import { screenOf } from "./screen";
import { auditEverySize, phase, ready, twoPhones } from "./support";

const strikes = (page: Page) =>
  page.getByRole("img", { name: /of 3 strikes/ }).getAttribute("aria-label");

test("all three levels are won from the two screens, with the roles swapped on the way", async () => {
  let { A, B } = await (await twoPhones()).start("tick-tock-together", { seed: 7 });
  for (const level of [1, 2, 3]) {
    await ready(A, B);
    if (level === 3) {
      await auditEverySize(A, "defuse-device");
      await auditEverySize(B, "defuse-manual");
    }
    await defuseLevel(screenOf(A), screenOf(B));
    for (const page of [A, B]) await phase(page, level < 3 ? "debrief" : "won");
    expect(await strikes(B)).toBe("0 of 3 strikes");
    if (level === 1) {
      await A.getByTestId("swap").click();
      [A, B] = [B, A];
    }
  }
});
