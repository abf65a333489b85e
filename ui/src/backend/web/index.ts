// The adapter for the web app, which is a whole device: the same Rust, as WebAssembly.
import { readStored, store } from "../../kit/storage";
import { t } from "../../words";
import type { Backend } from "../backend";
import type { Command, Notice, Update } from "../generated/protocol";
import type { WebDevice } from "./device";
import { takeLock } from "./lock";
import { isBrowserInvitation, takeInvitation } from "./opening";
import { keepStandIn, standInState } from "./standIn";
import { openStore } from "./store";
import { keepOffline, takeNewVersion } from "./updates";

/** What a tab remembers through a reload. */
type Tab = { isAtATable: boolean; isTakingOver: boolean; again: Command | null };

export const backend: Backend = (onUpdate, onFailure) => {
  const tab = readStored<Tab>("sessionStorage", "tab", {
    isAtATable: false,
    isTakingOver: false,
    again: null,
  });
  // Somebody who has just followed a link means this tab.
  const isTakingOver = tab.isTakingOver || location.hash !== "";
  /** How this tab last asked for a table. */
  let opening = takeInvitation() ?? tab.again;
  const waiting: Command[] = opening
    ? [opening]
    : tab.isAtATable
      ? [{ type: "reconnect", id: -1 }]
      : [];
  let device: WebDevice | undefined;
  let notices: Notice[] = [];
  let again: Command | null = null;

  const reload = (isTakingOver: boolean) => {
    store("sessionStorage", "tab", { ...tab, isTakingOver, again: null });
    location.reload();
  };
  const elsewhere = () => {
    const remedy = {
      title: t("ui-web-elsewhere-title"),
      label: t("ui-web-take-over"),
      run: () => reload(true),
    };
    onFailure({ why: t("ui-web-elsewhere"), remedy });
  };
  const broken = (error: unknown) => {
    const remedy = {
      title: t("ui-web-broken-title"),
      label: t("ui-web-reload"),
      run: () => reload(false),
    };
    onFailure({ why: t("ui-web-broken", { cause: String(error) }), remedy });
  };

  function show(update: Update) {
    if (update.type !== "state") return onUpdate(update);
    if (update.play?.phase !== "playing") keepStandIn(update);
    if (update.keys.length > 0) void navigator.storage?.persist?.();
    tab.isAtATable = update.link.seating !== "none";
    store("sessionStorage", "tab", { ...tab, isTakingOver: false, again });
    onUpdate({ ...update, notices: [...update.notices, ...(update.play ? [] : notices)] });
  }

  /** A newer version has taken the relay's code off the site. Nobody has joined without it, so a reload interrupts nothing. */
  function moveOn() {
    void takeNewVersion(() => {
      again = opening;
      store("sessionStorage", "tab", { ...tab, again });
    });
  }

  async function start() {
    if (!isSecureContext) return onFailure({ why: t("ui-web-insecure") });
    const loading = import("./device").then(async (module) => (await module.loadDevice(), module));
    const events = {
      asked: async () => device?.shutDown(),
      lost: () => (device?.abandon(), (isLost = true), elsewhere()),
    };
    let isLost = false;
    const [isHeld, { WebDevice }] = await Promise.all([
      takeLock(isTakingOver, events).then((isHeld) => (isHeld || elsewhere(), isHeld)),
      loading,
    ]);
    if (!isHeld || isLost) return;
    const kept = await openStore();
    const text = { id: "ui-web-nothing-kept", args: {} } as const;
    notices = kept.isKept ? [] : [{ kind: "unsaved", message: t(text.id), text }];
    const site: string = import.meta.env.TWO_KEYS_SITE || new URL(".", location.href).href;
    const relays: string = import.meta.env.TWO_KEYS_RELAY ?? "";
    device = new WebDevice({
      store: kept,
      relays,
      site,
      onUpdate: show,
      onCrash: broken,
      onRelayGone: moveOn,
    });
    for (const command of waiting.splice(0)) device.send(command);
    performance.mark("ready to play");
    keepOffline(() => !tab.isAtATable && !isLost).catch(() => undefined);
  }

  function send(command: Command) {
    if (["host", "join", "reconnect"].includes(command.type)) opening = command;
    if (command.type === "join" && isBrowserInvitation(command.code))
      location.assign(command.code.trim());
    else if (device) device.send(command);
    else waiting.push(command);
  }

  if (!tab.isAtATable) onUpdate({ type: "state", ...standInState() });
  document.addEventListener("visibilitychange", () =>
    device?.signal(document.hidden ? "suspend" : "resume"),
  );
  addEventListener("online", () => device?.signal("resume"));
  addEventListener("hashchange", () => {
    const command = takeInvitation();
    if (command) send(command);
  });
  start().catch(broken);
  return send;
};
