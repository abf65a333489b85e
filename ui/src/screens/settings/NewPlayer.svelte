<!-- @component Gives this device to somebody else: a known partner, or a new player. -->
<script lang="ts">
  import User from "@lucide/svelte/icons/user";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { run } from "../../backend/app.svelte";
  import type { Player, State } from "../../backend/generated/protocol";
  import Confirm from "../../components/Confirm.svelte";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { closeOverlays, place } from "../place.svelte";

  let { app }: { app: State } = $props();

  let chosen = $state<Player | "stranger" | null>(null);

  async function handOver() {
    const player = chosen === "stranger" ? undefined : chosen?.id;
    if (await run({ type: "new-player", player })) closeOverlays();
  }
</script>

<Sheet title={t("ui-new-player-title")} onclose={() => (place.sheet = "")} testid="new-player">
  <p class="muted">{t("ui-new-player-why", { name: app.me.name })}</p>
  {#each app.partners as player (player.id)}
    <Option
      icon={User}
      title={t("ui-new-player-known", { name: player.name })}
      detail={t("ui-new-player-known-detail")}
      testid="become-partner"
      onclick={() => (chosen = player)}
    />
  {/each}
  <Option
    icon={UserPlus}
    title={t("ui-new-player-stranger")}
    detail={t("ui-new-player-stranger-detail")}
    testid="become-stranger"
    onclick={() => (chosen = "stranger")}
  />
</Sheet>

{#if chosen}
  <Confirm
    question={chosen === "stranger"
      ? t("ui-new-player-stranger-question")
      : t("ui-new-player-question", { name: chosen.name })}
    consequence={t("ui-new-player-consequence")}
    action={t("ui-new-player-confirm")}
    onconfirm={handOver}
    onclose={() => (chosen = null)}
  />
{/if}
