// Real processes on real, bad networks. They mostly wait, so they run together.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { describe, test, vi, type TestContext } from "vitest";
import { auditEverySize, device } from "./support";
import { expectText, see, tap } from "./support/frame";
import { FAULTS } from "./support/namespaces";
import { tempFolder, type PipeOptions } from "./support/pipe";
import {
  Room,
  connected,
  cut,
  inPhase,
  ready,
  scan,
  seconds,
  strikesOf,
  type Side,
} from "./support/room";

vi.setConfig({ maxConcurrency: 4, testTimeout: 180_000 });

const SIDES = ["host", "guest"] as const;

/** A countdown is running, and the guest holds the device. */
async function playing(context: TestContext, options: Partial<Record<Side, PipeOptions>> = {}) {
  const room = new Room(context);
  const table = {
    room,
    host: await room.device("host", options.host),
    guest: await room.device("guest", options.guest),
  };
  await scan(table.host, table.guest);
  await connected(table.host, table.guest);
  await table.guest.send({ type: "start", game: "first-wire", role: "A" });
  await ready(table);
  return table;
}

type Table = Awaited<ReturnType<typeof playing>>;

/**
 * A wrong wire is cut just as the fault begins. The side that is still running must pause, both must be able to go on
 * with no new scan, and the cut must have cost one strike and the fault no time.
 */
async function survives(
  context: TestContext,
  table: Table,
  watcher: Side,
  begin: () => unknown,
  end: () => unknown,
  lasting = 5,
) {
  await seconds(1);
  table.guest.write(cut(2));
  await begin();
  await table.room.time("paused", () => inPhase(table[watcher], "paused"));
  await seconds(lasting);
  await end();
  await table.room.time("ready to go on", async () => {
    await table[watcher].until(({ link }) => link.status === "connected");
    await Promise.all(
      SIDES.map((side) =>
        table[side].until(
          ({ link, play }) => link.status === "connected" && play?.phase === "paused",
        ),
      ),
    );
  });
  const play = await ready(table);
  context.expect(play.clock.elapsedMs).toBeLessThan(lasting * 1000);
  await table.guest.send(cut(1));
  for (const side of SIDES) await table[side].until(({ keys }) => keys.length === 1);
  return strikesOf(play);
}

describe.concurrent("playing", () => {
  test("through a 60 s partition", async (context) => {
    const table = await playing(context);
    const [cutOff, mend] = [() => table.room.lose(100), () => table.room.lose(0)];
    context.expect(await survives(context, table, "host", cutOff, mend, 60)).toBe(1);
  });

  test("with a fifth of the packets lost", async (context) => {
    const table = await playing(context);
    table.room.lose(20);
    // A long run of losses can pause the game, as it should. The players then carry on.
    for (const side of SIDES) {
      table[side].listen((update) => {
        const play =
          update.type === "state" && update.link.status === "connected" ? update.play : null;
        if (play?.phase.match(/paused|debrief/) && !play.ready[play.role])
          table[side].write({ type: "ready" });
      });
    }
    for (const stage of [1, 2, 3]) {
      for (const index of [2, 1]) {
        await table.guest.until(({ play }) => play?.phase === "playing" && play.stage === stage);
        await table.guest.send(cut(index));
      }
    }
    for (const side of SIDES) {
      context.expect(strikesOf(await inPhase(table[side], "won"))).toBe(1);
      context
        .expect(table[side].state?.keys.map((key) => key.grade))
        .toEqual(["silver", "silver", "silver"]);
    }
  });

  test("when the guest's address changes", async (context) => {
    const table = await playing(context);
    const drop = () => table.room.run("guest", "ip address flush dev wifi");
    const renew = () => table.room.addAddress("guest", "10.77.0.99/24");
    context.expect(await survives(context, table, "host", drop, renew)).toBe(1);
  });

  for (const [side, other] of [SIDES, SIDES.toReversed()] as [Side, Side][]) {
    test(`when the ${side} is frozen`, async (context) => {
      const table = await playing(context);
      const freeze = async () => {
        await seconds(0.2);
        table[side].signal("SIGSTOP");
      };
      context
        .expect(await survives(context, table, other, freeze, () => table[side].signal("SIGCONT")))
        .toBe(1);
    });

    test(`when the ${side} is killed`, async (context) => {
      const table = await playing(context);
      // A guest's move that dies with it unsent was never made. A host's death must not lose one.
      const kill = async () => {
        if (side === "guest") await table.host.until(({ play }) => play && strikesOf(play) === 1);
        await table[side].kill();
      };
      const restart = async () => {
        table[side] = await table.room.device(side, { data: table[side].data });
        await table[side].send({ type: "reconnect" });
      };
      context.expect(await survives(context, table, other, kill, restart)).toBe(1);
    });

    for (const error of ["ENOTCONN", "EPIPE", "EIO", "EPERM"] as const) {
      test(`when the ${side}'s socket returns ${error}`, async (context) => {
        const folder = tempFolder(context.onTestFinished);
        const env = { LD_PRELOAD: join(folder, "shim.so"), FAULT_FILE: join(folder, "errno") };
        execFileSync("cc", [
          "-shared",
          "-fPIC",
          "-o",
          env.LD_PRELOAD,
          join(FAULTS, "broken-socket.c"),
          "-ldl",
        ]);
        const table = await playing(context, { [side]: { env } });
        const ruin = () => writeFileSync(env.FAULT_FILE, String(constants.errno[error]));
        context
          .expect(await survives(context, table, other, ruin, () => rmSync(env.FAULT_FILE), 4))
          .toBe(1);
      });
    }
  }
});

