import { expect, test } from "vitest";
import { newPage } from "./support/browser";
import { faintText } from "./support/painted";

test("the audit of painted text finds what is faint on a gradient, and nothing else", async () => {
  const page = await newPage();
  await page.setContent(`<body style="background: linear-gradient(#fff, #ddd) fixed">
    <p style="color: #222">Dark</p>
    <p style="color: #999">Pale</p>
    <p style="color: #222; opacity: 0.3">Faded</p>
    <p style="color: #888; font-size: 30px">Large</p>
    <p style="color: #222; width: 4em; background: linear-gradient(90deg, #000 40%, #fff 0)">Straddling</p>
    <button disabled style="color: #bbb">Off</button>
    <svg height="30"><text y="20" fill="#aaa">Drawn</text></svg>`);
  const found = (await faintText(page)).map((fault) => /"(.*)"/.exec(fault)?.[1]);
  expect(found).toEqual(["Pale", "Faded", "Straddling", "Drawn"]);
});
