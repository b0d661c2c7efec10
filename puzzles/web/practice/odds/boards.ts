// Make the boards of a round: a few bets on one roll, of which most are not worth taking.
import { sum } from "../../lists.ts";
import type { Random } from "../round/random.ts";
import { holds, type Range } from "../scoring.ts";
import { type Event, type Game, GAMES } from "./games.ts";
import { bestStakes, casesOf, chanceOf, cheapestCover, edgeOf } from "./growth.ts";
import { type Bet, type Case, type Cover, expectedGrowth, multiplier } from "./growth.ts";
import { LADDER } from "./prices.ts";

export const BOARDS = 8, BETS = 4;

export interface Board {
  game: Game;
  bets: Bet[];
  cases: Case[];
  best: number[];
  arbitrage?: Cover;
  /** Which of the game's rolls comes up. */
  roll: number;
}

interface Plan {
  edges: number;
  arbitrage?: boolean;
}

/** More than a round uses, so that counting the earlier boards does not give away the last. */
const PLANS: Plan[] = [
  ...[0, 0, 1, 1, 1, 2, 2].map((edges) => ({ edges })),
  ...[1, 1, 2].map((edges) => ({ edges, arbitrage: true })),
];

const CHANCE: Range = [0.05, 0.8];
/** Far enough from zero to be told apart in the head. */
const GOOD_EDGE: Range = [0.06, 0.45], BAD_EDGE: Range = [-0.3, -0.03];
/** So that no one board decides the score. */
const BEST_GROWTH: Range = [0.01, 0.06];
const ARBITRAGE_COST: Range = [0.9, 0.98], OTHER_COST: Range = [1.01, Infinity];
/** The best stakes stay so far above what is spared that risking ruin can never beat them. */
const LEAST_LEFT = 0.4;
/** With any arbitrage, the best stakes would leave no cash. So this rules out a hidden one. */
const MOST_STAKED = 0.6;

function anyEvent(game: Game, random: Random): Event {
  const measure = random.oneOf(game.measures);
  const ends = [random.oneOf(measure.values), random.oneOf(measure.distinct)];
  return measure.event(Math.min(...ends), Math.max(...ends));
}

/** Two or three events, of which exactly one happens. */
function partition(game: Game, random: Random): Event[] {
  const measure = random.oneOf(game.measures);
  const [least, most] = [Math.min(...measure.distinct), Math.max(...measure.distinct)];
  const cut = () => random.between(least + 1, most);
  const starts = [...new Set([least, cut(), cut()])].sort((a, b) => a - b);
  return starts.map((start, at) => measure.event(start, (starts[at + 1] ?? most + 1) - 1));
}

function alike(one: Event, other: Event): boolean {
  return one.happens.every((happens, roll) => happens === other.happens[roll]);
}

function eventsOf(game: Game, partitioned: boolean, random: Random): Event[] {
  while (true) {
    const events = partitioned ? partition(game, random) : [];
    while (events.length < BETS) events.push(anyEvent(game, random));
    if (!events.every((event) => holds(CHANCE, chanceOf(event)))) continue;
    const repeats = events.some((one, at) =>
      events.slice(0, at).some((other) => alike(one, other))
    );
    if (!repeats) return random.shuffled(events);
  }
}

function priced({ name, happens, ways }: Event, edge: Range, random: Random): Bet | undefined {
  const bets = LADDER.map((odds) => ({ name, happens, ways, odds }))
    .filter((bet) => holds(edge, edgeOf(bet)));
  return bets.length ? random.oneOf(bets) : undefined;
}

function tryBoard(game: Game, plan: Plan, random: Random): Board | undefined {
  // Other boards cover every roll too, so that only the prices show an arbitrage.
  const events = eventsOf(game, plan.arbitrage || random.share() < 0.5, random);
  const offers = events.map((event, at) =>
    priced(event, at < plan.edges ? GOOD_EDGE : BAD_EDGE, random)
  );
  const bets = random.shuffled(offers.filter((bet) => bet !== undefined));
  if (bets.length < BETS) return;
  const cases = casesOf(bets), cover = cheapestCover(bets, cases);
  if (!holds(plan.arbitrage ? ARBITRAGE_COST : OTHER_COST, cover?.cost ?? Infinity)) return;
  const best = bestStakes(cases);
  if (plan.edges && !holds(BEST_GROWTH, expectedGrowth(cases, best))) return;
  if (cases.some(({ returns }) => multiplier(returns, best) < LEAST_LEFT)) return;
  if (!plan.arbitrage && sum(best) > MOST_STAKED) return;
  const roll = random.between(0, game.rolls.length - 1);
  return { game, bets, cases, best, arbitrage: plan.arbitrage ? cover : undefined, roll };
}

export function boardsOf(random: Random): Board[] {
  // Every game comes once, and two dice, which has the most bets, fills the other places.
  const games = random.shuffled(Array.from({ length: BOARDS }, (_, at) => GAMES[at] ?? GAMES[0]!));
  return random.shuffled(PLANS).slice(0, BOARDS).map((plan, at) => {
    while (true) {
      const board = tryBoard(games[at]!, plan, random);
      if (board) return board;
    }
  });
}
