// Begins a dealt game, unless the pair have one under way.
import { run } from "../../backend/app.svelte";
import type { Card, Command } from "../../backend/generated/protocol";
import { goOn } from "../library/goOn";
import { place } from "../place.svelte";

export const underWay = (library: Card[], game: string): Card | undefined =>
  library.find(({ id, resume }) => id === game && resume);

export function begin(library: Card[], game: string, afresh: Command): void {
  const card = underWay(library, game);
  if (card?.mustChoose) place.sheet = "";
  if (card) goOn(card);
  else void run(afresh);
}
