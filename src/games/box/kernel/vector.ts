/** An x and a y, worked on at once by two-wide SIMD. Each half rounds just as a lone number would. */

export type Vector = v128;

export function vector(x: f64, y: f64): Vector {
  return f64x2(x, y);
}

export function both(value: f64): Vector {
  return f64x2.splat(value);
}

export function xOf(a: Vector): f64 {
  return f64x2.extract_lane(a, 0);
}

export function yOf(a: Vector): f64 {
  return f64x2.extract_lane(a, 1);
}

export function plus(a: Vector, b: Vector): Vector {
  return f64x2.add(a, b);
}

export function minus(a: Vector, b: Vector): Vector {
  return f64x2.sub(a, b);
}

export function times(a: Vector, factor: f64): Vector {
  return f64x2.mul(a, both(factor));
}

export function dot(a: Vector, b: Vector): f64 {
  const terms = f64x2.mul(a, b);
  return xOf(terms) + xOf(swapped(terms));
}

export function cross(a: Vector, b: Vector): f64 {
  const terms = f64x2.mul(a, swapped(b));
  return xOf(terms) - xOf(swapped(terms));
}

/** By a right angle, from x towards y. */
export function turned(a: Vector): Vector {
  return vector(-yOf(a), xOf(a));
}

/** `Math.min` and `Math.max` branch, to look for NaN. These do not. */
export function lesser(a: f64, b: f64): f64 {
  return xOf(f64x2.pmin(both(a), both(b)));
}

export function greater(a: f64, b: f64): f64 {
  return xOf(f64x2.pmax(both(a), both(b)));
}

function swapped(a: Vector): Vector {
  return v128.shuffle<f64>(a, a, 1, 0);
}
