// Read the stakes that were typed, as shares of the bankroll.
import { Unreadable } from "../../answer/rational.ts";
import { tidy } from "../../answer/spelling.ts";
import { sum } from "../../lists.ts";
import { BadAmount, readAmount, readNamed } from "../ui/amounts.ts";
import { figure } from "../ui/words.ts";

/** Stakes that add to exactly 100% may come to a little more as floats. */
const NOISE = 1e-9;

/** A bare number is a percentage, and an empty box is no stake. */
function readStake(typed: string, bankroll: number): number {
  if (!typed.trim()) return 0;
  const text = tidy(typed), amount = readAmount(typed);
  if (amount < 0) throw new Unreadable("a stake cannot be negative");
  const inDollars = /\$|dollar|buck|usd/.test(text), inPercent = text.includes("%");
  if (inDollars && inPercent) throw new Unreadable("give dollars or a percentage, but not both");
  if (inDollars) return amount / bankroll;
  if (inPercent) return amount;
  if (amount && amount < 1 && !/^[\d.,]+$/.test(text)) {
    throw new Unreadable(`it could mean ${figure(100 * amount)}% or ${figure(amount)}%. Type one`);
  }
  return amount / 100;
}

export function readStakes(entries: [bet: string, typed: string][], bankroll: number): number[] {
  const stakes = entries.map(([bet, typed]) =>
    readNamed(`the stake on “${bet}”`, () => readStake(typed, bankroll))
  );
  const total = sum(stakes);
  if (total > 1 + NOISE) {
    throw new BadAmount(`That is ${figure(100 * total, 6)}% of your bankroll. The most is 100%.`);
  }
  return stakes;
}
