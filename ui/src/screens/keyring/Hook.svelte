<!-- @component One key, or its outline, hanging from the cabinet's brass rail. An outline has no name, which could spoil a story. -->
<script lang="ts">
  import type { Key as WonKey } from "../../backend/generated/protocol";
  import Key from "../../components/key/Key.svelte";
  import { formatDate } from "../../kit/dates";
  import { t } from "../../words";
  import type { Hook } from "./rings";

  type Props = { game: string; hook: Hook; onrecall?: (key: WonKey) => void };
  let { game, hook, onrecall }: Props = $props();
  const { won } = $derived(hook);
  // The library has a translation even of a key that was won in English.
  const { name, originalName } = $derived(hook.originalName ? hook : (won ?? hook));
</script>

<li class={{ won }} data-testid={won ? "key-won" : "key-outline"}>
  <div class="key">
    <Key {game} {name} {originalName} grade={won?.grade ?? null} length={won ? 112 : 84} />
  </div>
  {#if won}
    {#if onrecall}
      <button type="button" data-testid="recall" onclick={() => onrecall(won)}>
        <strong>{name}</strong>
      </button>
    {:else}
      <strong>{name}</strong>
    {/if}
    <span class="grade">{t("ui-common-grade", { grade: won.grade })}</span>
    <span>
      {won.partner === null
        ? t("ui-keyring-alone")
        : t("ui-keyring-with", { partner: won.partner })}
    </span>
    <span>{formatDate(won.wonAt)}</span>
  {:else}
    <span class="visually-hidden">{t("ui-keyring-not-won")}</span>
  {/if}
</li>

<style>
  li {
    position: relative;
    padding: 14px 2px var(--space-4);
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.3;
    text-align: center;
  }
  /* The rail runs on past the last key of a row, to the cabinet's edge. */
  li::after {
    content: "";
    position: absolute;
    top: 0;
    inset-inline: 0 -100vw;
    height: 4px;
    background: linear-gradient(#f3d58c, #96671c);
  }
  li::before {
    content: "";
    position: absolute;
    top: -2px;
    left: calc(50% - 2px);
    z-index: 1;
    width: 4px;
    height: 28px;
    border-radius: 2px;
    background: linear-gradient(90deg, #f3d58c, #96671c);
  }
  strong,
  span {
    display: block;
  }
  button {
    width: 100%;
    min-height: var(--target);
  }
  /* The whole hook is the button. */
  button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  li:not(.won) .key {
    opacity: 0.75;
  }
  strong {
    color: var(--text);
  }
  .grade {
    color: var(--accent-text);
  }
  .won .key {
    transform-origin: top;
    animation: swing 1.6s ease-out;
  }
  @keyframes swing {
    0% {
      rotate: 9deg;
    }
    35% {
      rotate: -6deg;
    }
    70% {
      rotate: 3deg;
    }
  }
</style>
