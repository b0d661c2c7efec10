// A term is kept as it is shown: “−12”, “6/8” or “K”. A letter is worth its place in the alphabet.
import { memoized } from "../memoized.ts";
import { withMinus } from "../ui/words.ts";

export type Term = string;
export type Kind = "number" | "fraction" | "letter";

export const LETTERS = 26;
const BEFORE_A = 64;

export function kindOf(terms: Term[]): Kind {
  if (terms.some((term) => term.includes("/"))) return "fraction";
  return /[A-Z]/.test(terms[0]!) ? "letter" : "number";
}

/** With no commas, since commas part the terms. */
export function numeral(number: number): Term {
  return withMinus(number);
}

export function fraction(top: number, bottom: number): Term {
  return `${numeral(top)}/${numeral(bottom)}`;
}

/** From 1 to 26, going round from Z to A. */
export function wrapped(place: number): number {
  return ((place - 1) % LETTERS + LETTERS) % LETTERS + 1;
}

export function letter(place: number): Term {
  return String.fromCharCode(BEFORE_A + wrapped(place));
}

export const partsOf = memoized((term: Term): readonly [top: number, bottom: number] => {
  if (/[A-Z]/.test(term)) return [term.charCodeAt(0) - BEFORE_A, 1];
  const [top, bottom = 1] = term.replaceAll("−", "-").split("/").map(Number);
  return [top!, bottom];
});

export function worth(term: Term): number {
  const [top, bottom] = partsOf(term);
  return top / bottom;
}

/** Equal, but for a float's noise. Unequal terms of a paper's size are much further apart. */
export function same(one: number, other: number): boolean {
  return Math.abs(one - other) < 1e-10;
}
