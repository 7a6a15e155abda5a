/** Odd and far from any power of two, so that the rows of cells spread over the whole table. */
const ROW_STEP = 0x9e3779b1;

/**
 * The balls of one colour that have been placed so far. Cells are hashed, so the memory depends on
 * the number of balls alone, however large the box or tight the crowd.
 */
export class Obstacles {
  private readonly cellsPerPixel: number;
  /** Per bucket, its newest ball; per ball, the one before it. Balls count from 1. */
  private readonly newest: Int32Array;
  private readonly previous: Int32Array;
  private readonly centres: Float64Array;
  private count = 0;

  constructor(capacity: number, radius: number) {
    // A ball of the same size then has four cells to look in.
    this.cellsPerPixel = 1 / (4 * radius);
    this.newest = new Int32Array(4 << (32 - Math.clz32(capacity)));
    this.previous = new Int32Array(capacity + 1);
    this.centres = new Float64Array(2 * capacity + 2);
  }

  add(x: number, y: number): void {
    const ball = ++this.count;
    const bucket = this.bucket(this.cell(x), this.cell(y));
    this.centres[2 * ball] = x;
    this.centres[2 * ball + 1] = y;
    this.previous[ball] = this.newest[bucket];
    this.newest[bucket] = ball;
  }

  /** Whether any centre is closer than `reach` to the point. */
  anyWithin(x: number, y: number, reach: number): boolean {
    const left = this.cell(x - reach);
    const right = this.cell(x + reach);
    const top = this.cell(y - reach);
    const bottom = this.cell(y + reach);
    if ((right - left + 1) * (bottom - top + 1) > this.count) {
      for (let ball = 1; ball <= this.count; ball++) {
        if (this.isWithin(ball, x, y, reach)) return true;
      }
      return false;
    }
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let ball = this.newest[this.bucket(column, row)]; ball; ball = this.previous[ball]) {
          if (this.isWithin(ball, x, y, reach)) return true;
        }
      }
    }
    return false;
  }

  private isWithin(ball: number, x: number, y: number, reach: number): boolean {
    const dx = this.centres[2 * ball] - x;
    const dy = this.centres[2 * ball + 1] - y;
    return dx * dx + dy * dy < reach * reach;
  }

  private cell(position: number): number {
    return Math.floor(position * this.cellsPerPixel);
  }

  private bucket(column: number, row: number): number {
    return (column + Math.imul(row, ROW_STEP)) & (this.newest.length - 1);
  }
}
