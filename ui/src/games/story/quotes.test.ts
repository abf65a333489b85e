import { expect, test } from "vitest";
import { curlQuotes } from "./quotes";

test("quotes curl by what comes before them, and code is left alone", () => {
  expect(curlQuotes(`"It's *mine*," he said. *"'Go'."* \`"x"\``)).toBe(
    '“It’s *mine*,” he said. *“‘Go’.”* `"x"`',
  );
});

test.each([
  ["'Twas the winter of '63.", "’Twas the winter of ’63."],
  ["'Tis the dogs' rock 'n' roll, 'Arry.", "’Tis the dogs’ rock ’n’ roll, ’Arry."],
  [
    "'20 paces north' to 'Ave Maria', in '63 and after",
    "‘20 paces north’ to ‘Ave Maria’, in ’63 and after",
  ],
  [`He is 5'10", at 51°30' north.`, `He is 5'10", at 51°30' north.`],
  [`"Room 12" and '63' and 'it's 4'`, "“Room 12” and ‘63’ and ‘it’s 4’"],
])("an apostrophe never opens a quote, and a measure keeps its marks: %s", (typed, set) => {
  expect(curlQuotes(typed)).toBe(set);
});
