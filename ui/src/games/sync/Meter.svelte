<!-- @component The round's score as a glass that fills toward its key. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import type { Play } from "../../backend/generated/protocol";
  import type { View } from "../../backend/generated/sync";
  import { t } from "../../words";
  import { meterReading } from "./score";

  let { play, view }: { play: Play; view: View } = $props();
  /** Settles the last digits of a sum of thirds. */
  const tidy = (sum: number) => Number(sum.toFixed(6));
  const total = $derived(tidy(view.scores.reduce((sum, score) => sum + score, 0)));
  const needed = $derived(tidy(view.bar * view.ask));
  const share = $derived(total >= needed ? 1 : total / needed);
  const hasKey = $derived(!play.practice && play.stageInfo.keyName !== null);
  const reading = $derived(meterReading(total, needed, !view.prompt, hasKey));
</script>

<div
  class={["meter", { full: share === 1 }]}
  role="meter"
  aria-label={hasKey ? t("ui-sync-meter") : t("ui-sync-meter-with-no-key")}
  aria-valuenow={Math.round(share * 100)}
  aria-valuetext={reading}
  data-testid="meter"
>
  <span class="glass">
    <span class="fill" style:width="{share * 100}%"></span>
    <span class="notches" style:background-size="{100 / Math.max(needed, 1)}% 100%"></span>
  </span>
  <span class="key"><KeyRound size={22} aria-hidden="true" /></span>
  {#key view.scores.length}<span class="reading">{reading}</span>{/key}
</div>

<style>
  .meter {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    /* Everything waits for the cards to turn. */
    --wait: calc(var(--reveal, 1s) - 100ms);
  }
  .glass {
    position: relative;
    flex: 1 1 100px;
    height: 16px;
    margin-right: -3px;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 8px 0 0 8px;
    background: var(--surface);
  }
  .fill,
  .notches {
    position: absolute;
    inset: 0;
  }
  .fill {
    background:
      linear-gradient(#fff5, #fff0 60%), linear-gradient(90deg, var(--primary), var(--accent-text));
    transition: width 800ms var(--wait) var(--ease);
  }
  .notches {
    background-image: linear-gradient(270deg, var(--line) 2px, #0000 0);
  }
  .key {
    position: relative;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: var(--surface);
    color: var(--muted);
    transition: all 600ms calc(var(--wait) + 500ms) var(--spring);
  }
  .full .key {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 22px var(--accent);
    rotate: 45deg;
  }
  .reading {
    min-width: 7.6em;
    padding-left: var(--space-2);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 700;
    text-align: right;
    animation: rise var(--slow) var(--wait) backwards;
  }
</style>
