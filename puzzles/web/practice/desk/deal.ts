// The hidden cards, the contracts on them, and their fair values, by listing every hand.
import { mean, sum } from "../../lists.ts";
import { memoized } from "../memoized.ts";

export const CARDS = 3;
export const CONTRACTS = ["Total", "Highest", "Call", "Put"] as const;
export type Contract = typeof CONTRACTS[number];

/** What everyone can see. The deck has one card of each number from 1 to `top`. */
export interface Board {
  top: number;
  strike: number;
  shown: number[];
}

function payoff(contract: Contract, hand: number[], strike: number): number {
  if (contract === "Highest") return Math.max(...hand);
  const total = sum(hand);
  if (contract === "Total") return total;
  return Math.max(0, contract === "Call" ? total - strike : strike - total);
}

/** The board after each card that could come next. */
export function nextBoards(board: Board): Board[] {
  return Array.from({ length: board.top }, (_, at) => at + 1)
    .filter((card) => !board.shown.includes(card))
    .map((card) => ({ ...board, shown: [...board.shown, card] }));
}

/** Every way that the deal can end, all equally likely. `from` keeps each hand to one order. */
function hands(top: number, shown: number[], from = 1): number[][] {
  if (shown.length === CARDS) return [shown];
  const all = [];
  for (let card = from; card <= top; card++) {
    if (!shown.includes(card)) all.push(...hands(top, [...shown, card], card + 1));
  }
  return all;
}

/** What a contract pays on each hand. The hands come in the same order for every contract. */
export const payoffs = memoized(
  (contract: Contract, { top, strike, shown }: Board): number[] =>
    hands(top, shown).map((hand) => payoff(contract, hand, strike)),
  (contract, { top, strike, shown }) => `${contract} ${top} ${strike} ${shown}`,
);

const meanOf = memoized(mean);

export function fairValue(contract: Contract, board: Board): number {
  return meanOf(payoffs(contract, board));
}

export function deviation(contract: Contract, board: Board): number {
  const all = payoffs(contract, board), fair = mean(all);
  return Math.sqrt(mean(all.map((paid) => (paid - fair) ** 2)));
}

/** Those that the hidden cards can still change. The rest are no longer traded. */
export function openContracts(board: Board): Contract[] {
  return CONTRACTS.filter((contract) => new Set(payoffs(contract, board)).size > 1);
}
