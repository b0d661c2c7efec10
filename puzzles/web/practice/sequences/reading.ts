// Read a typed term. An entry of the wrong kind is taken for a slip, and costs nothing.
import { approximate } from "../../answer/arithmetic.ts";
import { askingOf } from "../../answer/asking.ts";
import { readOne } from "../../answer/entry.ts";
import { inDigits } from "../../answer/number-words.ts";
import { Unreadable } from "../../answer/rational.ts";
import { tidy } from "../../answer/spelling.ts";
import type { Question } from "./paper.ts";
import { type Kind, kindOf, same, worth } from "./terms.ts";

/**
 * What an entry for a question is worth. It throws `Unreadable`. A decimal for a fraction is a slip
 * only if it is the answer rounded or cut short, or else decimals would be free guesses.
 */
export function readEntry(typed: string, { shown, answer }: Pick<Question, "shown" | "answer">) {
  const kind = kindOf(shown), [, whole, places] = tidy(typed).match(/^(-?\d*)[.,](\d+)$/) ?? [];
  if (kind !== "fraction" || !places) return readTerm(typed, kind);
  const value = Number(`${whole}.${places}`), gap = Math.abs(value - worth(answer));
  // In units of its last place, 0.56 is a whole one from 0.55, but for a float's noise.
  const isRounded = gap * 10 ** places.length < 1 - 1e-9 || same(value, worth(answer));
  if (gap && isRounded) throw new Unreadable("it is not exact, so give a fraction, such as 3/4");
  return value;
}

/** What a term of this kind is worth, whatever the question. It throws `Unreadable`. */
export function readTerm(typed: string, kind: Kind): number {
  const text = tidy(typed), [, lone] = text.match(/^([a-z])\.?$/i) ?? [];
  if (kind === "letter") {
    if (!lone) throw new Unreadable("this sequence wants one letter");
    return worth(lone.toUpperCase());
  }
  if (lone) throw new Unreadable(`this sequence wants a ${kind}`);
  const [reading, ...others] = readOne(inDigits(text, false), askingOf(""), true);
  const value = approximate(reading.value), doubt = others.find((other) => other.doubt)?.doubt;
  if (kind === "fraction" && /[.,%]/.test(text)) {
    throw new Unreadable("this sequence wants a fraction, such as 3/4");
  }
  if (doubt) throw new Unreadable(doubt);
  if (!Number.isFinite(value)) throw new Unreadable("it is too large");
  if (kind === "number" && !Number.isInteger(value)) {
    throw new Unreadable("this sequence wants a whole number");
  }
  return value;
}
