import assert from "node:assert/strict";
import { mean, sortedBy } from "../../puzzles/web/lists.ts";
import { choicesFor } from "../../puzzles/web/practice/arithmetic/choices.ts";
import {
  formatOf,
  keyOf,
  nameOf,
  readSpan,
  skillsOf,
} from "../../puzzles/web/practice/arithmetic/formats.ts";
import {
  Paper,
  type Question,
  scoreOf,
  SKIPPED,
  tallies,
} from "../../puzzles/web/practice/arithmetic/paper.ts";
import { paceOf, sprintForm, weakSkills } from "../../puzzles/web/practice/arithmetic/standing.ts";
import { isRight, operation, ratio, SKILLS } from "../../puzzles/web/practice/arithmetic/sums.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";
import type { Settings } from "../../puzzles/web/practice/round/round.ts";

const HARDEST = { format: "80in8", answers: "choice", missing: "any" };

function paperOf(settings: Settings, seed = "1"): Paper {
  const random = (name: string) => new Random(`${seed} ${name}`);
  return new Paper(formatOf(settings), skillsOf(settings, () => []), random);
}

const first = (many: number, paper: Paper) =>
  Array.from({ length: many }, (_, at) => paper.question(at));
const valueOf = (text: string) => text.split("/").map(Number).reduce((top, bottom) => top / bottom);

/** Whether an entry makes the printed sum true, in floating point and from the text alone. */
function fits(text: string, entry: string): boolean {
  const plain = text.replace(" as a percentage", " × 100").replace(/^(.*)% of/, "$1/100 ×");
  const [a, sign, b, , c] = (plain.includes("?") ? plain : `${plain} = ?`).replace("?", entry)
    .split(" ");
  const [x, y] = [valueOf(a!), valueOf(b!)];
  return Math.abs({ "+": x + y, "−": x - y, "×": x * y, "÷": x / y }[sign!]! - valueOf(c!)) < 1e-9;
}

const PAPER = paperOf(HARDEST), QUESTIONS = first(2200, PAPER);

Deno.test("a seed sets the same sums in any order of asking, and another seed sets others", () => {
  assert.deepEqual(paperOf(HARDEST).question(79), QUESTIONS[79]);
  const other = first(80, paperOf(HARDEST, "2"));
  assert.ok(other.filter(({ text }, at) => text === QUESTIONS[at]!.text).length < 3);
});

Deno.test("of four different choices, just one makes the sum true, wherever its gap is", () => {
  for (const question of QUESTIONS) {
    const { text, choices, shown } = question;
    assert.equal(new Set(choices.map(valueOf).filter((value) => value > 0)).size, 4, text);
    assert.deepEqual(choices.filter((choice) => fits(text, choice)), [shown], text);
    assert.deepEqual(choices.filter((choice) => isRight(question, choice)), [shown], text);
  }
  assert.deepEqual(
    new Set(QUESTIONS.map(({ text }) => text.split(" ").indexOf("?"))),
    new Set([-1, 0, 2]),
  );
  for (const question of first(300, paperOf({ sums: "estimates", answers: "choice" }))) {
    assert.equal(
      question.choices.filter((each) => isRight(question, each)).length,
      1,
      question.text,
    );
  }
});

Deno.test("each wrong choice would have come with the same four, had it been the answer", () => {
  const random = new Random("blocks");
  for (const question of QUESTIONS.slice(0, 1100)) {
    for (const shown of question.choices) {
      if (
        question.spacing || shown.split(".")[1]?.length !== question.shown.split(".")[1]?.length
      ) continue;
      const answer = question.fractional
        ? ratio(...shown.split("/").map(Number) as [number])
        : ratio(Math.round(1e4 * +shown), 1e4);
      const again = choicesFor({ ...question, answer, shown }, random);
      assert.deepEqual(again.toSorted(), question.choices.toSorted(), question.text);
    }
  }
});

const ranked = (at: number) => ({ choices }: Question) => sortedBy(choices, valueOf)[at]!;
const best = (merit: (choice: string, question: Question) => number) => (question: Question) =>
  sortedBy(question.choices, (choice) => -merit(choice, question))[0]!;
const TRICKS: Record<string, (question: Question) => string> = {
  first: ({ choices }) => choices[0]!,
  last: ({ choices }) => choices[3]!,
  lowest: ranked(0),
  second: ranked(1),
  third: ranked(2),
  highest: ranked(3),
  longest: best(({ length }) => length),
  shortest: best(({ length }) => -length),
  roundest: best((choice) => +/[05]$/.test(choice)),
  likest: best((choice, { choices }) =>
    choices.flatMap((other) => [...other].filter((digit, at) => digit === choice[at])).length
  ),
  // These two are given the right last digit, or denominator, for nothing.
  lastDigit: best((choice, { shown }) => +(choice.at(-1) === shown.at(-1))),
  denominator: best((choice, { shown }) => +(choice.split("/")[1] === shown.split("/")[1])),
};

