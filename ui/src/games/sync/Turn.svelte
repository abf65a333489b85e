<!-- @component One prompt, from its asking to the turn of the cards. -->
<script lang="ts">
  import type { Action, Answer, Asking, View } from "../../backend/generated/sync";
  import Button from "../../components/Button.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import { feedback } from "../../kit/feedback";
  import { toast } from "../../kit/messages.svelte";
  import { sync } from "../../strings/sync";
  import type { BoardProps } from "../engine";
  import { catchFocus } from "./answers";
  import Cards from "./Cards.svelte";
  import Options from "./inputs/Options.svelte";
  import Ranking from "./inputs/Ranking.svelte";
  import Slider from "./inputs/Slider.svelte";
  import Word from "./inputs/Word.svelte";
  import Revealed from "./Revealed.svelte";

  let { play, view, act, prompt }: Omit<BoardProps<View, Action>, "scratch"> & { prompt: Asking } =
    $props();

  let changing = $state(false);
  const partner = $derived(play.names[play.role === "A" ? "B" : "A"]);
  const choosing = $derived(!prompt.reveal && (prompt.mine === null || changing));
  const isGuessing = $derived(prompt.subject !== undefined && prompt.subject !== play.role);

  async function send(move: Action) {
    const refusal = await act({ ...move, prompt: prompt.serial });
    if (refusal) toast(refusal.message);
  }

  async function onanswer(value: Answer) {
    feedback("step");
    await send({ type: "answer", value });
    changing = false;
  }
</script>

<div class={["turn", prompt.type, { choosing }]} data-testid="prompt-{prompt.number}">
  <header>
    <p class="eyebrow">
      {sync.progress(prompt.number, view.ask)} · {isGuessing
        ? sync.guess(partner)
        : sync.how[prompt.type]}
    </p>
    <h2 tabindex="-1" {@attach catchFocus}><Markdown text={prompt.text} inline /></h2>
  </header>
  <div class="table">
    <Cards
      {play}
      question={prompt}
      laid={[!choosing, prompt.partnerAnswered]}
      reveal={prompt.reveal}
    />
  </div>
  <p class="visually-hidden" role="status">
    {prompt.partnerAnswered ? sync.partnerIn(partner) : ""}
  </p>
  {#if prompt.reveal}
    <Revealed {play} {prompt} reveal={prompt.reveal} isLast={prompt.number === view.ask} {send} />
  {:else}
    <div class="stack hand">
      {#if !choosing}
        <p class="muted" tabindex="-1" {@attach catchFocus}>{sync.waitingFor(partner)}</p>
        <Button data-testid="change" onclick={() => (changing = true)}>{sync.change}</Button>
      {:else if prompt.options}
        <Options options={prompt.options} {onanswer} />
      {:else if prompt.ends}
        <Slider {prompt} ends={prompt.ends} {onanswer} />
      {:else if prompt.items}
        <Ranking
          items={prompt.items}
          before={Array.isArray(prompt.mine) ? prompt.mine : undefined}
          {onanswer}
        />
      {:else}
        <Word {onanswer} />
      {/if}
      <Button variant="quiet" data-testid="skip" onclick={() => send({ type: "skip" })}>
        {sync.skip}
      </Button>
    </div>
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
  .choosing {
    --card-height: clamp(96px, 100cqh - 590px, 170px);
    --card-width: max(5.5rem, var(--card-height) * 0.74);
  }
  header,
  .hand > p {
    text-align: center;
  }
  .hand > p {
    margin-bottom: var(--space-2);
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
  .hand {
    --gap: var(--space-1);
  }
  /* On a short screen the choices come first, and the cards arrive when one is laid. */
  @container (height < 39rem) {
    .choosing .table > :global(*) {
      display: none;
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
