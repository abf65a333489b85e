// Lets one tab at a time be the device, and another take over from it.
import { STORE_NAME } from "./store";

/** A page that is being reloaded lets go within this. */
const RELOAD_MS = 400;
/** A tab that is asked to save and leave may be frozen. */
const HANDOVER_MS = 1500;

export interface LockEvents {
  /** Another tab wants it. Resolves once everything is saved. */
  asked(): Promise<void>;
  lost(): void;
}

/** Resolves with whether this tab holds the lock. */
export async function takeLock(isTakingOver: boolean, events: LockEvents): Promise<boolean> {
  const channel = new BroadcastChannel(STORE_NAME);
  const hold = (options: LockOptions) =>
    new Promise<boolean>((resolve) => {
      let isHeld = false;
      const untilAsked = () =>
        new Promise<void>((release) => {
          isHeld = true;
          channel.onmessage = () => void events.asked().then(release);
          resolve(true);
        });
      const end = () => (isHeld ? ((channel.onmessage = null), events.lost()) : resolve(false));
      navigator.locks.request(STORE_NAME, options, untilAsked).then(end, end);
    });
  if (!isTakingOver) return hold({ signal: stillWaitingAfter(RELOAD_MS) });
  channel.postMessage("leave");
  return (await hold({ signal: stillWaitingAfter(HANDOVER_MS) })) || hold({ steal: true });
}

/** On a busy phone a timer can overtake the lock's grant, so the browser is asked whether the request still waits. */
function stillWaitingAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  const giveUpIfWaiting = ({ pending }: LockManagerSnapshot) =>
    pending?.some(({ name }) => name === STORE_NAME) && controller.abort();
  setTimeout(() => void navigator.locks.query().then(giveUpIfWaiting), ms);
  return controller.signal;
}
