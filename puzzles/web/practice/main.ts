// Start each trainer that the page has a place for.
import { element } from "../dom.ts";
import { savingNotice } from "../progress/notice.ts";
import { planLink } from "../progress/plans.ts";
import { arithmetic } from "./arithmetic/arithmetic.ts";
import { loadOffers, loadPuzzles, loadQuantities, loadQuick } from "./data.ts";
import { drill } from "./drill/drill.ts";
import { estimate } from "./estimate/estimate.ts";
import { journal } from "./estimate/journal.ts";
import { market } from "./market/market.ts";
import { mock } from "./mock/mock.ts";
import { offline } from "./overview/offline.ts";
import { overview } from "./overview/overview.ts";
import { plan } from "./plan/plan.ts";
import { quick } from "./quick/quick.ts";
import { sequences } from "./sequences/sequences.ts";
import { odds } from "./odds/odds.ts";
import { desk } from "./desk/desk.ts";
import { review } from "./review/review.ts";
import { sizing } from "./sizing/sizing.ts";
import { Stage } from "./ui/stage.ts";
import { transfer } from "./overview/transfer.ts";

function needing<T>(load: () => Promise<T>, start: (stage: Stage, data: T) => void) {
  return (stage: Stage) => stage.after(load, (data) => start(stage, data));
}

const TRAINERS: Record<string, (stage: Stage) => unknown> = {
  drill: needing(loadPuzzles, drill),
  review: needing(loadPuzzles, review),
  mock: needing(loadPuzzles, mock),
  plan: needing(loadPuzzles, plan),
  market,
  estimate: needing(loadQuantities, estimate),
  journal,
  sizing: needing(loadOffers, sizing),
  arithmetic,
  quick: needing(loadQuick, quick),
  sequences,
  odds,
  desk,
  overview: needing(loadPuzzles, overview),
  transfer,
  offline,
};

const places = document.querySelectorAll<HTMLElement>(".fv-trainer");
places[0]?.before(savingNotice());
const back = places[0]?.dataset.trainer !== "plan" && planLink();
if (back) places[0]?.after(element("p", { class: "fv-study" }, back));
for (const place of places) {
  const stage = new Stage();
  place.replaceChildren(stage.root);
  TRAINERS[place.dataset.trainer!]!(stage);
}
