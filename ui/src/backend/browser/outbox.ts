// Numbers a seat's commands and keeps each until the host has it on disk, so that it applies exactly once.
import type { Refusal, ToHost } from "../generated/protocol";

type CommandFrame = Extract<ToHost, { type: "command" }>;
type Settle = (refusal: Refusal | null) => void;

export class Outbox {
  private lastSeq = 0;
  private savedSeq = 0;
  private kept: CommandFrame[] = [];
  private readonly unanswered = new Map<number, Settle>();

  /** Numbers a command. `settle` is called once, however often the host answers. */
  add(command: Omit<CommandFrame, "type" | "seq">, settle: Settle): CommandFrame {
    const frame: CommandFrame = { type: "command", seq: ++this.lastSeq, ...command };
    this.kept.push(frame);
    this.unanswered.set(frame.seq, settle);
    return frame;
  }

  /** What to send again after a reconnection, in order. */
  pending(): readonly CommandFrame[] {
    return this.kept;
  }

  answer(seq: number, refusal: Refusal | null): void {
    const settle = this.unanswered.get(seq);
    this.unanswered.delete(seq);
    this.forgetFinished();
    settle?.(refusal);
  }

  saved(seq: number): void {
    this.savedSeq = seq;
    this.forgetFinished();
  }

  /** Gives up on every command, for a table that is gone. */
  abandon(refusal: Refusal): void {
    for (const { seq } of this.kept.splice(0)) this.answer(seq, refusal);
  }

  /** A saved command whose answer was lost is kept too: sent again, it is only answered. */
  private forgetFinished() {
    this.kept = this.kept.filter(({ seq }) => seq > this.savedSeq || this.unanswered.has(seq));
  }
}
