// The questions of a round, each from a different puzzle, with choices that give nothing away.
import { Rational } from "../../answer/rational.ts";
import { sortedBy } from "../../lists.ts";
import type { QuickPuzzle } from "../data.ts";
import { memoized } from "../memoized.ts";
import type { Random } from "../round/random.ts";

export const CHOICES = 3;

export type Item = QuickPuzzle["variants"][number] & {
  slug: string;
  title: string;
  /** The right answer and two tempting ones, in the order shown. */
  choices: string[];
};

/** Where the right answer comes among the choices, from 0. */
interface Places {
  bySize: number;
  byLength: number;
}

const misfit = (a: Places, b: Places) => +(a.bySize !== b.bySize) + +(a.byLength !== b.byLength);
const rightOf = (item: Pick<Item, "question">) => item.question.right[0] as string;
const sizeOf = memoized((choice: string) => Rational.parse(choice).toNumber());

/** Each variant with each pair of its tempting answers. */
function waysToAsk({ slug, title, variants }: QuickPuzzle, random: Random) {
  return random.shuffled(variants).flatMap((variant) => {
    const right = rightOf(variant);
    const wrong = random.shuffled(variant.question.wrong.map(({ value }) => value as string));
    const pairs = wrong.flatMap((one, at) => wrong.slice(at + 1).map((other) => [one, other]));
    return pairs.map((pair) => {
      const choices = random.shuffled([right, ...pair]);
      return {
        item: { ...variant, slug, title, choices },
        bySize: sortedBy(choices, sizeOf).indexOf(right),
        byLength: sortedBy(random.shuffled(choices), ({ length }) => length).indexOf(right),
      };
    });
  });
}

/**
 * Tempting answers tend to lie on both sides of the right one, and to be simpler. So the right
 * one's places by size and by length are drawn first, and then a question is found to fit them.
 */
export function paper(pool: QuickPuzzle[], length: number, random: Random): Item[] {
  let ways = random.shuffled(pool).flatMap((puzzle) => waysToAsk(puzzle, random));
  const place = () => random.between(0, CHOICES - 1);
  const wanted = Array.from(
    { length: Math.min(length, pool.length) },
    (): Places => ({ bySize: place(), byLength: place() }),
  );
  const puzzlesThatFit = (places: Places) =>
    new Set(ways.filter((way) => !misfit(way, places)).map(({ item }) => item.slug)).size;
  // The hardest to fit go first, before their few puzzles are taken.
  const items = sortedBy(wanted, puzzlesThatFit).map((places) => {
    const { item } = ways.reduce((best, way) =>
      misfit(way, places) < misfit(best, places) ? way : best
    );
    ways = ways.filter((way) => way.item.slug !== item.slug);
    return item;
  });
  return random.shuffled(items);
}
