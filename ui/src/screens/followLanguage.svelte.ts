// Keeps the screen, and the seat at the table, in the player's language.
import { untrack } from "svelte";
import { currentState, send } from "../backend/app.svelte";
import { toast } from "../kit/messages.svelte";
import { t } from "../words";
import { showLanguage, systemLanguage } from "../words/language.svelte";

/** Call once, from the root component. */
export function followLanguage(): void {
  const chosen = $derived(currentState()?.settings.language);
  const hasAPlayer = $derived(Boolean(currentState()?.me.id));
  const tag = $derived(chosen ?? systemLanguage());

  $effect.pre(() => {
    const wanted = tag;
    void untrack(() => showLanguage(wanted)).then(
      (isShown) => isShown || toast(t("ui-language-unloaded")),
    );
  });
  // The device words the games, and does not know the system's language.
  $effect(() => {
    if (!chosen && hasAPlayer && tag !== "en")
      void untrack(() => send({ type: "settings", language: tag }));
  });
}
