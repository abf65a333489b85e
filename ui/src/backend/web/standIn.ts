// Home as it last was, so that it can be drawn while the device's code is still on its way.
import { readStored, store } from "../../kit/storage";
import { firstState } from "../firstState";
import type { State } from "../generated/protocol";
import { STORE_NAME } from "./store";

const FIRST = firstState({ sound: false, textPercent: 100, internet: null });
const { me, settings, contacts } = FIRST;

export function standInState(): State {
  const { lastTable, ...home } = readStored("localStorage", STORE_NAME, {
    me,
    settings,
    contacts,
    lastTable: FIRST.lastTable,
  });
  return { ...FIRST, ...home, lastTable, link: { ...FIRST.link, status: "idle", seating: "none" } };
}

export function keepStandIn({ me, settings, contacts, lastTable, asBefore, link }: State): void {
  const kept = asBefore?.includes("contacts") ? standInState().contacts : contacts;
  const table = link.seating === "none" ? lastTable : standInState().lastTable;
  store("localStorage", STORE_NAME, { me, settings, contacts: kept, lastTable: table });
}
