<!-- @component The others at the window, whom the Greeter may call forward. -->
<script lang="ts">
  import type { Visitor } from "../../backend/generated/till";
  import { t } from "../../words";
  import Portrait from "./people/Portrait.svelte";
  import { party, payment } from "./wording";

  interface Props {
    waiting: Visitor[];
    busy: boolean;
    oncall: (index: number) => void;
  }

  let { waiting, busy, oncall }: Props = $props();
</script>

<div class="queue">
  {#each waiting.slice(1) as visitor, place (place)}
    <button
      type="button"
      class="pressable"
      aria-disabled={busy}
      data-testid="call-{place + 2}"
      onclick={() => oncall(place + 2)}
    >
      <span class="face">
        <Portrait look={visitor.look} /><span class="hint">{t("ui-till-call-hint")}</span>
      </span>
      <span>
        {party(visitor)}
        <b>
          <span class="visually-hidden">{t("ui-till-paying")}</span>
          {payment(visitor)}
        </b>
      </span>
    </button>
  {/each}
</div>

<style>
  .queue {
    display: grid;
    grid-area: queue;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: var(--space-2);
    padding: var(--gutter) var(--space-3) 0;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: calc(var(--gutter) / 2 - 1px) var(--space-2);
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: left;
  }
  .face {
    display: grid;
    justify-items: center;
    --size: 40px;
  }
  .hint {
    margin-top: -7px;
    padding: 0 7px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 700;
  }
  b {
    display: block;
    color: var(--accent-text);
  }
</style>
