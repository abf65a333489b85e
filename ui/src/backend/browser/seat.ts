// Speaks the seat protocol to the host, and builds from it the same State that the app's window gets.
// It must act as the Rust guest does: both are held to the traces in tests/fixtures/traces.
import { t } from "../../words";
import { firstState, NO_PROBLEM } from "../firstState";
import {
  type Clock,
  type Command,
  type Finding,
  type Greeting,
  HOST_BUSY,
  type Link,
  MEDIA_UNAVAILABLE,
  NOT_SEATED,
  OFFER_HELP_AFTER_MS,
  type Play,
  PROTOCOL,
  type Refusal,
  SEAT_COMMANDS,
  type SeatCommand,
  type SeatView,
  type Settings,
  type State,
  TOO_LONG,
  type ToSeat,
  type Update,
} from "../generated/protocol";
import { Connection } from "./connection";
import { MediaFetcher } from "./media";
import { fitsInAFrame, Outbox, type Settle } from "./outbox";
import { type Hearing, isCutOff, playAt } from "./play";
import { Shelf } from "./shelf";
import type { Socket } from "./sockets";

export interface SeatOptions {
  token: string;
  /** Tells this browser from another that was given the same link. */
  browser: string;
  settings: Settings;
  saveSettings(settings: Settings): void;
  openSocket(): Socket;
  onUpdate(update: Update): void;
}

