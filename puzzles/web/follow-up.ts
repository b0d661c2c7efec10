// Bring one follow-up's section to life, on its own page or in a trainer.
import { AnswerBox } from "./answer/box.ts";
import type { Question } from "./answer/verdict.ts";
import { element, Picker } from "./dom.ts";
import { whenOpened } from "./page/folds.ts";
import type { FollowUpAttempt } from "./progress/follow-ups.ts";

const HAD_IT = "I had it", MISSED = "I missed it";

/** `attempt` is asked for at each act, since a page may stay open from one day to the next. */
export function enlivenFollowUp(
  section: Element,
  questions: Question[],
  attempt: () => FollowUpAttempt,
): void {
  const fold = section.querySelector<HTMLDetailsElement>("details.answer")!;
  if (!questions.length) return offerMarking(fold, attempt);

  const prompts = [...section.querySelectorAll<HTMLElement>(".fv-ask")];
  const place = element("div", { class: "fv-statement" });
  prompts[0]!.before(place);
  const box = new AnswerBox({ typeset: prompts });
  const { right } = attempt().state;
  box.ask(questions, Math.max(0, questions.findIndex((_, at) => !right.includes(at))));
  place.append(box.root);

  const misses = questions.map(() => 0);
  box.onVerdict = (question, outcome) => {
    const at = questions.indexOf(question), go = attempt();
    if (fold.open) go.reveal();
    if (outcome === "wrong") misses[at]!++;
    go.answer(questions, at, outcome, misses[at]!);
  };
  whenOpened(fold, () => attempt().reveal());
}

function offerMarking(fold: HTMLElement, attempt: () => FollowUpAttempt): void {
  const picker = new Picker("Mark yourself", [HAD_IT, MISSED], (choice) => {
    attempt().mark(choice === HAD_IT);
  });
  const { solved, revealed } = attempt().state;
  picker.value = solved ? HAD_IT : revealed ? MISSED : "";
  const advice = "No box can judge an argument. Make yours aloud, then compare and mark it.";
  fold.before(element("p", { class: "fv-help fv-marking" }, advice));
  fold.append(element("div", { class: "fv-marking" }, picker.root));
}
