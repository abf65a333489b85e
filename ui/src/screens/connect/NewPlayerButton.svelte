<!-- @component The way out when two devices play as one person. -->
<script lang="ts">
  import UserRoundPen from "@lucide/svelte/icons/user-round-pen";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
</script>

<Button
  icon={UserRoundPen}
  data-testid="open-new-player"
  onclick={() => (place.sheet = "new-player")}
>
  {t("ui-new-player-title")}
</Button>
