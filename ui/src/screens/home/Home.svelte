<!-- @component Home: the three ways to sit down, and the way back to the last table. -->
<script lang="ts">
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Flame from "@lucide/svelte/icons/flame";
  import HeartHandshake from "@lucide/svelte/icons/heart-handshake";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { onMount } from "svelte";
  import { run } from "../../backend/app.svelte";
  import type { LastTable } from "../../backend/generated/protocol";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import Shortcuts from "../Shortcuts.svelte";
  import Masthead from "./Masthead.svelte";
  import OneDevice from "./OneDevice.svelte";

  let { lastTable }: { lastTable: LastTable | null } = $props();

  onMount(() => void (place.returningTo = ""));

  async function goBackTo(partner: string) {
    // A table that has no browser's invitation shows the app's instead.
    Object.assign(place, { returningTo: partner, invite: "browser" });
    if (!(await run({ type: "reconnect" }))) place.returningTo = "";
  }
</script>

<Page testid="home" centred wide instant>
  <Masthead>
    <div class="stack ways">
      {#if lastTable}
        <Option
          primary
          icon={HeartHandshake}
          title={t("ui-home-back-to", { name: lastTable.partner })}
          detail={lastTable.game
            ? t("ui-home-back-to-game", { game: lastTable.game })
            : t("ui-home-back-to-table")}
          testid="reconnect"
          onclick={() => goBackTo(lastTable.partner)}
        />
      {/if}
      <Option
        primary={!lastTable}
        icon={Flame}
        title={t("ui-home-host")}
        detail={t("ui-home-host-detail")}
        testid="host"
        onclick={() => (place.page = "host")}
      />
      <Option
        icon={DoorOpen}
        title={t("ui-home-join")}
        detail={t("ui-home-join-detail")}
        testid="join"
        onclick={() => (place.page = "join")}
      />
      <Option
        icon={Smartphone}
        title={t("ui-home-one-device")}
        detail={t("ui-home-one-device-detail")}
        testid="one-device"
        onclick={() => (place.sheet = "one-device")}
      />
      <div class="more"><Shortcuts worded /></div>
    </div>
  </Masthead>
</Page>

{#if place.sheet === "one-device"}<OneDevice />{/if}

<style>
  .ways {
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-4));
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
