<!-- @component With no link, once this player's card is down: they say their answer, and enter their partner's. -->
<script lang="ts">
  import type { Answer, Asking } from "../../backend/generated/sync";
  import Button from "../../components/Button.svelte";
  import { takeFocus } from "../../kit/focus";
  import { t } from "../../words";
  import type { Keep } from "../kept.svelte";
  import { describeAnswer } from "./answers";
  import Hand from "./inputs/Hand.svelte";

  interface Props {
    prompt: Asking;
    mine: Answer;
    partner: string;
    keep: Keep;
    onheard: (answer: Answer) => void;
    onback: () => void;
  }

  let { prompt, mine, partner, keep, onheard, onback }: Props = $props();
</script>

<div class="say" tabindex="-1" {@attach takeFocus}>
  <span class="eyebrow">{t("ui-sync-say")}</span>
  <b data-testid="say">{prompt.ends ? mine : describeAnswer(prompt, mine)}</b>
</div>
<p class="ask">{t("ui-sync-what-was-said", { name: partner })}</p>
<Hand prompt={{ ...prompt, mine: null }} {keep} onanswer={onheard} isHeard>
  {#snippet aside()}
    <Button variant="quiet" data-testid="not-yet" onclick={onback}>{t("ui-sync-not-yet")}</Button>
  {/snippet}
</Hand>

<style>
  .say {
    display: grid;
    margin-block: auto;
    padding: var(--space-2) var(--space-3);
    border-radius: 16px 16px 16px 3px;
    background: var(--accent);
    color: var(--on-accent);
    text-align: center;
  }
  .eyebrow {
    color: inherit;
  }
  b {
    font-size: var(--text-large);
    line-height: 1.2;
  }
  .ask {
    font-weight: 700;
    text-align: center;
  }
</style>
