/** A measured value to four significant figures, or to a tenth where that is finer. A dash if missing. */
export function measured(value: number): string {
  if (Number.isNaN(value)) return "–";
  return String(Number(Math.abs(value) < 1000 ? value.toPrecision(4) : value.toFixed(1)));
}

/** To so many significant digits. */
export function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** The greatest of 1, 2, 5, 10, 20 and so on that is not above the value. */
export function roundBelow(value: number): number {
  const [digits, exponent] = value.toExponential(9).split("e");
  return Number(`${[5, 2].find((digit) => digit <= Number(digits)) ?? 1}e${exponent}`);
}

/** More than twelve digits come of a division, such as 4/3, and not from a person. Six of them stay. */
export function shortened(value: number): number {
  const isShort = Number.isSafeInteger(value) || rounded(value, 12) === value;
  return isShort ? value : rounded(value, 6);
}

/** How many decimal places show two digits of a standard error: -1 for the tens. */
export function errorPlaces(error: number): number {
  const exponent = Number(error.toExponential().split("e")[1]);
  // A hundred is the most that `toFixed` takes.
  return Math.min(1 - exponent, 100);
}

/** Seconds as a stopwatch shows them, rounded down to a tenth: 12.0 means that 12 have passed. */
export function stopwatch(seconds: number): string {
  return (Math.floor(10 * seconds) / 10).toFixed(1);
}

/** "1 row", or "2 rows". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
