import assert from "node:assert/strict";
import { Unreadable } from "../../puzzles/web/answer/rational.ts";
import { mean } from "../../puzzles/web/lists.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";
import { choicesFor } from "../../puzzles/web/practice/sequences/choices.ts";
import { guessing, onGuessing } from "../../puzzles/web/practice/sequences/guessing.ts";
import { type Move, scoreOf, sheetOf } from "../../puzzles/web/practice/sequences/marking.ts";
import {
  confirmed,
  continuations,
  FAMILIES,
  paper,
  type Question,
} from "../../puzzles/web/practice/sequences/paper.ts";
import { readEntry, readTerm } from "../../puzzles/web/practice/sequences/reading.ts";
import { kindOf, letter, same, worth } from "../../puzzles/web/practice/sequences/terms.ts";

const PAPERS = Array.from({ length: 200 }, (_, seed) => paper(new Random(`${seed}`)));
const named = (name: string) => FAMILIES.find((family) => family.name === name)!;
const answering = (typed: string): Move => ({ typed, value: worth(typed) });

const KNOWN: Record<string, string> = {
  "Equal steps": "20 13 6 −1 −8 −15",
  "Two steps in turn": "10 17 15 22 20 27 25",
  "Steps that count": "1 3 6 10 15 21 28",
  "Equal ratios": "486 162 54 18 6 2",
  "Letters in equal steps": "N Q T W Z C",
  "Second differences": "1 5 12 22 35 51 70",
  "Multiply and add in turn": "3 6 11 22 27 54 59",
  "The sum of the last two": "2 1 3 4 7 11 18",
  "Squares": "120 99 80 63 48 35 24",
  "Primes": "22 26 34 38 46 58 62",
  "Tops and bottoms": "1/2 3/4 5/8 7/16 9/32 11/64",
  "Multiply, then add": "1 3 7 15 31 63 127",
  "Growing ratios": "1 2 6 24 120 720",
  "The sum of the last three": "1 1 2 4 7 13 24 44",
  "Two sequences, interleaved": "50 3 45 6 40 12 35 24",
  "Cubes": "2 9 28 65 126 217 344",
  "Fractions in lowest terms": "1/12 1/6 1/4 1/3 5/12 1/2",
  "Letters in growing steps": "A C F J O U B",
  "Third differences": "1 5 14 30 55 91 140",
  "Multiply, then add a count": "1 4 11 26 57 120 247",
  "The product of the last two": "1 2 2 4 8 32 256",
  "A weighted sum of the last two": "1 2 5 12 29 70 169",
  "Prime steps": "2 5 10 17 28 41 58 77",
  "Digits": "16 23 28 38 49 62 70",
  "Fractions that feed each other": "3/2 7/5 17/12 41/29 99/70 239/169",
  "Letters, interleaved": "A Z C W E T G Q",
};

Deno.test("each family fits a known sequence, and none with a term out of place", () => {
  for (const family of FAMILIES) {
    const terms = KNOWN[family.name]!.split(" "), shown = terms.slice(0, -1);
    assert.ok(confirmed(family, terms), family.name);
    for (const [at, term] of shown.entries()) {
      const spoiled = kindOf(shown) === "letter"
        ? letter(worth(term) + 7)
        : `10${term.replace("−", "")}`;
      assert.deepEqual(family.fit(shown.with(at, spoiled)), [], `${family.name} ${at}`);
    }
  }
});

Deno.test("a sequence is discarded if it has two continuations, or an easier rule", () => {
  for (
    const [name, text, rival] of [
      ["Equal ratios", "1 2 4 8 16 32", 23],
      ["Primes", "7 11 13 17 19 23 29", 25],
    ] as const
  ) {
    const terms = text.split(" "),
      nexts = continuations(terms.slice(0, -1)).map(({ next }) => next);
    assert.ok(nexts.includes(rival) && nexts.includes(worth(terms.at(-1)!)), text);
    assert.equal(confirmed(named(name), terms), undefined);
  }
  assert.equal(confirmed(named("Third differences"), KNOWN.Cubes!.split(" ")), undefined);
});

