// Arithmetic that stays exact for as long as it can. A plain number is an approximation.
import { gcd, Rational, Unreadable } from "./rational.ts";

export type Value = Rational | number;

const LARGEST_COUNT = 1000n;

export function approximate(value: Value): number {
  return typeof value === "number" ? value : value.toNumber();
}

function real(result: number): number {
  if (Number.isNaN(result)) throw new Unreadable("it is not a real number");
  if (!Number.isFinite(result)) throw new Unreadable("it is infinite or too large");
  return result;
}

function add(a: Value, b: Value): Value {
  if (a instanceof Rational && b instanceof Rational) return a.plus(b);
  return real(approximate(a) + approximate(b));
}

function multiply(a: Value, b: Value): Value {
  if (a instanceof Rational && b instanceof Rational) return a.times(b);
  return real(approximate(a) * approximate(b));
}

function divide(a: Value, b: Value): Value {
  if (b === 0) throw new Unreadable("it divides by zero");
  return multiply(a, b instanceof Rational ? b.inverse() : 1 / b);
}

function negate(value: Value): Value {
  return multiply(new Rational(-1n), value);
}

function power(base: Value, exponent: Value): Value {
  if (base instanceof Rational && exponent instanceof Rational && exponent.bottom === 1n) {
    return base.power(exponent.top);
  }
  return real(approximate(base) ** approximate(exponent));
}

function counted(value: Value, user: string): bigint {
  const whole = value instanceof Rational && value.bottom === 1n ? value.top : -1n;
  if (whole < 0n || whole > LARGEST_COUNT) {
    throw new Unreadable(`${user} needs a whole number from 0 to ${LARGEST_COUNT}`);
  }
  return whole;
}

function productDownFrom(value: Value, step: bigint): Value {
  let product = 1n;
  for (let factor = counted(value, "!"); factor > 1n; factor -= step) product *= factor;
  return new Rational(product);
}

function factorial(value: Value): Value {
  return productDownFrom(value, 1n);
}

function choose(pool: Value, taken: Value): Value {
  const from = counted(pool, "C"), many = counted(taken, "C");
  let ways = 1n;
  for (let each = 0n; each < many; each++) ways = ways * (from - each) / (each + 1n);
  return new Rational(ways);
}

function harmonic(last: Value): Value {
  let [top, bottom] = [0n, 1n];
  for (let each = counted(last, "H"); each; each--) {
    [top, bottom] = [top * each + bottom, bottom * each];
  }
  return new Rational(top, bottom);
}

function floor(value: Value): Value {
  // A float's noise must not put the logarithm of 8 below 3.
  const { top, bottom } = typeof value === "number" ? Rational.parse(value.toPrecision(12)) : value;
  return new Rational(top / bottom - (top % bottom < 0n ? 1n : 0n));
}

/** The chance that a standard normal is below x, to about twelve digits. */
function normalCdf(x: number): number {
  if (x > 3) return 1 - normalCdf(-x);
  const density = Math.exp(-x * x / 2) / Math.sqrt(2 * Math.PI);
  let series = 0;
  if (x < -3) { // The series below would cancel, so use Laplace's continued fraction.
    for (let depth = 200; depth; depth--) series = depth / (series - x);
    return density / (series - x);
  }
  for (let odd = 1, term = x; odd < 200; odd += 2, term *= x * x / odd) series += term;
  return 1 / 2 + density * series;
}

export const CONSTANTS = new Map([["e", Math.E], ["pi", Math.PI]]);

type Operation = (first: Value, second: Value) => Value;

export const OPERATORS = new Map<string, Operation>(Object.entries({
  "+": add,
  "-": (a: Value, b: Value) => add(a, negate(b)),
  "*": multiply,
  "/": divide,
  "^": power,
  "!": factorial,
  "!!": (value: Value) => productDownFrom(value, 2n),
  "%": (value: Value) => divide(value, new Rational(100n)),
  negate,
}));

const inFloats = (apply: (x: number) => number) => (value: Value) =>
  real(apply(approximate(value)));

/** Each takes as many values as its `length`. */
export const FUNCTIONS = new Map<string, Operation>(Object.entries({
  sqrt: inFloats(Math.sqrt),
  exp: inFloats(Math.exp),
  ln: inFloats(Math.log),
  log2: inFloats(Math.log2),
  log10: inFloats(Math.log10),
  cbrt: inFloats(Math.cbrt),
  sin: inFloats(Math.sin),
  cos: inFloats(Math.cos),
  tan: inFloats(Math.tan),
  arcsin: inFloats(Math.asin),
  arccos: inFloats(Math.acos),
  arctan: inFloats(Math.atan),
  phi: inFloats(normalCdf),
  log: (value: Value, base: Value) =>
    real(Math.log(approximate(value)) / Math.log(approximate(base))),
  ratio: divide,
  pow: power,
  factorial,
  floor,
  ceil: (value: Value) => negate(floor(negate(value))),
  abs: (value: Value) => approximate(value) < 0 ? negate(value) : value,
  min: (a: Value, b: Value) => approximate(b) < approximate(a) ? b : a,
  max: (a: Value, b: Value) => approximate(b) > approximate(a) ? b : a,
  gcd: (a: Value, b: Value) => new Rational(gcd(counted(a, "gcd"), counted(b, "gcd"))),
  choose,
  harmonic,
}));
