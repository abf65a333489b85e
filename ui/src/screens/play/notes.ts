// Saves a seat's notes as they are made. While one is on its way, only the latest of those after it is kept to send.
import type { Command } from "../../backend/generated/protocol";

type Note = Extract<Command, { type: "scratch" }>;

export class NoteSaver {
  #waiting = new Map<string, Note>();
  #onTheirWay = 0;
  #send: (note: Note) => Promise<unknown>;

  constructor(send: (note: Note) => Promise<unknown>) {
    this.#send = send;
  }

  save(note: Note): void {
    this.#waiting.set(note.key, note);
    if (this.#onTheirWay === 0) this.flush();
  }

  /** Call before anything that the notes must not be overtaken by: a move, a hand-over, the page going away. */
  flush(): void {
    for (const note of this.#waiting.values()) {
      this.#onTheirWay++;
      void this.#send(note).then(() => --this.#onTheirWay === 0 && this.flush());
    }
    this.#waiting.clear();
  }
}
