// The adapter for a browser seat: it joins the host that served this page.
import { readStored, store } from "../../kit/storage";
import type { Backend } from "../backend";
import type { Settings } from "../generated/protocol";
import { refetchScripts } from "./refetch";
import { BrowserSeat } from "./seat";
import { socketsToTheHost } from "./sockets";

export const backend: Backend = (onUpdate) => {
  const identity = readStored("localStorage", "browser", {
    id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
  });
  store("localStorage", "browser", identity);
  const { language, ...settings } = readStored<Settings>("localStorage", "settings", {
    sound: false,
    textPercent: 100,
    internet: null,
    language: "",
  });
  const seat = new BrowserSeat({
    token: location.hash.slice(1),
    browser: identity.id,
    settings: language ? { ...settings, language } : settings,
    saveSettings: (settings) => store("localStorage", "settings", settings),
    openSocket: socketsToTheHost(),
    onUpdate,
  });
  // A new invitation opened in this tab changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  addEventListener("vite:preloadError", refetchScripts, { once: true });
  return (command) => seat.send(command);
};
