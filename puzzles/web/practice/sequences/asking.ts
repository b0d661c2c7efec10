// The screen during a round.
import { Unreadable } from "../../answer/rational.ts";
import { button, element, textBox } from "../../dom.ts";
import type { Round } from "../round/round.ts";
import { PRIMARY, type Stage } from "../ui/stage.ts";
import { choicesFor } from "./choices.ts";
import { type Marked, type Move, sheetOf } from "./marking.ts";
import type { Question } from "./paper.ts";
import { readEntry } from "./reading.ts";
import { kindOf, worth } from "./terms.ts";

function verdictOn({ outcome, number, question }: Marked, comesBack: boolean): string {
  if (outcome === "right") return "Correct.";
  if (comesBack) return "Skipped. It comes back at the end.";
  return `${
    outcome === "wrong" ? "Not quite. " : ""
  }The answer to question ${number} was ${question.answer}.`;
}

export function ask(
  stage: Stage,
  round: Round<Move>,
  questions: Question[],
  hasChoices: boolean,
): void {
  const place = element("p", { class: "fv-help" });
  const terms = element("p", { class: "fv-terms" });
  const posed = element(
    "div",
    { "aria-live": "polite", tabindex: "-1", "data-first": hasChoices },
    place,
    terms,
  );
  const box = textBox({
    "aria-label": "The next term",
    "data-first": true,
    enterkeyhint: "send",
    maxlength: "30",
  });
  const buttons = element("div", { class: hasChoices ? "fv-term-choices" : "fv-term-buttons" });
  const message = element("p", { class: "fv-help fv-term-message", role: "status" });
  const entry = element("form", { class: "fv-term-entry" }, !hasChoices && box, buttons);
  const sheet = () => sheetOf(questions, round.played);

  function show(): void {
    const { number, outcome, question } = sheet().waiting[0]!, again = outcome === "skipped";
    place.textContent = `${number} of ${questions.length}${again ? ", again" : ""}. ` +
      `Which ${kindOf(question.shown)} comes next?`;
    terms.replaceChildren(`${question.shown.join(", ")},\u00a0`, element("mark", {}, "?"));
    box.value = "";
    const answering = hasChoices
      ? choicesFor(question, round.random(`choices ${number}`))
        .map((typed) => button(typed, () => make({ typed, value: worth(typed) })))
      : [element("button", { class: PRIMARY }, "Enter")];
    // New buttons each time, which is how the stage knows a double tap.
    const skip = button(again ? "Leave it" : "Skip", () => make(null), "fv-button fv-term-skip");
    buttons.replaceChildren(...answering, skip);
  }

  function make(move: Move): void {
    const { number } = sheet().waiting[0]!;
    if (!round.play(move)) return;
    const { marks, waiting } = sheet(), marked = marks[number - 1]!;
    if (!waiting.length) return round.end();
    say(verdictOn(marked, waiting.includes(marked)));
    show();
    (hasChoices ? posed : box).focus({ preventScroll: true });
  }

  function say(text: string, isComplaint = false): void {
    message.textContent = text;
    message.toggleAttribute("data-complaint", isComplaint);
  }

  entry.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = box.value.trim(), { question } = sheet().waiting[0]!;
    if (!typed) return say(`Type the next ${kindOf(question.shown)} first.`, true);
    try {
      make({ typed, value: readEntry(typed, question) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      say(`Not counted: ${error.message}.`, true);
    }
  });
  buttons.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
  show();
  stage.root.inert = true; // So the focus comes here after a reload too, since the clock is running.
  const screen = element("div", { class: "fv-sequence" }, posed, entry, message);
  stage.show("", screen);
  screen.scrollIntoView(); // A phone's keyboard is about to take the lower half.
}
