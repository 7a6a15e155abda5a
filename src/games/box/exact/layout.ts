import { MOTION, type Flights } from "../flights.ts";
import { fold, type Size } from "../walls.ts";
import { Grid, type Group } from "./grid.ts";
import { survey } from "./survey.ts";

/**
 * Where the balls are. Sorting puts the slots themselves in cell order, so that neighbours in the
 * box are neighbours in memory.
 */
export class Layout {
  grids: Grid[] = [];
  /** The balls of cell c fill the slots from `cellStarts[c]` up to `cellStarts[c + 1]`. */
  cellStarts = new Int32Array(0);
  /** Slots of the balls that no grid vouches for: added or sped up since the last sort. */
  readonly strays = new Set<number>();

  private readonly flights: Flights;
  /** During a sort, by slot: first the ball's group, then its cell. */
  private keys = new Int32Array(0);
  /** During a sort, the old slot of each new one. */
  private order = new Int32Array(0);
  private spare: Float64Array = new Float64Array(0);

  constructor(flights: Flights) {
    this.flights = flights;
  }

  /** The first half of a sort. The groups tell how long the grids will be of use. */
  survey(now: number): Group[] {
    const capacity = this.flights.x.length;
    if (this.keys.length !== capacity) {
      this.keys = new Int32Array(capacity);
      this.order = new Int32Array(capacity);
      this.spare = new Float64Array(capacity);
    }
    return survey(this.flights, now, this.keys);
  }

  /** Lays the groups out for use from `now` to `horizon`, and frees the slots of vanished balls. */
  sort(groups: Group[], now: number, horizon: number): void {
    this.grids = [];
    const gridOf = groups.map((group) => {
      if (group.count === 0) return undefined;
      // A ball that nothing deflects has a known future, and strays least from its middle.
      const time = group.bounces ? now : (now + horizon) / 2;
      this.grids.push(new Grid(group, time, this.grids.at(-1)));
      return this.grids.at(-1);
    });
    const cells = this.grids.at(-1)?.endCell ?? 0;
    if (this.cellStarts.length < cells + 2)
      this.cellStarts = new Int32Array(cells + 2 + (cells >> 3));
    this.cellStarts.fill(0, 0, cells + 2);

    this.countCells(gridOf);
    this.orderByCell(cells);
    this.moveBalls();
    this.strays.clear();
  }

  /** Takes note of a ball that is new or has changed its speed. */
  track(slot: number): void {
    const { vx, vy } = this.flights;
    for (const { firstSlot, count, speed } of this.grids) {
      if (slot >= firstSlot + count) continue;
      if (vx[slot] * vx[slot] + vy[slot] * vy[slot] <= speed * speed) return;
      break;
    }
    this.strays.add(slot);
  }

  /** Whether `test` holds for a living ball that may be within `reach(grid)` of a point at `time`. */
  some(
    x: number,
    y: number,
    time: number,
    reach: (grid: Grid) => number,
    test: (slot: number) => boolean,
  ): boolean {
    const { alive, arena } = this.flights;
    for (const grid of this.grids) {
      const distance = reach(grid);
      if (distance === 0) continue;
      const margin = distance + grid.drift(time) + roundingSlack(arena, grid.speed, time);
      const [left, right] = [grid.column(x - margin), grid.column(x + margin)];
      for (let row = grid.row(y - margin); row <= grid.row(y + margin); row++) {
        const end = this.cellStarts[grid.cell(right, row) + 1];
        for (let slot = this.cellStarts[grid.cell(left, row)]; slot < end; slot++) {
          if (alive[slot] && test(slot)) return true;
        }
      }
    }
    for (const slot of this.strays) if (alive[slot] && test(slot)) return true;
    return false;
  }

  private countCells(gridOf: (Grid | undefined)[]): void {
    const { x, y, vx, vy, since, alive, length, arena } = this.flights;
    const { keys, cellStarts } = this;
    for (let slot = 0; slot < length; slot++) {
      if (!alive[slot]) continue;
      const grid = gridOf[keys[slot]] as Grid;
      const { radius } = grid;
      const flown = grid.time - since[slot];
      const column = grid.column(fold(x[slot] + vx[slot] * flown, radius, arena.width - radius));
      const row = grid.row(fold(y[slot] + vy[slot] * flown, radius, arena.height - radius));
      const cell = grid.cell(column, row);
      keys[slot] = cell;
      // Counted two places on: the sum moves that one back, and handing out the slots one more.
      cellStarts[cell + 2]++;
    }
  }

  private orderByCell(cells: number): void {
    const { alive, length } = this.flights;
    const { keys, order, cellStarts } = this;
    for (let cell = 2, sum = 0; cell < cells + 2; cell++)
      cellStarts[cell] = sum += cellStarts[cell];
    for (let slot = 0; slot < length; slot++) {
      if (alive[slot]) order[cellStarts[keys[slot] + 1]++] = slot;
    }
  }

  private moveBalls(): void {
    const { flights, order, keys: sortedIds } = this;
    const { id, slotOf, living } = flights;
    for (const name of MOTION) {
      gather(flights[name], order, living, this.spare);
      [flights[name], this.spare] = [this.spare, flights[name]];
    }
    for (let slot = 0; slot < living; slot++) {
      sortedIds[slot] = id[order[slot]];
      slotOf[sortedIds[slot]] = slot;
    }
    id.set(sortedIds.subarray(0, living));
    for (const { color, firstSlot, count } of this.grids) {
      flights.color.fill(color, firstSlot, firstSlot + count);
    }
    flights.alive.fill(1, 0, living);
    flights.length = living;
  }
}

function gather(from: Float64Array, order: Int32Array, count: number, to: Float64Array): void {
  for (let slot = 0; slot < count; slot++) to[slot] = from[order[slot]];
}

/** Far more than rounding can move a ball, and far less than would slow the search. */
export function roundingSlack(box: Size, speed: number, time: number): number {
  return 1e-12 * (box.width + box.height + speed * (time + 1));
}
