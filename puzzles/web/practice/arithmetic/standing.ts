// What past sprints say about the reader. Formats differ in pace, so they are never pooled for it.
import { groupBy, sortedBy, sum } from "../../lists.ts";
import type { Fields } from "../../progress/records.ts";
import { SKILLS } from "./sums.ts";

type Sprint = Fields<"sprint">;

const RECENT = 10;
// Marks a minute. docs/practice/progress.md states these to the reader.
const GOOD_PACE = 7, GOOD_RUN = 20;

const isRun = ({ format = "" }: Sprint) => format.startsWith("format=run");

/** A sprint from before there were formats took no marks off. */
function marksOf({ marks, skills }: Sprint): number {
  return marks ?? sum(skills.map(({ right }) => right));
}

export function paceOf(sprint: Sprint): number {
  return 60 * marksOf(sprint) / (sprint.seconds || Infinity);
}

/** Against the bar for being ready, which is 1. */
export function sprintForm(sprint: Sprint): number {
  return paceOf(sprint) / (isRun(sprint) ? GOOD_RUN : GOOD_PACE);
}

/** The skills met lately, with the most time for each right answer first. A run's are too easy to count. */
export function weakSkills(sprints: Sprint[]) {
  const tallies = sprints.filter((sprint) => !isRun(sprint)).slice(-RECENT)
    .flatMap(({ skills }) => skills)
    .filter(({ skill, right, wrong }) => Object.hasOwn(SKILLS, skill) && right + wrong);
  const totals = [...groupBy(tallies, ({ skill }) => skill)].map(([skill, own]) => ({
    skill,
    right: sum(own.map(({ right }) => right)),
    asked: sum(own.map(({ right, wrong }) => right + wrong)),
    seconds: sum(own.map(({ milliseconds }) => milliseconds)) / 1000,
  }));
  return sortedBy(totals, ({ seconds, right }) => right ? -seconds / right : -Number.MAX_VALUE);
}
