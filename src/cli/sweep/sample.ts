/** A running mean and its standard error, by Welford's method, which loses no digits to a large mean. */
export class Sample {
  private count = 0;
  private mean = 0;
  private squaredDeviations = 0;

  add(value: number): void {
    const before = value - this.mean;
    this.mean += before / ++this.count;
    this.squaredDeviations += before * (value - this.mean);
  }

  /** "12.35 ± 0.21": the error to two digits or more, the mean to the same place. One value has no error. */
  toString(): string {
    if (this.count < 2) return String(this.mean);
    const error = Math.sqrt(this.squaredDeviations / (this.count - 1) / this.count);
    if (error === 0) return `${this.mean} ± 0`;
    const places = Math.max(2, 1 - Math.floor(Math.log10(error)));
    return `${this.mean.toFixed(places)} ± ${error.toFixed(places)}`;
  }
}
