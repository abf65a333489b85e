<!-- @component Asks the host whether to let in someone who typed the short code. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Knock } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import Digits from "./Digits.svelte";

  let { knock }: { knock: Knock } = $props();
  const decline = () => run({ type: "decline" });
</script>

<Sheet title={t("ui-admit-title", { name: knock.name })} onclose={decline} testid="admit-prompt">
  <p>{t("ui-admit-check")}</p>
  <Digits digits={knock.digits} />
  {#snippet footer()}
    <Button variant="primary" onclick={() => run({ type: "admit" })} data-testid="admit">
      {t("ui-admit-admit")}
    </Button>
    <Button variant="quiet" onclick={decline} data-testid="decline">{t("ui-admit-decline")}</Button>
  {/snippet}
</Sheet>
