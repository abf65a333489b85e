// Numbers a seat's commands and keeps each until the host has it on disk, so that it applies exactly once.
import {
  ABANDONED,
  MAX_COMMAND_BYTES,
  MAX_COMMAND_DEPTH,
  MAX_KEPT_COMMANDS,
  type Refusal,
  type SeatCommand,
  type ToHost,
} from "../generated/protocol";

type CommandFrame = Extract<ToHost, { type: "command" }>;
export type Settle = (refusal: Refusal | null) => void;

interface Sent {
  frame: CommandFrame;
  /** Null once answered. */
  settle: Settle | null;
}

export class Outbox {
  private lastSeq = 0;
  private savedSeq = 0;
  private kept: Sent[] = [];

  /** A host that cannot save never says so, and then the oldest answered command gives way. */
  makeRoom(): boolean {
    if (this.kept.length >= MAX_KEPT_COMMANDS && !this.kept[0]?.settle) this.kept.shift();
    return this.kept.length < MAX_KEPT_COMMANDS;
  }

  /** Numbers a command. `settle` is called once, however often the host answers. */
  add(command: Omit<CommandFrame, "type" | "seq">, settle: Settle): CommandFrame {
    const frame: CommandFrame = { type: "command", seq: ++this.lastSeq, ...command };
    this.kept.push({ frame, settle });
    return frame;
  }

  /** Whether an unanswered command will lead to another screen. */
  isChangingScreen(): boolean {
    const staysOnScreen = ({ type }: SeatCommand) => type === "act" || type === "scratch";
    return this.kept.some(({ frame, settle }) => settle && !staysOnScreen(frame.command));
  }

  /** What to send again on a new connection, whose host may have saved less than the last one said. */
  resend(): CommandFrame[] {
    this.savedSeq = 0;
    return this.kept.map(({ frame }) => frame);
  }

  answer(seq: number, refusal: Refusal | null): void {
    const sent = this.kept.find(({ frame }) => frame.seq === seq);
    const settle = sent?.settle;
    if (sent) sent.settle = null;
    this.forgetFinished();
    settle?.(refusal);
  }

  saved(seq: number): void {
    this.savedSeq = seq;
    this.forgetFinished();
  }

  /** Gives up on every command, for a table that is gone. */
  abandon(): void {
    for (const { settle } of this.kept.splice(0)) settle?.(ABANDONED);
  }

  /** A saved command whose answer was lost is kept too: sent again, it is only answered. */
  private forgetFinished() {
    const unfinished = this.kept.findIndex(
      ({ frame, settle }) => frame.seq > this.savedSeq || settle,
    );
    this.kept = unfinished < 0 ? [] : this.kept.slice(unfinished);
  }
}

/** The host would hang up on a frame that is too large, and the resend would be no smaller. */
export function fitsInAFrame(command: SeatCommand): boolean {
  const isWithin = (value: unknown, depth: number): boolean =>
    typeof value !== "object" ||
    value === null ||
    (depth > 0 && Object.values(value).every((item) => isWithin(item, depth - 1)));
  return (
    isWithin(command, MAX_COMMAND_DEPTH) &&
    new TextEncoder().encode(JSON.stringify(command)).length <= MAX_COMMAND_BYTES
  );
}
