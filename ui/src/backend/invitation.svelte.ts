// An invitation that the web app was opened with, while it waits for the player's name.

export const invitation = $state({ code: "" });
