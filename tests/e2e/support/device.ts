// A Chromium page as a whole device: the UI's Tauri adapter, bridged to a `pipe` process.
import type { Command, Update } from "../../../ui/src/backend/generated/protocol";
import { newPage, type PageOptions } from "./browser";
import { perFile } from "./perFile";
import { Pipe, type PipeOptions } from "./pipe";
import { enterName } from "./screens";

/** A second process serves the page, so that a device's own listener stays closed until asked for. */
const pageOrigin = perFile(async (atEnd) => {
  const server = new Pipe({ atEnd });
  await server.send({ type: "invite-browser", both: true });
  return new URL(await server.until(({ link }) => link.invitations[0]?.urls[0])).origin;
});

/** At home with a name, or on the first screen if `name` is null. */
export async function device(options: PageOptions & PipeOptions & { name?: string | null } = {}) {
  const pipe = new Pipe(options);
  const origin = await pageOrigin();
  const page = await newPage(options);
  let delivered = Promise.resolve();
  const deliver = (update: Update | undefined) => {
    const text = JSON.stringify(update);
    const toPage = () => page.evaluate((text) => Reflect.get(window, "deliver")?.(text), text);
    // An update that meets a reload is lost, as it is in the app, and the next subscription makes up for it.
    delivered = delivered.then(toPage).catch(() => undefined);
  };
  await pipe.until(() => true);
  pipe.listen(deliver);
  await page.exposeFunction("toPipe", (command: Command | null) =>
    command ? pipe.write(command) : deliver(pipe.state),
  );
  await page.addInitScript(standInForTauri);
  await page.goto(origin);

  const { name = "Sam" } = options;
  if (name !== null) {
    await enterName(page, name);
    await page.getByTestId("home").waitFor();
  }
  return { page, pipe };
}

/** Runs in the page: the adapter's calls and its channel. Calls meant for a phone are only listed. */
function standInForTauri() {
  let index = 0;
  const queue = Reflect.get(window, "inOrderButLate") ?? (() => (step: () => unknown) => step());
  const [toPage, toApp] = [queue(), queue()];
  const internals = {
    transformCallback(callback: (frame: { index: number; message: unknown }) => void) {
      const deliver = (text: string) =>
        toPage(() => callback({ index: index++, message: JSON.parse(text) }));
      Object.assign(window, { deliver });
      return 1;
    },
    async invoke(call: string, { command }: { command?: unknown }) {
      const toPipe = Reflect.get(window, "toPipe");
      if (call === "send") await toApp(() => toPipe(JSON.parse(JSON.stringify(command))));
      else if (call === "subscribe") await toPipe(null);
      else (Reflect.get(window, "nativeCalls") as string[]).push(call);
    },
  };
  Object.assign(window, { __TAURI_INTERNALS__: internals, nativeCalls: [] });
}
