// A host with no seat of its own, and two phones at its table as browser seats.
import type { Page } from "playwright-core";
import type { ByRole, Role } from "../../../ui/src/backend/generated/protocol";
import { newPage, type PageOptions } from "./browser";
import { Pipe, type PipeOptions } from "./pipe";
import { enterName, phase } from "./screens";

/** What a start carries that no screen asks for. With `stage`, the game is practice. */
type Deal = { seed?: number; stage?: number };
type Opening = Deal & { role?: Role };

type PhoneOptions = PageOptions & { names?: string[] };

/** Both phones are named and in the library. `role` is always the first phone's. */
export async function twoPhones(options: PhoneOptions & PipeOptions = {}) {
  const host = new Pipe(options);
  await host.send({ type: "invite-browser", both: true });
  const invitation = (index: number) => host.until(({ link }) => link.invitations[index]?.urls[0]);
  return { host, ...(await seatPhones([await invitation(0), await invitation(1)], options)) };
}

/** The same, at a table that is already open. */
export async function seatPhones(urls: string[], options: PhoneOptions = {}) {
  const sit = async (index: number, name: string) => {
    const page = await newPage(options);
    await page.addInitScript(actLikeAPhone);
    await page.goto(urls[index] ?? "");
    await enterName(page, options.names?.[index] ?? name);
    return page;
  };
  const [first, second] = [await sit(0, "Sam"), await sit(1, "Alex")];
  for (const page of [first, second]) await page.getByTestId("library").waitFor();

  async function open(box: string, { role = "A", ...deal }: Opening) {
    await first.evaluate((deal) => void Object.assign(window, { deal }), deal);
    await first.getByTestId(box).click();
    await first.getByTestId(`role-${role}`).check();
  }

  async function briefed(role: Role = "A"): Promise<ByRole<Page>> {
    for (const page of [first, second]) await phase(page, "briefing");
    return role === "A" ? { A: first, B: second } : { A: second, B: first };
  }

  return {
    first,
    second,
    /** Starts a game from the library, and gives the phones by role at its briefing. */
    async start(game: string, opening: Opening = {}) {
      await open(`game-${game}`, opening);
      const again = await first.getByTestId("start-again").isVisible();
      if (again) await first.getByTestId("start-again").click();
      await first.getByTestId(again ? "confirm" : "start").click();
      return briefed(opening.role);
    },
    /** The same for an engine's endless game. `choose` works its options before the start. */
    async generate(engine: string, opening: Opening = {}, choose?: (page: Page) => Promise<void>) {
      await open(`setup-${engine}`, opening);
      await choose?.(first);
      await first.getByTestId("start-setup").click();
      return briefed(opening.role);
    },
  };
}

/** Runs in the page. Loopback is a secure context and a table's network is not, so the wake lock goes. */
function actLikeAPhone() {
  Reflect.deleteProperty(Navigator.prototype, "wakeLock");
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const frame = JSON.parse(String(text)) as { command?: { type: string } };
    if (frame.command?.type === "start" || frame.command?.type === "generate") {
      Object.assign(frame.command, Reflect.get(window, "deal"));
    }
    send.call(this, JSON.stringify(frame));
  };
}
