// The sums that a seed sets, and how the reader's entries are marked.
import { groupBy, sum } from "../../lists.ts";
import type { Fields } from "../../progress/records.ts";
import { memoized } from "../memoized.ts";
import type { Random } from "../round/random.ts";
import type { Played } from "../round/round.ts";
import { choicesFor } from "./choices.ts";
import type { Format } from "./formats.ts";
import { isRight, operation, ratio, type Sign, SKILLS, type Sum } from "./sums.ts";

/** A move is what was typed or chosen, or this. */
export const SKIPPED = "";

const SIGNS: Record<string, Sign> = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

export interface Question extends Sum {
  skill: string;
  choices: string[];
}

export interface Marked {
  question: Question;
  entry: string;
  right: boolean;
  milliseconds: number;
}

function ranged(sign: Sign, { terms, factors }: NonNullable<Format["run"]>, random: Random): Sum {
  const spans = "+−".includes(sign) ? terms : factors;
  const [first, second] = spans.map((span) => ratio(random.between(...span)));
  // The first range is the one that is taken away, or divided by.
  return "−÷".includes(sign) ? operation(sign, second!, first!) : operation(sign, first!, second!);
}

export class Paper {
  readonly question = memoized((at: number) => this.make(at));
  /** The whole paper is marked again after each answer. */
  private readonly isRightAt = memoized(
    (at: number, entry: string) => isRight(this.question(at), entry) === true,
    (at, entry) => `${at} ${entry}`,
  );

  constructor(
    readonly format: Format,
    private readonly skills: string[],
    private readonly random: (name: string) => Random,
  ) {}

  mark(played: readonly Played<string>[]): Marked[] {
    return played.map(({ move: entry, milliseconds }, at) => ({
      question: this.question(at),
      entry,
      right: this.isRightAt(at, entry),
      milliseconds: Math.max(0, milliseconds - (played[at - 1]?.milliseconds ?? 0)),
    }));
  }

  /** Every skill comes once before any comes again. */
  private make(at: number): Question {
    const { skills, format: { run, missingOperands, multipleChoice } } = this;
    const lap = this.random(`lap ${Math.floor(at / skills.length)}`).shuffled(skills);
    const skill = lap[at % skills.length]!, random = this.random(`sum ${at}`);
    const plain = run ? ranged(SIGNS[skill]!, run, random) : SKILLS[skill]!.make(random);
    const asked = missingOperands ? random.oneOf([plain, ...plain.reversed ?? []]) : plain;
    return { ...asked, skill, choices: multipleChoice ? choicesFor(asked, random) : [] };
  }
}

export function scoreOf(marked: Marked[], { marksOff }: Format) {
  const right = marked.filter(({ right }) => right).length;
  const skipped = marked.filter(({ entry }) => entry === SKIPPED).length;
  const wrong = marked.length - right - skipped;
  return { right, wrong, skipped, marks: marksOff ? right - wrong : right };
}

/** A skip shows a weak spot as much as a wrong answer does. */
export function tallies(marked: Marked[]): Fields<"sprint">["skills"] {
  return [...groupBy(marked, ({ question }) => question.skill)].map(([skill, own]) => ({
    skill,
    right: own.filter(({ right }) => right).length,
    wrong: own.filter(({ right }) => !right).length,
    milliseconds: sum(own.map(({ milliseconds }) => milliseconds)),
  }));
}
