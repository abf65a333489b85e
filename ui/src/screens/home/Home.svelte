<!-- @component Home: the three ways to sit down, and the way back to each partner. -->
<script lang="ts">
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Flame from "@lucide/svelte/icons/flame";
  import Gift from "@lucide/svelte/icons/gift";
  import HeartHandshake from "@lucide/svelte/icons/heart-handshake";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { onMount } from "svelte";
  import { run } from "../../backend/app.svelte";
  import type { Contact, LastTable } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { openMaker, place } from "../place.svelte";
  import Shortcuts from "../Shortcuts.svelte";
  import Install from "./Install.svelte";
  import Masthead from "./Masthead.svelte";
  import { meet } from "./meet";
  import OneDevice from "./OneDevice.svelte";
  import OtherPartners from "./OtherPartners.svelte";

  let { lastTable, contacts }: { lastTable: LastTable | null; contacts: Contact[] } = $props();

  // With no table to go back to, the partner who was met last leads.
  const first = $derived(
    lastTable ? contacts.find(({ player }) => player.name === lastTable.partner) : contacts[0],
  );
  const name = $derived(lastTable?.partner ?? first?.player.name);
  // The way back to a game with no link must not hide the way to meet that partner with one.
  const staysListed = $derived(lastTable?.unlinked && first?.way !== "unlinked");
  const others = $derived(contacts.filter((contact) => contact !== first || staysListed));

  onMount(() => void (place.returningTo = ""));
</script>

<Page testid="home" centred wide instant>
  <Masthead moreRows={name ? 1 + Number(IS_WEB_APP) + Number(others.length > 0) : 0}>
    <div class="stack ways">
      {#if name}
        <Option
          primary
          icon={HeartHandshake}
          title={staysListed ? t("ui-home-carry-on") : t("ui-home-back-to", { name })}
          detail={lastTable?.game
            ? t(lastTable.unlinked ? "ui-home-back-to-unlinked" : "ui-home-back-to-game", {
                game: lastTable.game,
              })
            : lastTable || !first
              ? t("ui-home-back-to-table")
              : t("ui-home-way", { way: first.way })}
          testid="reconnect"
          onclick={() => meet(name, lastTable ? undefined : first?.player.id)}
        />
      {/if}
      {#if others.length > 0}<OtherPartners contacts={others} />{/if}
      <Option
        primary={!name}
        icon={Flame}
        title={t("ui-home-host")}
        detail={t("ui-home-host-detail")}
        testid="host"
        onclick={() => (IS_WEB_APP ? run({ type: "host" }) : (place.page = "host"))}
      />
      <Option
        icon={DoorOpen}
        title={t("ui-home-join")}
        detail={t("ui-home-join-detail")}
        testid="join"
        onclick={() => (place.page = "join")}
      />
      <Option
        icon={WifiOff}
        title={t("ui-home-no-link")}
        detail={t("ui-home-no-link-detail")}
        testid="no-link"
        onclick={() => (place.sheet = "no-link")}
      />
      <Option
        icon={Smartphone}
        title={t("ui-home-one-device")}
        detail={t("ui-home-one-device-detail")}
        testid="one-device"
        onclick={() => (place.sheet = "one-device")}
      />
      {#if IS_WEB_APP}<Install />{/if}
      <div class="more">
        <Shortcuts worded />
        <Button variant="quiet" icon={Gift} data-testid="open-maker" onclick={() => openMaker()}>
          {t("ui-common-make")}
        </Button>
      </div>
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
  /* On one line, so that none of the three falls off a phone's screen. */
  .more :global(button) {
    gap: 6px;
    padding-inline: 7px;
  }
</style>
