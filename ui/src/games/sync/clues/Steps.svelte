<!-- @component A prompt with clues, up to its reveal: make one, wait, guess at the partner's, and wait again. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Play } from "../../../backend/generated/protocol";
  import type { Action, Asking, Clues } from "../../../backend/generated/sync";
  import Button from "../../../components/Button.svelte";
  import { feedback } from "../../../kit/feedback";
  import { announce } from "../../../kit/messages.svelte";
  import { otherRole, partnerName } from "../../../kit/roles";
  import { t } from "../../../words";
  import type { Keep } from "../../kept.svelte";
  import WaitingForPartner from "../../WaitingForPartner.svelte";
  import Dial from "../dial/Dial.svelte";
  import Needle from "../dial/Needle.svelte";
  import Buttons from "../inputs/Buttons.svelte";
  import Options from "../inputs/Options.svelte";
  import Making from "./Making.svelte";
  import Shown from "./Shown.svelte";

  interface Props {
    play: Play;
    prompt: Asking;
    clues: Clues;
    keep: Keep;
    send: (move: Action) => void;
  }

  let { play, prompt, clues, keep, send }: Props = $props();

  const name = $derived(partnerName(play));
  const [iAsked, theyAsked] = $derived([clues.skip[play.role], clues.skip[otherRole(play.role)]]);
  const needle = untrack(() => keep<{ serial: number; place: number } | null>("needle", null));
  const place = $derived(needle.value?.serial === prompt.serial ? needle.value.place : null);
  const areShown = $derived(clues.partners !== null);
  const latest = $derived.by(() => {
    if (areShown) return prompt.partnerAnswered ? t("ui-sync-partner-in", { name }) : "";
    if (theyAsked) return t("ui-sync-asks-to-skip", { name });
    if (iAsked) return t("ui-sync-asked-to-skip", { name });
    return clues.partnerIsIn ? t("ui-sync-clue-in", { name }) : "";
  });

  $effect(() => {
    if (!areShown) return;
    feedback("turn");
    announce(t("ui-sync-clues-shown", { name }));
  });

  /** A second tap takes the request back, which laying the same clue again also does. */
  function toggleSkip() {
    if (!iAsked) send({ type: "skip" });
    else send(clues.mine === null ? { type: "withdraw" } : { type: "clue", value: clues.mine });
  }

  function guess(value: number | null) {
    if (value === null) return;
    feedback("step");
    send({ type: "answer", value });
  }
</script>

{#snippet news()}
  <p class={["news", { pressing: theyAsked && !areShown }]} role="status">{latest}</p>
{/snippet}

{#snippet skip()}
  <Button variant="quiet" aria-pressed={iAsked} data-testid="skip" onclick={toggleSkip}>
    {t("ui-sync-skip")}
  </Button>
{/snippet}

{#snippet change(label: string)}
  <Button data-testid="change" onclick={() => send({ type: "withdraw" })}>{label}</Button>
{/snippet}

{#snippet dial()}
  {#if areShown && prompt.mine === null}
    <Needle
      ends={prompt.ends ?? []}
      {place}
      onchange={(place) => (needle.value = { serial: prompt.serial, place })}
    />
  {:else}
    <Dial ends={prompt.ends} needle={typeof prompt.mine === "number" ? prompt.mine : null} />
  {/if}
{/snippet}

{#if clues.mine === null}
  <Making
    {prompt}
    {clues}
    {keep}
    onclue={(value) => send({ type: "clue", value })}
    {news}
    aside={skip}
  />
{:else if clues.partners === null}
  <Shown caption={t("ui-sync-your-clue")} clue={clues.mine} dial={prompt.ends && dial} />
  {#if latest}{@render news()}{/if}
  <WaitingForPartner text={t("ui-sync-await-clue", { name })} partner={name} />
  <Buttons>{@render skip()}{@render change(t("ui-sync-change-clue"))}</Buttons>
{:else}
  <Shown
    caption={t("ui-sync-their-clue", { name })}
    clue={clues.partners}
    dial={prompt.ends && dial}
  />
  {#if prompt.mine !== null}
    <WaitingForPartner text={t("ui-sync-await-guess", { name })} partner={name} />
    <Buttons>{@render change(t("ui-sync-change"))}</Buttons>
  {:else}
    {@render news()}
    {#if prompt.options}
      <Options options={prompt.options} onanswer={guess} inPairs />
    {:else}
      <Button
        variant="primary"
        cue={null}
        disabled={place === null}
        data-testid="guess"
        onclick={() => guess(place)}
      >
        {place === null ? t("ui-sync-turn-needle") : t("ui-sync-it-goes-here")}
      </Button>
    {/if}
  {/if}
{/if}

<style>
  /* It keeps its line while empty, so that nothing moves under a finger. */
  .news {
    min-height: 1.2em;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: center;
  }
  .pressing {
    color: var(--accent-text);
    font-weight: 700;
  }
</style>
