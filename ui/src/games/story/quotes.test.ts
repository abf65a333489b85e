import { expect, test } from "vitest";
import { curlQuotes } from "./quotes";

test("quotes curl by what comes before them, and code is left alone", () => {
  expect(curlQuotes(`"It's *mine*," he said. *"'Go'."* \`"x"\``)).toBe(
    '“It’s *mine*,” he said. *“‘Go’.”* `"x"`',
  );
});
