import { expect, test } from "vitest";
import { NoteSaver } from "./notes";

test("a note goes at once, and of those typed meanwhile only the last follows", async () => {
  const [sent, answers] = [[] as unknown[], [] as (() => void)[]];
  const saver = new NoteSaver(({ value }) => {
    sent.push(value);
    return new Promise<void>((answer) => answers.push(answer));
  });
  const type = (value: string) => saver.save({ type: "scratch", key: "pad", value });

  for (const value of ["a", "ab", "abc"]) type(value);
  expect(sent).toEqual(["a"]);
  answers.shift()?.();
  await expect.poll(() => sent).toEqual(["a", "abc"]);

  type("abcd");
  saver.flush();
  expect(sent).toEqual(["a", "abc", "abcd"]);
});
