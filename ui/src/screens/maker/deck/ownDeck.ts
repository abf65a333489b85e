// The deck that takes the questions a player thinks of in the middle of a game.
import { find, run } from "../../../backend/app.svelte";
import type { Player } from "../../../backend/generated/protocol";
import { toast, toastRefusal } from "../../../kit/messages.svelte";
import { t } from "../../../words";
import { Draft } from "../draft.svelte";
import { GameText } from "../gameText";
import { newGame, newId, newRound } from "../starters";

/** With options both pick one, and without them both type. Says whether it was kept. */
export async function addToOwnDeck(me: Player, text: string, options: string[]): Promise<boolean> {
  // Each partner has their own, so that two decks never claim one id.
  const game = `questions-${me.id.replace(/\W/g, "").slice(-12)}`;
  const { found, refusal } = await find({ type: "open-draft", game }, "source");
  if (refusal && refusal.reason !== "unknown-game") {
    toastRefusal(refusal);
    return false;
  }
  const fresh = { ...newGame(game, "sync"), title: t("ui-maker-own-deck", { name: me.name }) };
  const draft = new Draft(game, found ?? { text: String(GameText.of(fresh)), files: {} });

  const type = options.length > 0 ? "match" : "telepathy";
  const prompt = { id: newId(), text, ...(options.length > 0 && { options }) };
  const rounds = Array.from({ length: draft.count(["rounds"]) }, (_, at) => ["rounds", at]);
  const round = rounds.find((path) => draft.is([...path, "type"], type));
  if (round) draft.set([...round, "prompts", draft.count([...round, "prompts"])], prompt);
  else draft.set(["rounds", rounds.length], { ...newRound(type), prompts: [prompt] });

  if (!(await draft.save())) return false;
  // The deck may have been left unfinished in the maker. The question then waits there with it.
  const isPlayable = !draft.hasErrors && (await run({ type: "publish-draft", game }));
  toast(t("ui-maker-question-added", { title: draft.text(["title"]), isPlayable }));
  return true;
}
