// What happened in a mock, and the reader's own checklist of how it went.
import { minutesAndSeconds } from "../../clock.ts";
import { type Child, element, link, paragraph } from "../../dom.ts";
import { isUnaided, type Result } from "../../progress/attempt.ts";
import type { Saved } from "../../progress/records.ts";
import { isClean } from "../../progress/schedule.ts";
import { progress } from "../../progress/store.ts";
import type { Puzzle, Variant } from "../data.ts";
import type { Written } from "../variants/excerpts.ts";
import { statementOf, workingOf } from "../variants/exercise.ts";
import { table } from "../ui/figures.ts";
import { actions, help, type Stage } from "../ui/stage.ts";
import { count, listing } from "../ui/words.ts";
import {
  askedAt,
  attemptIn,
  deadlineOf,
  followUpIn,
  queryOf,
  reportOn,
  reportsOn,
  secondsOn,
} from "./sitting.ts";

export interface Step {
  puzzle: Puzzle;
  variant: Variant;
  place: string;
  /** What a follow-up changes. It is empty for a first question. */
  change: string;
  /** One of the book's own follow-ups, if that is asked in place of the variant. */
  written?: Written & { id: string };
}

export const FAILURES: Record<string, string> = {
  reciting: "I gave a remembered answer, and the rules were different.",
  model: "I counted things that were not equally likely.",
  rule: "I missed a rule, such as what happens in a tie.",
  silence: "I was silent for half a minute or more.",
  small: "I got stuck and did not try a smaller case.",
  check: "I answered without a check that it was sensible.",
};

export function friendsLink({ seed, role }: { seed: string; role?: string }): HTMLElement {
  return help(
    link("This link", `practice/mock/${queryOf({ seed, role })}`),
    " gives a friend the same mock.",
  );
}

export function resultOf(
  mock: Saved<"mock">,
  { puzzle, change, written }: Step,
): Result | undefined {
  return written ? followUpIn(mock, puzzle.slug) : attemptIn(mock, puzzle.slug, !!change);
}

function outcome(attempt?: Result): string {
  if (!attempt) return "No answer";
  const costs = [
    attempt.hints && count(attempt.hints, "hint"),
    attempt.wrong && count(attempt.wrong, "wrong answer"),
  ].filter((cost) => cost !== 0);
  const verdict = attempt.revealed ? "Missed" : attempt.solved ? "Right" : "Unfinished";
  return costs.length ? `${verdict}, with ${listing(costs)}` : verdict;
}

function checklist(mock: Saved<"mock">): HTMLElement {
  const boxes = Object.keys(FAILURES).map((value) => element("input", { type: "checkbox", value }));
  function show(): void {
    for (const box of boxes) box.checked = !!reportOn(mock)?.failures.includes(box.value);
  }
  progress().watch(show);
  show();
  const list = element(
    "fieldset",
    { class: "fv-checklist" },
    element("legend", {}, "Which of these happened?"),
    ...boxes.map((box) => element("label", {}, box, FAILURES[box.value])),
    help(link("How to avoid them.", "guides/attack/#failures")),
  );
  list.addEventListener("change", ({ target }) => {
    const { value, checked } = target as HTMLInputElement;
    progress().revise("report", reportsOn(mock), { [`failures.${value}`]: checked || undefined });
  });
  return list;
}

export function showReport(
  stage: Stage,
  mock: Saved<"mock">,
  steps: Step[],
  onward: Child[],
): void {
  const attempts = steps.map((step) => resultOf(mock, step));
  const right = attempts.filter(isUnaided).length;
  const clean = attempts.filter((each) => each && isClean(each)).length;
  const ended = Math.min(deadlineOf(mock), reportOn(mock)!.at);
  const rows = steps.map(({ puzzle, change }, at) => {
    const seconds = secondsOn(attempts[at], askedAt(mock, at), ended);
    return [
      change ? "Its follow-up" : puzzle.title,
      outcome(attempts[at]),
      seconds === undefined ? "" : minutesAndSeconds(seconds),
    ];
  });
  const answers = steps.map(({ puzzle, variant, change, written }) =>
    element(
      "details",
      {},
      element("summary", {}, change ? `${puzzle.title}: the follow-up` : puzzle.title),
      ...written
        ? [
          paragraph(
            link(`Read “${change}” with its answer.`, `puzzles/${puzzle.slug}/#${written.id}`),
          ),
        ]
        : [
          ...statementOf(variant),
          paragraph(variant.question.prompt),
          workingOf(puzzle, variant),
        ],
    )
  );
  stage.show(
    `Report on mock ${mock.seed}`,
    paragraph(`You got ${right} of ${steps.length} right, ${clean} of them at once with no hint.`),
    table(
      "Each puzzle that you tried is now in your reviews.",
      ["Question", "Result", "Time"],
      rows,
    ),
    checklist(mock),
    actions(...onward),
    friendsLink(mock),
    element("h3", {}, "The answers"),
    ...answers,
  );
}
