// The part of the map that is on screen.
import type { Point } from "../../../backend/generated/labyrinth";
import { clamp } from "../../../kit/geometry";
import { TILE, type Frame } from "./drawing";

/** The closest zoom shows this many tiles across. */
const FEWEST_TILES = 5;

export class Camera {
  zoom = $state(1);
  /** The shape of the space that the map has, as width over height. */
  aspect = $state(1);
  #wanted: Point = $state.raw({ x: 0, y: 0 });
  #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  get maxZoom(): number {
    const { width, height } = this.#frame;
    return Math.max(1, Math.max(width, height) / (FEWEST_TILES * TILE));
  }

  /** It never strays off the map. */
  get shown(): Frame {
    const frame = this.#frame;
    const width = Math.max(frame.width, frame.height * this.aspect) / this.zoom;
    const height = width / this.aspect;
    const edge = (wanted: number, size: number, start: number, whole: number) =>
      size >= whole
        ? start + (whole - size) / 2
        : clamp(wanted - size / 2, start, start + whole - size);
    const { x, y } = this.#wanted;
    return {
      x: edge(x, width, frame.x, frame.width),
      y: edge(y, height, frame.y, frame.height),
      width,
      height,
    };
  }

  get centre(): Point {
    const { x, y, width, height } = this.shown;
    return { x: x + width / 2, y: y + height / 2 };
  }

  lookAt(point: Point): void {
    this.#wanted = point;
  }

  /** Zooms, and moves the map so that its point `held` comes to where `under` is now. */
  move(held: Point, under: Point, factor = 1): void {
    const { centre, zoom } = this;
    this.zoom = clamp(zoom * factor, 1, this.maxZoom);
    const shrink = zoom / this.zoom;
    this.lookAt({
      x: held.x + (centre.x - under.x) * shrink,
      y: held.y + (centre.y - under.y) * shrink,
    });
  }

  /** The point of the map that is at a point of the screen. */
  onMap({ x, y }: Point, box: DOMRect): Point {
    const { shown } = this;
    return {
      x: shown.x + ((x - box.x) / box.width) * shown.width,
      y: shown.y + ((y - box.y) / box.height) * shown.height,
    };
  }
}