export class BrowserSeat {
  private state: State;
  private readonly connection: Connection;
  private readonly outbox = new Outbox();
  private readonly shelf = new Shelf();
  private readonly media = new MediaFetcher((transfer) =>
    this.connection.send({ type: "transfer", transfer }),
  );
  private readonly epoch = Math.floor(Math.random() * 2 ** 32);
  private readonly hearing: Hearing = { isSeated: false, viewedAt: 0, heardAt: 0 };
  private table: number | null = null;
  /** The present connection has brought a welcome. */
  private isSending = false;
  /** As the host last sent it. */
  private play: Play | null = null;
  /** A name that the host has not yet echoed back. */
  private newName: string | null = null;
  private helpTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: SeatOptions) {
    this.state = firstState(options.settings);
    this.connection = new Connection(options.openSocket, {
      opened: () => this.sayHello(),
      received: (frame) => this.receive(frame),
      lost: () => this.lose(),
    });
    this.publish({});
    if (options.token) {
      this.offerHelpLater();
      this.connection.open();
    } else {
      this.end({ reason: "no-token", message: t("ui-browser-seat-no-token") });
    }
  }

  send({ id, attempt, ...command }: Command): void {
    const settle: Settle = (refusal) => {
      if (refusal) this.options.onUpdate({ type: "refused", id: id ?? null, ...refusal });
      else if (id !== undefined) this.options.onUpdate({ type: "ok", id });
    };
    if (command.type === "settings") {
      const { sound, textPercent, language } = this.state.settings;
      const settings = {
        sound: command.sound ?? sound,
        textPercent: command.textPercent ?? textPercent,
        internet: null,
        language: command.language ?? language,
      };
      this.options.saveSettings(settings);
      this.publish({ settings });
      if (this.isSending && settings.language !== language) this.sayLanguage();
    } else if (this.state.link.status === "failed") {
      return settle({ reason: "no-table", message: t("ui-browser-seat-left") });
    } else if (command.type === "name") {
      this.newName = command.name;
      if (this.isSending) this.connection.send({ type: "name", name: command.name });
    } else if (command.type === "close-table") {
      if (this.hearing.isSeated) this.connection.send({ type: "goodbye" });
      this.end({ reason: "left", message: t("ui-browser-seat-left") });
    } else if (command.type === "fetch-media") {
      return this.fetchMedia(command.media, id ?? null, settle);
    } else if (isSeatCommand(command)) {
      return this.submit(command, attempt ?? null, settle);
    } else {
      return settle({ reason: "needs-app", message: t("ui-browser-seat-needs-app") });
    }
    settle(null);
  }

  private submit(command: SeatCommand, attempt: number | null, settle: Settle) {
    if (!fitsInAFrame(command)) return settle(TOO_LONG);
    if (!this.outbox.makeRoom()) return settle(HOST_BUSY);
    if (this.table === null) return settle(NOT_SEATED);
    // A command that follows `start` at once means the screen to come, not the one still on show.
    const play = attempt === null && this.outbox.isChangingScreen() ? null : this.play;
    const stamp = play && {
      deal: play.deal,
      phase: isCutOff(play, this.hearing) ? "paused" : play.phase,
    };
    const frame = this.outbox.add({ command, attempt, stamp }, settle);
    if (this.isSending) this.connection.send(frame);
  }

  private fetchMedia(media: string, id: number | null, settle: Settle) {
    if (!this.isSending) return settle(NOT_SEATED);
    this.media.fetch(media, (base64) => {
      if (base64 === null) return settle(MEDIA_UNAVAILABLE);
      this.publish({}, {}, [{ id, found: { media: base64 } }]);
      settle(null);
    });
  }

  private sayHello() {
    const { token, browser } = this.options;
    const pass = { type: "token", token, browser } as const;
    const { epoch } = this;
    const greeting: Greeting = { abilities: ["shelf-changes", "clock", "media", "live"] };
    this.connection.send({
      type: "hello",
      protocol: PROTOCOL,
      epoch,
      pass,
      player: null,
      ...greeting,
    });
  }

  private receive(frame: ToSeat) {
    this.hearing.heardAt = performance.now();
    switch (frame.type) {
      case "clock":
        return this.setClock(frame.clock);
      case "welcome":
        return this.sitDown(frame.table);
      case "turned-away":
        return this.end(frame);
      case "shelf":
        return this.publish({ library: frame.library, keys: frame.keys });
      case "shelf-changes":
        return this.changeShelf(frame);
      case "storage":
        return this.warnOfStorage(frame.isFailing);
      case "answer":
        return this.outbox.answer(frame.seq, frame.refusal);
      case "saved":
        return this.outbox.saved(frame.seq);
      case "transfer":
        return this.media.receive(frame.transfer);
      case "view":
        return this.show(frame);
    }
  }

  private sitDown(table: number) {
    if (this.table !== table) this.outbox.abandon();
    this.table = table;
    this.isSending = true;
    // The host says again if its disk is still failing.
    this.state = { ...this.state, notices: [] };
    this.sayLanguage();
    if (this.newName !== null) this.connection.send({ type: "name", name: this.newName });
    for (const frame of this.outbox.resend()) this.connection.send(frame);
  }

  private sayLanguage() {
    const { language } = this.state.settings;
    if (language) this.connection.send({ type: "language", language });
  }

  private changeShelf(changes: ToSeat & { type: "shelf-changes" }) {
    const shelf = this.shelf.change(changes);
    if (shelf) this.publish(shelf);
  }

  private setClock(clock: Clock) {
    if (!this.play) return;
    this.play = { ...this.play, clock };
    this.hearing.viewedAt = this.hearing.heardAt;
    this.publish({});
  }

  private warnOfStorage(isFailing: boolean) {
    const id = "ui-browser-seat-unsaved";
    const notice = { kind: "unsaved", message: t(id), text: { id, args: {} } };
    this.publish({ notices: isFailing ? [notice] : [] });
  }

  private show({ me, play, ending, specials, partner, partnerAway, partnerLeft }: SeatView) {
    clearTimeout(this.helpTimer);
    this.play = play;
    this.hearing.isSeated = true;
    this.hearing.viewedAt = this.hearing.heardAt;
    if (me.name === this.newName) this.newName = null;
    // Unlike an app's guest, a browser can be at a table whose other seat is not the host's.
    const status = !partner?.name ? "waiting" : partnerAway ? "reconnecting" : "connected";
    const link = { partner: partner?.name ?? null, partnerId: partner?.id ?? null };
    const left = partnerLeft && {
      problem: t("ui-browser-seat-partner-left", { partner: partner?.name ?? "" }),
      problemKind: "partner-left",
    };
    this.publish(
      { me, ending, specials },
      { status, route: "local", ...link, ...NO_PROBLEM, ...left },
    );
  }

  private lose() {
    this.isSending = false;
    this.media.abandon();
    if (!this.hearing.isSeated) return;
    this.hearing.isSeated = false;
    this.offerHelpLater();
    this.publish({}, { status: "reconnecting", route: null });
  }

  private end({ reason, message, text }: Refusal) {
    this.connection.close();
    clearTimeout(this.helpTimer);
    this.isSending = false;
    this.play = null;
    this.publish(
      {},
      { status: "failed", problem: message, problemKind: reason, problemText: text },
    );
    this.outbox.abandon();
    this.media.abandon();
  }

  private offerHelpLater() {
    const link = () => ({ problem: t("ui-browser-seat-unreachable"), problemKind: "unreachable" });
    this.helpTimer = setTimeout(() => this.publish({}, link()), OFFER_HELP_AFTER_MS);
  }

  private publish(changes: Partial<State>, link: Partial<Link> = {}, findings?: Finding[]) {
    const play = this.play && playAt(performance.now(), this.play, this.hearing);
    this.state = { ...this.state, ...changes, play, link: { ...this.state.link, ...link } };
    this.options.onUpdate({ type: "state", ...this.state, ...(findings && { findings }) });
  }
}

function isSeatCommand(command: { type: string }): command is SeatCommand {
  return SEAT_COMMANDS.includes(command.type);
}
