// Speaks the seat protocol to the host, and builds from it the same State that the app's window gets.
import { t } from "../../words";
import type {
  Command,
  Link,
  Refusal,
  SeatCommand,
  Settings,
  State,
  ToSeat,
  Update,
} from "../generated/protocol";
import { Connection, type Socket } from "./connection";
import { cutOff } from "./cutOff";
import { Outbox } from "./outbox";

export interface SeatOptions {
  token: string;
  /** Tells this browser from another that was given the same link. */
  browser: string;
  settings: Settings;
  saveSettings(settings: Settings): void;
  openSocket(): Socket;
  onUpdate(update: Update): void;
}

const PROTOCOL = 1;
/** How long the host may be out of reach before the seat says what to try. */
export const PATIENCE_MS = 8000;

export class BrowserSeat {
  private state: State;
  private readonly connection: Connection;
  private readonly outbox = new Outbox();
  private readonly epoch = Math.floor(Math.random() * 2 ** 32);
  private table: number | null = null;
  private welcomed = false;
  /** A name that the host has not yet echoed back. */
  private newName: string | null = null;
  private heardAt = 0;
  private viewedAt = 0;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: SeatOptions) {
    this.state = firstState(options.settings);
    this.connection = new Connection(options.openSocket, {
      opened: () => this.sayHello(),
      received: (frame) => this.receive(frame),
      lost: () => this.lose(),
    });
    this.publish({});
    if (options.token) this.connection.open();
    else this.end({ reason: "no-token", message: t("ui-browser-seat-no-token") });
  }

  send({ id, attempt, ...command }: Command): void {
    const settle = (refusal: Refusal | null) => {
      if (id === undefined) return;
      this.options.onUpdate(refusal ? { type: "refused", id, ...refusal } : { type: "ok", id });
    };
    if (command.type === "settings") {
      const { sound, textPercent } = this.state.settings;
      const settings = {
        sound: command.sound ?? sound,
        textPercent: command.textPercent ?? textPercent,
      };
      this.options.saveSettings(settings);
      this.publish({ settings });
    } else if (this.state.link.status === "failed") {
      return settle({ reason: "no-table", message: t("ui-browser-seat-left") });
    } else if (command.type === "name") {
      this.newName = command.name;
      if (this.welcomed) this.connection.send({ type: "name", name: command.name });
    } else if (command.type === "close-table") {
      this.end({ reason: "left", message: t("ui-browser-seat-left") });
    } else if (isSeatCommand(command)) {
      const { play } = this.state;
      const stamp = play && { deal: play.deal, phase: play.phase };
      const frame = this.outbox.add({ command, attempt: attempt ?? null, stamp }, settle);
      if (this.welcomed) this.connection.send(frame);
      return;
    } else {
      return settle({ reason: "needs-app", message: t("ui-browser-seat-needs-app") });
    }
    settle(null);
  }

  private sayHello() {
    const { token, browser } = this.options;
    const pass = { type: "token", token, browser } as const;
    const { epoch } = this;
    this.connection.send({ type: "hello", protocol: PROTOCOL, epoch, pass, player: null });
  }

  private receive(frame: ToSeat) {
    this.heardAt = performance.now();
    switch (frame.type) {
      case "ping":
        return this.connection.send({ type: "pong", sentAt: frame.sentAt });
      case "welcome":
        return this.sitDown(frame.table);
      case "turned-away":
        return this.end({ reason: frame.reason, message: frame.message });
      case "shelf":
        return this.publish({ library: frame.library, keys: frame.keys });
      case "answer":
        return this.outbox.answer(frame.seq, frame.refusal);
      case "saved":
        return this.outbox.saved(frame.seq);
      case "view": {
        const { me, play, ending, partner, partnerAway } = frame;
        this.viewedAt = this.heardAt;
        if (me.name === this.newName) this.newName = null;
        const status = !partner?.name ? "waiting" : partnerAway ? "reconnecting" : "connected";
        const link = {
          status,
          partner: partner?.name ?? null,
          partnerId: partner?.id ?? null,
          ...NO_PROBLEM,
        } as const;
        return this.publish({ me, play, ending }, link);
      }
    }
  }

  private sitDown(table: number) {
    if (this.table !== null && this.table !== table) {
      this.outbox.abandon({ reason: "stale", message: t("ui-browser-seat-new-table") });
    }
    this.table = table;
    this.welcomed = true;
    this.stopWorrying();
    if (this.newName !== null) this.connection.send({ type: "name", name: this.newName });
    for (const frame of this.outbox.pending()) this.connection.send(frame);
  }

  private lose() {
    this.patience ??= setTimeout(
      () =>
        this.publish({}, { problem: t("ui-browser-seat-unreachable"), problemKind: "unreachable" }),
      PATIENCE_MS,
    );
    if (this.welcomed) {
      const play = this.state.play && cutOff(this.state.play, this.heardAt - this.viewedAt);
      this.publish({ play }, { status: "reconnecting" });
    }
    this.welcomed = false;
  }

  private end(refusal: Refusal) {
    this.connection.close();
    this.stopWorrying();
    this.welcomed = false;
    const { message: problem, reason: problemKind } = refusal;
    this.publish({ play: null }, { status: "failed", problem, problemKind });
    this.outbox.abandon(refusal);
  }

  private stopWorrying() {
    clearTimeout(this.patience);
    this.patience = undefined;
  }

  private publish(changes: Partial<State>, link: Partial<Link> = {}) {
    this.state = { ...this.state, ...changes, link: { ...this.state.link, ...link } };
    this.options.onUpdate({ type: "state", ...this.state });
  }
}

const NO_PROBLEM = { problem: null, problemKind: null };

const SEAT_COMMANDS: Record<SeatCommand["type"], true> = {
  start: true,
  generate: true,
  continue: true,
  ready: true,
  act: true,
  pause: true,
  swap: true,
  scratch: true,
  leave: true,
};

function isSeatCommand(command: { type: string }): command is SeatCommand {
  return command.type in SEAT_COMMANDS;
}

function firstState(settings: Settings): State {
  return {
    me: { id: "", name: "" },
    settings,
    link: {
      status: "connecting",
      seating: "browser",
      partner: null,
      partnerId: null,
      ...NO_PROBLEM,
      code: null,
      shortCode: null,
      browserUrls: [],
      invitations: [],
      knock: null,
      digits: null,
    },
    play: null,
    secondPlay: null,
    keys: [],
    library: [],
    partners: [],
    lastTable: null,
    notices: [],
    import: null,
    export: null,
  };
}
