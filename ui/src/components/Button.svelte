<!-- @component A button. With `label` and no children it is a round icon button. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { feedback, type Cue } from "../kit/feedback";

  interface Props extends HTMLButtonAttributes {
    /** `primary` is the screen's one main action. */
    variant?: "primary" | "secondary" | "quiet" | "danger";
    icon?: LucideIcon;
    label?: string;
    wide?: boolean;
    cue?: Cue | null;
  }

  let {
    variant = "secondary",
    icon: Icon,
    label,
    wide = false,
    cue = "tap",
    children,
    onclick,
    class: extra,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={["button", variant, { wide, round: !children }, extra]}
  aria-label={label}
  title={label}
  onclick={(event) => {
    if (cue) feedback(cue);
    onclick?.(event);
  }}
  {...rest}
>
  {#if Icon}<Icon size={children ? 20 : 22} aria-hidden="true" />{/if}
  {#if children}<span>{@render children()}</span>{/if}
</button>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--target);
    max-width: 100%;
    min-height: 48px;
    padding: var(--space-2) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 700;
    line-height: 1.2;
    transition:
      transform var(--quick) var(--ease),
      background-color var(--quick);
  }
  span {
    min-width: 0;
  }
  .button:active:enabled {
    transform: translateY(1px) scale(0.98);
  }
  .button:disabled {
    opacity: 0.45;
  }
  .primary {
    min-height: 54px;
    padding-inline: var(--space-5);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.0625rem;
    box-shadow: var(--bevel);
  }
  .secondary,
  .danger {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
  }
  .danger {
    color: var(--bad);
  }
  .quiet {
    color: var(--accent-text);
  }
  .button[aria-pressed="true"] {
    border-color: var(--accent-text);
    background: var(--accent);
    color: var(--on-accent);
  }
  .wide {
    width: 100%;
  }
  .round {
    flex: none;
    width: var(--target);
    min-height: var(--target);
    padding: 0;
    border-radius: 50%;
  }
  @media (hover: hover) {
    .quiet:hover:enabled:not([aria-pressed="true"]) {
      background: var(--raised);
    }
    .secondary:hover:enabled,
    .danger:hover:enabled {
      border-color: var(--outline);
    }
  }
</style>
