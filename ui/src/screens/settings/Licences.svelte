<!-- @component The licences of the fonts, icons and libraries in the UI. -->
<script lang="ts">
  import Sheet from "../../components/Sheet.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t("ui-settings-licences")} {onclose} testid="licences">
  {#await import("virtual:licences") then { default: licences }}
    <div>
      {#each licences as { name, text }, index (index)}
        <details>
          <summary onclick={() => feedback("tap")}>{name}</summary>
          <p class="muted">{text}</p>
        </details>
      {/each}
    </div>
  {:catch}
    <p role="alert">{t("ui-settings-no-licences")}</p>
  {/await}
</Sheet>

<style>
  summary {
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    cursor: pointer;
  }
  p {
    padding-bottom: var(--space-4);
    white-space: pre-line;
  }
</style>
