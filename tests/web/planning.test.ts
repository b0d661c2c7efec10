import assert from "node:assert/strict";
import type { Puzzle } from "../../puzzles/web/practice/data.ts";
import { puzzlesFor } from "../../puzzles/web/practice/mock/paper.ts";
import { readiness } from "../../puzzles/web/practice/overview/readiness.ts";
import { agenda, type History } from "../../puzzles/web/practice/plan/planner.ts";
import { dayOf } from "../../puzzles/web/progress/days.ts";
import type { Saved } from "../../puzzles/web/progress/records.ts";
import { standings } from "../../puzzles/web/progress/schedule.ts";

const noon = (day: number) => new Date(2027, 2, 8 + day, 12).getTime();
const FIRST = dayOf(noon(0));
const PUZZLES: Puzzle[] = Array.from({ length: 60 }, (_, at) => ({
  slug: `p${at}`,
  title: `p${at}`,
  summary: "",
  chapter: `c${at % 5}`,
  chapterTitle: `c${at % 5}`,
  chapterNumber: at % 5,
  difficulty: ["easy", "medium", "hard"][at % 3]!,
  roles: at % 2 ? ["trader", "researcher"] : ["trader", "developer"],
  minutes: 5,
  hints: 3,
  varies: at > 0,
  followUps: [],
}));

function attempt(day: number, puzzle: string, change = {}): Saved<"attempt"> {
  const clean = { solved: true, revealed: false, followUp: false, hints: 0, wrong: 0, seconds: 1 };
  const setting = { id: "a", kind: "attempt", at: noon(day), puzzle, rules: "", where: "page" };
  return { ...setting, ...clean, ...change };
}

const dueAfter = (...attempts: Saved<"attempt">[]) => standings(attempts, []).get("p")!.due - FIRST;

Deno.test("hints and reveals bring a puzzle back sooner, and successes push it away", () => {
  const [clean, hinted, revealed] = [{}, { hints: 1 }, { revealed: true }]
    .map((change) => dueAfter(attempt(0, "p", change)));
  assert.deepEqual([clean, hinted, revealed], [2, 1, 1]);
  const second = [{}, { hints: 1 }, { revealed: true }]
    .map((change) => dueAfter(attempt(0, "p"), attempt(2, "p", change)));
  assert.ok(second[0]! > second[1]! && second[1]! > second[2]!, `${second}`);
  assert.equal(second[2], 3);
});

Deno.test("a success just after reading the answer does not count", () => {
  assert.equal(dueAfter(attempt(0, "p", { revealed: true }), attempt(0, "p")), 1);
});

function lists(today: number, history: Partial<History> = {}, length = 14, change = {}) {
  const plan = { start: FIRST, interview: FIRST + length, daily: 3, ...change };
  const whole = { attempts: [], cards: [], rounds: [], ...history };
  return agenda(plan, FIRST + today, PUZZLES, whole).days
    .map(({ tasks }) => tasks.map(({ text, done }) => text + (done ? " (done)" : "")));
}

const fresh = (day: string[]) => day.filter((text) => text.startsWith("New"));

Deno.test("two weeks are ten days of new puzzles, then rehearsal, with two mocks", () => {
  const days = lists(0);
  assert.deepEqual(days.map((day) => fresh(day).length), [...Array(10).fill(3), 0, 0, 0, 0]);
  assert.deepEqual(days.flatMap((day, at) => day.includes("A mock interview") ? [at] : []), [
    7,
    13,
  ]);
  assert.equal(new Set(days.flatMap(fresh)).size, 30);
});

Deno.test("a plan of any length has work for every day, and ends on a mock", () => {
  for (const length of [1, 2, 3, 4, 5, 6, 7, 30, 180]) {
    const days = lists(0, {}, length);
    assert.equal(days.length, length);
    assert.ok(days.every((day) => day.length) && fresh(days[0]!).length, `${length}`);
    assert.ok(days.at(-1)!.includes("A mock interview"));
  }
});

Deno.test("today's list holds still and ticks itself", () => {
  const today = lists(0, { attempts: [attempt(0, "p1")] })[0]!;
  assert.deepEqual(fresh(today), ["New: p0", "New: p1 (done)", "New: p2"]);
});

Deno.test("what was missed moves forward, a little each day", () => {
  const days = lists(1, { attempts: [attempt(0, "p1")] });
  assert.deepEqual(fresh(days[0]!), ["New: p0", "New: p2", "New: p3", "New: p4"]);
  assert.deepEqual(days.slice(0, 3).map((day) => fresh(day).length), [4, 4, 3]);
  assert.ok(lists(9)[0]!.includes("A mock interview"));
});

Deno.test("a weak chapter gets a drill, and a neglected trainer its turn", () => {
  const attempts = ["p1", "p6"].map((slug) => attempt(0, slug, { revealed: true }));
  const rounds = [{ id: "r", kind: "sprint", at: noon(0) }];
  const today = lists(1, { attempts: [...attempts, attempt(0, "p0")], rounds })[0]!;
  assert.ok(today.includes("Drill 3 in a weak chapter: c1"), `${today}`);
  assert.ok(today.includes("Review 2 puzzles") && today.includes("Two games of the market"));
});

