import assert from "node:assert/strict";
import { mean, sortedBy } from "../../puzzles/web/lists.ts";
import type { QuickPuzzle } from "../../puzzles/web/practice/data.ts";
import {
  attemptsFrom,
  type Format,
  type Move,
  type Result,
  resultsOf,
  tally,
} from "../../puzzles/web/practice/quick/marking.ts";
import { type Item, paper } from "../../puzzles/web/practice/quick/paper.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";
import { chanceByGuessing } from "../../puzzles/web/practice/scoring.ts";
import { dayOf } from "../../puzzles/web/progress/days.ts";
import { standings } from "../../puzzles/web/progress/schedule.ts";

// As in the book, the right answer is mostly the middle one, and the longest.
const LOPSIDED = ["1/2", "1/9"];
const VARIED = ["1/2", "2/3", "1/9", "1/8", "101/102", "103/104", "11/1000", "13/1000"];
const POOL: QuickPuzzle[] = Array.from({ length: 24 }, (_, at) => ({
  slug: `p${at}`,
  title: `p${at}`,
  variants: [LOPSIDED, LOPSIDED, at % 3 ? VARIED : LOPSIDED].map((wrong, place) => ({
    rules: `n=${place}`,
    statement: "",
    working: "",
    question: {
      prompt: "What is the chance?",
      kind: "number",
      choices: [],
      right: ["5/16"],
      wrong: wrong.map((value) => ({ value, why: "No." })),
      mayBeNone: false,
      shown: "5/16",
    },
  })),
}));
const PAPERS = Array.from({ length: 200 }, (_, seed) => paper(POOL, 10, new Random(`${seed}`)));
const TYPED = { byChoice: false, marksOff: false }, CHOSEN = { byChoice: true, marksOff: false };
const STRICT = { byChoice: true, marksOff: true };

function sat(items: Item[], moves: [Move, seconds: number][], ended: number) {
  const played = moves.map(([move, seconds]) => ({ move, milliseconds: 1000 * seconds }));
  return resultsOf(items, played, 1000 * ended);
}

function averageScore(format: Format, choose: (item: Item) => Move): number {
  const resultOf = (item: Item): Result => {
    const entry = choose(item), outcome = !entry ? "skipped" : entry === "5/16" ? "right" : "wrong";
    return { item, outcome, milliseconds: 0 };
  };
  return mean(PAPERS.map((items) => tally(items.map(resultOf), format).score));
}

Deno.test("a seed sets one paper, with no puzzle twice and the answer once among three", () => {
  assert.deepEqual(paper(POOL, 10, new Random("0")), PAPERS[0]);
  for (const items of PAPERS) {
    assert.equal(new Set(items.map(({ slug }) => slug)).size, 10);
    for (const { choices } of items) {
      assert.equal(new Set(choices).size, 3);
      assert.ok(choices.includes("5/16"));
    }
  }
  assert.equal(paper(POOL.slice(0, 4), 10, new Random("0")).length, 4);
});

Deno.test("knowing scores in full, and no place, size or length of a choice scores", () => {
  const random = new Random("careless");
  assert.equal(averageScore(STRICT, () => "5/16"), 1);
  assert.equal(averageScore(STRICT, () => null), 0);
  const careless = averageScore(CHOSEN, ({ choices }) => random.oneOf(["5/16", choices[0]!]));
  assert.ok(Math.abs(careless - 0.5) < 0.06);
  const size = (choice: string) => choice.split("/").map(Number).reduce((a, b) => a / b);
  for (const rank of [() => 0, size, (choice: string) => choice.length]) {
    for (const place of [0, 1, 2]) {
      const score = averageScore(CHOSEN, ({ choices }) => sortedBy(choices, rank)[place]!);
      assert.ok(Math.abs(score) < 0.06, `${rank} at ${place} scores ${score}`);
    }
  }
});

Deno.test("the chance of a lucky result, and the worth of guessing, match a count of all guesses", () => {
  const items = PAPERS[0]!.slice(0, 5);
  const all = Array.from({ length: 3 ** 5 }, (_, code) => {
    const picks = [...code.toString(3).padStart(5, "0")];
    return sat(items, items.map(({ choices }, at) => [choices[+picks[at]!]!, 0]), 0);
  });
  const free = all.map((each) => tally(each, CHOSEN));
  for (let least = 0; least <= 5; least++) {
    const share = mean(free.map(({ right }) => +(right >= least)));
    assert.ok(Math.abs(chanceByGuessing(least, 5, 3) - share) < 1e-12);
  }
  assert.ok(Math.abs(mean(free.map(({ score }) => score))) < 1e-12);
  const strict = all.map((each) => tally(each, STRICT));
  assert.equal(mean(strict.map(({ marks }) => marks)), -5 / 3);
  assert.equal(Math.min(...strict.map(({ score }) => score)), -1);
});

Deno.test("a skipped question comes back, and its two spells are added", () => {
  const moves: [Move, number][] = [[null, 5], ["31,25%", 25], [null, 27], ["0.5", 40], [
    "5/16",
    70,
  ]];
  const results = sat(PAPERS[0]!.slice(0, 4), moves, 100);
  assert.deepEqual(
    results.map(({ outcome, milliseconds }) => [outcome, milliseconds / 1000]),
    [["right", 35], ["right", 20], ["skipped", 32], ["wrong", 13]],
  );
  const counts = { right: 2, wrong: 1, skipped: 1, unseen: 0 };
  assert.deepEqual(tally(results, TYPED), { ...counts, marks: 2, score: 0.5 });
  assert.deepEqual(tally(results, STRICT), { ...counts, marks: 1, score: 0.25 });
});

Deno.test("only a considered miss, or a typed success at a known puzzle, moves the schedule", () => {
  const items = PAPERS[0]!, slugs = items.map(({ slug }) => slug);
  const results = sat(
    items,
    [["1/2", 30], ["1/2", 31], ["5/16", 60], ["5/16", 90], [null, 99]],
    99,
  );
  assert.equal(tally(results, TYPED).unseen, 4);
  const tried = new Set(slugs.filter((_, at) => at !== 3)), at = Date.UTC(2027, 2, 8, 12);
  const waits = (format: Format) => {
    const saved = attemptsFrom(results, format, tried)
      .map((each) => ({ ...each, id: each.puzzle, kind: "attempt", at }));
    return [...standings(saved, []).values()]
      .map(({ puzzle, solved, due }) => [puzzle, solved, due > dayOf(at) + 1]);
  };
  assert.deepEqual(waits(CHOSEN), [[slugs[0], false, false]]);
  assert.deepEqual(waits(TYPED), [[slugs[0], false, false], [slugs[2], true, true]]);
});
