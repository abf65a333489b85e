// Real processes behind real address translation, with a relay of their own. They mostly wait, so they run together.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test, vi, type TestContext } from "vitest";
import type { LinkRoute } from "../../ui/src/backend/generated/protocol";
import { Internet, type RouterOptions } from "./support/internet";
import { type Pipe, tempFolder } from "./support/pipe";
import {
  connected,
  cut,
  inPhase,
  ready,
  scan,
  seconds,
  strikesOf,
  type Side,
} from "./support/room";

vi.setConfig({ maxConcurrency: 3, testTimeout: 180_000 });

type Table = Record<Side, Pipe>;

/** Its answer shows that every earlier move has arrived. */
const NOTE = { type: "scratch", key: "back", value: true } as const;
const HOME: RouterOptions = { nat: "home" };
const CARRIER: RouterOptions = { nat: "carrier" };

/** The host has agreed to internet play. Without options of its own, the guest is on the host's network. */
async function world(
  context: TestContext,
  hosts: RouterOptions,
  guests?: RouterOptions,
  tls = true,
) {
  const net = new Internet(context);
  net.addRouter("near", hosts);
  net.addRouter("far", guests ?? CARRIER);
  net.plug("host", "near");
  net.plug("guest", guests ? "far" : "near", guests?.nat === "carrier" ? "rmnet_data0" : "wlan0");
  await net.startRelay({ tls });
  const [host, guest] = [await net.device("host"), await net.device("guest")];
  await host.send({ type: "settings", internet: true });
  return { net, host, guest };
}

const goes = ({ host, guest }: Table, route: LinkRoute) =>
  Promise.all([host, guest].map((pipe) => pipe.until(({ link }) => link.route === route)));

async function begin(table: Table) {
  await connected(table.host, table.guest);
  await table.guest.send({ type: "start", game: "first-wire", role: "A" });
  await ready(table);
}

async function win({ host, guest }: Table) {
  await guest.send(cut(1));
  await Promise.all([host, guest].map((pipe) => pipe.until(({ keys }) => keys.length === 1)));
}

/** Turns both keys if the game has paused, once the two are together by this route. */
async function goOn(table: Table, route: LinkRoute) {
  await goes(table, route);
  await table.guest.send(NOTE);
  const play = await table.guest.until(({ play }) => play);
  return play.phase === "paused" ? ready(table) : play;
}

describe.concurrent("a stage is won", () => {
  const noUdp = { ...HOME, blocksUdp: true };
  const cases: [string, LinkRoute, RouterOptions, RouterOptions?][] = [
    ["behind two carriers", "relay", CARRIER, CARRIER],
    ["on Wi-Fi that isolates its clients", "relay", { ...HOME, isolates: true }],
    ["with UDP blocked altogether", "relay", noUdp, noUdp],
    ["directly, behind two home routers", "direct", HOME, HOME],
  ];
  for (const [name, route, hosts, guests] of cases) {
    test(name, async (context) => {
      const table = await world(context, hosts, guests);
      await table.host.send({ type: "host" });
      await table.host.until(({ link }) => link.internet === "ready");
      await table.net.time("joined", async () => {
        await scan(table.host, table.guest);
        await connected(table.guest);
      });
      await begin(table);
      await table.net.time(route, () => goes(table, route));
      await win(table);
      context.expect(table.guest.state?.link.route).toBe(route);
    });
  }

  test("on another evening in another city, with no code and the other partner first", async (context) => {
    const table = await world(context, HOME);
    await scan(table.host, table.guest);
    await connected(table.host, table.guest);
    for (const side of ["host", "guest"] as const) await table[side].stop();
    table.net.unplug("guest");
    table.net.plug("guest", "far", "rmnet_data0");
    for (const side of ["guest", "host"] as const) {
      table[side] = await table.net.device(side, { data: table[side].data });
      await table[side].send({ type: "settings", internet: true });
      await table[side].send({ type: "reconnect" });
      await seconds(2);
    }
    await table.net.time("met", () => connected(table.host, table.guest));
    await begin(table);
    await win(table);
    context.expect(table.host.state?.link.route).not.toBe("local");
  });
});

