// Past rounds of the trainers that store a plain `round` record.
import { link } from "../../dom.ts";
import { dayName, dayOf } from "../../progress/days.ts";
import type { Saved } from "../../progress/records.ts";
import { progress } from "../../progress/store.ts";
import { chart, CHARTED, inTurn, table } from "../ui/figures.ts";
import { percent } from "../ui/words.ts";

const LISTED = 5;

function roundsOf(trainer: string): Saved<"round">[] {
  return progress().all("round").filter((round) => round.trainer === trainer);
}

/** `measure` says what the score is a share of. */
export function scoreHistory(trainer: string, measure: string): HTMLElement[] {
  const rounds = roundsOf(trainer).slice(-CHARTED);
  if (!rounds.length) return [];
  const rows = rounds.slice(-LISTED).toReversed().map(({ at, address, summary, score }) => [
    link(dayName(dayOf(at)), `practice/${trainer}/?${new URLSearchParams(address)}`),
    summary,
    percent(score),
  ]);
  const scores = inTurn("You", rounds.map(({ score }) => 100 * score));
  return [
    ...rounds.length > 1
      ? [chart("Your score in each round.", "Round", `${measure}, %`, [scores])]
      : [],
    table(
      "Your latest rounds. A date leads to the same round again.",
      ["Date", "Result", "Score"],
      rows,
    ),
  ];
}
