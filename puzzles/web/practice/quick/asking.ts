// The screen of a round: one question at a time, with a box or three choices.
import { judge } from "../../answer/verdict.ts";
import { button, element, textBox } from "../../dom.ts";
import type { Round } from "../round/round.ts";
import { PRIMARY, type Stage } from "../ui/stage.ts";
import { withMinus } from "../ui/words.ts";
import { type Format, type Move, waiting } from "./marking.ts";
import type { Item } from "./paper.ts";

const LETTERS = "abc", SKIP_KEY = "s";

export function wording({ statement, question }: Item): (string | HTMLElement)[] {
  return [`${statement} `, element("strong", {}, question.prompt)];
}

/** Why an entry cannot be marked yet, if it cannot. That costs nothing. */
function complaintAbout(entry: string, { question }: Item): string {
  if (!entry) return "Type an answer, or press Skip.";
  const { outcome, message } = judge(question, entry);
  return outcome === "correct" || outcome === "wrong" ? "" : message.replace("Not quite. ", "");
}

export function ask(stage: Stage, round: Round<Move>, items: Item[], { byChoice }: Format): void {
  const place = element("p", { class: "fv-help" }), text = element("p");
  const asked = element("div", { class: "fv-quick-asked", "aria-live": "polite" }, place, text);
  const box = textBox({
    "aria-label": "Your answer",
    placeholder: "Your answer",
    enterkeyhint: "next",
    maxlength: "60",
  });
  const buttons = element("div", { class: "fv-quick-buttons" });
  const complaint = element("p", { class: "fv-error", role: "alert" });
  const entry = element("div", { class: "fv-entry" }, !byChoice && box, buttons);
  const root = element("form", { class: "fv-quick", novalidate: true }, asked, entry, complaint);
  const left = () => waiting(items.length, round.moves);
  const inView = () => items[left()[0]!]!;

  function move(made: Move): void {
    if (!round.play(made)) return;
    if (!left().length) return round.end();
    show();
    settle();
  }

  function choiceButton(choice: string, at: number): HTMLElement {
    const made = button(withMinus(choice), () => move(choice), "fv-button fv-quick-choice");
    made.prepend(element("kbd", { "aria-hidden": "true" }, LETTERS[at]!.toUpperCase()));
    made.setAttribute("aria-keyshortcuts", LETTERS[at]!);
    return made;
  }

  function show(): void {
    const queue = left(), again = round.moves.length >= items.length;
    place.textContent = `Question ${queue[0]! + 1} of ${items.length}` +
      (again ? `, skipped earlier. ${queue.length} left.` : "");
    text.replaceChildren(...wording(inView()));
    box.value = complaint.textContent = "";
    // New buttons each time, so that the stage knows a double tap's second half.
    buttons.replaceChildren(
      ...byChoice
        ? inView().choices.map(choiceButton)
        : [element("button", { class: PRIMARY }, "Answer")],
      ...again && queue.length === 1 ? [] : [button("Skip", () => move(null))],
      ...again ? [button("Finish", () => round.end())] : [],
    );
  }

  function settle(): void {
    (byChoice ? asked : box).focus({ preventScroll: true });
    root.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = box.value.trim();
    complaint.textContent = complaintAbout(typed, inView());
    if (complaint.textContent) settle();
    else move(typed);
  });
  root.addEventListener("keydown", (event) => {
    if (!byChoice || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const made = key === SKIP_KEY ? null : inView().choices[[...LETTERS].indexOf(key)];
    if (made === undefined) return;
    event.preventDefault(); // Or S would open search.
    if (!event.repeat) move(made);
  });
  // A tap beside the box must not close the phone's keyboard.
  entry.addEventListener("mousedown", (event) => event.target === box || event.preventDefault());
  box.addEventListener("input", () => complaint.textContent = "");
  asked.tabIndex = -1;

  show();
  stage.show("", root);
  root.scrollIntoView();
  settle();
}
