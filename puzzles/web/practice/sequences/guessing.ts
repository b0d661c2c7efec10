// How much of a score with choices could be luck.
import { chanceByGuessing } from "../scoring.ts";
import { count, figure, percent } from "../ui/words.ts";
import { CHOICES } from "./choices.ts";

const SURPRISING = 1 / 20, TOO_RARE_TO_STATE = 1 / 1000;

export interface Guessing {
  /** The right answers that blind guesses get on average. */
  expected: number;
  /** The chance that they get at least as many as the reader did. */
  chance: number;
  /** The score that they beat at most one time in 20. */
  luckyScore: number;
}

/** Blind guesses at as many questions as the reader answered. */
export function guessing(right: number, answered: number, questions: number): Guessing {
  const atLeast = (hits: number) => chanceByGuessing(hits, answered, CHOICES);
  let lucky = 0;
  while (atLeast(lucky + 1) > SURPRISING) lucky++;
  return {
    expected: answered / CHOICES,
    chance: atLeast(right),
    luckyScore: (lucky - (answered - lucky) / (CHOICES - 1)) / questions,
  };
}

export function onGuessing(right: number, answered: number, questions: number): string {
  const { expected, chance, luckyScore } = guessing(right, answered, questions);
  const often = chance < TOO_RARE_TO_STATE
    ? "less than 1 time in 1,000"
    : `${figure(100 * chance, 2)}% of the time`;
  const verdict = chance > SURPRISING
    ? "Guessing could explain all of your score."
    : `Lucky guessing could explain ${figure(Math.round(100 * luckyScore))} points of your score.`;
  return `${verdict} Blind guesses at the ${count(answered, "question")} you answered would get ` +
    `${figure(expected)} right on average, and score 0%. They would do as well as you ${often}, ` +
    `and 19 times in 20 they would score ${percent(luckyScore)} or less.`;
}
