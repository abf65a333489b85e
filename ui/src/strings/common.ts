// Words that the shared components use.
export const common = {
  close: "Close",
  back: "Back",
  cancel: "Cancel",
  table: "Table",
  codeBlock: "Preformatted text",
};
