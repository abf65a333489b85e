// Follows a finger or mouse that drags one row of a list. The rows slide aside, and only change order on the drop.

type Grab = PointerEvent & { currentTarget: HTMLElement };

export class Drag {
  /** The place of the row in hand. */
  from = $state<number>();
  private travel = $state(0);
  private rows: DOMRect[] = [];
  private startY = 0;
  private readonly ondrop;

  constructor(ondrop: (from: number, to: number) => void) {
    this.ondrop = ondrop;
  }

  /** For the handle inside the row at this place. */
  handlers(place: number) {
    return {
      onpointerdown: (event: Grab) => this.grab(event, place),
      onpointermove: ({ clientY }: Grab) => {
        if (this.from === place) this.travel = clientY - this.startY;
      },
      onpointerup: () => {
        if (this.from === place) this.ondrop(place, this.target(place));
        this.from = undefined;
      },
      onpointercancel: () => (this.from = undefined),
    };
  }

  /** How far the row at this place is drawn from its own, in pixels. */
  shift(place: number): number {
    const { from } = this;
    if (from === undefined) return 0;
    if (place === from) return this.travel;
    const [first, second] = this.rows;
    const room = (this.rows[from]?.height ?? 0) + (second?.top ?? 0) - (first?.bottom ?? 0);
    const to = this.target(from);
    return place > from && place <= to ? -room : place < from && place >= to ? room : 0;
  }

  private grab({ button, clientY, currentTarget, pointerId }: Grab, place: number) {
    if (button !== 0 || this.from !== undefined) return;
    currentTarget.setPointerCapture(pointerId);
    const rows = [...(currentTarget.closest("ol")?.children ?? [])];
    this.rows = rows.map((row) => row.getBoundingClientRect());
    [this.startY, this.travel, this.from] = [clientY, 0, place];
  }

  /** The place of the row that the middle of the one in hand is over. */
  private target(from: number): number {
    const { top = 0, height = 0 } = this.rows[from] ?? {};
    const middle = top + height / 2 + this.travel;
    return this.rows.slice(1).filter((row) => row.top < middle).length;
  }
}