Deno.test("a seed gives three puzzles of different chapters, and mostly survives a new one", () => {
  const seeds = Array.from({ length: 200 }, (_, at) => `${at}`);
  const papers = seeds.map((seed) => puzzlesFor(seed, PUZZLES));
  for (const paper of papers) assert.equal(new Set(paper.map(({ chapter }) => chapter)).size, 3);
  assert.ok(new Set(papers.flat()).size > 55 && !papers.flat().includes(PUZZLES[0]!));
  const same = seeds.filter((seed, at) =>
    puzzlesFor(seed, PUZZLES.slice(0, -1).toReversed()).every((each, n) => each === papers[at]![n])
  );
  assert.ok(same.length > 180);
});

Deno.test("a puzzle that is given up late at night is not due minutes later", () => {
  for (const [hour, minute] of [[23, 55], [3, 55]]) {
    const at = new Date(2027, 2, 8, hour, minute).getTime();
    const { due } = standings([attempt(0, "p", { at, revealed: true })], []).get("p")!;
    assert.ok(due > dayOf(at + 2 * 3_600_000) && due <= dayOf(at + 30 * 3_600_000));
  }
});

Deno.test("a review that would fall after the interview moves to one of the last days", () => {
  const dues = [0, 1, 2].map((late) => {
    const tries = [0, 2].map((day) => attempt(day, "p", { at: noon(day) + late }));
    assert.ok(dueAfter(...tries) >= 7);
    return standings(tries, [], FIRST + 7).get("p")!.due - FIRST;
  });
  assert.deepEqual(dues.toSorted(), [4, 5, 6]);
  assert.equal(standings([attempt(0, "p")], [], FIRST + 2).get("p")!.due, FIRST + 1);
});

Deno.test("a role chooses the puzzles, the trainers and the mocks", () => {
  const [trader, researcher, developer] = ["trader", "researcher", "developer"]
    .map((role) => lists(0, {}, 14, { role }).flat());
  const times = (tasks: string[], text: string) => tasks.filter((t) => t.includes(text)).length;
  assert.deepEqual(fresh(researcher!).slice(0, 2), ["New: p1", "New: p3"]);
  assert.deepEqual(fresh(developer!).slice(0, 2), ["New: p0", "New: p2"]);
  assert.ok(times(trader!, "sprints") > times(trader!, "estimates") && times(trader!, "desk") > 1);
  assert.ok(times(trader!, "estimates") > 0 && times(researcher!, "market") === 0);
  assert.deepEqual([trader!, developer!].map((tasks) => times(tasks, "mock")), [2, 1]);
  const brief = lists(0, {}, 14, { role: "trader", daily: 1 }).flat();
  assert.ok(times(brief, "sprints") < times(trader!, "sprints"));
});

Deno.test("a faster pace does not count the earlier days as missed", () => {
  const attempts = [0, 1, 2].map((day) => attempt(day, `p${day}`));
  assert.equal(fresh(lists(3, { attempts }, 14, { paced: FIRST + 3 })[0]!).length, 3);
  assert.equal(fresh(lists(3, { attempts })[0]!).length, 4);
});

Deno.test("readiness sorts a role's areas, and names one thing to do", () => {
  const round = (trainer: string, score: number) => ({
    id: trainer,
    kind: "round",
    at: noon(0),
    trainer,
    score,
  });
  function judged(attempts: Saved<"attempt">[], rounds: History["rounds"], day = 0) {
    const history = { attempts, cards: [], rounds };
    return readiness("researcher", PUZZLES, history, standings(attempts, []), FIRST + day);
  }
  assert.equal(judged([], []).next.text, "Try: p1");
  assert.equal(judged([attempt(0, "p1")], []).next.text, "Try: Quick fire");
  const attempts = ["p1", "p11", "p21"].map((slug, at) => attempt(0, slug, { hints: +!at }));
  const rounds = [round("quick", 0.9), round("odds", 0.3), round("desk", 0.1)];
  const { ready, weak, next } = judged(attempts, rounds);
  assert.deepEqual([ready, weak].map((areas) => areas.map(({ title }) => title)), [[
    "Quick fire",
    "c1",
  ], ["Odds"]]);
  assert.equal(next.path, "practice/odds/");
  assert.equal(judged(attempts, rounds, 2).next.text, "Review the 3 puzzles due");
});

Deno.test("a trainer that is exactly at its bar is ready", () => {
  const played = (fields: object) => ({ id: "r", kind: "round", at: noon(0), ...fields });
  const rounds = [
    ...[0.7, 0.7, 0.7].map((score) => played({ trainer: "quick", score })),
    // Six of ten ranges at 80% held, which is 20 points off.
    ...[1, 1, 1, 1, 1, 1, 3, 3, 3, 3]
      .map((truth) => played({ kind: "estimate", confidence: 80, interval: [1, 2], truth })),
  ];
  const history = { attempts: [], cards: [], rounds };
  const { ready } = readiness("researcher", PUZZLES, history, new Map(), FIRST);
  assert.deepEqual(ready.map(({ title }) => title), ["Quick fire", "Estimates"]);
});
