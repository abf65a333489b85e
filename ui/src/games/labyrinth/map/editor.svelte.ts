// What the marker, the pencil and the keyboard do to the Navigator's notes. Each finished change is saved.
import type { Panel, Point } from "../../../backend/generated/labyrinth";
import { feedback } from "../../../kit/feedback";
import { distance } from "../../../kit/geometry";
import { announce } from "../../../kit/messages.svelte";
import { t } from "../../../words";
import { towards } from "../geometry";
import { Camera } from "./camera.svelte";
import { centreOf, floorNear, floorOf, frameOf, isFloor, isSame, TILE, tileAt } from "./drawing";
import type { Tool } from "./gestures";
import {
  markAt,
  MAX_LINE_POINTS,
  withInk,
  withMarker,
  withMarkerTurned,
  withNextMark,
  type Ink,
  type Notes,
} from "./notes";
import { describeTile, type Drawn } from "./symbols";

export class NotesEditor {
  notes: Notes;
  /** The line under the pencil now. */
  line: Point[] = $state.raw([]);
  readonly camera: Camera;
  /** The ink before each change. After a reload, undo takes the last line or mark instead. */
  #earlier: Ink[][] = $state.raw([]);
  #drawn: Drawn;
  #save: (notes: Notes) => void;

  constructor(drawn: Drawn, notes: Notes, save: (notes: Notes) => void) {
    this.notes = $state.raw(notes);
    this.#drawn = drawn;
    this.#save = save;
    this.camera = new Camera(frameOf(drawn.map));
  }

  readonly marker: Tool = {
    tap: (point) => {
      const [at, from] = [floorNear(this.#drawn.map, point), this.notes.marker?.at];
      if (at)
        this.#keep(
          from && isSame(from, at) ? withMarkerTurned(this.notes) : withMarker(this.notes, at),
        );
    },
    drag: (from) => {
      const { marker } = this.notes;
      if (this.camera.zoom > 1 && !(marker && distance(centreOf(marker.at), from) < TILE))
        return null;
      const before = this.notes;
      return {
        move: (to) => {
          const at = floorNear(this.#drawn.map, to);
          if (at) this.notes = withMarker(this.notes, at);
        },
        end: (keep) => this.#keep(keep ? this.notes : before),
      };
    },
  };

  readonly pencil: Tool = {
    tap: (point) => this.markTile(floorNear(this.#drawn.map, point)),
    drag: (from) => {
      const rounded = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) });
      this.line = [rounded(from)];
      return {
        move: (to) => {
          if (this.line.length < MAX_LINE_POINTS && distance(this.line.at(-1) ?? from, to) >= 3) {
            this.line = [...this.line, rounded(to)];
          }
        },
        end: (keep) => {
          if (keep) this.#write(withInk(this.notes, { line: this.line }).ink);
          this.line = [];
        },
      };
    },
  };

  get canUndo(): boolean {
    return this.#earlier.length + this.notes.ink.length > 0;
  }

  /** Moves the marker to the next floor that way, over any wall. */
  nudgeMarker(way: number, panel?: Panel): void {
    const { map } = this.#drawn;
    const from = this.notes.marker?.at;
    let at = from ? towards(from, way) : floorOf(map)[0];
    while (at && !isFloor(map, at)) at = map[at.y]?.[at.x] ? towards(at, way) : from;
    if (!at) return;
    this.#keep(withMarker(this.notes, at));
    this.camera.lookAt(centreOf(at));
    announce(describeTile(at, this.#drawn, panel));
  }

  markTile(at: Point | undefined): void {
    if (!at) return;
    this.#write(withNextMark(this.notes, at, tileAt(this.#drawn.map, at) === "L").ink);
    const mark = markAt(this.notes, at);
    announce(mark ? t("ui-labyrinth-mark", { mark }) : t("ui-labyrinth-unmarked"));
  }

  /** Zooms on the marker, if there is one. */
  zoom(factor: number): void {
    const { centre } = this.camera;
    this.camera.move(this.notes.marker ? centreOf(this.notes.marker.at) : centre, centre, factor);
  }

  erase(): void {
    this.#write([]);
  }

  undo(): void {
    this.#keep({ ...this.notes, ink: this.#earlier.at(-1) ?? this.notes.ink.slice(0, -1) });
    this.#earlier = this.#earlier.slice(0, -1);
  }

  #write(ink: Ink[]) {
    this.#earlier = [...this.#earlier, this.notes.ink];
    this.#keep({ ...this.notes, ink });
  }

  #keep(notes: Notes) {
    this.notes = notes;
    this.#save(notes);
    feedback("tap");
  }
}
