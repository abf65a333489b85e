<!-- @component The letter behind a gift's last lock. -->
<script lang="ts">
  import type { Letter } from "../../backend/generated/protocol";
  import Attached from "../../components/media/Attached.svelte";
  import { t } from "../../words";

  let { letter, isNew = false }: { letter: Letter; isNew?: boolean } = $props();

  const title = $derived(t("ui-gift-letter-from", { from: letter.from }));
</script>

<article class="stack" data-testid="letter">
  <span class="seal" aria-hidden="true">♥&#xfe0e;</span>
  <h2>{title}</h2>
  {#if letter.text}<p>{letter.text}</p>{/if}
  <div class="stack attached"><Attached attached={letter.attached} {title} /></div>
</article>
{#if isNew}<p class="muted kept">{t("ui-gift-letter-kept")}</p>{/if}

<style>
  article {
    --focus: var(--ink);
    position: relative;
    gap: var(--space-4);
    margin-top: 22px;
    padding: 36px 22px var(--space-5);
    border-radius: 3px;
    background-color: #fbf4e2;
    color: var(--ink);
    box-shadow:
      inset 0 0 0 7px #fbf4e2,
      inset 0 0 0 8px #c9a45c,
      0 1px 3px #0006;
    animation: rise 700ms var(--ease);
  }
  .seal {
    position: absolute;
    top: -22px;
    left: calc(50% - 22px);
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 48% 52% 50% 46%;
    background: #8c2f3f;
    color: #fbf4e2;
    font-size: 18px;
    box-shadow:
      inset 0 0 0 4px #0002,
      0 2px 4px #0007;
  }
  h2 {
    font: italic 400 var(--text-large) / 1.2 var(--font-display);
    text-align: center;
  }
  article p {
    font: 1.625rem / 1.15 var(--font-hand);
    white-space: pre-wrap;
  }
  .attached {
    --photo-height: 50vh;
  }
  .attached:empty {
    display: none;
  }
  .kept {
    margin-top: calc(-1 * var(--space-1));
    text-align: center;
  }
</style>
