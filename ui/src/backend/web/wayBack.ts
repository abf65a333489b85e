// A reload ends the web app's device, so a tab notes the commands that would bring it back to where it is.
import type { Command, State } from "../generated/protocol";

export const opensATable = ({ type }: Command): boolean =>
  ["host", "join", "reconnect", "one-device"].includes(type);

/** `asked` is how the screen asked for this table, if it did. */
export function wayBack(
  { link, play }: State,
  asked: Command | undefined,
  hasPartners: boolean,
): Command[] {
  const theGame: Command[] = play ? [{ type: "continue", game: play.game }] : [];
  switch (link.seating) {
    case "none":
      return [];
    case "solo":
      return theGame;
    case "pass-and-play":
    case "side-by-side":
      return asked ? [asked, ...theGame] : [];
    case "unlinked":
      return [
        play ? { type: "reconnect" } : { type: "unlinked", partner: link.partner ?? undefined },
      ];
    default: {
      // A device remembers its first table at once, and a later one only when somebody has sat down at it.
      const isRemembered = link.partner !== null || (link.seating === "host" && !hasPartners);
      return [isRemembered || !asked ? { type: "reconnect" } : asked];
    }
  }
}
