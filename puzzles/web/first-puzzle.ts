// The puzzle on the home page. An answer here counts as one on the puzzle's own page.
import { AnswerBox } from "./answer/box.ts";
import { Attempt } from "./progress/attempt.ts";
import { dayOf, today } from "./progress/days.ts";
import { progress } from "./progress/store.ts";

export function enlivenFirstPuzzle(): void {
  const place = document.querySelector<HTMLElement>(".fv-first [data-question]");
  if (!place) return;
  const puzzle = place.dataset.slug!, opened = Date.now();
  const box = new AnswerBox();
  box.ask([JSON.parse(place.dataset.question!)]);
  box.onVerdict = (question, outcome) => {
    const own = progress().all("attempt")
      .filter((each) => each.puzzle === puzzle && dayOf(each.at) === today());
    if (own.some(({ solved }) => solved)) return;
    const setting = { puzzle, rules: "", where: "page", followUp: false };
    new Attempt(setting, opened, own.findLast(({ where }) => where === "page"))
      .answer(question, outcome);
  };
  place.replaceWith(box.root);
}
