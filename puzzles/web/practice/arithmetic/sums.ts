// The questions of the arithmetic sprint, by skill, and what counts as an answer.
import { readNumber } from "../../answer/numerals.ts";
import { Rational, Unreadable } from "../../answer/rational.ts";
import type { Random } from "../round/random.ts";

export type Sign = "+" | "−" | "×" | "÷";

export interface Sum {
  text: string;
  answer: Rational;
  shown: string;
  /** Whether a fraction may be typed. Where not, `84/7` would answer 84 ÷ 7. */
  fractional: boolean;
  /** Whether an entry within 1% will do. */
  rough?: boolean;
  /** How far apart such answers lie, if they are not found at every digit. */
  spacing?: Rational;
  /** The same fact, asked with one operand missing and then with the other. */
  reversed?: Sum[];
}

export interface Skill {
  name: string;
  group: "whole numbers" | "decimals" | "fractions" | "estimates";
  make(random: Random): Sum;
}

export const ratio = (top: number, bottom = 1) => new Rational(BigInt(top), BigInt(bottom));
const whole = (random: Random, low: number, high: number) => ratio(random.between(low, high));
export const asDecimal = (value: Rational) => `${value.toNumber()}`;

/** A number that needs exactly so many decimal places. */
function decimal(random: Random, most: number, places: number): Rational {
  return ratio(
    10 * random.between(0, most * 10 ** (places - 1) - 1) + random.between(1, 9),
    10 ** places,
  );
}

function fraction(random: Random, bottoms = [2, 3, 4, 5, 6, 8, 9, 10, 12]): Rational {
  const bottom = random.oneOf(bottoms);
  return ratio(random.between(1, bottom - 1), bottom);
}

/** Subtraction and division undo a sum and a product, so that their answers are as tidy. */
export function operation(sign: Sign, a: Rational, b: Rational, fractional = false): Sum {
  const write = fractional ? String : asDecimal;
  const combined = "+−".includes(sign) ? a.plus(b) : a.times(b);
  const [left, answer] = "−÷".includes(sign) ? [combined, a] : [a, combined];
  const asking = (text: string, answer: Rational) => ({
    text,
    answer,
    shown: write(answer),
    fractional,
  });
  const reversed = [
    asking(`? ${sign} ${write(b)} = ${write(answer)}`, left),
    asking(`${write(left)} ${sign} ? = ${write(answer)}`, b),
  ];
  return { ...asking(`${write(left)} ${sign} ${write(b)}`, answer), reversed };
}

function percentage(random: Random): Sum {
  const share = fraction(random, [4, 5, 8, 16, 20, 25, 40]), answer = share.times(ratio(100));
  const spacing = ratio(10, Number(answer.bottom)); // Whole percentages, halves and quarters.
  return {
    text: `${share} as a percentage`,
    answer,
    shown: asDecimal(answer),
    fractional: false,
    spacing,
  };
}

function share(random: Random): Sum {
  const rate = ratio(random.between(2, 38) * 5, 2), amount = ratio(20 * random.between(2, 24));
  const answer = rate.times(amount).times(ratio(1, 100));
  const text = `${asDecimal(rate)}% of ${amount}`;
  return { text, answer, shown: asDecimal(answer), fractional: false };
}

function estimate(text: string, value: number): Sum {
  const answer = ratio(Math.round(1e6 * value), 1e6), shown = `${Number(value.toPrecision(3))}`;
  return { text: `${text}, to within 1%`, answer, shown, fractional: false, rough: true };
}

function root(random: Random): Sum {
  const side = random.between(4, 30),
    square = side ** 2 + random.oneOf([-1, 1]) * random.between(1, side - 1);
  return estimate(`√${square}`, Math.sqrt(square));
}

function logarithm(random: Random): Sum {
  const number = random.between(11, 150);
  return estimate(`ln ${number}`, Math.log(number));
}

function growth(random: Random): Sum {
  const rate = random.between(2, 8), years = random.between(3, Math.floor(40 / rate));
  return estimate(`100 after ${years} years at ${rate}%`, 100 * (1 + rate / 100) ** years);
}

const addOrSubtract = (random: Random) => random.oneOf(["+", "−"] as const);
const multiplyOrDivide = (random: Random) => random.oneOf(["×", "÷"] as const);

/** The keys are stored in readers' progress. */
export const SKILLS: Record<string, Skill> = {
  add: {
    name: "Adding",
    group: "whole numbers",
    make: (random) => operation("+", whole(random, 25, 999), whole(random, 25, 999)),
  },
  subtract: {
    name: "Subtracting",
    group: "whole numbers",
    make: (random) => operation("−", whole(random, 12, 499), whole(random, 25, 499)),
  },
  multiply: {
    name: "Multiplying",
    group: "whole numbers",
    make: (random) => operation("×", whole(random, 12, 99), whole(random, 3, 19)),
  },
  divide: {
    name: "Dividing",
    group: "whole numbers",
    make: (random) => operation("÷", whole(random, 12, 99), whole(random, 3, 19)),
  },
  "decimal-sums": {
    name: "Decimal sums",
    group: "decimals",
    make: (random) =>
      operation(
        addOrSubtract(random),
        decimal(random, 20, 2),
        decimal(random, 30, random.between(1, 2)),
      ),
  },
  "decimal-products": {
    name: "Decimal products",
    group: "decimals",
    make: (random) =>
      operation(
        "×",
        decimal(random, 10, 1),
        ratio(random.between(2, 9), random.oneOf([1, 10, 100])),
      ),
  },
  "decimal-quotients": {
    name: "Decimal quotients",
    group: "decimals",
    make: (random) =>
      operation("÷", whole(random, 3, 40), ratio(random.between(2, 9), random.oneOf([10, 100]))),
  },
  "fraction-sums": {
    name: "Fraction sums",
    group: "fractions",
    make: (random) => operation(addOrSubtract(random), fraction(random), fraction(random), true),
  },
  "fraction-products": {
    name: "Fraction products",
    group: "fractions",
    make: (random) => operation(multiplyOrDivide(random), fraction(random), fraction(random), true),
  },
  percentages: { name: "Percentages", group: "fractions", make: percentage },
  shares: { name: "Percentages of a number", group: "fractions", make: share },
  roots: { name: "Square roots", group: "estimates", make: root },
  logs: { name: "Logarithms", group: "estimates", make: logarithm },
  compounding: { name: "Compounding", group: "estimates", make: growth },
};

/** The whole statement, with its answer in place. */
export function solved({ text, shown }: Sum): string {
  return text.includes("?") ? text.replace("?", shown) : `${text} is ${shown}`;
}

/** Whether an entry is right, or nothing if it is not a plain number. */
export function isRight({ answer, fractional, rough }: Sum, typed: string): boolean | undefined {
  const entry = typed.trim().replace(/^\$ ?| ?%$/g, "").replace("−", "-").replace(/ ?\/ ?/, "/");
  const isFraction = /^[-+]?(\d+ )?\d+\/\d+$/.test(entry);
  if (!/^[-+]?[\d.,]+$/.test(entry) && !(fractional && isFraction)) return;
  const fits = (value: Rational) =>
    rough ? Math.abs(value.toNumber() / answer.toNumber() - 1) <= 0.01 : !value.compare(answer);
  try {
    return readNumber(entry, false)
      .some(({ value, doubt }) =>
        (!doubt || entry.includes(",")) && value instanceof Rational && fits(value)
      );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
}
