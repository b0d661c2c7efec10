// What a person typed, as claims about the answer: each a number, a list, or “there is none”.
import { approximate } from "./arithmetic.ts";
import { inDigits } from "./number-words.ts";
import { type Reading, readNumber, withPlainSigns } from "./numerals.ts";
import type { Question } from "./verdict.ts";
import { Unreadable } from "./rational.ts";
import { splitOutsideBrackets, tidy } from "./spelling.ts";
import { type Asking, askingOf } from "./asking.ts";
import { withoutWords } from "./wording.ts";

/** A number, a list of them, or null for “there is none”. */
export type Entry = Reading | Reading[] | null;

const EQUALS =
  /=|(?<=[\d)%a-z.] ?)[≈~]|,? (?:or(?! so)|i\.?e\.?,?|which is|that is|equals) (?=.*\d)/;
const NAME = /^(?:(?:the|my|so|final) )*\p{L}[\p{L}_' ]*[*]?(?:_?\d|_?\(.*\))?$/u;
const ODDS =
  /\d ?: ?\d|\d(?: to |-to-)\d+(?![\d.]*[ /]\d| ?(?:dp|sf|d\.p|s\.f|dec|sig))|\bodds\b|\bevens\b|\beven (?:money|chance)|^50 ?[-/ ] ?50\b/;

/** “p = 1/3 ≈ 0.33” and “1/3 (33%)” each make two claims. A name is no claim. */
export function claimsIn(typed: string, asking: Asking, kind: Question["kind"]): string[] {
  const isList = kind === "list" || kind === "set";
  const text = inDigits(tidy(typed), asking.isChance).replace(/^= ?/, "").replace(/^≈/, "~")
    .replace(/,? or /g, (or) => kind === "set" ? ", " : or);
  const labeled = isList && text.split("=").length > 2;
  const claims = labeled ? [text] : splitOutsideBrackets(text, EQUALS);
  const isValue = /^(?:ln|log|sqrt|exp|phi|arc|sin|cos|tan|choose|pi\b|c\()/.test(claims[0]!);
  if (claims.length > 1 && NAME.test(claims[0]!) && !isValue) claims.shift();
  return isList ? claims : claims.flatMap(withItsRestatement);
}

/** A bracket after a space is a remark or a restatement, unless it reads as another factor. */
function withItsRestatement(claim: string): string[] {
  const [, main, aside] =
    claim.match(/^(.*[\d%a-z)]) \((?:i\.?e\.?,? |or |[=≈] ?)?((?:[^()]|\([^()]*\))+)\)\.?$/) ?? [];
  if (!main || !aside || !/\d|\b(?:e|pi)\b/.test(main)) return [claim];
  if (/\b(?:ln|sqrt|exp|sin|cos|tan|phi|choose|log\d*)$/.test(main)) return [claim];
  const sizes = [main, aside].map((text) => {
    try {
      return approximate(readOne(text, askingOf(""), false)[0].value);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  });
  if (sizes[1] === undefined) {
    return /[a-z]{3}/.test(aside) ? [`${main} for ${aside.replace(/\d/g, "")}`] : [claim];
  }
  const agree = Math.abs(sizes[1] - (sizes[0] ?? sizes[1])) <= Math.abs(sizes[1]) / 10;
  return agree || /^~?-?\d*[.%][\d%]*$/.test(aside) ? [main, aside] : [claim];
}

export function readOne(
  claim: string,
  asking: Asking,
  wholeIsAsked: boolean,
): [Reading, ...Reading[]] {
  const [, one, other] = claim.match(/^(\d\d) ?[-/] ?(\d\d)$/) ?? [];
  const splitsAHundred = +one! + +other! === 100 && (claim.includes("-") || +one! >= +other!);
  if (ODDS.test(claim) || (asking.isChance && splitsAHundred)) {
    throw new Unreadable(
      asking.isChance || !/ to /.test(claim)
        ? "it looks like odds, which can be taken either way round. Give one number, such as a " +
          "fraction for a chance"
        : "it looks like odds or a range. Give one number",
    );
  }
  const { text, hedged } = withoutWords(
    withPlainSigns(claim.replace(/(?<![\d/.])(\d+) and (\d+\/\d+)/g, "$1 $2")),
    asking,
  );
  if (asking.counted?.length && text.includes("%")) {
    throw new Unreadable("this question asks for a count, and not a percentage");
  }
  const [first, ...others] = readNumber(text, wholeIsAsked);
  // Unless a chance is asked for, “44 out of 45” may be a count.
  const [, part] = text.match(/^([^∈]+)∈/) ?? [];
  if (part && !asking.isChance && / of /.test(claim)) {
    const [count] = readNumber(part, wholeIsAsked);
    return asking.counted ? [count, first] : [first, count];
  }
  const size = approximate(first.value);
  if (asking.isChance && size > 1 && size <= 100 && !text.includes("%")) {
    const doubt = "a chance is at most 1, so add % if you mean a percentage";
    others.push({ ...readNumber(`${text}%`, false)[0], doubt });
  }
  return [{ ...first, hedged }, ...others];
}
