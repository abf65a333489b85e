// Follows the files that a page fetches, so that a test can end their server without cutting one off.
import type { Page, Request } from "playwright-core";
import { expect } from "vitest";
import { settle } from "./screens";

const FILES = ["script", "stylesheet", "image", "font"];
const downloads = new WeakMap<Page, { begun: number; underWay: Set<Request> }>();

export function followDownloads(page: Page): void {
  const own = { begun: 0, underWay: new Set<Request>() };
  downloads.set(page, own);
  page.on("request", (request) => {
    if (!FILES.includes(request.resourceType())) return;
    own.begun += 1;
    own.underWay.add(request);
  });
  page.on("requestfinished", (request) => own.underWay.delete(request));
  page.on("requestfailed", (request) => own.underWay.delete(request));
}

/** Waits until the screen on show has all its files. Each may ask for more once it is drawn. */
export async function untilDownloaded(page: Page): Promise<void> {
  const own = downloads.get(page);
  if (!own) throw new Error("The page did not come from newPage.");
  const isDone = async () => {
    const [begun, wasIdle] = [own.begun, own.underWay.size === 0];
    await settle(page);
    await settle(page);
    return wasIdle && own.begun === begun;
  };
  await expect.poll(isDone).toBe(true);
}
