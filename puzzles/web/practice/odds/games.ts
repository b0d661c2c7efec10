// The dice, coins and cards, with every way that they can fall and every event to bet on.
import { sum } from "../../lists.ts";
import { memoized } from "../memoized.ts";
import { count, listing } from "../ui/words.ts";

/** The faces, flips or cards that came up. */
type Roll = number[];

/** A number that a roll gives. An event is that it falls in a range. */
interface Reading {
  /** One for each of the game's rolls. */
  values: number[];
  says(low: number, high: number): string;
}

export interface Measure {
  values: number[];
  distinct: number[];
  event(low: number, high: number): Event;
}

export interface Game {
  name: string;
  /** All equally likely. */
  rolls: Roll[];
  shown(roll: Roll): string;
  measures: Measure[];
}

export interface Event {
  name: string;
  /** One for each of the game's rolls. */
  happens: boolean[];
  ways: number;
}

type Measuring = (rolls: Roll[]) => Reading;

const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);

function throws(many: number, sides: number): Roll[] {
  if (!many) return [[]];
  return throws(many - 1, sides).flatMap((roll) => upTo(sides).map((side) => [...roll, side]));
}

const pairs = (cards: number) => throws(2, cards).filter(([first, second]) => first! < second!);

const sized = (name: string, size: (roll: Roll) => number): Measuring => (rolls) => {
  const values = rolls.map(size);
  function range(low: number, high: number): string {
    if (low === high) return `${low}`;
    if (low === Math.min(...values)) return `${high} or less`;
    if (high === Math.max(...values)) return `${low} or more`;
    return `${low} ${high - low > 1 ? "to" : "or"} ${high}`;
  }
  return { values, says: (low, high) => `${name} is ${range(low, high)}` };
};

const counted =
  (one: string, many: string, counts: (each: number) => boolean): Measuring => (rolls) => ({
    values: rolls.map((roll) => roll.filter(counts).length),
    says(low, high) {
      const some = (number: number) => `${number} ${number === 1 ? one : many}`;
      if (!high) return `No ${many}`;
      if (low === high) return `Exactly ${some(low)}`;
      if (!low) return `At most ${some(high)}`;
      if (high === rolls[0]!.length) return `At least ${some(low)}`;
      return `${low} ${high - low > 1 ? "to" : "or"} ${some(high)}`;
    },
  });

function longestRun(roll: Roll): number {
  let run = 0;
  return Math.max(...roll.map((side, at) => run = side === roll[at - 1] ? run + 1 : 1));
}

function measureOf({ values, says }: Reading): Measure {
  function event(low: number, high: number): Event {
    const happens = values.map((value) => low <= value && value <= high);
    return { name: says(low, high), happens, ways: happens.filter(Boolean).length };
  }
  return {
    values,
    distinct: [...new Set(values)],
    event: memoized(event, (low, high) => `${low} ${high}`),
  };
}

function game(name: string, rolls: Roll[], shown: Game["shown"], measures: Measuring[]): Game {
  return { name, rolls, shown, measures: measures.map((read) => measureOf(read(rolls))) };
}

const numbers = (roll: Roll) => listing(roll.map(String));
const total = sized("Total", sum);
const difference = sized("Difference", ([first, second]) => Math.abs(first! - second!));
const highest = (thing: string) => sized(`Highest ${thing}`, (roll) => Math.max(...roll));
const lowest = (thing: string) => sized(`Lowest ${thing}`, (roll) => Math.min(...roll));
const evens = counted("even number", "even numbers", (each) => each % 2 === 0);
const sixes = counted("six", "sixes", (face) => face === 6);

const coins = (many: number) =>
  game(
    `Flip ${count(many, "coin")} in a row.`,
    throws(many, 2),
    (roll) => roll.map((side) => side === 1 ? "H" : "T").join(" "),
    [
      counted("head", "heads", (side) => side === 1),
      sized("Longest run of either side", longestRun),
    ],
  );

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
// The variation selector stops a phone from drawing a suit as an emoji.
const SUITS = [..."♥♦♣♠"].map((suit) => `${suit}\ufe0e`);
const rankOf = (card: number) => (card - 1) % RANKS.length;
const suitOf = (card: number) => Math.floor((card - 1) / RANKS.length);

export const GAMES: Game[] = [
  game("Roll 2 dice.", throws(2, 6), numbers, [
    total,
    difference,
    highest("die"),
    lowest("die"),
    sixes,
  ]),
  game("Roll 3 dice.", throws(3, 6), numbers, [highest("die"), lowest("die"), sixes, evens]),
  coins(4),
  coins(5),
  game("Deal 2 of 6 cards, numbered 1 to 6.", pairs(6), numbers, [
    total,
    difference,
    highest("card"),
    evens,
  ]),
  game(
    "Deal 2 cards from a deck of 52.",
    pairs(52),
    (roll) => listing(roll.map((card) => RANKS[rankOf(card)]! + SUITS[suitOf(card)])),
    [
      counted("heart", "hearts", (card) => suitOf(card) === 0),
      counted("red card", "red cards", (card) => suitOf(card) < 2),
      counted("ace", "aces", (card) => rankOf(card) === 0),
    ],
  ),
];
