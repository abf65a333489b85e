// Continue: straight into the game, unless the pair must first say which save.
import { run } from "../../backend/app.svelte";
import type { Card } from "../../backend/generated/protocol";
import { place } from "../place.svelte";

export function goOn({ id, mustChoose }: Card): void {
  if (mustChoose) place.saves = id;
  else void run({ type: "continue", game: id });
}
