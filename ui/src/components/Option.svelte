<!-- @component A large button with an icon, a title and a line of explanation. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { feedback } from "../kit/feedback";

  interface Props {
    icon: LucideIcon;
    title: string;
    detail: string;
    primary?: boolean;
    testid: string;
    onclick: () => void;
  }

  let { icon: Icon, title, detail, primary = false, testid, onclick }: Props = $props();
</script>

<button
  type="button"
  class={["pressable", { primary }]}
  data-testid={testid}
  onclick={() => {
    feedback("tap");
    onclick();
  }}
>
  <span class="icon"><Icon size={24} strokeWidth={1.75} aria-hidden="true" /></span>
  <span class="words"><strong>{title}</strong> <span>{detail}</span></span>
  <ChevronRight size={20} aria-hidden="true" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: 10px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--accent-text);
    text-align: start;
    container-type: inline-size;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent-text);
    }
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 46px;
    height: 46px;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 50%;
  }
  .words {
    flex: 1;
    min-width: 0;
    color: var(--muted);
    line-height: 1.25;
  }
  strong {
    display: block;
    color: var(--text);
    font: 700 1.25rem/1.3 var(--font-heading);
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    box-shadow: var(--bevel);
  }
  .primary,
  .primary .words,
  .primary strong {
    color: var(--on-accent);
  }
  /* Large text on a narrow phone needs the whole width. */
  @container (width < 10rem) {
    .icon {
      display: none;
    }
  }
</style>
