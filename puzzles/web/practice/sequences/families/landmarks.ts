// Sequences that rest on numbers to know by sight, or on digits.
import { sum } from "../../../lists.ts";
import { memoized } from "../../memoized.ts";
import { same } from "../terms.ts";
import {
  grown,
  last,
  LENGTH,
  listed,
  numberFamily,
  plusAny,
  stepping,
  stepsOf,
  tabulated,
  thenAdd,
} from "./family.ts";

const COUNTS = tabulated((at) => at, 400);
const PRIMES = COUNTS.filter((n) => n > 1 && COUNTS.slice(2, n).every((divisor) => n % divisor));

/** Every stretch of a list, up or down, with the entry that follows it. */
function runsOf(list: number[]): (length: number) => { run: number[]; following: number }[] {
  return memoized((length: number) =>
    [list, list.toReversed()].flatMap((way) =>
      way.slice(length).map((following, at) => ({ run: way.slice(at, at + length), following }))
    )
  );
}

const countRuns = runsOf(COUNTS.slice(0, 40)), primeRuns = runsOf(PRIMES);

function fitPowers(exponent: number, verb: string, raised: string) {
  const powers = COUNTS.map((count) => count ** exponent);
  return (values: number[]) =>
    countRuns(values.length).map(({ run, following }) => {
      const extra = last(values) - powers[last(run)]!;
      return values.every((value, at) => same(value, powers[run[at]!]! + extra)) && {
        next: powers[following]! + extra,
        rule: `${verb} ${listed(run)}${thenAdd(extra)}.`,
        working: `${following}${raised}${plusAny(extra)}`,
      };
    });
}

export const squares = numberFamily({
  name: "Squares",
  level: 2,
  sign: "The terms are at or beside squares, and the differences are odd numbers in order.",
  make(random) {
    const first = random.between(3, 14), extra = random.between(-3, 3);
    const terms = tabulated((at) => (first + at) ** 2 + extra);
    return random.oneOf([terms, terms, terms.toReversed()]);
  },
  fit: fitPowers(2, "Square", "²"),
});

export const cubes = numberFamily({
  name: "Cubes",
  level: 3,
  sign: "The terms are at or beside 27, 64, 125, 216, 343 and 512. Know the cubes up to 12³.",
  make(random) {
    const first = random.between(1, 6), extra = random.between(-5, 5);
    return tabulated((at) => (first + at) ** 3 + extra);
  },
  fit: fitPowers(3, "Cube", "³"),
});

export const primes = numberFamily({
  name: "Primes",
  level: 2,
  sign: "The terms rise slowly, by small steps in no order. Look for the primes, " +
    "perhaps multiplied or moved by one.",
  make(random) {
    const first = random.between(0, 14);
    const [times, extra] = random.oneOf([[1, 0], [1, 0], [2, 0], [3, 0], [1, 1], [1, -1]] as const);
    return tabulated((at) => times * PRIMES[first + at]! + extra);
  },
  fit: (values) =>
    primeRuns(values.length).map(({ run, following }) => {
      const times = (last(values) - last(values, 2)) / (last(run) - last(run, 2));
      const extra = last(values) - times * last(run);
      // The primes' gaps recur, so a far shift would match stretches that no reader would think of.
      const isNear = times > 0 && Math.abs(extra) <= 10;
      return isNear && values.every((value, at) => same(value, times * run[at]! + extra)) && {
        next: times * following + extra,
        rule: `Take the primes ${listed(run)}${times === 1 ? "" : `, times ${times}`}` +
          `${thenAdd(extra)}. The next prime is ${following}.`,
        working: `${times === 1 ? "" : `${times} × `}${following}${plusAny(extra)}`,
      };
    }),
});

export const primeSteps = numberFamily({
  name: "Prime steps",
  level: 4,
  sign: "The differences grow, but unevenly, and the second differences show nothing.",
  make(random) {
    const first = random.between(0, 8), way = random.oneOf([1, -1]);
    const start = random.between(1, 60) + (way < 0 ? 200 : 0);
    return grown([start], ([latest], at) => latest + way * PRIMES[first + at - 1]!, LENGTH + 1);
  },
  fit(values) {
    const steps = stepsOf(values), way = Math.sign(last(steps));
    return primeRuns(steps.length).map(({ run, following }) =>
      steps.every((step, at) => same(step, way * run[at]!)) && stepping(
        values,
        way * following,
        `${way < 0 ? "Subtract" : "Add"} the primes in order: ${listed(run)}.`,
      )
    );
  },
});

const digitsOf = (number: number) => [...`${Math.abs(number)}`].map(Number);
const OF_DIGITS = Object.entries({
  sum: (number: number) => sum(digitsOf(number)),
  product: (number: number) => digitsOf(number).reduce((total, digit) => total * digit),
});

export const digits = numberFamily({
  name: "Digits",
  level: 4,
  sign: "The steps are small, and rise and fall with no order. Compare each with the digits of " +
    "the term before it.",
  make(random) {
    const [, stepFrom] = random.oneOf(OF_DIGITS);
    return grown([random.between(11, 240)], ([latest]) => latest + stepFrom(latest));
  },
  fit: (values) =>
    OF_DIGITS.flatMap(([name, stepFrom]) =>
      [1, -1].map((way) =>
        stepsOf(values).every((step, at) => step === way * stepFrom(values[at]!)) && stepping(
          values,
          way * stepFrom(last(values)),
          `${way < 0 ? "Subtract" : "Add"} the ${name} of the last term's digits.`,
        )
      )
    ),
});