Deno.test("a family's fitter recovers what its generator makes", () => {
  for (const family of FAMILIES) {
    const random = new Random(family.name);
    const made = Array.from({ length: 100 }, () => family.make(random));
    const recovered = made.filter((terms) =>
      family.fit(terms.slice(0, -1)).some(({ next }) =>
        kindOf(terms) === "letter"
          ? letter(next) === terms.at(-1)
          : same(next, worth(terms.at(-1)!))
      )
    );
    // The rest are degenerate, as when a rule is stuck on one number.
    assert.ok(recovered.length >= 85, `${family.name}: ${recovered.length}`);
  }
});

Deno.test("papers repeat by seed, rise in difficulty, and vary within every family", () => {
  assert.deepEqual(paper(new Random("7")), PAPERS[7]);
  for (const questions of PAPERS) {
    assert.equal(questions.map(({ family }) => family.level).join(""), "1111222233334444");
    assert.equal(new Set(questions.map(({ family }) => family)).size, 16);
  }
  for (const family of FAMILIES) {
    const own = PAPERS.flat().filter((question) => question.family === family);
    assert.ok(new Set(own.map(({ shown }) => `${shown}`)).size >= 25, family.name);
  }
});

Deno.test("no question has a rival, and its working comes to its answer by the book's parser", () => {
  for (const { shown, answer, fit } of PAPERS.flat()) {
    const asTerm = (value: number) => kindOf(shown) === "letter" ? worth(letter(value)) : value;
    const nexts = FAMILIES.flatMap((family) => family.fit(shown)).map(({ next }) => next);
    for (const next of [...nexts, readTerm(fit.working, "fraction")]) {
      assert.ok(same(asTerm(next), worth(answer)), `${shown}: ${fit.working}`);
    }
    assert.doesNotMatch(fit.rule, /NaN|undefined|Infinity|\d\.\d|-/);
  }
});

type Player = (question: Question, choices: string[], random: Random) => string | null;

function averageScore(player: Player, hasChoices: boolean): number {
  return mean(PAPERS.map((questions, seed) => {
    const random = new Random(`player ${seed}`);
    const played = questions.map((question) => {
      const typed = player(question, choicesFor(question, random), random);
      return { move: typed === null ? null : answering(typed), milliseconds: 0 };
    });
    return scoreOf(sheetOf(questions, played).marks, hasChoices);
  }));
}

Deno.test("sound play outscores careless play, and no trick scores well", () => {
  const least = (choices: string[], rank: (choice: string) => number) =>
    choices.reduce((best, each) => rank(each) < rank(best) ? each : best);
  const lastStepAgain = ({ shown }: Question) => 2 * worth(shown.at(-1)!) - worth(shown.at(-2)!);
  const sound: Player = ({ shown }, choices) => {
    const { next } = continuations(shown)[0]!;
    return choices.find((choice) => same(worth(choice), next))!;
  };
  assert.equal(averageScore(sound, true), 1);
  const careless = [
    averageScore((question) => `${lastStepAgain(question)}`, false),
    averageScore(
      (question, all) => least(all, (c) => Math.abs(worth(c) - lastStepAgain(question))),
      true,
    ),
  ];
  assert.ok(Math.max(...careless) < 0.25, `${careless}`);
  const tricks: Player[] = [
    () => null,
    ...[0, 1, 2, 3].map((at): Player => (_, all) => all[at]!),
    (_, all, random) => random.oneOf(all),
    (_, all) => least(all, (choice) => -choice.length),
    (_, all) => least(all, (choice) => Math.abs(worth(choice) - mean(all.map(worth)))),
    (_, all) =>
      least(all, (choice) => -all.filter((c) => (worth(c) - worth(choice)) % 2 === 0).length),
  ];
  const scores = tricks.map((trick) => averageScore(trick, true));
  assert.ok(scores.every((score) => Math.abs(score) < 0.05), `${scores}`);
});

Deno.test("there are four different choices, and one is the answer", () => {
  const random = new Random("choices");
  for (const question of PAPERS.flat()) {
    const choices = choicesFor(question, random);
    assert.equal(new Set(choices.map(worth)).size, 4);
    assert.ok(choices.includes(question.answer));
  }
});

