// What a browser seat shows before it has heard from its host, and the web app before it has its device.
import type { Settings, State } from "./generated/protocol";

export const NO_PROBLEM = { problem: null, problemKind: null, problemText: undefined };

export function firstState(settings: Settings): State {
  return {
    me: { id: "", name: "" },
    settings,
    relay: null,
    link: {
      status: "connecting",
      seating: "browser",
      route: null,
      internet: "unavailable",
      partner: null,
      partnerId: null,
      ...NO_PROBLEM,
      code: null,
      shortCode: null,
      spokenCode: null,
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
    contacts: [],
    lastTable: null,
    notices: [],
    import: null,
    export: null,
    canUndoImport: false,
  };
}
