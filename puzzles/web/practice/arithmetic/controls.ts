// The two ways to answer a sum. Each keeps the focus from one sum to the next.
import { button, element, textBox } from "../../dom.ts";
import { actions, help, PRIMARY } from "../ui/stage.ts";
import type { Question } from "./paper.ts";

export interface Control {
  root: HTMLElement;
  ask(question: Question): void;
  focus(): void;
}

const KEYS = "7 8 9 / 4 5 6 . 1 2 3 ⌫ 0".split(" ");

const isTouch = () => matchMedia("(pointer: coarse)").matches;

/** Shown on touch screens, whose own number pads lack a slash or an Enter key. */
function keypad(box: HTMLInputElement, changed: () => void): HTMLElement {
  const keys = KEYS.map((key) => {
    const made = button(key, () => {
      box.value = key === "⌫" ? box.value.slice(0, -1) : box.value + key;
      changed();
    });
    if (key === "⌫") made.setAttribute("aria-label", "Delete");
    return made;
  });
  const enter = element("button", { class: PRIMARY }, "Enter");
  const pad = element("div", { class: "fv-keypad" }, ...keys, enter);
  pad.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
  return pad;
}

/** `change` hears of every key, and `enter` of each entry that is sent. */
export function typing(
  enter: (entry: string) => void,
  change: (entry: string) => void,
  verdict: HTMLElement,
  skip?: HTMLElement,
): Control {
  const box = textBox({
    "aria-label": "Your answer",
    "data-first": true,
    maxlength: "20",
    inputmode: isTouch() && "none",
  });
  const changed = () => change(box.value.trim());
  // Below the keypad, Skip would be off a short screen.
  const line = element("div", { class: "fv-sum-entry" }, box, skip);
  const root = element("form", {}, line, verdict, isTouch() && keypad(box, changed));
  box.addEventListener("input", changed);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) enter(box.value.trim());
  });
  return { root, ask: () => box.value = "", focus: () => box.focus({ preventScroll: true }) };
}

export function choosing(
  choose: (entry: string) => void,
  verdict: HTMLElement,
  skip: HTMLElement,
): Control {
  const row = element("div", {
    class: "fv-keypad fv-sum-choices",
    role: "group",
    "aria-label": "Choices",
    tabindex: "-1",
    "data-first": true,
  });
  const keys = !isTouch() && help("The keys 1 to 4 choose, from left to right.");
  const root = element("div", {}, row, keys, verdict, actions(skip));
  row.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    row.querySelectorAll("button")[Number(event.key) - 1]?.click();
  });
  return {
    root,
    ask: ({ choices }) =>
      row.replaceChildren(...choices.map((each) => button(each, () => choose(each)))),
    focus: () => row.focus({ preventScroll: true }),
  };
}
