// Read what is typed at the desk.
import { BadAmount, readAmount, readNamed } from "../ui/amounts.ts";
import { toCents } from "./trades.ts";

const DEAREST = 100;

function read(name: string, typed: string): number {
  if (!typed.trim()) throw new BadAmount(`Enter ${name}.`);
  if (typed.includes("%")) throw new BadAmount(`Give ${name} as a number, not a percentage.`);
  // Some phones' number pads have only a comma.
  return readNamed(name, () => readAmount(typed.trim().replace(/^(\d*),(\d\d?)$/, "$1.$2")));
}

export function readPrice(name: string, typed: string): number {
  const amount = read(name, typed);
  if (amount < 0 || amount > DEAREST) throw new BadAmount(`Keep ${name} from 0 to ${DEAREST}.`);
  return toCents(amount);
}

/** Such as “−2”, “short 2”, “3 lots long” or “flat”. */
export function readPosition(typed: string): number {
  if (/^\s*flat\s*$/i.test(typed)) return 0;
  const side = typed.match(/long|short/i)?.[0].toLowerCase();
  const lots = read(
    "your position in lots",
    typed.replace(/long|short/i, "").replace(/lots?/i, ""),
  );
  if (!Number.isInteger(lots)) throw new BadAmount("A position is a whole number of lots.");
  return side === "short" ? -Math.abs(lots) + 0 : lots;
}

/** People write a loss with or without its minus sign. */
export function readLoss(typed: string): number {
  return toCents(Math.abs(read("the most you can lose", typed)));
}
