// Sequences of fractions.
import { Rational } from "../../../answer/rational.ts";
import { fraction, kindOf, partsOf, type Term, worth } from "../terms.ts";
import { fitEqualSteps, fitGrowingSteps } from "./differences.ts";
import { type Family, last, LENGTH, listed, plus, tabulated } from "./family.ts";
import { fitEqualRatios } from "./ratios.ts";

const COMMON_BOTTOMS = tabulated((at) => at + 1, 120);
/** How many times a term's top and its bottom may go into a part of the next. */
const MIXES = tabulated((a) => tabulated((b) => [a, b] as const, 6), 6).flat();

const topsOf = (terms: Term[]) => terms.map((term) => partsOf(term)[0]);
const bottomsOf = (terms: Term[]) => terms.map((term) => partsOf(term)[1]);
const bracketed = (text: string) => text.includes(" ") ? `(${text})` : text;

export const topsAndBottoms: Family = {
  name: "Tops and bottoms",
  level: 2,
  sign: "The tops make one simple sequence, and the bottoms make another. Solve them apart.",
  make(random) {
    const [start, step] = [random.between(1, 9), random.between(1, 5)];
    const [seed, rise] = [random.between(2, 7), random.between(3, 8)];
    const [top, bottom] = random.shuffled([
      (at: number) => start + step * at,
      random.oneOf([(at: number) => seed * 2 ** at, (at: number) => seed + rise * at]),
    ]);
    return tabulated((at) => fraction(top!(at), bottom!(at)), LENGTH - 1);
  },
  fit(shown) {
    if (kindOf(shown) !== "fraction") return [];
    const fitsOf = (row: number[]) =>
      [fitEqualSteps, fitEqualRatios, fitGrowingSteps].flatMap((fit) => fit(row) || []);
    return fitsOf(topsOf(shown)).flatMap((top) =>
      fitsOf(bottomsOf(shown)).map((bottom) => ({
        next: top.next / bottom.next,
        rule: `Tops: ${top.rule} Bottoms: ${bottom.rule}`,
        working: `(${top.working})/(${bottom.working})`,
      }))
    );
  },
};

export const hiddenBottom: Family = {
  name: "Fractions in lowest terms",
  level: 3,
  sign: "The bottoms jump about, but all divide one number. Put every term over that number.",
  make(random) {
    const bottom = BigInt(random.oneOf([12, 18, 20, 24, 30]));
    const start = random.between(1, 11), step = random.oneOf([1, 5, 7]);
    return tabulated((at) => `${new Rational(BigInt(start + step * at), bottom)}`, LENGTH - 1);
  },
  fit(shown) {
    const bottoms = bottomsOf(shown);
    const common = COMMON_BOTTOMS.find((each) => bottoms.every((bottom) => each % bottom === 0));
    if (!common || common === 1) return [];
    const tops = shown.map((term) => Math.round(common * worth(term))), fit = fitEqualSteps(tops);
    if (!fit) return [];
    return [{
      next: fit.next / common,
      rule: `Over ${common}, the tops are ${listed(tops)}. ${fit.rule}`,
      working: `(${last(tops)} ${plus(fit.next - last(tops))})/${common}`,
    }];
  },
};

export const chainedFractions: Family = {
  name: "Fractions that feed each other",
  level: 4,
  sign:
    "The values close in on a limit. Add a term's top to its bottom, and look in the next term.",
  make(random) {
    const times = random.between(0, 3);
    let [top, bottom] = [random.between(1, 7), random.between(2, 7)];
    return tabulated(() => {
      const term = fraction(top, bottom);
      [top, bottom] = [times ? top + (times + 1) * bottom : bottom, top + bottom];
      return term;
    }, LENGTH - 1);
  },
  fit(shown) {
    if (kindOf(shown) !== "fraction") return [];
    const tops = topsOf(shown), bottoms = bottomsOf(shown);
    const mixesOf = (row: number[]) =>
      MIXES.filter(([a, b]) =>
        row.slice(1).every((part, at) => part === a * tops[at]! + b * bottoms[at]!)
      );
    const written = (mix: readonly number[], ...parts: (string | number)[]) =>
      bracketed(
        mix.flatMap((times, at) => times ? `${times > 1 ? `${times} × ` : ""}${parts[at]}` : [])
          .join(" + "),
      );
    const named = (mix: readonly number[]) => written(mix, "top", "bottom");
    const worked = (mix: readonly number[]) => written(mix, last(tops), last(bottoms));
    const value = ([a, b]: readonly [number, number]) => a * last(tops) + b * last(bottoms);
    return mixesOf(tops).flatMap((top) =>
      mixesOf(bottoms).map((bottom) => ({
        next: value(top) / value(bottom),
        rule: `Each term comes from the one before, as ${named(top)} over ${named(bottom)}.`,
        working: `${worked(top)}/${worked(bottom)}`,
      }))
    );
  },
};
