// What stakes on one roll do to a bankroll, and which stakes grow it fastest.
// A stake is a share of the bankroll. None is negative, and together they are at most 1.
import { groupBy, sum } from "../../lists.ts";
import type { Event } from "./games.ts";
import { type Odds, payout } from "./prices.ts";

export interface Bet extends Event {
  odds: Odds;
}

/** The rolls on which the same bets win. */
export interface Case {
  chance: number;
  /** What comes back for a dollar on each bet. */
  returns: number[];
}

/** The share of a bankroll that no loss can take. Without it, the log of ruin would be infinite. */
export const SPARED = 0.01;

const SETTLED = 1e-10, MOST_SWEEPS = 2000, HALVINGS = 45;

export const chanceOf = ({ ways, happens }: Event) => ways / happens.length;
export const edgeOf = (bet: Bet) => chanceOf(bet) * payout(bet.odds) - 1;

/** The Kelly stake, if this were the only bet. */
export const stakeAlone = (bet: Bet) => Math.max(0, edgeOf(bet) / (payout(bet.odds) - 1));

export function returnsOn(bets: Bet[], roll: number): number[] {
  return bets.map(({ happens, odds }) => happens[roll] ? payout(odds) : 0);
}

export function casesOf(bets: Bet[]): Case[] {
  const rolls = [...bets[0]!.happens.keys()];
  const winners = (roll: number) =>
    bets.reduce((bits, { happens }) => 2 * bits + (happens[roll] ? 1 : 0), 0);
  return [...groupBy(rolls, winners).values()].map((alike) => ({
    chance: alike.length / rolls.length,
    returns: returnsOn(bets, alike[0]!),
  }));
}

/** What the bankroll is multiplied by. */
export function multiplier(returns: number[], stakes: number[]): number {
  return Math.max(SPARED, 1 + sum(stakes.map((stake, at) => stake * (returns[at]! - 1))));
}

export function expectedGrowth(cases: Case[], stakes: number[]): number {
  return sum(cases.map(({ chance, returns }) => chance * Math.log(multiplier(returns, stakes))));
}

/**
 * The joint Kelly stakes. Cash is one more holding, and money moves between each pair of holdings
 * for as long as that helps. Growth is concave, so where no such move helps is the best of all.
 */
export function bestStakes(cases: Case[]): number[] {
  const returns = cases.map((each) => [1, ...each.returns]);
  const held: number[] = returns[0]!.map((_, at) => at ? 0 : 1);

  function bestMove(from: number, to: number): number {
    let [low, high] = [0, held[from]!];
    if (!high || from === to) return 0;
    const wealth = returns.map((row) => row.reduce((all, back, at) => all + back * held[at]!, 0));
    const gains = returns.map((row) => row[to]! - row[from]!);
    function slope(moved: number): number {
      let total = 0;
      for (let at = 0; at < gains.length; at++) {
        const gain = gains[at]!;
        if (gain) total += cases[at]!.chance * gain / Math.max(0, wealth[at]! + moved * gain);
      }
      return total;
    }
    if (slope(0) <= SETTLED) return 0;
    if (slope(high) >= 0) return high;
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (low + high) / 2;
      if (slope(middle) > 0) low = middle;
      else high = middle;
    }
    return low;
  }

  for (let sweep = 0, moved = 1; moved > SETTLED && sweep < MOST_SWEEPS; sweep++) {
    moved = 0;
    for (const from of held.keys()) {
      for (const to of held.keys()) {
        const amount = bestMove(from, to);
        held[from]! -= amount;
        held[to]! += amount;
        moved += amount;
      }
    }
  }
  return held.slice(1);
}

/** Bets of which one must win, and the cost of being paid at least a dollar by them. */
export interface Cover {
  bets: Bet[];
  cost: number;
}

export function cheapestCover(bets: Bet[], cases: Case[]): Cover | undefined {
  let cheapest: Cover | undefined;
  for (let chosen = 1; chosen < 1 << bets.length; chosen++) {
    const isChosen = (at: number) => chosen >> at & 1;
    if (!cases.every(({ returns }) => returns.some((back, at) => back && isChosen(at)))) continue;
    const cover = bets.filter((_, at) => isChosen(at));
    const cost = sum(cover.map(({ odds }) => 1 / payout(odds)));
    if (cost < (cheapest?.cost ?? Infinity)) cheapest = { bets: cover, cost };
  }
  return cheapest;
}
