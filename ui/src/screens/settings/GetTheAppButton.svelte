<!-- @component Leads a browser seat's player to a Two Keys of their own. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { currentState } from "../../backend/app.svelte";
  import { IS_BROWSER_SEAT } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
</script>

{#if IS_BROWSER_SEAT && currentState()?.me.name}
  <Button
    icon={Smartphone}
    data-testid="open-get-the-app"
    onclick={() => (place.sheet = "get-the-app")}
  >
    {t("ui-get-title")}
  </Button>
{/if}
