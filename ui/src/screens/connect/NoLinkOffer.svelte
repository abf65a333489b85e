<!-- @component For a partner who cannot be reached: plays on with no link, from the same stage if there is one. -->
<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { link }: { link: Link } = $props();

  function onclick() {
    place.sheet = link.partner ? "" : "no-link";
    if (link.partner) void run({ type: "unlinked", partner: link.partner });
  }
</script>

{#if link.seating !== "browser" && link.seating !== "serving"}
  <Button
    variant={link.problem ? "secondary" : "quiet"}
    icon={WifiOff}
    data-testid="offer-no-link"
    {onclick}
  >
    {t("ui-home-no-link-offer")}
  </Button>
{/if}
