// What each role should practice. The weights are model-labelled.
import type { AnyRecord } from "../../progress/records.ts";
import type { Puzzle } from "../data.ts";

export const ROLES: [string, string][] = [
  ["trader", "Trader"],
  ["researcher", "Researcher"],
  ["developer", "Developer"],
];

export interface Routine {
  page: string;
  title: string;
  /** The kind of its records, or their `trainer` if they are plain rounds. */
  kind: string;
  rounds: number;
  task: string;
}

const routine = (
  page: string,
  title: string,
  rounds: number,
  task: string,
  kind = page,
): Routine => (
  { page, title, kind, rounds, task }
);

const ROUTINES = [
  routine("arithmetic", "Arithmetic", 2, "Two arithmetic sprints", "sprint"),
  routine("market", "Making markets", 2, "Two games of the market"),
  routine("estimate", "Estimates", 3, "Three estimates"),
  routine("sizing", "Sizing bets", 1, "A run of bets to size"),
  routine("quick", "Quick fire", 1, "A round of quick fire"),
  routine("sequences", "Sequences", 1, "A round of sequences"),
  routine("odds", "Odds", 1, "A round at the odds board"),
  routine("desk", "The desk", 1, "A deal at the desk"),
];

/** How often each comes round, against the others. */
const WEIGHTS = new Map<string, Record<string, number>>([
  ["trader", {
    arithmetic: 3,
    quick: 3,
    market: 2,
    odds: 2,
    desk: 2,
    sequences: 2,
    estimate: 1,
    sizing: 1,
  }],
  ["researcher", { quick: 3, estimate: 2, odds: 1, sizing: 1 }],
  ["developer", { quick: 2, sequences: 1, arithmetic: 1 }],
]);

/** With no role, or one from a later release, everything counts alike. */
export function routinesFor(role = ""): (Routine & { weight: number })[] {
  const weights = WEIGHTS.get(role);
  return ROUTINES.map((each) => ({ ...each, weight: weights ? weights[each.page] ?? 0 : 1 }))
    .filter(({ weight }) => weight);
}

export function suitedTo(role: string | undefined, puzzles: Puzzle[]): Puzzle[] {
  return WEIGHTS.has(role ?? "") ? puzzles.filter(({ roles }) => roles.includes(role!)) : puzzles;
}

export function kindOf(record: AnyRecord & { trainer?: string }): string {
  return record.kind === "round" ? record.trainer! : record.kind;
}
