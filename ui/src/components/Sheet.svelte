<!-- @component A modal sheet: it rises from the bottom of a phone and is centred on a wide window. Open it with `{#if}`. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "../words";
  import Button from "./Button.svelte";
  import Messages from "./Messages.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** A picture above the title. */
    banner?: Snippet;
    /** Actions that stay in reach while the body scrolls. */
    footer?: Snippet;
    testid?: string;
  }

  let { title, onclose, children, banner, footer, testid = "sheet" }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  {@attach open}
  aria-labelledby={id}
  data-testid={testid}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0" role="group" aria-labelledby={id} autofocus>
    {@render banner?.()}
    <div class="stack content">
      <h2 {id}>{title}</h2>
      {@render children()}
    </div>
  </div>
  {#if footer}<div class="stack footer">{@render footer()}</div>{/if}
  <div class="close">
    <Button icon={X} label={t("ui-common-close")} onclick={onclose} data-testid="close-sheet" />
  </div>
  <Messages />
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(100%, 34rem);
    max-width: none;
    max-height: calc(100% - 24px - env(safe-area-inset-top));
    margin: auto auto 0;
    padding: 0 0 env(safe-area-inset-bottom);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--surface);
    color: var(--text);
    font: 1rem/1.45 var(--font-body);
    text-align: start;
    box-shadow: var(--shadow);
    animation: rise 260ms var(--ease);
  }
  dialog::backdrop {
    background: #000b;
  }
  .body {
    position: relative;
    min-height: 0;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline: none;
  }
  .content {
    gap: 18px;
    padding: 20px var(--space-4) var(--space-5);
  }
  h2 {
    padding-inline-end: var(--target);
    font-size: var(--text-title);
  }
  .footer {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: var(--space-3);
    inset-inline-end: var(--space-3);
  }
  @media (min-width: 600px) {
    dialog {
      margin: auto;
      border-radius: var(--radius-large);
    }
    .content,
    .footer {
      padding-inline: var(--space-5);
    }
  }
</style>
