// Quick fire: a timed run of the book's shortest probability and statistics questions.
import { paragraph } from "../../dom.ts";
import type { Fields } from "../../progress/records.ts";
import { progress } from "../../progress/store.ts";
import type { QuickPuzzle } from "../data.ts";
import { scoreHistory } from "../round/history.ts";
import { type Debrief, hostRounds } from "../round/host.ts";
import type { Round } from "../round/round.ts";
import type { Setting } from "../round/settings.ts";
import type { Stage } from "../ui/stage.ts";
import { ask } from "./asking.ts";
import { debriefOf, summaryOf } from "./debrief.ts";
import { attemptsFrom, type Format, type Move, resultsOf, tally } from "./marking.ts";
import { paper } from "./paper.ts";

const PACES: Record<string, { questions: number; minutes: number }> = {
  steady: { questions: 10, minutes: 12 },
  fast: { questions: 10, minutes: 6 },
  short: { questions: 5, minutes: 5 },
};

const SETTINGS: Setting[] = [
  {
    name: "pace",
    label: "Round",
    choices: Object.entries(PACES).map((
      [name, { questions, minutes }],
    ) => [name, `${questions} questions in ${minutes} minutes`]),
  },
  {
    name: "answers",
    label: "Answers",
    choices: [["typed", "Typed"], ["choice", "Multiple choice"]],
  },
  {
    name: "miss",
    label: "A miss",
    choices: [["free", "Free (½ mark in multiple choice)"], ["off", "Costs a whole mark"]],
  },
];

export const quickHistory = () => scoreHistory("quick", "Score");

function formatOf({ settings }: Round<Move>): Format {
  return { byChoice: settings.answers === "choice", marksOff: settings.miss === "off" };
}

export function quick(stage: Stage, pool: QuickPuzzle[]): void {
  if (!pool.length) {
    return stage.show("No questions", paragraph("No puzzle in this book is short enough."));
  }
  const itemsOf = (round: Round<Move>) =>
    paper(pool, PACES[round.settings.pace!]!.questions, round.random());

  function debrief(round: Round<Move>): Debrief {
    const format = formatOf(round);
    const results = resultsOf(itemsOf(round), round.played, round.milliseconds);
    if (round.moves.length) {
      const { score, ...counts } = tally(results, format), summary = summaryOf(results, format);
      const figures = { ...counts, seconds: Math.round(round.milliseconds / 1000) };
      const tried = new Set(progress().all("attempt").map(({ puzzle }) => puzzle));
      round.keep(
        ["round", { trainer: "quick", address: round.address, score, summary, figures }],
        ...attemptsFrom(results, format, tried)
          .map((attempt): ["attempt", Fields<"attempt">] => ["attempt", attempt]),
      );
    }
    return debriefOf(results, format);
  }

  hostRounds(stage, {
    settings: SETTINGS,
    invitation: () => [
      paragraph(
        "Type a fraction, or a decimal to three significant digits. A skipped question comes " +
          "back. An answer is final, and is marked at the end.",
      ),
    ],
    seconds: ({ pace }) => 60 * PACES[pace!]!.minutes,
    play: (round) => ask(stage, round, itemsOf(round), formatOf(round)),
    debrief,
    history: quickHistory,
  });
}
