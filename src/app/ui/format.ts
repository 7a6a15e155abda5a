export function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** A measured value to four figures, with no exponent at everyday sizes. */
export function measured(value: number): string {
  return String(Number(value.toPrecision(4)));
}