Deno.test("a skipped question comes back once, and is timed over both visits", () => {
  const questions = PAPERS[0]!.slice(0, 4),
    right = (at: number) => answering(questions[at]!.answer);
  const played = [null, answering("123456"), null, right(3), right(0), null]
    .map((move, at) => ({ move, milliseconds: [1, 3, 7, 15, 31, 63][at]! }));
  assert.deepEqual(sheetOf(questions, played.slice(0, 3)).waiting.map((m) => m.number), [4, 1, 3]);
  const { marks, waiting } = sheetOf(questions, played);
  assert.deepEqual(
    marks.map(({ outcome, milliseconds }) => [outcome, milliseconds]),
    [["right", 17], ["wrong", 2], ["skipped", 36], ["right", 8]],
  );
  assert.deepEqual([waiting, scoreOf(marks, false)], [[], 0.5]);
  assert.ok(same(scoreOf(marks, true), 5 / 12));
});

Deno.test("the figures on guessing agree with marking every way to guess", () => {
  const questions = PAPERS[1]!, choices = questions.map((each) => choicesFor(each, new Random("")));
  for (const answered of [1, 2, 3, 5, 7]) {
    const guesses = Array.from({ length: 4 ** answered }, (_, code) => {
      const picks = choices.slice(0, answered).map((all, at) => all[code >> 2 * at & 3]!);
      const { marks } = sheetOf(
        questions,
        picks.map((pick) => ({ move: answering(pick), milliseconds: 0 })),
      );
      const hits = picks.filter((pick, at) => pick === questions[at]!.answer).length;
      return { hits, score: scoreOf(marks, true) };
    });
    const scores = guesses.map(({ score }) => score).sort((a, b) => a - b);
    assert.ok(same(mean(scores), 0));
    for (let right = 0; right <= answered; right++) {
      const { expected, chance, luckyScore } = guessing(right, answered, 16);
      assert.ok(same(expected, mean(guesses.map(({ hits }) => hits))));
      assert.ok(same(chance, mean(guesses.map(({ hits }) => +(hits >= right)))));
      assert.ok(same(luckyScore, scores[Math.ceil(0.95 * scores.length) - 1]!));
    }
  }
  assert.match(onGuessing(7, 16, 16), /explain all of your score.* 4 right.* 8% of the time/);
  assert.match(onGuessing(8, 16, 16), /explain 25 points.* 2.7% of the time/);
});

Deno.test("entries are read as people type them, or refused with the cause", () => {
  for (
    const [typed, kind, read] of [
      ["1,000", "number", 1000],
      [" −3 ", "number", -3],
      ["$5", "number", 5],
      ["twelve", "number", 12],
      ["1 1/2", "fraction", 1.5],
      ["6/8", "fraction", 0.75],
      ["60/40", "fraction", 1.5],
      ["k", "letter", 11],
      ["E.", "letter", 5],
      ["0,5", "number", /whole number/],
      ["50%", "number", /whole number/],
      ["1.024", "number", /decimal or thousands/],
      ["e", "number", /wants a number/],
      ["0.67", "fraction", /wants a fraction/],
      ["1/0", "fraction", /zero/],
      ["9^999", "number", /too large/],
      ["11", "letter", /one letter/],
      ["<b>", "number", /./],
    ] as const
  ) {
    if (typeof read === "number") assert.equal(readTerm(typed, kind), read);
    else {assert.throws(() =>
        readTerm(typed, kind), (error) =>
        error instanceof Unreadable && read.test(error.message), typed);}
  }
  for (const { shown, answer } of PAPERS.flat()) {
    assert.ok(same(readEntry(answer, { shown, answer }), worth(answer)), answer);
  }
});

Deno.test("a decimal for a fraction is right if equal, a slip if rounded, and else a miss", () => {
  const outcome = (typed: string, answer: string) => {
    const question = { ...PAPERS[0]![0]!, shown: ["1/2"], answer };
    const move = { typed, value: readEntry(typed, question) };
    return sheetOf([question], [{ move, milliseconds: 0 }]).marks[0]!.outcome;
  };
  for (const typed of ["0.55", ".550", "0,55"]) assert.equal(outcome(typed, "11/20"), "right");
  assert.equal(outcome("1.125", "9/8"), "right");
  for (const typed of ["0.54", "0.56", "−0.55"]) assert.equal(outcome(typed, "11/20"), "wrong");
  for (const typed of ["0.67", "0.66", "0.666666666667"]) {
    assert.throws(() => outcome(typed, "2/3"), /not exact/);
  }
  assert.throws(() => readEntry("0.5", { shown: ["3"], answer: "4" }), /whole number/);
});
