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
  import { oneDevice as words } from "../../strings/home";
  import { place } from "../place.svelte";
  import { roomForTwo } from "../play/room";
  import { NAME_FIELD } from "./nameField";

  let partner = $state(readStored("localStorage", "one-device", { partner: "" }).partner);

  function open(layout: Layout) {
    store("localStorage", "one-device", { partner });
    void run({ type: "one-device", layout, partner: partner.trim() || undefined });
  }
</script>

<Sheet title={words.title} onclose={() => (place.sheet = "")} testid="one-device-sheet">
  <TextField
    {...NAME_FIELD}
    label={words.partner}
    placeholder={words.partnerPlaceholder}
    bind:value={partner}
    data-testid="partner-input"
    onkeydown={(event) => event.key === "Enter" && open("pass-and-play")}
  />
  <Option
    primary
    icon={ArrowLeftRight}
    title={words.pass}
    detail={words.passDetail}
    testid="pass-and-play"
    onclick={() => open("pass-and-play")}
  />
  {#if roomForTwo.current}
    <Option
      icon={Columns2}
      title={words.side}
      detail={words.sideDetail}
      testid="side-by-side"
      onclick={() => open("side-by-side")}
    />
  {/if}
  <Option
    icon={User}
    title={words.alone}
    detail={words.aloneDetail}
    testid="alone"
    onclick={() => (place.alone = true)}
  />
</Sheet>
