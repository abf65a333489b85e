<!-- @component For somebody whose camera opened an invitation in a browser, though their keys are in an app. -->
<script lang="ts">
  import Button from "../../components/Button.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";

  let { code }: { code: string } = $props();
  let isOpen = $state(false);
</script>

<p class="muted">{t("ui-web-joined-by-relay")}</p>
<Button variant="quiet" data-testid="have-the-app" onclick={() => (isOpen = true)}>
  {t("ui-web-have-it")}
</Button>

{#if isOpen}
  <Sheet title={t("ui-web-have-it")} onclose={() => (isOpen = false)} testid="use-the-app">
    <p>{t("ui-web-have-it-why")}</p>
    <Button variant="primary" onclick={() => location.assign(code)}>
      {t("ui-web-have-it-open")}
    </Button>
    <p class="muted">{t("ui-web-have-it-paste")}</p>
    <CopyField
      text={code}
      label={t("ui-web-have-it-code")}
      action={t("ui-web-have-it-copy")}
      testid="held-invitation"
    />
  </Sheet>
{/if}

<style>
  .muted {
    font-size: var(--text-small);
  }
</style>
