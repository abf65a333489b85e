<!-- @component The root: the theme, the current screen, and what may appear over any screen. -->
<script lang="ts">
  import { currentState, startFailure } from "./backend/app.svelte";
  import Messages from "./components/Messages.svelte";
  import { forgetEchoes } from "./kit/echo";
  import { setSound } from "./kit/feedback";
  import { guardTaps } from "./kit/taps";
  import { HOUSE_THEME, themed } from "./kit/theme";
  import CannotStart from "./screens/CannotStart.svelte";
  import { followLanguage } from "./screens/followLanguage.svelte";
  import { rememberPlace } from "./screens/place.svelte";
  import Screens from "./screens/Screens.svelte";
  import { currentLanguage } from "./words/language.svelte";

  const app = $derived(currentState());
  const failure = $derived(startFailure());
  const theme = $derived(app?.play?.theme ?? HOUSE_THEME);
  const textPercent = $derived(app?.settings.textPercent ?? 100);

  rememberPlace();
  followLanguage();
  $effect(guardTaps);
  $effect(() => setSound(app?.settings.sound ?? false));
  $effect(() => {
    document.documentElement.style.fontSize = `${textPercent}%`;
  });
</script>

<svelte:window onpointerdowncapture={forgetEchoes} onkeydowncapture={forgetEchoes} />

<main {@attach themed(theme)}>
  <Messages />
  {#if !currentLanguage()}
    <!-- Its words are a moment away. -->
  {:else if failure}
    <CannotStart {failure} />
  {:else if app}
    <Screens {app} />
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: var(--bg);
    scrollbar-color: var(--outline) transparent;
  }
</style>
