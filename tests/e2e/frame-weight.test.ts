// What the built UI carries: little script at the start, for a restaurant's Wi-Fi, and its packages' licences.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Pipe, auditEverySize, device } from "./support";
import { newPage } from "./support/browser";
import { expectText, see, tap } from "./support/frame";

test("the script loaded at the start is under 120 kB gzipped", async () => {
  const host = new Pipe();
  await host.send({ type: "invite-browser", both: true });
  const page = await newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  await page.goto(await host.until(({ link }) => link.invitations[0]?.urls[0]));
  await see(page, "name-screen");

  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.info(`${scripts.length} scripts, ${bytes} bytes gzipped`);
  expect(scripts.length).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(120_000);
});

test("the licences of a bundled font and a package can be read from Settings", async () => {
  const { page } = await device();
  await tap(page, "open-settings", "open-licences");
  await page.getByText("@fontsource/playfair-display").click();
  await expectText(page, "licences").toContain("SIL OPEN FONT LICENSE");
  await auditEverySize(page, "frame-licences");
  await page.getByText("@fluent/bundle").click();
  await expectText(page, "licences").toContain("Apache License");
});
