<!-- @component The people this device has played with, to forget or to recognise on a new device. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link, Player } from "../../backend/generated/protocol";
  import { canRecognise } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import { t } from "../../words";

  let { partners, link }: { partners: Player[]; link: Link } = $props();

  let forgetting = $state<Player | null>(null);
  let recognising = $state<Player | null>(null);
  const guest = $derived(
    canRecognise(link) && partners.some(({ id }) => id !== link.partnerId) ? link.partner : null,
  );
</script>

<section class="stack">
  <h3 class="eyebrow">{t("ui-settings-partners")}</h3>
  {#if guest}<p class="muted">{t("ui-settings-recognise-hint", { partner: guest })}</p>{/if}
  <ul class="plain">
    {#each partners as player (player.id)}
      <li data-testid="partner">
        <strong>{player.name}</strong>
        {#if player.id === link.partnerId}
          <span class="muted">{t("ui-settings-at-table")}</span>
        {:else}
          {#if guest}
            <Button data-testid="recognise" onclick={() => (recognising = player)}>
              {t("ui-settings-recognise")}
            </Button>
          {/if}
          <Button variant="danger" data-testid="forget" onclick={() => (forgetting = player)}>
            {t("ui-settings-forget")}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
</section>

{#if forgetting}
  <Confirm
    question={t("ui-settings-forget-question", { partner: forgetting.name })}
    consequence={t("ui-settings-forget-consequence")}
    action={t("ui-settings-forget")}
    onconfirm={() => forgetting && run({ type: "forget", player: forgetting.id })}
    onclose={() => (forgetting = null)}
  />
{:else if recognising && guest}
  <Confirm
    question={t("ui-settings-recognise-question", { now: guest, before: recognising.name })}
    consequence={t("ui-settings-recognise-consequence")}
    action={t("ui-settings-recognise-action")}
    onconfirm={() => recognising && run({ type: "recognise", player: recognising.id })}
    onclose={() => (recognising = null)}
  />
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  strong {
    flex: 1 1 4rem;
    min-width: 0;
  }
</style>
