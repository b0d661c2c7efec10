// For one role: what is ready, what is weak, and the one thing to do next.
import { mean, sortedBy, sum } from "../../lists.ts";
import type { AnyRecord, Saved } from "../../progress/records.ts";
import type { Standing } from "../../progress/schedule.ts";
import { sprintForm } from "../arithmetic/standing.ts";
import type { Puzzle } from "../data.ts";
import type { History } from "../plan/planner.ts";
import { kindOf, routinesFor, suitedTo } from "../plan/roles.ts";
import { holds } from "../scoring.ts";
import { count } from "../ui/words.ts";
import { formByChapter, WEAK_BELOW } from "../weakness.ts";

export interface Area {
  title: string;
  path: string;
  /** Against the bar for being ready, which is 1. Missing until there is enough to judge by. */
  form?: number;
}

export interface Readiness {
  ready: Area[];
  weak: Area[];
  unknown: Area[];
  next: { text: string; path: string };
}

// docs/practice/progress.md states these to the reader.
const CORE = 30,
  FEWEST_ATTEMPTS = 3,
  LATEST_ROUNDS = 3,
  LATEST_ESTIMATES = 10,
  FEWEST_ESTIMATES = 5;
const GOOD_SCORE = 0.7, GOOD_CALIBRATION = 0.8;

/** Three scores of 0.7 average a hair under it as floats, and must still reach the bar. */
const withoutNoise = (form?: number) => form && Number(form.toPrecision(12));

function formIn(kind: string, records: AnyRecord[]): number | undefined {
  if (kind === "estimate") {
    const latest = records.slice(-LATEST_ESTIMATES) as Saved<"estimate">[];
    const gap = mean(
      latest.map((each) => +holds(each.interval, each.truth) - each.confidence / 100),
    );
    return latest.length < FEWEST_ESTIMATES ? undefined : (1 - Math.abs(gap)) / GOOD_CALIBRATION;
  }
  const latest = records.slice(-LATEST_ROUNDS);
  if (!latest.length) return;
  if (kind === "sprint") return mean((latest as Saved<"sprint">[]).map(sprintForm));
  if (kind === "market") {
    const games = latest as Saved<"market">[], sound = sum(games.map(({ sound }) => sound));
    return sound > 0 ? sum(games.map(({ expected }) => expected)) / sound / GOOD_SCORE : undefined;
  }
  return mean((latest as Saved<"round">[]).map(({ score }) => score)) / GOOD_SCORE;
}

export function readiness(
  role: string,
  all: Puzzle[],
  { attempts, rounds }: History,
  standings: Map<string, Standing>,
  today: number,
): Readiness {
  const puzzles = suitedTo(role, all), core = new Set(puzzles.slice(0, CORE).map((p) => p.chapter));
  const chapters = formByChapter(puzzles, attempts).filter(({ id }) => core.has(id))
    .map(({ id, title, tried, clean }): Area => ({
      title,
      path: `practice/drill/?chapter=${id}`,
      form: tried < FEWEST_ATTEMPTS ? undefined : clean / (WEAK_BELOW * tried),
    }));
  const trainers = sortedBy(routinesFor(role), ({ weight }) => -weight)
    .map(({ page, title, kind }): Area => ({
      title,
      path: `practice/${page}/`,
      form: withoutNoise(formIn(kind, rounds.filter((round) => kindOf(round) === kind))),
    }));
  const areas = [...trainers, ...chapters];
  const weak = sortedBy(areas.filter(({ form = 1 }) => form < 1), ({ form }) => form!);

  function next(): Readiness["next"] {
    const due = all.filter(({ slug }) => (standings.get(slug)?.due ?? Infinity) <= today).length;
    if (due) return { text: `Review the ${count(due, "puzzle")} due`, path: "practice/review/" };
    if (weak[0]) return { text: `Practice your weakest: ${weak[0].title}`, path: weak[0].path };
    const puzzle = puzzles.slice(0, CORE).find(({ slug }) => !standings.has(slug));
    const trainer = trainers.find(({ form }) => form === undefined);
    // Puzzles and trainers take turns, so that neither is left until the end.
    const puzzleLast = (attempts.at(-1)?.at ?? 0) > Math.max(0, ...rounds.map(({ at }) => at));
    if (trainer && (puzzleLast || !puzzle)) {
      return { text: `Try: ${trainer.title}`, path: trainer.path };
    }
    if (puzzle) return { text: `Try: ${puzzle.title}`, path: `puzzles/${puzzle.slug}/` };
    return { text: "Sit a mock interview", path: `practice/mock/?role=${role}` };
  }

  return {
    ready: areas.filter(({ form = 0 }) => form >= 1),
    weak,
    unknown: areas.filter(({ form }) => form === undefined),
    next: next(),
  };
}
