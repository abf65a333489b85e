// A `two-keys-cli serve` process at an address that is not localhost, inside a network namespace with no way out.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { ROOT, tempFolder } from "./pipe";

/** Set only inside the namespace, where it is an address of the loopback interface. */
export const TABLE_ADDRESS = process.env.TWO_KEYS_TABLE_ADDRESS;

const ADDRESS = "10.99.0.1";
const SET_UP = `ip link set lo up && ip address add ${ADDRESS}/32 dev lo && exec "$@"`;
const UNSHARE = ["--map-root-user", "--net", "sh", "-c", SET_UP, "sh"];

export const canMakeNamespace = () => spawnSync("unshare", [...UNSHARE, "true"]).status === 0;

/** Runs a test file again in a new namespace, and gives its exit code and output. */
export async function runInNamespace(file: string) {
  const vitest = [process.execPath, "node_modules/vitest/vitest.mjs", "run", "--reporter=verbose"];
  const run = spawn("unshare", [...UNSHARE, ...vitest, file], {
    cwd: join(ROOT, "tests/e2e"),
    env: { ...process.env, TWO_KEYS_TABLE_ADDRESS: ADDRESS, NO_COLOR: "1" },
  });
  onTestFinished(() => void run.kill());
  let output = "";
  for (const stream of [run.stdout, run.stderr]) stream.on("data", (text) => (output += text));
  const [code] = await once(run, "close");
  return { code, output };
}

/** Starts `serve`, and gives the two invitations that it prints. */
export async function serve(games: string, address: string): Promise<string[]> {
  const cli = process.env.TWO_KEYS_CLI ?? join(ROOT, "target/debug/two-keys-cli");
  const server = spawn(cli, ["serve", "--games", games], {
    env: { ...process.env, TWO_KEYS_DATA: tempFolder(), TWO_KEYS_BIND: address },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(async () => void (server.kill("SIGKILL") && (await once(server, "exit"))));
  return new Promise((resolve, reject) => {
    const urls: string[] = [];
    server.on("exit", () => reject(new Error("serve ended before it had printed two invitations")));
    createInterface(server.stdout).on("line", (line) => {
      urls.push(...(/http:\S+/.exec(line) ?? []));
      if (urls.length === 2) resolve(urls);
    });
  });
}
