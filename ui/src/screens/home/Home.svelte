<!-- @component Home: the three ways to sit down, and the way back to the last table. -->
<script lang="ts">
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Flame from "@lucide/svelte/icons/flame";
  import HeartHandshake from "@lucide/svelte/icons/heart-handshake";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Settings from "@lucide/svelte/icons/settings";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { run } from "../../backend/app.svelte";
  import type { LastTable } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { common } from "../../strings/common";
  import { home } from "../../strings/home";
  import { place } from "../place.svelte";
  import Lid from "./Lid.svelte";
  import OneDevice from "./OneDevice.svelte";

  let { lastTable }: { lastTable: LastTable | null } = $props();
</script>

<Page testid="home" centred>
  <Lid />
  <div class="stack ways">
    {#if lastTable}
      <Option
        primary
        icon={HeartHandshake}
        title={home.backTo(lastTable.partner)}
        detail={home.backToDetail(lastTable.game)}
        testid="reconnect"
        onclick={() => run({ type: "reconnect" })}
      />
    {/if}
    <Option
      primary={!lastTable}
      icon={Flame}
      title={home.host}
      detail={home.hostDetail}
      testid="host"
      onclick={() => (place.page = "host")}
    />
    <Option
      icon={DoorOpen}
      title={home.join}
      detail={home.joinDetail}
      testid="join"
      onclick={() => (place.page = "join")}
    />
    <Option
      icon={Smartphone}
      title={home.oneDevice}
      detail={home.oneDeviceDetail}
      testid="one-device"
      onclick={() => (place.sheet = "one-device")}
    />
    <div class="more">
      <Button
        variant="quiet"
        icon={KeyRound}
        data-testid="open-keyring"
        onclick={() => (place.page = "keyring")}
      >
        {common.keyring}
      </Button>
      <Button
        variant="quiet"
        icon={Settings}
        data-testid="open-settings"
        onclick={() => (place.sheet = "settings")}
      >
        {common.settings}
      </Button>
    </div>
  </div>
</Page>

{#if place.sheet === "one-device"}<OneDevice />{/if}

<style>
  .ways {
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
