<!-- @component One seat's screen, through every phase of a game. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import { run, send } from "../../backend/app.svelte";
  import type { Command, JsonValue, Play, State } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Waiting from "../../components/Waiting.svelte";
  import { loadEngine } from "../../games/registry";
  import { takeFocus } from "../../kit/focus";
  import { dropToast } from "../../kit/messages.svelte";
  import { partnerName, puzzleOf } from "../../kit/roles";
  import { keptScroll, rememberScrolls } from "../../kit/scrolls";
  import { t } from "../../words";
  import Briefing from "./Briefing.svelte";
  import BoardError from "./BoardError.svelte";
  import { noteCommand } from "./departure.svelte";
  import Handover from "./Handover.svelte";
  import { NoteSaver } from "./notes";
  import Outcome from "./Outcome.svelte";
  import Pause from "./Pause.svelte";
  import TopBar from "./TopBar.svelte";

  let { app, play, seat }: { app: State; play: Play; seat?: number } = $props();

  const engineId = $derived(play.engine);
  const engine = $derived(loadEngine(engineId));
  const view = $derived(play.view);
  const shared = $derived(onOneDevice(app.link));
  let isBoardHidden = $state(false);

  /** Changes whenever the screen gives way to another. */
  const screen = $derived(`${play.game} ${play.deal} ${play.role} ${play.phase}`);
  const notes = new NoteSaver(run);
  rememberScrolls(() => ({ role: play.role, puzzle: puzzleOf(play) }));
  const boardScroll = keptScroll("board");

  // A word about the last screen would only cover this one.
  $effect.pre(() => {
    void screen;
    dropToast();
  });

  const stamped = <Sent extends Command>(command: Sent) => ({
    ...command,
    attempt: play.attempt,
    seat,
  });
  const scratch = (key: string, value: JsonValue) =>
    notes.save(stamped({ type: "scratch", key, value }));

  async function act(action: JsonValue) {
    const madeOn = screen;
    notes.flush();
    const refusal = await send(stamped({ type: "act", action }));
    return screen === madeOn ? refusal : null;
  }

  function tell(word: string) {
    notes.flush();
    return send(stamped({ type: "outcome", word }));
  }

  function runCommand(command: Command) {
    // Stamped first: leaving an ending that the partner has left takes `play` away at once.
    const sent = stamped(command);
    notes.flush();
    noteCommand(command.type);
    return run(sent);
  }

  /** Takes the board away first, so that what it saves as it goes still belongs to this seat. */
  async function hideBoardAndSend(type: "pause" | "hand-over") {
    isBoardHidden = true;
    flushSync();
    notes.flush();
    await (type === "pause" ? runCommand({ type }) : run({ type }));
    isBoardHidden = false;
  }
</script>

<svelte:window onpagehide={() => notes.flush()} />
<svelte:document onvisibilitychange={() => notes.flush()} />

<div
  class="seat"
  data-testid="seat"
  data-role={play.role}
  data-phase={play.phase}
  data-stage={play.stage}
>
  {#await engine}
    <div class="loading"><Waiting text={t("ui-trouble-loading")} /></div>
  {:then { Board, Debrief, ownClock }}
    <TopBar
      {play}
      {runCommand}
      clock={!ownClock}
      onpause={() => hideBoardAndSend("pause")}
      onhandover={app.link.seating === "pass-and-play" && !play.solo
        ? () => hideBoardAndSend("hand-over")
        : undefined}
    />
    {#key screen}
      <svelte:boundary onerror={(error) => console.error(error)}>
        {#if play.phase === "briefing"}
          <Briefing library={app.library} {play} {runCommand} {shared} />
        {:else if play.phase === "playing"}
          <!-- A puzzle's left is the same on both screens, whichever way each language runs. -->
          <div
            class="board"
            dir="ltr"
            data-testid="board"
            tabindex="-1"
            {@attach takeFocus}
            {@attach boardScroll}
          >
            {#if !isBoardHidden}<Board {play} {view} {act} {scratch} />{/if}
          </div>
          {#if play.unlinked?.follows}
            {#await import("../unlinked") then { WordBar }}
              <WordBar partner={partnerName(play)} {tell} />
            {/await}
          {/if}
        {:else if play.phase === "paused" && play.pause === "handover"}
          <Handover {play} {runCommand} />
        {:else if play.phase === "paused"}
          <Pause link={app.link} {play} {runCommand} {shared} />
        {:else}
          <Outcome {app} {play} {runCommand} {shared}>
            <div dir="ltr"><Debrief {play} {view} {act} {scratch} /></div>
          </Outcome>
        {/if}
        {#snippet failed()}<BoardError link={app.link} {runCommand} />{/snippet}
      </svelte:boundary>
    {/key}
  {:catch}
    <BoardError link={app.link} {runCommand} />
  {/await}
</div>

<style>
  .seat {
    display: flex;
    flex-direction: column;
    background: var(--bg);
    container-type: inline-size;
  }
  /* Seen only on a slow link. */
  .loading {
    margin: auto;
    animation: rise var(--slow) 400ms backwards;
  }
  .board {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    overscroll-behavior: contain;
    container-type: size;
  }
</style>
