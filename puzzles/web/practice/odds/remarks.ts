// What there is to learn from one board, in words.
import { sum } from "../../lists.ts";
import { dollars, listing, withMinus } from "../ui/words.ts";
import type { Board } from "./boards.ts";
import { type Bet, edgeOf, multiplier, SPARED, stakeAlone } from "./growth.ts";
import { payout } from "./prices.ts";

/** A gap between two stakes that is worth a remark. */
const NOTICEABLE = 0.02;

/** As a percentage, to one decimal place at most. */
export function tenths(share: number): string {
  return `${withMinus(Math.round(1000 * share) / 10)}%`;
}

export const signed = (share: number) => tenths(share).replace(/^(?=[1-9]|0\.)/, "+");

const named = (bets: Bet[]) => listing(bets.map(({ name }) => `“${name}”`));

function aboutBoard({ bets, best, arbitrage }: Board): string[] {
  const good = bets.filter((bet) => edgeOf(bet) > 0);
  if (!good.length) return ["No bet had an edge, so the best play was to pass."];
  if (arbitrage) {
    const { bets: cover, cost } = arbitrage;
    const split = listing(cover.map(({ odds }) => tenths(1 / payout(odds) / cost)));
    return [
      `An arbitrage: one of ${named(cover)} must win, and their implied chances add to only ` +
      `${tenths(cost)}. Stakes of ${split} lock in ${tenths(1 / cost - 1)}.`,
      "The best stakes use the whole bankroll too, but take some risk for more growth.",
    ];
  }
  const alone = listing(good.map((bet) => `${tenths(stakeAlone(bet))} on ${named([bet])}`));
  const hedges = bets.filter((bet, at) => edgeOf(bet) <= 0 && best[at]);
  const moved = bets.some((bet, at) => Math.abs(best[at]! - stakeAlone(bet)) > NOTICEABLE);
  return [
    `Taking each bet alone, the edge over the odds gives ${alone}.`,
    moved ? "The best stakes differ, because one outcome settles all the bets." : "",
    hedges.length ? `With no edge, ${named(hedges)} can still help, as a hedge.` : "",
  ];
}

function aboutStakes({ cases }: Board, stakes: number[]): string {
  const ruinous = cases.filter(({ returns }) => multiplier(returns, stakes) <= SPARED + 1e-12);
  const risk = sum(ruinous.map(({ chance }) => chance));
  return risk ? `Your chance of ruin was ${tenths(risk)}.` : "";
}

function aboutSkipped({ bets, best }: Board): string {
  const skipped = bets.filter((bet, at) => edgeOf(bet) > 0 && !best[at]);
  return skipped.length ? `Money on ${named(skipped)} has an edge, but does better elsewhere.` : "";
}

export function remarksOn(board: Board, stakes: number[]): string {
  return [...aboutBoard(board), aboutSkipped(board), aboutStakes(board, stakes)].filter(Boolean)
    .join(" ");
}

/** How a board fell, and what that did to the bankroll. */
export function outcomeOf({ game, roll }: Board, before: number, after: number): string {
  const change = dollars(Math.abs(after - before));
  const effect = change === "$0" ? "" : ` You ${after > before ? "won" : "lost"} ${change}.`;
  return `${game.shown(game.rolls[roll]!)} came up.${effect}`;
}
