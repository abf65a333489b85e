<!-- @component The double lock: each player turns their own key, and sees the other's turn. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { Play } from "../../backend/generated/protocol";
  import { feedback } from "../../kit/feedback";
  import { otherRole, partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import Cylinder from "./Cylinder.svelte";
  import type { RunCommand } from "./seat";

  interface Props {
    play: Play;
    runCommand: RunCommand;
    /** What opening the lock does. */
    action: string;
    /** One device holds both keys. */
    shared: boolean;
  }

  let { play, runCommand, action, shared }: Props = $props();

  let turning = $state(false);
  const partner = $derived(partnerName(play));
  const mine = $derived(turning || play.ready[play.role]);
  const theirs = $derived(shared ? mine : play.ready[otherRole(play.role)]);
  const status = $derived.by(() => {
    if (shared) return play.unlinked ? t("ui-lock-count-to-three") : t("ui-lock-turn-both");
    if (theirs) return t("ui-lock-partner-ready", { partner });
    return mine ? t("ui-lock-waiting-for", { partner }) : t("ui-lock-turn");
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  $effect(() => () => clearTimeout(timer));
  $effect(() => {
    if (theirs && !shared) feedback("turn");
  });

  function turn() {
    if (mine) return;
    turning = true;
    feedback("turn");
    const send = () => void runCommand({ type: "ready" }).then(() => (turning = false));
    // The last key opens the lock at once, so it is given a moment to be seen turning.
    if ((theirs || shared) && !prefersReducedMotion.current) timer = setTimeout(send, 260);
    else send();
  }
</script>

<button
  type="button"
  class={["pressable", { waiting: mine && !theirs }]}
  aria-disabled={mine}
  data-testid="ready"
  data-mine={mine}
  data-theirs={theirs}
  onclick={turn}
>
  <Cylinder turned={mine} />
  <span class="words">
    <strong>{mine && !theirs ? t("ui-lock-turned") : action}</strong>
    <span aria-live="polite">{status}</span>
  </span>
  <Cylinder turned={theirs} partner />
</button>

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    padding: var(--space-2);
    border: 1px solid var(--accent-text);
    border-radius: 42px;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--bevel);
  }
  .waiting {
    background: var(--raised);
    color: var(--text);
    box-shadow: none;
    cursor: default;
  }
  .words {
    line-height: 1.2;
  }
  strong {
    display: block;
    font: 700 min(1.375rem, 0.5rem + 3.5cqw) / 1.2 var(--font-heading);
  }
</style>