describe.concurrent("joining", () => {
  async function joins(context: TestContext, room: Room) {
    const [host, guest] = [await room.device("host"), await room.device("guest")];
    await room.time("joined", () => scan(host, guest).then(() => connected(host, guest)));
    context.expect(guest.state?.link.partner).toBe("host");
    return host.state?.link;
  }

  test("when only the last of five addresses can be reached", async (context) => {
    const room = new Room(context, { host: ["172.17.0.1/16"], guest: ["172.17.0.2/16"] });
    room.run(
      "host",
      "ip link add near type veth peer name far",
      "ip link set near up",
      "ip link set far up",
    );
    for (const net of [1, 2, 3, 4]) room.run("host", `ip address add 192.168.${net}.1/24 dev near`);
    room.run("guest", "ip route add default via 172.17.0.254");
    await joins(context, room);
  });

  test("with IPv4 only, and the host as a hotspot with no default route", async (context) => {
    const room = new Room(context);
    for (const side of SIDES) room.run(side, "echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6");
    room.run("guest", "ip route add default via 10.77.0.1");
    await joins(context, room);
  });

  test("with IPv6 only, and five addresses on the host's interface", async (context) => {
    // Replies leave from the one address that is not deprecated, and a code has room for only two.
    const host = [1, 2, 3, 4, 5].map(
      (last) => `fd77::${last}/64 ${last === 3 ? "" : "preferred_lft 0"}`,
    );
    const link = await joins(context, new Room(context, { host, guest: ["fd77::99/64"] }));
    context.expect(link?.shortCode).toBeNull();
  });

  test("when the network appears after the code is shown", async (context) => {
    const room = new Room(context, { host: [], guest: ["10.77.0.2/24"] });
    const [host, guest] = [await room.device("host"), await room.device("guest")];
    await host.send({ type: "host" });
    const { code, problemKind } = await host.until(({ link }) => link);
    context.expect(problemKind).toBe("no-network");
    room.addAddress("host", "10.77.0.1/24");
    await room.time("code refreshed", () =>
      host.until(({ link }) => link.code !== code && !link.problem),
    );
    await scan(host, guest);
    await connected(host, guest);
  });

  test("when the first 15 s are lost, as on a network that isolates its clients", async (context) => {
    const room = new Room(context);
    room.lose(100);
    const [host, guest] = [await room.device("host"), await room.device("guest")];
    await scan(host, guest);
    await seconds(15);
    const { status, problemKind, problem } = await guest.until(({ link }) => link);
    context.expect([status, problemKind]).toEqual(["connecting", "unreachable"]);
    context.expect(problem).toMatch(/Guest Wi-Fi.*hotspot/);
    room.lose(0);
    await room.time("joined", () => connected(host, guest));
    context.expect(guest.state?.link.problem).toBeNull();
  });

  test("on a cable with no DHCP", async (context) => {
    await joins(
      context,
      new Room(context, { host: ["169.254.3.4/16"], guest: ["169.254.9.1/16"] }),
    );
  });

  test("by short code, when a virtual machine's adapter looks more like Wi-Fi than the Wi-Fi does", async (context) => {
    const room = new Room(context, { host: ["172.16.4.7/22"], guest: ["172.16.4.8/22"] });
    room.run(
      "host",
      "ip link add ethernet2 type veth peer name far",
      "ip link set ethernet2 up; ip link set far up",
      "ip address add 192.168.56.1/24 dev ethernet2",
      "ip route add default via 172.16.4.1",
    );
    const [host, guest] = [await room.device("host"), await room.device("guest")];
    await host.send({ type: "host" });
    await guest.send({ type: "join", code: await host.until(({ link }) => link.shortCode) });
    context.expect((await host.until(({ link }) => link.knock)).name).toBe("guest");
  });

  test("when the system forbids the local network, the guest is told to allow it", async (context) => {
    const room = new Room(context);
    room.run(
      "guest",
      "nft 'add table inet os; add chain inet os out { type filter hook output priority 0; policy drop; }'",
    );
    const [host, guest] = [await room.device("host"), await room.device("guest")];
    await scan(host, guest);
    context.expect(await guest.until(({ link }) => link.problemKind)).toBe("blocked");
    room.run("guest", "nft flush ruleset");
    await connected(host, guest);
  });
});

test("an isolated guest's screen explains, leads to the hotspot guide, and joins by itself", async (context) => {
  const room = new Room(context);
  room.lose(100);
  const host = await room.device("host");
  const { page, pipe } = await device(room.inside("guest"));
  await scan(host, pipe);
  await expectText(page, "link-problem").toMatch(/Guest Wi-Fi.*hotspot/);
  await auditEverySize(page, "frame-isolated");
  await tap(page, "open-hotspot-guide");
  await see(page, "hotspot-guide");
  room.lose(0);
  await see(page, "library");
});
