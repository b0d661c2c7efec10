// The trader who looks for a sure profit among the reader's quotes, knowing no hidden card.
import { sortedBy, sum } from "../../lists.ts";
import { memoized } from "../memoized.ts";
import { type Board, payoffs } from "./deal.ts";
import { askOf, bidOf, fill, type Quote, SIZE, TINY, type Trade } from "./trades.ts";

export interface Arbitrage {
  trades: Trade[];
  /** The least that the reader loses by them, on any hand. */
  sureLoss: number;
}

const LOTS = Array.from({ length: 2 * SIZE + 1 }, (_, at) => at - SIZE);

/** Every choice of lots in so many contracts, the smallest first. */
const bundles = memoized((legs: number): number[][] => {
  if (!legs) return [[]];
  const all = bundles(legs - 1).flatMap((rest) => LOTS.map((lots) => [...rest, lots]));
  return sortedBy(all, (bundle) => sum(bundle.map(Math.abs)));
});

/** The bundle with the greatest sure profit, and of those the smallest. It may be empty. */
export function arbitrageIn(quotes: Quote[], board: Board): Arbitrage {
  const paid = quotes.map(({ contract }) => payoffs(contract, board)), hands = paid[0]!.length;
  const bids = quotes.map(bidOf), asks = quotes.map(askOf);

  function lossOn(hand: number, bundle: number[]): number {
    let loss = 0;
    for (let at = 0; at < bundle.length; at++) {
      const lots = bundle[at]!;
      loss += lots * ((lots > 0 ? bids : asks)[at]! - paid[at]![hand]!);
    }
    return loss;
  }

  let best: number[] = [], sureLoss = 0, spoiler = 0;
  for (const bundle of bundles(quotes.length)) {
    // The hand that was kindest to the reader under one bundle mostly rules out the next.
    let least = lossOn(spoiler, bundle);
    for (let hand = 0; hand < hands && least > sureLoss + TINY; hand++) {
      const loss = lossOn(hand, bundle);
      if (loss < least) [least, spoiler] = [loss, hand];
    }
    if (least > sureLoss + TINY) [best, sureLoss] = [bundle, least];
  }
  const trades = best.flatMap((lots, at) => lots ? [fill(quotes[at]!, lots, "arbitrageur")] : []);
  return { trades, sureLoss };
}
