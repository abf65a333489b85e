// The web app's documents, in IndexedDB. A write is all or nothing, and is on disk before it is reported.
import { type IDBPDatabase, openDB } from "idb";

/** Each name with its new text, or with null to remove it. */
export type Changes = [name: string, text: string | null][];

export interface Store {
  /** Photos and recordings are there by name only. */
  files: Record<string, string>;
  /** False where the browser keeps nothing. */
  isKept: boolean;
  /** The text of a document that `files` has only the name of. */
  read(name: string): Promise<string | undefined>;
  /** Resolves with whether the store had been emptied. */
  write(changes: Changes): Promise<boolean>;
}

const DOCUMENTS = "documents";
/** Names the page that may write, so one that was frozen while another took over cannot undo its work. */
const OWNER = "set-aside/owner";

/** Sites under one origin, as on GitHub Pages, each have their own. */
export const STORE_NAME = `two-keys ${new URL(".", location.href).pathname}`;

/** If it `hasWorkedBefore`, a store that will not open is an error, and no reason to play without one. */
export async function openStore(hasWorkedBefore: boolean): Promise<Store> {
  const [me, isPrivate] = [crypto.randomUUID(), isPrivateWindow()];
  let database: IDBPDatabase | undefined;
  const forget = () => (database?.close(), (database = undefined));
  const transaction = async () => {
    database ??= await openDB(STORE_NAME, 1, {
      upgrade: (empty) => void empty.createObjectStore(DOCUMENTS),
      blocking: forget,
      terminated: forget,
    });
    try {
      return database.transaction(DOCUMENTS, "readwrite", { durability: "strict" });
    } catch (error) {
      forget();
      throw error;
    }
  };

  async function write(changes: Changes) {
    const { store, done } = await transaction();
    const apply = async () => {
      const owner: unknown = await store.get(OWNER);
      if (owner !== undefined && owner !== me) throw new DOMException("", "InvalidStateError");
      const all: Changes = owner === me ? changes : [[OWNER, me], ...changes];
      await Promise.all(
        all.map(([name, text]) => (text === null ? store.delete(name) : store.put(text, name))),
      );
      return owner === undefined;
    };
    // An abort's own error, such as a full quota, is the transaction's.
    const [applied, ended] = await Promise.allSettled([apply(), done]);
    if (ended.status === "rejected" || applied.status === "rejected") forget();
    if (ended.status === "rejected") throw ended.reason;
    if (applied.status === "rejected") throw applied.reason;
    return applied.value;
  }

  // Safari's first try sometimes finds its storage process gone.
  const opened = await transaction()
    .catch(transaction)
    .catch((error: unknown) => {
      if (hasWorkedBefore) throw error;
    });
  if (!opened) return forThisVisit();
  const { store, done } = opened;
  const names = (await store.getAllKeys()).map(String);
  const texts: unknown[] = await Promise.all(
    names.map((name) => (isMedia(name) ? "" : store.get(name))),
  );
  // With the quota full this fails, and the first write that fits names the owner instead.
  await Promise.all([store.put(me, OWNER), done]).catch(() => database?.delete(DOCUMENTS, OWNER));
  const files = Object.fromEntries(names.map((name, at) => [name, String(texts[at])]));
  const read = async (name: string) =>
    (await transaction()).store.get(name) as Promise<string | undefined>;
  return { files, isKept: !(await isPrivate), read, write };
}

const isMedia = (name: string) => name.startsWith("media-");

/** The device holds all else in memory by itself. */
function forThisVisit(): Store {
  const media = new Map<string, string | null>();
  return {
    files: {},
    isKept: false,
    read: async (name) => media.get(name) ?? undefined,
    async write(changes) {
      for (const [name, text] of changes) if (isMedia(name)) media.set(name, text);
      return false;
    },
  };
}

/** Safari and Firefox refuse this in a private window. Chromium gives no sign. */
async function isPrivateWindow(): Promise<boolean> {
  const refusal = await navigator.storage?.getDirectory?.().then(
    () => undefined,
    (error: DOMException) => error.name,
  );
  return refusal === "UnknownError" || refusal === "SecurityError";
}
