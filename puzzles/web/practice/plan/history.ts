// What the reader has done, as the plan counts it.
import { isFinished } from "../../progress/attempt.ts";
import type { Saved } from "../../progress/records.ts";
import { progress } from "../../progress/store.ts";
import { attemptsIn, deadlineOf, reportOn } from "../mock/sitting.ts";
import type { History } from "./planner.ts";

const ROUNDS = ["sprint", "market", "estimate", "sizing", "round"] as const;

/** Whether it is over, even if its report was never opened. */
function wasSat(mock: Saved<"mock">): boolean {
  const attempts = attemptsIn(mock);
  const answered = attempts.filter(isFinished).length === 2 * mock.puzzles.length;
  return attempts.length > 0 && (answered || !!reportOn(mock) || Date.now() >= deadlineOf(mock));
}

export function currentHistory(): History {
  return {
    attempts: progress().all("attempt"),
    cards: progress().all("card"),
    rounds: [
      ...progress().all("mock").filter(wasSat),
      ...ROUNDS.flatMap((kind) => progress().all(kind)),
    ],
  };
}