Deno.test("no trick earns marks at multiple choice, and care beats haste", () => {
  const marks = (entry: (question: Question, at: number) => string) => {
    const played = QUESTIONS.map((question, at) => ({
      move: entry(question, at),
      milliseconds: 0,
    }));
    return 80 * scoreOf(PAPER.mark(played), PAPER.format).marks / played.length;
  };
  assert.equal(marks(({ shown }) => shown), 80);
  assert.equal(marks(() => SKIPPED), 0);
  const hasty = marks(({ shown, choices }, at) => at % 3 ? shown : choices[0]!);
  assert.ok(30 < hasty && hasty < marks(({ shown }, at) => at % 3 ? shown : SKIPPED));
  for (const [name, trick] of Object.entries(TRICKS)) {
    // Guessing scores −40. In a small answer, the last digit is most of the sum.
    assert.ok(marks(trick) < (name === "lastDigit" ? 0 : name === "denominator" ? -20 : -35), name);
  }
  for (const { choices, shown, fractional } of QUESTIONS) {
    if (fractional || Number(shown.replace(".", "")) <= 20) continue;
    assert.ok(choices.every((choice) => choice.at(-1) === shown.at(-1)), `${choices}`);
  }
});

Deno.test("marks, tallies and times add up as they do by hand", () => {
  const paper = paperOf({ sums: "add" }), [a, b] = first(2, paper);
  const played = [a!.shown, b!.shown, "1", SKIPPED].map((move, at) => ({
    move,
    milliseconds: 1000 * (at + 1) ** 2,
  }));
  const marked = paper.mark(played), counts = { right: 2, wrong: 1, skipped: 1 };
  assert.deepEqual(marked.map(({ milliseconds }) => milliseconds), [1000, 3000, 5000, 7000]);
  assert.deepEqual(scoreOf(marked, paper.format), { ...counts, marks: 2 });
  for (const settings of [{ format: "80in8" }, { answers: "choice" }] as Settings[]) {
    assert.deepEqual(scoreOf(marked, formatOf(settings)), { ...counts, marks: 1 });
  }
  assert.deepEqual(tallies(marked), [{ skill: "add", right: 2, wrong: 2, milliseconds: 16_000 }]);
});

Deno.test("a run keeps to its ranges and operations, and ignores the settings of other formats", () => {
  const settings = {
    format: "run",
    signs: "products",
    factor1: "7",
    factor2: "11 to 13",
    term1: "?",
  };
  const asked = first(
    80,
    paperOf({ ...settings, answers: "choice", missing: "any", sums: "logs" }),
  );
  const texts = ["7 × 11", "7 × 12", "7 × 13", "77 ÷ 7", "84 ÷ 7", "91 ÷ 7"];
  assert.deepEqual(new Set(asked.map(({ text }) => text)), new Set(texts));
  assert.ok(asked.every(({ text, shown, choices }) => fits(text, shown) && !choices.length));
  assert.equal(nameOf(keyOf(settings)), "Two-minute run, 7–7 × 11–13");
  for (const typed of ["2-1000", " 2 – 1,000", "2 TO 1000", "2..1000", "2 1000"]) {
    assert.deepEqual(readSpan(typed), [2, 1000]);
  }
  for (const typed of ["", "0-5", "9-2", "1.5-3", "-2-5", "1-10000"]) {
    assert.equal(readSpan(typed), undefined);
  }
});

Deno.test("entries are read as people type them", () => {
  const thousand = operation("+", ratio(400), ratio(600)),
    half = operation("×", ratio(1, 10), ratio(5));
  for (const typed of ["1,000", "$1000", "+1000", "1000.0"]) {
    assert.equal(isRight(thousand, typed), true);
  }
  assert.deepEqual(["0,5", ".5", "−0.5", "1/2"].map((typed) => isRight(half, typed)), [
    true,
    true,
    false,
    undefined,
  ]);
  for (const typed of ["1 1/2", "3 / 2"]) {
    assert.equal(isRight(operation("+", ratio(3, 4), ratio(3, 4), true), typed), true);
  }
});

Deno.test("formats are told apart, and a sprint of the first release is a typed mix", () => {
  assert.equal(keyOf({ format: "", sums: "add", seconds: "60", answers: "", term1: "5-9" }), "");
  assert.equal(keyOf({ format: "run", answers: "choice", term1: "2 to 100" }), "format=run");
  assert.equal(nameOf(keyOf(HARDEST)), "80 in 8, multiple choice, missing operands");
  const skills = (
    skill: string,
    right: number,
  ) => [{ skill, right, wrong: 24, milliseconds: 9000 }];
  const old = { seconds: 120, skills: skills("divide", 14) };
  const run = { seconds: 120, skills: skills("add", 40), format: "format=run", marks: 40 };
  const eighty = { seconds: 480, skills: skills("shares", 56), format: "format=80in8", marks: 32 };
  assert.deepEqual([old, run, eighty].map(paceOf), [7, 20, 4]);
  assert.equal(mean([old, run].map(sprintForm)), 1);
  assert.deepEqual(weakSkills([eighty, old, run]).map(({ skill }) => skill), ["divide", "shares"]);
});

Deno.test("every released link's choice of sums sets just those", () => {
  for (const sums of Object.keys(SKILLS)) assert.deepEqual(skillsOf({ sums }, () => []), [sums]);
  assert.deepEqual(skillsOf({ sums: "whole numbers" }, () => []), [
    "add",
    "subtract",
    "multiply",
    "divide",
  ]);
  assert.deepEqual(skillsOf({ sums: "weak" }, () => ["logs", "gone"]), ["logs"]);
  assert.equal(skillsOf({ sums: "weak" }, () => []).length, 11);
});