describe.concurrent("in the middle of a bomb", () => {
  /** A wrong wire is cut as the fault begins. The fault must cost no time, and the test counts the strikes. */
  async function survives(context: TestContext, table: Table, fault: () => Promise<unknown>) {
    const [before, began] = [await inPhase(table.host, "playing"), performance.now()];
    await seconds(1);
    const played = performance.now() - began;
    const going = fault();
    table.guest.write(cut(2));
    await going;
    const after = await inPhase(table.host, "paused");
    context.expect(after.clock.elapsedMs - before.clock.elapsedMs).toBeLessThan(played + 1000);
  }

  for (const walker of ["guest", "host"] as const) {
    test(`the ${walker} walks from the Wi-Fi to mobile data, and back`, async (context) => {
      const table = await world(context, CARRIER);
      await scan(table.host, table.guest);
      await begin(table);
      await survives(context, table, async () => {
        table.net.unplug(walker);
        table.net.plug(walker, "far", "rmnet_data0");
        await table.net.time("relayed", () => goes(table, "relay"));
      });
      await goOn(table, "relay");
      table.net.plug(walker, "near");
      await table.net.time("local again", () => goes(table, "local"));
      table.net.unplug(walker, "rmnet_data0");
      context.expect(strikesOf(await goOn(table, "local"))).toBe(1);
      await win(table);
    });
  }

  test("a direct link is lost, and the relay takes over", async (context) => {
    const table = await world(context, HOME, HOME);
    table.net.addRouter("mobile", CARRIER);
    await scan(table.host, table.guest);
    await begin(table);
    await goes(table, "direct");
    table.net.unplug("guest");
    table.net.plug("guest", "mobile", "rmnet_data0");
    table.guest.write(cut(2));
    await table.net.time("the move arrived", () => table.guest.send(NOTE));
    if (table.guest.state?.play?.phase === "paused") await ready(table);
    await win(table);
    context.expect(table.host.state?.keys[0]?.grade).toBe("silver");
  });

  test("the relay restarts", async (context) => {
    const table = await world(context, CARRIER, CARRIER);
    await scan(table.host, table.guest);
    await begin(table);
    await survives(context, table, async () => {
      await table.net.killRelay();
      await inPhase(table.host, "paused");
      await seconds(3);
      await table.net.startRelay();
      await table.net.time("ready to go on", () => goes(table, "relay"));
    });
    context.expect(strikesOf(await goOn(table, "relay"))).toBe(1);
    await win(table);
  });
});

describe.concurrent("the local network", () => {
  test("is all that is used with internet play off, even when the two lose each other", async (context) => {
    const table = await world(context, HOME);
    await table.host.send({ type: "settings", internet: false });
    await scan(table.host, table.guest);
    await begin(table);
    table.host.signal("SIGSTOP");
    await table.guest.until(({ link }) => link.problemKind === "unreachable");
    table.host.signal("SIGCONT");
    await goOn(table, "local");
    await win(table);
    context.expect(table.net.packetsLeaving("near")).toBe(0);

    await table.host.send({ type: "settings", internet: true });
    await table.host.until(({ link }) => link.internet === "ready");
    context.expect(table.net.packetsLeaving("near")).toBeGreaterThan(0);
  });

  test("needs no relay with internet play on, and a relay that comes late is found", async (context) => {
    const table = await world(context, HOME);
    await table.net.killRelay();
    await table.net.time("joined", () =>
      scan(table.host, table.guest).then(() => connected(table.guest)),
    );
    await begin(table);
    await win(table);
    context.expect(table.guest.state?.link).toMatchObject({ route: "local", internet: "off" });
    await table.host.until(({ link }) => link.internet === "unreachable");
    await table.net.startRelay();
    await table.net.time("found", () => table.host.until(({ link }) => link.internet === "ready"));
  });
});

test("a spoken code seats one guest, others are told why not, and the relay can read nothing", async (context) => {
  const table = await world(context, CARRIER, CARRIER, false);
  const { net, host, guest } = table;
  const capture = join(tempFolder(), "capture");
  const tcpdump = net.start("core", "tcpdump", "-Z", "root", "-Ui", "any", "-w", capture, "tcp");
  if (tcpdump.stderr) await once(tcpdump.stderr, "data");
  net.plug("third", "far", "rmnet_data0");
  const third = await net.device("third");
  const spokenCode = async (pipe: Pipe) => {
    await pipe.send({ type: "settings", internet: true });
    await pipe.send({ type: "host" });
    return pipe.until(({ link }) => link.spokenCode);
  };
  const unanswered = await spokenCode(third);
  await third.send({ type: "close-table" });

  const code = await spokenCode(host);
  await net.time("joined", () => guest.send({ type: "join", code }).then(() => connected(guest)));
  await begin(table);
  for (const [tried, message] of [
    [code, /has been used/],
    [host.state?.link.code ?? "", /full/],
    [unanswered, /No table is answering/],
  ] as const) {
    await third.send({ type: "join", code: tried });
    context.expect(await third.until(({ link }) => link.problem)).toMatch(message);
  }
  context.expect(guest.state?.play?.phase).toBe("playing");
  await win(table);

  tcpdump.kill("SIGINT");
  await once(tcpdump, "close");
  const carried = readFileSync(capture, "latin1");
  context.expect(carried).toContain("GET /relay");
  context.expect(carried).not.toMatch(/First Wire|Technician|first-wire|"type"|Dead Air/);
});
