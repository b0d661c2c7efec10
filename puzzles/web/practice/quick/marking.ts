// From the reader's moves to what became of each question, the score, and what goes to review.
import { judge } from "../../answer/verdict.ts";
import type { Fields } from "../../progress/records.ts";
import type { Played } from "../round/round.ts";
import { CHOICES, type Item } from "./paper.ts";

/** An entry for the question in view, or null to skip it. */
export type Move = string | null;

export interface Format {
  byChoice: boolean;
  marksOff: boolean;
}

export interface Result {
  item: Item;
  outcome: "right" | "wrong" | "skipped" | "unseen";
  entry?: string;
  /** Over all the times that it was in view. */
  milliseconds: number;
}

// Nobody reads a question in less.
const GUESS_MS = 4000;

/** The places of the unanswered questions. The first is in view, and a skip sends it to the back. */
export function waiting(length: number, moves: Move[]): number[] {
  const queue = Array.from({ length }, (_, at) => at);
  for (const move of moves) {
    const at = queue.shift()!;
    if (move === null) queue.push(at);
  }
  return queue;
}

export function resultsOf(items: Item[], played: readonly Played<Move>[], ended: number): Result[] {
  const results = items.map((item): Result => ({ item, outcome: "unseen", milliseconds: 0 }));
  const moves = played.map(({ move }) => move);
  // The end of the round leaves the question in view as a skip would.
  [...played, { move: null, milliseconds: ended }].forEach(({ move, milliseconds }, turn) => {
    const result = results[waiting(items.length, moves.slice(0, turn))[0] ?? -1];
    if (!result) return;
    result.milliseconds += milliseconds - (played[turn - 1]?.milliseconds ?? 0);
    result.outcome = "skipped";
    if (move === null) return;
    result.entry = move;
    result.outcome = judge(result.item.question, move).outcome === "correct" ? "right" : "wrong";
  });
  return results;
}

export function tally(results: Result[], { byChoice, marksOff }: Format) {
  const many = (outcome: string) => results.filter((each) => each.outcome === outcome).length;
  const right = many("right"), wrong = many("wrong");
  // Even where a miss is free, the score takes off what leaves blind guessing worth nothing.
  const cost = marksOff ? 1 : byChoice ? 1 / (CHOICES - 1) : 0;
  return {
    right,
    wrong,
    skipped: many("skipped"),
    unseen: many("unseen"),
    marks: right - (marksOff ? wrong : 0),
    score: (right - cost * wrong) / results.length,
  };
}

/** A wrong answer to a question that was not read says nothing about the puzzle. */
export function goesToReview({ outcome, milliseconds }: Result): boolean {
  return outcome === "wrong" && milliseconds >= GUESS_MS;
}

/**
 * A right choice may be a guess, so only a typed answer can put a review off. Even that counts only
 * for a puzzle already `tried`, or the plan would never send the reader to its page.
 */
export function attemptsFrom(
  results: Result[],
  { byChoice }: Format,
  tried: Set<string>,
): Fields<"attempt">[] {
  const recalled = ({ outcome, item }: Result) =>
    outcome === "right" && !byChoice && tried.has(item.slug);
  return results.filter((result) => goesToReview(result) || recalled(result))
    .map(({ item, outcome, milliseconds }) => ({
      puzzle: item.slug,
      rules: item.rules,
      where: "quick",
      followUp: false,
      solved: outcome === "right",
      revealed: false, // A miss leaves the puzzle unfinished, so it ticks nothing off the plan.
      hints: 0,
      wrong: +(outcome === "wrong"),
      seconds: Math.max(0, Math.round(milliseconds / 1000)),
    }));
}
