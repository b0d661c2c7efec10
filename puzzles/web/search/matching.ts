// Whether a page has enough of a query to be listed, and how well it does.
import { sum } from "../lists.ts";
import type { Kind } from "./documents.ts";

/** What one word of a query found in one page. */
export interface Hit {
  score: number;
  /** 1 if the word is there as typed, and less the more of a guess it is. */
  trust: number;
  fields: string[];
}

/** One word of a query, as one page sees it. */
export interface Evidence {
  hit?: Hit;
  filler: boolean;
  /** How many pages the word finds, and so how much it says. */
  pages: number;
  weight: number;
}

export interface Fit {
  score: number;
  /** Whether the page has every word but the filler. */
  whole: boolean;
  /** Whether it has them all in its title, names or line. */
  prominent: boolean;
}

export const NAMING = ["title", "names"];
const PROMINENT = [...NAMING, "line"];
const FILLER_WORTH = 0.4, PROMINENT_WORTH = 2, LEAST_SHARE = 0.5, FEW_PAGES = 3, FAIR_TRUST = 0.5;
/** Only these are remembered by a story. Any other page must have every word. */
const STORIED: Kind[] = ["puzzle", "trainer", "chapter", "guide"];

const isProminent = ({ hit }: Evidence) =>
  !!hit && hit.trust > FAIR_TRUST && hit.fields.some((field) => PROMINENT.includes(field));
const worth = (each: Evidence) => each.weight * (isProminent(each) ? PROMINENT_WORTH : 1);

/** As "pirates" is: few pages use it, and this one is named for it. */
function isTelltale(kind: Kind, { hit, pages }: Evidence): boolean {
  if (hit?.trust !== 1 || pages > FEW_PAGES) return false;
  // A word that is only in one of a puzzle's names, as "beauty" is, says too little.
  const central = kind === "trainer" || (kind === "puzzle" && new Set(hit.fields).size > 1);
  return central && hit.fields.some((field) => NAMING.includes(field));
}

const inOneField = (found: Evidence[]) =>
  found[0]!.hit!.fields.some((field) => found.every(({ hit }) => hit!.fields.includes(field)));

/** A story may be half remembered, but a few common words in passing are a coincidence. */
export function fitOf(kind: Kind, evidence: Evidence[]): Fit | undefined {
  const asked = evidence.filter(({ filler }) => !filler), found = asked.filter(({ hit }) => hit);
  if (!found.length) return;
  const whole = found.length === asked.length, prominent = found.filter(isProminent).length;
  const share = sum(found.map(worth)) / sum(asked.map(worth));
  const enough = found.length + 2 * prominent >= 4;
  const listed = whole
    ? enough || prominent > 0 || inOneField(found)
    : STORIED.includes(kind) && share >= LEAST_SHARE &&
      (enough || found.some((each) => isTelltale(kind, each)));
  if (!listed) return;
  const scores = evidence.map(({ hit, filler }) => (hit?.score ?? 0) * (filler ? FILLER_WORTH : 1));
  return { score: sum(scores) * share ** 2, whole, prominent: prominent === asked.length };
}
