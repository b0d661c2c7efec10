import assert from "node:assert/strict";
import * as fc from "fast-check";
import { judge } from "../../puzzles/web/answer/verdict.ts";
import { mean } from "../../puzzles/web/lists.ts";
import { readAmount } from "../../puzzles/web/practice/ui/amounts.ts";
import { csv } from "../../puzzles/web/practice/estimate/csv.ts";
import { spanning, truthBeside } from "../../puzzles/web/practice/estimate/wording.ts";
import { secondsOn } from "../../puzzles/web/practice/mock/sitting.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";
import { dollars, percent } from "../../puzzles/web/practice/ui/words.ts";
import { penalty, shareOfKelly } from "../../puzzles/web/practice/scoring.ts";
import { isRight, SKILLS } from "../../puzzles/web/practice/arithmetic/sums.ts";

fc.configureGlobal({ seed: 20, numRuns: 300 });
const random = new Random("sums");

Deno.test("the score for a range is proper: the true quantiles cost least", async () => {
  const truths = Array.from({ length: 201 }, (_, at) => 1 + at ** 2);
  const place = fc.nat(200);
  await fc.assert(fc.property(fc.constantFrom(50, 70, 80, 90), place, place, (confidence, a, b) => {
    const cost = (low: number, high: number) =>
      mean(truths.map((truth) => penalty([truths[low]!, truths[high]!], truth, confidence)));
    const tail = 100 - confidence;
    assert.ok(cost(tail, 200 - tail) <= cost(Math.min(a, b), Math.max(a, b)));
  }));
  assert.equal(penalty([10, 20], 15, 90), 1);
  assert.equal(penalty([10, 20], 40, 50), 5);
});

Deno.test("a run of stakes scores 1 at Kelly, and less at any other", async () => {
  const offers = [[0.6, 20], [0.5, 0], [0.7, 40]].map(([win = 0, kelly = 0]) => {
    const growth = Array.from(
      { length: 96 },
      (_, stake) => win * Math.log1p(stake / 100) + (1 - win) * Math.log1p(-stake / 100),
    );
    return { terms: "", why: "", win, odds: 1, kelly, growth };
  });
  assert.equal(shareOfKelly(offers, [20, 0, 40]), 1);
  await fc.assert(fc.property(fc.tuple(fc.nat(95), fc.nat(95), fc.nat(95)), (stakes) => {
    assert.ok(`${stakes}` === "20,0,40" || shareOfKelly(offers, stakes) < 1);
  }));
});

Deno.test("amounts are read as people write them", () => {
  const cases = {
    "2,500": 2500,
    "2,5": 2.5,
    "3e6": 3e6,
    "1.1 Million": 1.1e6,
    "$40k": 4e4,
    "−3": -3,
  };
  for (const [typed, amount] of Object.entries(cases)) assert.equal(readAmount(typed), amount);
  assert.equal(readAmount("5 000 km"), 5000);
  for (const typed of ["", "k", "2m", "lots", "1e30", "1e-30"]) {
    assert.throws(() => readAmount(typed));
  }
});

Deno.test("the reader's numbers are not rounded, nor the truth onto them, and money has its cents", () => {
  assert.equal(spanning([12.25, 1234.5678], "to"), "12.25 to 1,234.5678");
  assert.equal(truthBeside(12.24961, [10, 13]), "12.25");
  assert.equal(truthBeside(12.24961, [12.25, 13]), "12.2496");
  assert.equal(truthBeside(123_456.7, [123_457]), "123,456.7");
  assert.deepEqual([44.5, 44, -1044.499].map(dollars), ["$44.50", "$44", "−\u2060$1,044.50"]);
});

Deno.test("a score that rounds to nothing has no sign", () => {
  assert.deepEqual([-0.004, -0.006].map(percent), ["0%", "−1%"]);
});

Deno.test("an unfinished question of a mock ran to the end, unless its start was not stored", () => {
  const tried = { solved: false, revealed: false, hints: 1, wrong: 0, seconds: 20 };
  assert.equal(secondsOn(undefined, 60_000, 540_000), 480);
  assert.equal(secondsOn(tried, 60_000, 540_000), 480);
  assert.equal(secondsOn({ ...tried, solved: true }, 60_000, 540_000), 20);
  assert.equal(secondsOn(tried, undefined, 540_000), 20);
});

Deno.test("no text becomes a formula, whatever a spreadsheet splits on", async () => {
  assert.equal(csv([["=1+1", -2, undefined, 'a "b"']]), '\uFEFF"\'=1+1",-2,,"a ""b"""\r\n');
  const unit = fc.constantFrom(...'=+-@ \t\r\n;"a＝');
  await fc.assert(fc.property(fc.string({ unit }), (text) => {
    const pieces = csv([[text]]).slice(1).split(/[;\t\r\n]/);
    for (const piece of pieces) assert.doesNotMatch(piece, /^[ "]*[=+\-@＝]/);
  }));
});

Deno.test("an estimate is held to 1% of a value that undoing the sum confirms", () => {
  const undone: Record<string, (value: number, given: number[]) => number> = {
    roots: (value, [square]) => value * value / square!,
    logs: (value, [number]) => Math.E ** value / number!,
    compounding: (value, [start, years, rate]) =>
      Array.from({ length: years! }).reduce((left: number) => left / (1 + rate! / 100), value) /
      start!,
  };
  for (const [skill, undo] of Object.entries(undone)) {
    for (const sum of Array.from({ length: 200 }, () => SKILLS[skill]!.make(random))) {
      const value = sum.answer.toNumber(), given = sum.text.match(/\d+/g)!.map(Number);
      assert.ok(Math.abs(undo(value, given) - 1) < 1e-5, sum.text);
      const verdicts = [0.988, 0.992, 1.008, 1.012].map((by) =>
        isRight(sum, (by * value).toFixed(4))
      );
      assert.deepEqual([isRight(sum, sum.shown), ...verdicts], [true, false, true, true, false]);
    }
  }
});

Deno.test("each sum's answer is what the answer box makes of the sum", () => {
  for (const skill of Object.values(SKILLS).filter(({ group }) => group !== "estimates")) {
    for (const sum of Array.from({ length: 200 }, () => skill.make(random))) {
      const formula = sum.text.replace(/\d+\/\d+/g, "($&)").replace(" as a percentage", " * 100")
        .replace("% of ", " / 100 * ");
      const asked = { prompt: "", choices: [], wrong: [], mayBeNone: false, shown: "" };
      const verdict = judge({ ...asked, kind: "number", right: [`${sum.answer}`] }, formula);
      assert.equal(verdict.outcome, "correct", sum.text);
      assert.equal(isRight(sum, sum.shown), true, sum.text);
      assert.equal(isRight(sum, `1${sum.shown}`), false, sum.text);
      assert.equal(isRight(sum, sum.text), undefined, sum.text);
    }
  }
});
