<!-- @component Under the turned cards: how close they were, "close enough", and the way on. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { Play, Role } from "../../backend/generated/protocol";
  import type { Action, Asking, Reveal } from "../../backend/generated/sync";
  import Button from "../../components/Button.svelte";
  import { feedback } from "../../kit/feedback";
  import { takeFocus } from "../../kit/focus";
  import { announce } from "../../kit/messages.svelte";
  import { otherRole } from "../../kit/roles";
  import { t } from "../../words";
  import WaitingForPartner from "../WaitingForPartner.svelte";
  import { describeAnswer, describeClue, describeGap, remark } from "./answers";
  import KeepButton from "./KeepButton.svelte";
  import Scale from "./Scale.svelte";
  import { gained } from "./score";

  interface Props {
    play: Play;
    prompt: Asking;
    reveal: Reveal;
    isLast: boolean;
    send: (move: Action) => void;
  }

  let { play, prompt, reveal, isLast, send }: Props = $props();
  const { answers, score, accepted, next, clues, kept } = $derived(reveal);
  const [me, them] = $derived([play.role, otherRole(play.role)] as const);
  const partner = $derived(play.names[them]);
  const isArguable = $derived(prompt.type === "telepathy" && score < 1);
  const initials = (role: Role) => [...play.names[role]].slice(0, 2).join("");
  const pins = $derived(
    [me, them].map((role) => ({
      place: Number(answers[role]),
      label: role === me && initials(me) === initials(them) ? t("ui-sync-me") : initials(role),
    })),
  );
  const note = $derived.by(() => {
    if (isArguable && accepted[them]) return t("ui-sync-pleads", { name: partner });
    if (isArguable && accepted[me]) return t("ui-sync-pleaded", { name: partner });
    if (next[them]) return t("ui-sync-partner-ready", { name: partner });
    if (kept) return t("ui-sync-kept");
    return clues ? "" : describeGap(prompt, answers);
  });
  const said = $derived(
    [me, them]
      .map((role) =>
        t("ui-sync-said", {
          name: play.names[role],
          answer: clues ? describeClue(prompt, clues[role]) : describeAnswer(prompt, answers[role]),
        }),
      )
      .join(" "),
  );

  function accept() {
    if (!accepted[me]) send({ type: "accept" });
  }

  const turnedMs = $derived(clues ? 2000 : 1000);
  $effect(() => announce(said));
  $effect(() => {
    const cue = score > 0 ? "good" : "turn";
    const timer = setTimeout(() => feedback(cue), prefersReducedMotion.current ? 0 : turnedMs);
    return () => clearTimeout(timer);
  });
</script>

<div class="stack revealed">
  {#if prompt.ends && !clues}<Scale ends={prompt.ends} {pins} />{/if}
  <div role="status" tabindex="-1" {@attach takeFocus}>
    <p class="remark" data-testid="remark">
      {remark(prompt, score)}
      {#if score > 0}<b>{gained(score)}</b>{/if}
    </p>
    <p class="note muted">{note}</p>
  </div>
  {#if isArguable}
    <Button wide aria-disabled={accepted[me]} data-testid="accept" onclick={accept}>
      {t("ui-sync-close-enough")}
    </Button>
  {/if}
  <div class="onward">
    <KeepButton {play} number={prompt.number} {kept} {send} />
    {#if next[me]}
      <div class="wait">
        <WaitingForPartner text={t("ui-sync-await-next", { name: partner })} {partner} />
      </div>
    {:else}
      <Button variant="primary" data-testid="next" onclick={() => send({ type: "next" })}>
        {isLast ? t("ui-sync-finish") : t("ui-sync-next")}
      </Button>
    {/if}
  </div>
  {#if play.unlinked}
    <Button variant="quiet" data-testid="misheard" onclick={() => send({ type: "withdraw" })}>
      {t("ui-sync-misheard")}
    </Button>
  {/if}
</div>

<style>
  .revealed {
    --gap: var(--space-2);
    text-align: center;
    animation: after-the-turn var(--slow) var(--reveal, 1s) var(--ease) backwards;
  }
  .remark {
    color: var(--accent-text);
    font: italic var(--text-title) / 1.2 var(--font-display);
  }
  b {
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 1rem var(--font-body);
    vertical-align: 0.2em;
  }
  .revealed :global([aria-disabled="true"]) {
    color: var(--muted);
  }
  .onward {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: var(--space-2);
  }
  .onward > :global(button) {
    padding-inline: var(--space-3);
  }
  .onward > :global(:last-child) {
    flex: 1 1 9rem;
  }
  .wait {
    display: grid;
    align-content: center;
    min-height: 54px;
  }
  .note {
    min-height: 1.45em;
  }
  /* Deaf as well as clear, so that the tap which laid the card cannot go on to press Next. */
  @keyframes after-the-turn {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
