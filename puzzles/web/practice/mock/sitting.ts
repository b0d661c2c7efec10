// One sitting of a mock: its address, its records, and the time that each question took.
import { isFinished, type Result } from "../../progress/attempt.ts";
import type { Saved } from "../../progress/records.ts";
import { settled } from "../../progress/revisions.ts";
import { progress } from "../../progress/store.ts";

export const MINUTES = 30;

export const deadlineOf = (mock: Saved<"mock">) => mock.at + MINUTES * 60_000;

/** With an `id`, it leads to that sitting and not to a later one. A friend's browser ignores it. */
export function queryOf({ seed, role, id }: { seed: string; role?: string; id?: string }): string {
  return `?${new URLSearchParams({ seed, ...role && { role }, ...id && { sitting: id } })}`;
}

export function reportsOn(mock: Saved<"mock">): Saved<"report">[] {
  return progress().all("report").filter((report) => report.mock === mock.id);
}

export function reportOn(mock: Saved<"mock">): Saved<"report"> | undefined {
  return settled(reportsOn(mock));
}

/** When a question was first shown, in any tab. */
export function askedAt(mock: Saved<"mock">, step: number): number | undefined {
  return progress().all("asked").find((each) => each.mock === mock.id && each.step === step)?.at;
}

/** If a question was met in two tabs, the first attempt to finish it counts. */
export function attemptIn(mock: Saved<"mock">, slug: string, followUp: boolean) {
  const own = progress().all("attempt")
    .filter((each) => each.mock === mock.id && each.puzzle === slug && each.followUp === followUp);
  return own.find(isFinished) ?? own.at(-1);
}

export function followUpIn(mock: Saved<"mock">, slug: string) {
  const own = progress().all("followUp").filter((go) => go.mock === mock.id && go.puzzle === slug);
  return own.find(isFinished) ?? own.at(-1);
}

export function attemptsIn(mock: Saved<"mock">): Result[] {
  const both = (slug: string) => [
    attemptIn(mock, slug, false),
    attemptIn(mock, slug, true) ?? followUpIn(mock, slug),
  ];
  return mock.puzzles.flatMap(both).filter((attempt) => attempt !== undefined);
}

/** A question that was never finished ran from when it was asked until the mock ended. */
export function secondsOn(result: Result | undefined, asked: number | undefined, ended: number) {
  if (isFinished(result) || asked === undefined) return result?.seconds;
  return Math.max(0, Math.round((ended - asked) / 1000));
}
