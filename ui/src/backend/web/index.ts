// The adapter for the web app, which is a whole device: the same Rust, as WebAssembly.
import { canGoBack } from "../../kit/back";
import { readStored, store } from "../../kit/storage";
import { t } from "../../words";
import type { Backend } from "../backend";
import type { Command, Notice, State, Update } from "../generated/protocol";
import { invitation } from "../invitation.svelte";
import type { WebDevice } from "./device";
import { broken, inAnotherTab } from "./failures";
import { takeLock } from "./lock";
import { isBrowserInvitation, takeInvitation } from "./opening";
import { keepStandIn, standInState } from "./standIn";
import { openStore } from "./store";
import { keepOffline, takeNewVersion } from "./updates";
import { opensATable, wayBack } from "./wayBack";

/** The ids of commands that no screen sent. Only an invitation's refusal is shown. */
const [UNASKED, INVITED] = [-1, -2];

export const backend: Backend = (onUpdate, onFailure) => {
  /** What this tab remembers through a reload. */
  const tab = readStored("sessionStorage", "tab", {
    wayBack: [] as Command[],
    invitation: "",
    isTakingOver: false,
  });
  const note = (change: Partial<typeof tab>) =>
    store("sessionStorage", "tab", Object.assign(tab, change));
  // Somebody who has just followed a link means this tab.
  const isTakingOver = tab.isTakingOver || /^#(twokeys|keys=)/i.test(location.hash);
  const waiting: Command[] = [];
  let device: WebDevice | undefined;
  let latest: State | undefined;
  let asked: Command | undefined;
  let isKept = true;
  let isElsewhere = false;

  function send(command: Command) {
    if (command.type === "join" && isBrowserInvitation(command.code))
      return location.assign(command.code.trim());
    if (!device) return void waiting.push(command);
    if (opensATable(command)) asked = command;
    device.send(command);
  }

  function invite(code: string) {
    invitation.code = code;
    note({ invitation: code });
  }

  /** A new player's seat is not taken until they give a name, since they may have a Two Keys elsewhere. */
  function accept() {
    const { code } = invitation;
    if (!code || !latest) return;
    if (!latest.me.name) return device?.fetchRelay();
    invite("");
    send({ type: "join", code, id: INVITED });
  }

  function show(update: Update) {
    if (update.type === "refused" && update.id === INVITED) {
      // A host who taps the link that they sent wants their table back.
      if (update.reason !== "own-code") onUpdate({ ...update, id: null });
      else if (latest?.link.seating === "none")
        queueMicrotask(() => send({ type: hasPartners() ? "host" : "reconnect", id: UNASKED }));
    }
    if (update.type !== "state") return onUpdate(update);
    latest = update;
    if (isKept && update.play?.phase !== "playing") keepStandIn(update);
    if (update.keys.length > 0) void navigator.storage?.persist?.();
    note({ wayBack: wayBack(update, asked, hasPartners()) });
    if (update.link.seating === "none") asked = undefined;
    onUpdate(
      isKept || update.play ? update : { ...update, notices: [...update.notices, nothingKept()] },
    );
    queueMicrotask(accept);
  }

  function takeOver() {
    note({ isTakingOver: true });
    location.reload();
  }

  function giveWay() {
    isElsewhere = true;
    device?.abandon();
    note({ wayBack: [] });
    onFailure(inAnotherTab(takeOver));
  }

  const hasPartners = () => standInState().contacts.length > 0;
  const isSaved = () =>
    isKept && !isElsewhere && !latest?.notices.some(({ kind }) => kind === "unsaved");
  const isIdle = () => isSaved() && latest?.link.seating === "none" && !canGoBack();
  const isStuckWithNoRelay = () =>
    isSaved() &&
    !latest?.play &&
    ["host", "guest"].includes(latest?.link.seating ?? "") &&
    latest?.link.internet !== "ready";

  async function stop() {
    const before = tab.wayBack;
    await device?.shutDown();
    note({ wayBack: before });
  }

  async function start() {
    if (!isSecureContext) return onFailure({ why: t("ui-web-insecure") });
    const [{ WebDevice }] = await Promise.all([
      import("./device").then(async (module) => (await module.loadDevice(), module)),
      takeLock(isTakingOver, { asked: stop, lost: giveWay }).then((isHeld) => isHeld || giveWay()),
    ]);
    if (isElsewhere) return;
    const documents = await openStore(standInState().me.name !== "");
    isKept = documents.isKept;
    device = new WebDevice({
      store: documents,
      relays: import.meta.env.TWO_KEYS_RELAY ?? "",
      site: import.meta.env.TWO_KEYS_SITE || new URL(".", location.href).href,
      onUpdate: show,
      onCrash: (error) => (note({ wayBack: [] }), onFailure(broken(error))),
      // A newer version may have taken that code off the site.
      onRelayGone: () => void takeNewVersion(isStuckWithNoRelay, stop),
    });
    waiting.splice(0).forEach(send);
    performance.mark("ready to play");
    keepOffline(isIdle, stop).catch(() => undefined);
  }

  note({ isTakingOver: false });
  invite(takeInvitation() || tab.invitation);
  if (!invitation.code)
    waiting.push(...tab.wayBack.map((command) => ({ ...command, id: UNASKED })));
  if (waiting.length === 0) onUpdate({ type: "state", ...standInState() });
  document.addEventListener("visibilitychange", () =>
    device?.signal(document.hidden ? "suspend" : "resume"),
  );
  addEventListener("online", () => device?.signal("resume"));
  addEventListener("hashchange", () => {
    invite(takeInvitation());
    if (!isElsewhere) accept();
    else if (invitation.code) takeOver();
  });
  start().catch((error: unknown) => onFailure(broken(error)));
  return send;
};

function nothingKept(): Notice {
  const text = { id: "ui-web-nothing-kept", args: {} } as const;
  return { kind: "unsaved", message: t(text.id), text };
}
