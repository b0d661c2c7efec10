// One spelling for each sign, whether it was typed, or pasted from a calculator, Python or LaTeX.
import { Unreadable } from "./rational.ts";

type Rewrites = [RegExp, string][];

const LONGEST_ENTRY = 1000;
const MOST_NESTED = 20;

// These go first, since normalizing would turn 2¹⁰ into 210, 2ⁿ into 2n and 1½ into 11/2.
const TYPOGRAPHY: Rewrites = [
  [/[⁰¹²³⁴-⁹⁺⁻ⁿⁱʰ-ʸᵃ-ᵛᶜᶠ]+(?![⁰¹²³⁴-⁹]*C[₀-₉])/g, "^($&)"],
  [/(\d+) ?([¼-¾⅐-⅞])/g, "($1+$2)"],
  [/(?<!\(\d+\+)[¼-¾⅐-⅞]/g, "($&)"],
  [/(?:\d[\u0304\u0305])+|\d\u0307(?:\d*\u0307)?/g, "($&)"],
  [/[\u0304\u0305\u0307\u200b-\u200f\ufeff]/g, ""],
  [/Φ/g, " phi"],
  [/[φϕ] ?(?=\()/g, " density"],
];
// Innermost first, until none is left. An argument is in braces, or is one character.
const ARGUMENT = String.raw` *(?:\{([^{}]*)\}|(\w))`;
const TEX_WITH_ARGUMENTS: Rewrites = [
  [/(?<![\d.^/])(\d+) *\\[dt]?frac *\{(\d+)\} *\{(\d+)\}/g, "($1+$2/$3)"],
  [new RegExp(String.raw`\\[dtc]?frac${ARGUMENT}${ARGUMENT}`, "g"), "(($1$2)/($3$4))"],
  [new RegExp(String.raw`\\[dt]?binom${ARGUMENT}${ARGUMENT}`, "g"), " choose($1$2;$3$4)"],
  [new RegExp(String.raw`\\sqrt *\[(\d+)\]${ARGUMENT}`, "g"), "($2$3)^(1/$1)"],
  [new RegExp(String.raw`\\(?:overline|bar|dot)${ARGUMENT}`, "g"), "($1$2)"],
  [/\\(?:text|mathrm|mathbf|mathbb|textbf|operatorname|boxed) *\{([^{}]*)\}/g, " $1 "],
  [/([_^]|\\sqrt *)\{([^{}]*)\}/g, "$1($2)"],
];
const TEX: Rewrites = [
  [/^ *\$+([^$]+)\$+ *$|^ *\\[([](.+)\\[)\]] *$/g, "$1$2"],
  [/\{,\}/g, ","],
  [/\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\!/g, ""],
  [/\\[,;: ]|\\q?quad/g, " "],
  [/\\(?:cdot|times)(?![a-z])/g, "*"],
  [/\\div(?![a-z])/g, "/"],
  [/\\(?:approx|simeq|sim)(?![a-z])/g, "≈"],
  [/\\[lc]?dots/g, "..."],
  [/\\([%${}])/g, "$1"],
  [/\\l(floor|ceil)/g, " $1("],
  [/\\r(?:floor|ceil)/g, ")"],
];
const CODE: Rewrites = [
  [/\b(?:math|np|numpy)\.log\(/g, " ln("],
  [/\b(?:math|np|numpy|scipy|special|stats|sympy|sp|fractions)\./g, ""],
  [/\b(?:float\d*|int\d+|decimal) ?\(['"]?([^()'"]*)['"]?\)/g, "$1"],
  [/\b(?:fraction|rational) ?(?=\()/g, "ratio"],
  [/\b(?:array|tuple|list) ?(?=\()/g, ""],
  [/\b(?:norm\.cdf|normcdf|pnorm|norm\.s\.dist|normsdist) ?(?=\()/g, " phi"],
  [/\b(?:binom|binomial|combin|comb|ncr|nchoosek) ?(?=\()/g, " choose"],
  [/\bfact ?(?=\()/g, " factorial"],
  [/\bpi\(\)/g, "pi"],
  [/\b(?:arc|a)(sin|cos|tan)(?![a-z])|\b(sin|cos|tan)\^(?:\(-1\)|-1)/g, " arc$1$2"],
  [/(?<=\d)_(?=\d{3})|(?<=\d)'(?=\d{3})/g, ""],
  [/\bint ?(?=\()/g, " floor"],
  [/(?<![*/^\w)] ?)(\w+|\([^()]*\)) ?\/\/ ?(\w+|\([^()]*\))(?! ?\^| ?\*\*|\w)/g, " floor($1/$2)"],
  [/\*\^/g, "e"],
  [/\*\*/g, "^"],
];
const SIGNS: Rewrites = [
  [/[−–—‐]/g, "-"],
  [/[’‘]/g, "'"],
  [/[×·⋅∗]/g, "*"],
  [/[÷⁄∕]/g, "/"],
  [/[≃≅∼]|~=|=~/g, "≈"],
  [/==/g, "="],
  [/√/g, " sqrt "],
  [/∛/g, " cbrt "],
  [/π/g, " pi "],
  [/[⌊]/g, " floor("],
  [/[⌈]/g, " ceil("],
  [/[[{]/g, "("],
  [/[\]}⌋⌉]/g, ")"],
  [/\\(?=[a-z])/g, " "],
  [/\bceiling\b/g, "ceil"],
  [/(?<![a-z])log ?_? ?(?:\((2|10)\)(?= ?[\w(])|(2|10)(?= ?\(| [a-z\d]))/g, " log$1$2 "],
  [/(?<![a-z])log_\(?e\)?/g, " ln "],
];
const OPERATORS_IN_WORDS: Rewrites = [
  [/ ?\b(?:percent|per cent|pct)\b/g, "%"],
  [/(?<=[\d)]) ?(?:percent|pct)\b/g, "%"],
  [/\b(?:the )?(?:square root|sq rt|root)(?: of)?(?![a-z])/g, " sqrt "],
  [/\bcube +sqrt\b/g, " cbrt "],
  [/\bnatural log(?:arithm)?(?: of)?\b/g, " ln "],
  [/ ?\bto the power(?: of)? /g, "^"],
  [/ squared\b/g, "^2"],
  [/ cubed\b/g, "^3"],
  [/ factorial\b(?! ?\()/g, "!"],
  [/\b(?:divided by)\b/g, "/"],
  [/\bmultiplied by\b/g, "*"],
  [/\bplus\b/g, "+"],
  [/\b(?:minus|negative)\b/g, "-"],
];

export function rewritten(text: string, rewrites: Rewrites): string {
  return rewrites.reduce((sofar, [from, to]) => sofar.replace(from, to), text);
}

/** In small letters, with single spaces. */
export function tidy(typed: string): string {
  if (typed.length > LONGEST_ENTRY) throw new Unreadable("it is longer than 1,000 characters");
  let text = rewritten(rewritten(typed, TYPOGRAPHY).normalize("NFKC"), TEX);
  for (let depth = 0, before = ""; depth < MOST_NESTED && text !== before; depth++) {
    text = rewritten(before = text, TEX_WITH_ARGUMENTS);
  }
  text = rewritten(text.toLowerCase().replace(/\s+/g, " "), [...CODE, ...SIGNS]);
  text = rewritten(text, OPERATORS_IN_WORDS).replace(/ +/g, " ").replace(/ ?\/ ?/g, "/").trim();
  if (!text) throw new Unreadable("it is empty");
  return text;
}

/** Cut a text at each mark that no bracket holds. */
export function splitOutsideBrackets(text: string, marks: RegExp): string[] {
  const pieces = [];
  let start = 0;
  for (const { index, 0: mark } of text.matchAll(new RegExp(marks, "g"))) {
    const before = text.slice(0, index);
    if (before.split("(").length > before.split(")").length) continue;
    pieces.push(text.slice(start, index));
    start = index + mark.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}
