import { expect, test } from "vitest";
import type { Argument } from "../backend/generated/protocol";
import { addCatalogue, list, t, wordMessage, wordRefusal } from ".";

addCatalogue(`
test-echo = { $it }
test-coins = { $it ->
    [one] { $it } coin
   *[other] { $it } coins
}
`);
const echo = (it: Argument) => wordMessage({ id: "test-echo", args: { it } }, "English");

test("numbers choose a plural, and their digits are not grouped", () => {
  const coins = (it: number) => wordMessage({ id: "test-coins", args: { it } });
  expect([1, 0, 12345, -2].map(coins)).toEqual(["1 coin", "0 coins", "12345 coins", "-2 coins"]);
});

test("a list has its conjunction before the last item", () => {
  expect(echo(list([], "and"))).toBe("");
  expect(echo(list(["red"], "and"))).toBe("red");
  expect(echo(list(["red", "{ $next }"], "or"))).toBe("red or { $next }");
  expect(echo(list(["red", "blue", "white"], "and"))).toBe("red, blue and white");
  expect(echo(list(["red", 1000, { id: "test-coins", args: { it: 1 } }]))).toBe(
    "red, 1000, 1 coin",
  );
});

test("text that runs from the right is isolated once, and no other is", () => {
  expect(t("ui-lock-partner-ready", { partner: "דנה" })).toBe("\u2068דנה\u2069 is ready");
  expect(t("ui-lock-partner-ready", { partner: "Dana" })).toBe("Dana is ready");
  const nested = { id: "test-echo", args: { it: list(["דנה", "Sam", "Jo"], "and") } };
  expect(echo(nested)).toBe("\u2068דנה\u2069, Sam and Jo");
});

test("a refusal is worded from its text, or else is the host's English", () => {
  const refusal = { reason: "game-over", message: "English" };
  expect(wordRefusal({ ...refusal, text: { id: "stage-over" } })).toBe("This stage is over.");
  expect(wordRefusal(refusal)).toBe("English");
});

test("a message that cannot be worded whole gives way to the host's English", () => {
  const unknown = { id: "not-written-yet" };
  expect(wordMessage(unknown, "English")).toBe("English");
  expect(echo(list(["red", unknown]))).toBe("English");
  expect(wordMessage({ id: "test-echo" }, "English")).toBe("English");
  expect(wordMessage(unknown)).toBe("not-written-yet");
});
