<!-- @component A chosen photo as a print, with a way to take it out. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Media } from "../../../backend/generated/protocol";
  import Button from "../../../components/Button.svelte";
  import Photo from "../../../components/media/Photo.svelte";
  import { t } from "../../../words";

  let { photo, onremove }: { photo?: Media; onremove: () => void } = $props();
</script>

<div class="print" style:--ratio={photo ? photo.width / photo.height : 1}>
  {#if photo}<Photo {photo} />{/if}
  <Button
    icon={X}
    label={t("ui-maker-remove-photo")}
    data-testid="remove-photo"
    onclick={onremove}
  />
</div>

<style>
  .print {
    position: relative;
    flex: none;
    width: min(100%, 170px * var(--ratio));
    min-width: 88px;
    min-height: 66px;
    margin: var(--space-3) auto 0;
    padding: 5px;
    background: #fdfcf8;
    box-shadow: var(--shadow);
    rotate: -1.5deg;
  }
  .print > :global(button) {
    position: absolute;
    top: -12px;
    inset-inline-end: -12px;
  }
</style>
