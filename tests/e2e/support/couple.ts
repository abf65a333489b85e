// Two devices that outlive one table.
import { device } from "./device";
import { GAMES, see, tap, textOf } from "./frame";

export type Device = Awaited<ReturnType<typeof device>>;

export async function restart({ page, pipe }: Device): Promise<Device> {
  await page.goto("about:blank");
  await pipe.stop();
  return device({ data: pipe.data, name: null, games: GAMES });
}

export async function sitDown(host: Device, guest: Device): Promise<void> {
  await tap(host.page, "host", "host-app");
  await tap(guest.page, "join");
  await guest.page.getByTestId("join-input").fill(await textOf(host.page, "short-code"));
  await tap(guest.page, "join-submit");
  await tap(host.page, "admit");
  for (const { page } of [host, guest]) await see(page, "library");
}
