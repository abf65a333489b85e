<!-- @component One prompt, from its asking to the turn of the cards. -->
<script lang="ts">
  import type { Action, Answer, Asking, View } from "../../backend/generated/sync";
  import Button from "../../components/Button.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import { feedback } from "../../kit/feedback";
  import { takeFocus } from "../../kit/focus";
  import { toastRefusal } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import WaitingForPartner from "../WaitingForPartner.svelte";
  import type { BoardProps } from "../engine";
  import type { Keep } from "../kept.svelte";
  import Aloud from "./Aloud.svelte";
  import Cards from "./Cards.svelte";
  import Results from "./clues/Results.svelte";
  import Steps from "./clues/Steps.svelte";
  import Buttons from "./inputs/Buttons.svelte";
  import Hand from "./inputs/Hand.svelte";
  import Revealed from "./Revealed.svelte";

  type Props = Omit<BoardProps<View, Action>, "scratch"> & { prompt: Asking; keep: Keep };

  let { play, view, act, prompt, keep }: Props = $props();

  /** An older host cannot take an answer back, so there the new one is chosen while the old one stands. */
  let changing = $state(false);
  /** With no link: both cards are down, and the answers are being said. */
  let isSaying = $state(false);
  const partner = $derived(partnerName(play));
  const choosing = $derived(!prompt.reveal && !prompt.clues && (prompt.mine === null || changing));
  const isGuessing = $derived(prompt.subject !== undefined && prompt.subject !== play.role);
  const how = $derived.by(() => {
    if (isGuessing) return t("ui-sync-guess", { name: partner });
    if (prompt.clues?.partners) return t("ui-sync-how-to-guess", { kind: prompt.type });
    return t("ui-sync-how", { kind: prompt.type });
  });

  const partnerIsIn = $derived(prompt.partnerAnswered);
  $effect(() => {
    if (partnerIsIn) feedback("step");
  });

  async function send(move: Action) {
    toastRefusal(await act({ ...move, prompt: prompt.serial }));
  }

  async function onanswer(value: Answer) {
    feedback("step");
    await send({ type: "answer", value });
    changing = false;
  }

  async function change() {
    const refusal = await act({ type: "withdraw", prompt: prompt.serial });
    changing = refusal?.reason === "bad-action";
    if (!changing) toastRefusal(refusal);
  }
</script>

{#snippet skip()}
  <Button variant="quiet" data-testid="skip" onclick={() => send({ type: "skip" })}>
    {t("ui-sync-skip")}
  </Button>
{/snippet}

<div
  class={["turn", prompt.type, { choosing, turned: prompt.reveal }]}
  data-testid="prompt-{prompt.number}"
>
  <header>
    <p class="eyebrow">
      {t("ui-sync-progress", { number: prompt.number, ask: view.ask })} · {how}
    </p>
    <h2 tabindex="-1" {@attach takeFocus}><Markdown text={prompt.text} inline /></h2>
  </header>
  {#if prompt.reveal?.clues}
    <div class="table"><Results {play} question={prompt} clues={prompt.reveal.clues} /></div>
  {:else if !prompt.clues}
    <div class="table" hidden={isSaying && !prompt.reveal}>
      <Cards {play} question={prompt} laid={[!choosing, partnerIsIn]} reveal={prompt.reveal} />
      <p class="visually-hidden news muted" role="status">
        {partnerIsIn ? t("ui-sync-partner-in", { name: partner }) : ""}
      </p>
    </div>
  {/if}
  {#if prompt.reveal}
    <Revealed {play} {prompt} reveal={prompt.reveal} isLast={prompt.number === view.ask} {send} />
  {:else if prompt.clues}
    <Steps {play} {prompt} clues={prompt.clues} {keep} {send} />
  {:else if choosing}
    <Hand {prompt} {keep} {onanswer} aside={skip} />
  {:else if isSaying && prompt.mine !== null}
    <Aloud
      {prompt}
      mine={prompt.mine}
      {partner}
      {keep}
      onheard={(value) => send({ type: "heard", value })}
      onback={() => (isSaying = false)}
    />
  {:else}
    {#if play.unlinked}
      <Button variant="primary" wide data-testid="both-down" onclick={() => (isSaying = true)}>
        {t("ui-sync-both-down", { name: partner })}
      </Button>
    {:else}
      <WaitingForPartner text={t("ui-sync-await-card", { name: partner })} {partner} />
    {/if}
    <Buttons>
      {@render skip()}
      <Button data-testid="change" onclick={change}>{t("ui-sync-change")}</Button>
    </Buttons>
  {/if}
</div>

<style>
  .turn {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: clamp(8px, 2cqh, 16px);
    animation: deal var(--slow) var(--ease);
    --card-height: clamp(104px, 28cqh, 240px);
  }
  header {
    text-align: center;
  }
  h2 {
    margin-top: var(--space-2);
    font-size: clamp(1.25rem, min(7cqw, 3.7cqh), 2rem);
    line-height: 1.2;
  }
  .table {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    align-content: center;
  }
  .table[hidden] {
    display: none;
  }
  /* The choices come first, and the cards make do with the room that is left. */
  .choosing .table {
    flex: 1 0 1.5em;
    container: table / size;
    --card-height: min(100cqh - 2.5rem, 200px);
    --card-width: max(5.5rem, var(--card-height) * 0.74);
  }
  @container table (height < 7.5rem) {
    .table > :global(.cards) {
      display: none;
    }
    .table > .news {
      position: static;
      width: auto;
      height: auto;
      clip-path: none;
      text-align: center;
    }
  }
  .dial {
    --dial-width: 46cqh;
  }
  @container (height < 36rem) {
    .turned .eyebrow {
      display: none;
    }
    .dial,
    .sketch {
      gap: 6px;
    }
    .dial {
      --dial-width: 40cqh;
    }
    .sketch h2 {
      margin-top: 0;
    }
    .turned.spectrum {
      --card-height: 96px;
    }
  }
  /* Skip arrives where Next was, so it must not hear the second half of a double tap. */
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateX(24px);
    }
    from,
    to {
      pointer-events: none;
    }
  }
</style>
