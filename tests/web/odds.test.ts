import assert from "node:assert/strict";
import { Rational } from "../../puzzles/web/answer/rational.ts";
import { mean, sum } from "../../puzzles/web/lists.ts";
import { type Board, boardsOf } from "../../puzzles/web/practice/odds/boards.ts";
import { chanceOf, edgeOf, stakeAlone } from "../../puzzles/web/practice/odds/growth.ts";
import { LADDER, payout, written } from "../../puzzles/web/practice/odds/prices.ts";
import { outcomeOf, remarksOn } from "../../puzzles/web/practice/odds/remarks.ts";
import { resultsOf } from "../../puzzles/web/practice/odds/results.ts";
import { readStakes } from "../../puzzles/web/practice/odds/stakes.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";
import { ByHand } from "./odds-by-hand.ts";

const ROUNDS = Array.from({ length: 100 }, (_, seed) => boardsOf(new Random(`${seed}`)));
const CHECKED = ROUNDS.slice(0, 20).map((boards) =>
  boards.map((board) => ({ board, hand: new ByHand(board) }))
);

function near(actual: number, expected: number, margin = 1e-9): void {
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not ${expected}`);
}

const only = (place: number, stake: number) => [0, 1, 2, 3].map((at) => at === place ? stake : 0);
const percentages = (text: string) => text.match(/[\d.]+(?=%)/g)!.map((each) => +each / 100);

Deno.test("all three notations give exactly the odds that are paid", () => {
  for (const odds of LADDER) {
    const american = written(odds, "american"), size = american.slice(1);
    const gains = [
      Rational.parse(written(odds, "fractional").replace(" to ", "/")),
      Rational.parse(written(odds, "decimal")).plus(new Rational(-1n)),
      Rational.parse(american.startsWith("+") ? `${size}/100` : `100/${size}`),
    ];
    assert.match(american, /^[+−]\d{3,4}$/);
    assert.equal(new Set(gains.map(String)).size, 1, `${odds}`);
    near(gains[0]!.toNumber() + 1, payout(odds));
  }
});

Deno.test("each bet's chance, edge and outcome are what its words say", () => {
  for (const { board, hand } of CHECKED.flat()) {
    board.bets.forEach((bet, at) => {
      const chance = hand.chances[at]!;
      near(chanceOf(bet), chance);
      near(edgeOf(bet), chance * (hand.pays[at]! - 1) - (1 - chance));
      assert.equal(bet.happens[board.roll], hand.won[at], bet.name);
    });
  }
});

Deno.test("a search of all allowed stakes, ruinous ones too, finds the best stakes", () => {
  for (const { board, hand } of CHECKED.flat()) {
    assert.ok(Math.min(...board.best) >= 0 && sum(board.best) <= 1 + 1e-12);
    near(hand.growth(board.best), hand.growth(hand.best), 1e-8);
    hand.best.forEach((stake, at) => near(board.best[at]!, stake, 5e-4));
  }
});

Deno.test("the remarks' arbitrages, lone stakes and chances of ruin hold on every roll", () => {
  for (const { board, hand } of CHECKED.flat()) {
    const worst = (stakes: number[]) =>
      Math.min(...hand.patterns.map(({ won }) => hand.settle(stakes, won)));
    const text = remarksOn(board, []);
    const places = board.bets.flatMap(({ name }, at) =>
      text.split("must win")[0]!.includes(`“${name}”`) ? [at] : []
    );
    if (board.arbitrage) {
      const [cost, ...split] = percentages(text), profit = split.pop()!;
      near(cost!, sum(places.map((at) => 1 / hand.pays[at]!)), 6e-4);
      const stakes = board.bets.map((_, at) => split[places.indexOf(at)] ?? 0);
      near(worst(stakes), 1 + profit, 1e-3 * Math.max(...hand.pays));
      assert.ok(worst(stakes) > 1);
      near(sum(board.best), 1);
    } else {
      // Any cash would do better in an arbitrage, so cash that is kept shows that there is none.
      assert.ok(sum(hand.best) < 0.99);
      const tried = Array.from({ length: 1200 }, (_, at) => at / 2000);
      const alone = hand.pays.map((_, at) => {
        const growths = tried.map((stake) => hand.growth(only(at, stake)));
        return tried[growths.indexOf(Math.max(...growths))]!;
      }).filter(Boolean);
      assert.equal(text.includes("to pass"), !alone.length);
      alone.forEach((stake, at) => near(percentages(text)[at]!, stake, 8e-4));
    }
    assert.doesNotMatch(remarksOn(board, board.best), /ruin/);
    near(percentages(remarksOn(board, only(0, 1))).at(-1)!, 1 - hand.chances[0]!, 6e-4);
  }
});

Deno.test("the debrief's figures agree with settling each bet by hand", () => {
  const random = new Random("stakes");
  for (const round of CHECKED) {
    const stakes = round.slice(0, random.between(5, 8)).map(({ board }) =>
      board.best.map((best) => random.oneOf([0, best / 2, best / 2, 0.02]))
    );
    const results = resultsOf(round.map(({ board }) => board), stakes);
    const bests = round.map(({ hand }) => hand.best);
    const totals = ([[results.yours, stakes], [results.best, bests]] as const).map(([run, all]) => {
      let money = 1000, deserved = 1000;
      round.forEach(({ hand }, at) => {
        const staked = all[at] ?? [];
        near(run.growths[at]!, hand.growth(staked), 1e-8);
        near(run.bankrolls[at + 1]!, money *= hand.settle(staked, hand.won), money / 1000);
        for (const { won, chance } of hand.patterns) deserved *= hand.settle(staked, won) ** chance;
      });
      near(run.deserved, deserved, 1e-3);
      near(run.luck, money - deserved, money / 1000);
      near(run.final, money, money / 1000);
      return Math.log(deserved / 1000);
    });
    near(results.score, totals[0]! / totals[1]!, 1e-6);
    const tally = { edges: 0, found: 0, needless: 0 };
    round.forEach(({ hand }, at) =>
      hand.chances.forEach((chance, place) => {
        const good = chance > 1 / hand.pays[place]!, taken = stakes[at]?.[place];
        if (good) tally.edges++;
        if (good && taken) tally.found++;
        if (!good && taken && bests[at]![place]! < 1e-6) tally.needless++;
      })
    );
    assert.deepEqual([results.edges, results.found, results.needless], Object.values(tally));
  }
  assert.match(outcomeOf(ROUNDS[0]![0]!, 1000, 949.5), /came up\. You lost \$50\.50\.$/);
});

Deno.test("most bets have no edge, every round has an arbitrage, and the rolls are fair", () => {
  for (const boards of ROUNDS) {
    assert.ok(resultsOf(boards, []).edges < 16);
    assert.ok(boards.some(({ arbitrage }) => arbitrage));
  }
  const luck = ROUNDS.map((boards) => resultsOf(boards, []).best)
    .map(({ final, deserved }) => Math.log(final / deserved));
  near(mean(luck), 0, 3 * Math.sqrt(mean(luck.map((each) => each ** 2)) / luck.length));
});

Deno.test("sound play outscores careless play, and no trick scores well", () => {
  const scores = (play: (board: Board) => number[]) =>
    ROUNDS.map((boards) => resultsOf(boards, boards.map(play)).score);
  const average = (play: (board: Board) => number[]) => mean(scores(play));
  const pays = ({ bets }: Board) => bets.map(({ odds }) => payout(odds));
  const pick = (board: Board, end: typeof Math.min) => pays(board).indexOf(end(...pays(board)));
  const random = new Random("careless");

  assert.ok(scores(({ best }) => best).every((score) => score === 1));
  const oneByOne = average(({ bets }) => bets.map(stakeAlone));
  const careless = average(({ bets }) => bets.map(() => random.oneOf([0, 0.05, 0.1])));
  assert.ok(0.5 < oneByOne && oneByOne < 0.9, `${oneByOne}`);
  assert.ok(careless < 0, `${careless}`);

  for (const stake of [0, 0.02, 0.05, 0.1, 0.25]) {
    const tricks: ((board: Board) => number[])[] = [
      ...[0, 1, 2, 3].map((place) => () => only(place, stake)),
      () => [stake, stake, stake, stake],
      (board) => only(pick(board, Math.min), stake),
      (board) => only(pick(board, Math.max), stake),
      (board) => pays(board).map((pay) => stake / pay),
    ];
    for (const trick of tricks) assert.ok(average(trick) < 0.1, `${trick} at ${stake}`);
  }
  for (const everything of [only(0, 1), [0.25, 0.25, 0.25, 0.25]]) {
    assert.ok(scores(() => everything).every((score) => score === -1));
    const { yours } = resultsOf(ROUNDS[0]!, ROUNDS[0]!.map(() => everything));
    assert.ok([yours.growth, yours.luck, yours.final].every(Number.isFinite));
  }
});

Deno.test("a stake is read as people type it, or refused with the cause", () => {
  const read = (...typed: string[]) => readStakes(typed.map((each) => ["A bet", each]), 2000);
  const shares = {
    " ": 0,
    "12": 0.12,
    "0,5": 0.005,
    ".5": 0.005,
    "50%": 0.5,
    "5 Percent": 0.05,
    "1 1/2": 0.015,
    "100/3": 1 / 3,
    "$5": 0.0025,
    "$1,000": 0.5,
    "50 Dollars": 0.025,
  };
  for (const [typed, share] of Object.entries(shares)) near(read(typed)[0]!, share);
  near(sum(read("33.3", "55.6", "11.1")), 1);
  assert.throws(() => read("−3"), /“A bet”: a stake cannot be negative/);
  assert.throws(() => read("1/8"), /12\.5% or 0\.125%/);
  assert.throws(() => read("1,000"), /1,000% of your bankroll/);
  assert.throws(() => read("60", "40.1"), /100\.1% of your bankroll/);
  assert.throws(() => read("$5%"), /Can't read/);
  assert.throws(() => read("<b>"), /Can't read/);
});
