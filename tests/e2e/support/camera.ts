// A stand-in for a device's camera, which a test points at pictures.
import type { Page } from "playwright-core";

/** How the picture is held: turned by `tilt` degrees, leaning away by `lean`, under a CSS filter. */
export type Pose = { tilt?: number; lean?: number; filter?: string };

/** The next requests for the camera fail with this DOMException. */
export async function breakCamera(page: Page, name: string): Promise<void> {
  await page.evaluate((name) => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
  }, name);
}

/** Gives the page a 1280x720 camera that sees a dark table. */
export async function fitCamera(page: Page) {
  const camera = await page.evaluateHandle(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const streams: MediaStream[] = [];
    context.fillRect(0, 0, 1280, 720);
    // A canvas gives a frame only when it is drawn on.
    setInterval(() => context.fillRect(0, 0, 1, 1), 100);
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = canvas.captureStream();
      streams.push(stream);
      return stream;
    };
    return { context, streams };
  });

  return {
    isOn: () => camera.evaluate(({ streams }) => streams.some((stream) => stream.active)),
    /** Holds a PNG in front of the camera, 420 px wide. */
    show: (png: Buffer, pose: Pose = {}) =>
      camera.evaluate(
        async ({ context }, { base64, tilt = 0, lean = 0, filter = "none" }) => {
          const picture = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
          await picture.decode();
          context.fillRect(0, 0, 1280, 720);
          context.save();
          context.filter = filter;
          context.translate(640, 360);
          context.rotate((tilt * Math.PI) / 180);
          context.transform(1, 0, lean / 2, 1 - lean, 0, 0);
          const height = (420 * picture.height) / picture.width;
          context.drawImage(picture, -210, -height / 2, 420, height);
          context.restore();
        },
        { base64: png.toString("base64"), ...pose },
      ),
  };
}
