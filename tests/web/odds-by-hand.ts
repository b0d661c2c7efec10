// A second reading of a board, from nothing but the words and odds that the reader is shown.
import { mean, sum } from "../../puzzles/web/lists.ts";
import type { Board } from "../../puzzles/web/practice/odds/boards.ts";
import { written } from "../../puzzles/web/practice/odds/prices.ts";

const DIE = [..."123456"];
const DECK = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")
  .flatMap((rank) => [..."♠♥♦♣"].map((suit) => rank + suit));

/** Cards are dealt in order here, where the trainer takes them as a set. */
function rollsOf(game: string): string[][] {
  const things = game.includes("coin") ? ["H", "T"] : game.includes("deck") ? DECK : DIE;
  let rolls: string[][] = [[]];
  for (let left = Number(game.match(/\d/)); left; left--) {
    rolls = rolls.flatMap((roll) =>
      things.filter((thing) => !game.startsWith("Deal") || !roll.includes(thing))
        .map((thing) => [...roll, thing])
    );
  }
  return rolls;
}

function measureIn(bet: string): (roll: string[]) => number {
  const faces = (roll: string[]) => roll.map(Number).sort();
  if (bet.startsWith("Total")) return (roll) => sum(faces(roll));
  if (bet.startsWith("Difference")) return (roll) => faces(roll)[1]! - faces(roll)[0]!;
  if (bet.startsWith("Highest")) return (roll) => faces(roll).at(-1)!;
  if (bet.startsWith("Lowest")) return (roll) => faces(roll)[0]!;
  if (bet.startsWith("Longest")) {
    return (roll) => roll.join("").match(/H+|T+/g)!.map((r) => r.length).sort().at(-1)!;
  }
  const marks = { head: /H/, six: /6/, even: /[246]/, heart: /♥/, red: /[♥♦]/, ace: /A/ };
  const [, mark] = Object.entries(marks).find(([word]) => bet.includes(word))!;
  return (roll) => roll.filter((thing) => mark.test(thing)).length;
}

function winsOf(bet: string): (roll: string[]) => boolean {
  const measured = measureIn(bet), [low = 0, high = low] = bet.match(/\d+/g)?.map(Number) ?? [];
  if (/At most|or less/.test(bet)) return (roll) => measured(roll) <= low;
  if (/At least|or more/.test(bet)) return (roll) => measured(roll) >= low;
  return (roll) => low <= measured(roll) && measured(roll) <= high;
}

/** Every way to move four stakes, each by one of these numbers of steps. */
const gridOf = (offsets: number[]) =>
  offsets.flatMap((a) =>
    offsets.flatMap((b) => offsets.flatMap((c) => offsets.map((d) => [a, b, c, d])))
  );
const TENTHS = gridOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).filter((tenths) => sum(tenths) <= 10);
const NEIGHBORS = gridOf([-1, 0, 1]);

export class ByHand {
  readonly pays: number[];
  readonly chances: number[];
  /** Which bets won on the roll that was shown. */
  readonly won: boolean[];
  readonly patterns: { won: boolean[]; chance: number }[];
  /** The stakes that grow a bankroll fastest. */
  readonly best: number[];

  constructor({ game, bets, roll }: Board) {
    this.pays = bets.map(({ odds }) => Number(written(odds, "decimal")));
    const tests = bets.map(({ name }) => winsOf(name));
    const winners = (roll: string[]) => tests.map((wins) => wins(roll));
    const all = rollsOf(game.name).map(winners), seen = all.map((won) => JSON.stringify(won));
    this.chances = bets.map((_, at) => mean(all.map((won) => +won[at]!)));
    this.won = winners(game.shown(game.rolls[roll]!).replaceAll("\ufe0e", "").split(/,? and |,? /));
    this.patterns = [...new Set(seen)].map((key) => ({
      won: JSON.parse(key),
      chance: seen.filter((each) => each === key).length / all.length,
    }));
    this.best = this.search();
  }

  /** What is left of a dollar. */
  settle(stakes: number[], won: boolean[]): number {
    let money = 1;
    for (let at = 0; at < stakes.length; at++) {
      money += (won[at] ? stakes[at]! * this.pays[at]! : 0) - stakes[at]!;
    }
    return money < 0.01 ? 0.01 : money;
  }

  growth(stakes: number[]): number {
    let total = 0;
    for (const { won, chance } of this.patterns) {
      total += chance * Math.log(this.settle(stakes, won));
    }
    return total;
  }

  /** Try every way to stake in tenths, and then ever finer grids around the best. No calculus. */
  private search(): number[] {
    let best = [0, 0, 0, 0], most = this.growth(best);
    const improves = (step: number, grid: number[][]) => {
      const before = most, center = best;
      for (const offsets of grid) {
        const stakes = center.map((stake, at) => stake + offsets[at]! * step);
        if (stakes.some((stake) => stake < -1e-12) || sum(stakes) > 1 + 1e-12) continue;
        const growth = this.growth(stakes);
        if (growth > most + 1e-14) [best, most] = [stakes, growth];
      }
      return most > before;
    };
    improves(0.1, TENTHS);
    for (let step = 0.05; step > 1e-6;) if (!improves(step, NEIGHBORS)) step /= 2;
    return best;
  }
}
