<!-- @component The card that tells a player who they are in this game. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import type { Play } from "../../backend/generated/protocol";
  import { feedback } from "../../kit/feedback";
  import { otherRole, partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import type { RunCommand } from "./seat";

  let { play, runCommand }: { play: Play; runCommand: RunCommand } = $props();

  const mine = $derived(play.roles[play.role]);
  const theirs = $derived(play.roles[otherRole(play.role)]);

  function swap() {
    feedback("tap");
    void runCommand({ type: "swap" });
  }
</script>

<section data-testid="role-card">
  <p class="eyebrow">{play.solo ? t("ui-briefing-solo-role") : t("ui-briefing-your-role")}</p>
  {#if play.solo}
    <h2>{t("ui-common-pair", { one: mine.name, other: theirs.name })}</h2>
  {:else}
    <h2>{mine.name}</h2>
    <p>{mine.blurb}</p>
    <div>
      <p>{t("ui-briefing-partner-role", { partner: partnerName(play), role: theirs.name })}</p>
      {#if play.canSwap}
        <button type="button" class="pressable" onclick={swap} data-testid="swap">
          <ArrowLeftRight size={18} aria-hidden="true" />{t("ui-briefing-swap")}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    --focus: var(--ink);
    position: relative;
    padding: var(--space-4) 20px var(--space-3);
    border-radius: var(--radius-small);
    outline: 1px solid #261d1440;
    outline-offset: -6px;
    background: var(--paper);
    color: var(--ink);
    text-align: start;
    box-shadow: var(--shadow);
  }
  .eyebrow {
    color: var(--ink-muted);
  }
  h2 {
    margin-block: 2px var(--space-1);
    font-size: var(--text-title);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-3);
    min-height: var(--target);
    margin-block: var(--space-3) calc(-1 * var(--space-1));
    border-top: 1px dashed #261d1460;
    color: var(--ink-muted);
  }
  div p {
    min-width: 0;
    padding-block: var(--space-1);
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
    color: var(--ink);
    font-weight: 700;
  }
</style>
