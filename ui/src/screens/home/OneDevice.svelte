<!-- @component Opens a table with both seats on this device. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Columns2 from "@lucide/svelte/icons/columns-2";
  import User from "@lucide/svelte/icons/user";
  import { run } from "../../backend/app.svelte";
  import type { Layout } from "../../backend/generated/protocol";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { readStored, store } from "../../kit/storage";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { isWideWindow } from "../play/wideWindow";
  import { NAME_FIELD } from "./nameField";

  let partner = $state(readStored("localStorage", "one-device", { partner: "" }).partner);

  function open(layout: Layout) {
    store("localStorage", "one-device", { partner });
    void run({ type: "one-device", layout, partner: partner.trim() || undefined });
  }
</script>

<Sheet
  title={t("ui-one-device-title")}
  onclose={() => (place.sheet = "")}
  testid="one-device-sheet"
>
  <TextField
    {...NAME_FIELD}
    label={t("ui-one-device-partner")}
    placeholder={t("ui-one-device-partner-placeholder")}
    bind:value={partner}
    data-testid="partner-input"
    onkeydown={(event) => event.key === "Enter" && open("pass-and-play")}
  />
  <Option
    primary
    icon={ArrowLeftRight}
    title={t("ui-one-device-pass")}
    detail={t("ui-one-device-pass-detail")}
    testid="pass-and-play"
    onclick={() => open("pass-and-play")}
  />
  {#if isWideWindow.current}
    <Option
      icon={Columns2}
      title={t("ui-one-device-side")}
      detail={t("ui-one-device-side-detail")}
      testid="side-by-side"
      onclick={() => open("side-by-side")}
    />
  {/if}
  <Option
    icon={User}
    title={t("ui-one-device-alone")}
    detail={t("ui-one-device-alone-detail")}
    testid="alone"
    onclick={() => (place.alone = true)}
  />
</Sheet>
