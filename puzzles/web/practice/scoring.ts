// How estimates, stakes and guesses are scored.
import { sum } from "../lists.ts";
import type { Offer } from "./data.ts";

export type Range = [low: number, high: number];

/** A quote should be traded through a quarter of the time on each side. */
export const QUOTE_CONFIDENCE = 50;

export function holds([low, high]: Range, truth: number): boolean {
  return low <= truth && truth <= high;
}

/**
 * The interval score, in doublings: the width, plus a multiple of any miss. It is proper, so on
 * average it is least when the ends are the reader's true quantiles.
 */
export function penalty([low, high]: Range, truth: number, confidence: number): number {
  const miss = Math.max(0, Math.log2(low / truth), Math.log2(truth / high));
  return Math.log2(high / low) + miss * 200 / (100 - confidence);
}

/** The expected growth of these stakes, as a share of Kelly's. No outcome enters into it. */
export function shareOfKelly(offers: Offer[], stakes: number[]): number {
  const growth = (stakeOn: (offer: Offer, at: number) => number) =>
    sum(offers.map((offer, at) => offer.growth[stakeOn(offer, at)]!));
  return growth((_, at) => stakes[at]!) / growth(({ kelly }) => kelly);
}

/** The chance that blind guesses, each among so many choices, get at least so many right. */
export function chanceByGuessing(right: number, answered: number, choices: number): number {
  let chances = [1];
  for (let each = 0; each < answered; each++) {
    chances = [...chances, 0].map((same, hits, before) =>
      (same * (choices - 1) + (before[hits - 1] ?? 0)) / choices
    );
  }
  return sum(chances.slice(right));
}
