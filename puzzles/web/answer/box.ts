// The answer box: a puzzle's questions, one at a time.
import { button, element, Picker, textBox, uniqueId } from "../dom.ts";
import { lettersOf } from "./formula.ts";
import { judge, type Question, type Verdict } from "./verdict.ts";

interface Options {
  label?: string;
  submit?: string;
  /** Whether its verdict is a `status` region. */
  announces?: boolean;
  /** A prompt for each question, if the page has them in place of the questions' own. */
  typeset?: HTMLElement[];
}

/** Which question a box is at, and what is entered for it. */
export interface Draft {
  question: number;
  entry: string;
}

const ROUNDING = "A rounded number must be right to its last digit, and have at least three " +
  "significant digits. A fraction or a count must be exact.";

const FORMULAS = "Any equal form is right. You can use + − * / ^ !, sqrt, ln, log2, floor, ceil, " +
  "min, max, gcd, C(a, b) for a choose b, and H(a) for 1 + 1/2 + … + 1/a.";

/** What the reader must know before typing. */
function terms(question: Question): string {
  if (question.within) return `An estimate within ${question.within}% is right.`;
  if (question.kind !== "formula") return "";
  return `Type a formula in ${new Intl.ListFormat("en").format(lettersOf(question))}.`;
}

function guidance({ kind, mayBeNone, within }: Question): string {
  if (kind === "choice" || within) return "";
  if (kind === "formula") return FORMULAS;
  const form = {
    list: "Numbers in order, with commas or spaces between.",
    set: "Numbers in any order, with commas or spaces between.",
  }[kind as string] ?? "A number, a fraction, a percentage or a calculation.";
  return [form, mayBeNone && "If there is none, write “none”.", ROUNDING].filter(Boolean).join(" ");
}

const boxesByRoot = new WeakMap<Element, AnswerBox>();

/** In the order of the page. */
export function answerBoxes(): AnswerBox[] {
  return [...document.querySelectorAll(".fv-answer")].flatMap((root) =>
    boxesByRoot.get(root) ?? []
  );
}

export class AnswerBox {
  readonly root = element("form", { class: "fv-answer", novalidate: true });
  /** Told of each entry that is judged right or wrong, once. */
  onVerdict?: (question: Question, outcome: Verdict["outcome"]) => void;
  private readonly prompt = element("p", { class: "fv-prompt" });
  private readonly fold = element("details", { class: "fv-terms" });
  /** Paper has the first question, which is the one that the solution answers. */
  private readonly first = element("p", { class: "fv-paper" });
  private readonly guidance = element("span");
  private readonly entry = element("div", { class: "fv-entry" });
  private readonly help = element("p", { class: "fv-help", id: uniqueId() });
  private readonly tally = element("span", { class: "fv-help" });
  private readonly next = button("Next question", () => this.advance(), "fv-link");
  private readonly verdict: HTMLElement;
  private readonly wording: { label: string; submit: string };
  private readonly typeset: HTMLElement[];
  private field: Picker | HTMLInputElement = textBox({});
  private questions: Question[] = [];
  private at = 0;
  private tried = new Set<string>();

  constructor(options: Options = {}) {
    const { label = "Your answer", submit = "Check", announces = true, typeset = [] } = options;
    this.wording = { label, submit };
    this.typeset = typeset;
    boxesByRoot.set(this.root, this);
    const live = announces ? { role: "status" } : undefined;
    this.verdict = element("p", { class: "fv-verdict", "aria-live": "polite", ...live });
    const foot = element("p", { class: "fv-answer-foot" }, this.tally, this.next);
    const prompts = typeset.length ? typeset : [this.prompt];
    this.root.append(...prompts, this.fold, this.entry, this.verdict, this.help, foot);
    // A page has many such boxes, and need not repeat the same advice under each.
    this.guidance.hidden = typeset.length > 0;
    this.entry.addEventListener("focusin", ({ target }) => {
      if (target === this.field) this.guidance.hidden = false;
    });
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    this.root.addEventListener("input", () => this.say("", ""));
  }

  ask(questions: Question[], at = 0): void {
    this.questions = questions;
    this.at = at;
    const question = questions[at]!;
    const { label, submit } = this.wording, id = uniqueId();
    const send = element("button", { class: "fv-button fv-primary" }, submit);
    if (question.kind === "choice") {
      this.field = new Picker(label, question.choices);
      this.entry.replaceChildren(this.field.root, send);
    } else {
      this.field = textBox({ id, enterkeyhint: "go", "aria-describedby": this.help.id });
      this.entry.replaceChildren(element("label", { for: id }, label), this.field, send);
    }
    this.prompt.textContent = question.prompt;
    this.fold.hidden = !question.terms;
    this.fold.open = false;
    this.fold.replaceChildren(
      element("summary", {}, "Have a plan? See the exact terms"),
      element("p", {}, question.terms),
    );
    this.first.textContent = questions[0]!.prompt;
    if (at) this.prompt.before(this.first);
    else this.first.remove();
    this.typeset.forEach((prompt, place) => prompt.classList.toggle("fv-waiting", place !== at));
    this.guidance.textContent = guidance(question);
    this.help.replaceChildren(terms(question), " ", this.guidance);
    this.tried.clear();
    this.count();
    this.next.hidden = questions.length < 2;
    this.next.textContent = at + 1 < questions.length ? "Next question" : "First question";
    this.say("", "");
  }

  get draft(): Draft {
    return { question: this.at, entry: this.field.value };
  }

  /** It does nothing if the box has no such question, as the lab's has none until it runs. */
  resume({ question, entry }: Draft): void {
    if (!this.questions[question]) return;
    this.ask(this.questions, question);
    this.field.value = entry;
  }

  /** Take no more answers, and leave the last verdict showing. */
  close(): void {
    for (const control of this.entry.querySelectorAll("input")) control.disabled = true;
    this.entry.querySelector("button")!.hidden = this.help.hidden = true;
  }

  private advance(): void {
    this.ask(this.questions, (this.at + 1) % this.questions.length);
    this.entry.querySelector("input")?.focus();
  }

  private check(): void {
    const question = this.questions[this.at]!, entry = this.field.value.trim();
    const prompt = this.typeset[this.at]?.textContent ?? question.prompt;
    const { outcome, message } = judge({ ...question, prompt }, entry);
    this.say(outcome, message);
    this.verdict.scrollIntoView({ block: "nearest" });
    if ((outcome === "correct" || outcome === "wrong") && !this.tried.has(entry)) {
      this.tried.add(entry);
      this.count();
      this.onVerdict?.(question, outcome);
    }
  }

  private count(): void {
    const place = this.questions.length > 1 &&
      `${this.at + 1} of ${this.questions.length}`;
    const attempts = this.tried.size > 0 && `Attempts: ${this.tried.size}`;
    this.tally.textContent = [place, attempts].filter(Boolean).join(" · ");
  }

  private say(outcome: string, message: string): void {
    this.verdict.dataset.outcome = outcome;
    this.verdict.textContent = message;
  }
}
