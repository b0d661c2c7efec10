// Read a typed amount, such as 2,500, 3e6 or 1.2 million, and a pair of them.
import { approximate } from "../../answer/arithmetic.ts";
import { readOne } from "../../answer/entry.ts";
import { inDigits } from "../../answer/number-words.ts";
import { Unreadable } from "../../answer/rational.ts";
import { tidy } from "../../answer/spelling.ts";
import { askingOf } from "../../answer/asking.ts";
import { element, labeled, textBox } from "../../dom.ts";
import type { Range } from "../scoring.ts";
import { inFull } from "./words.ts";

const LARGEST = 1e18;

export function readAmount(typed: string): number {
  const text = tidy(typed);
  if (/\d ?[mb]$/.test(text)) throw new Unreadable("write million or billion in full, and no unit");
  const bare = inDigits(text.replace(/ ?(?:km|kg|cm|days)$/, ""), false);
  const amount = Number(approximate(readOne(bare, askingOf(""), true)[0].value).toPrecision(15));
  if (!(Math.abs(amount) <= LARGEST)) throw new Unreadable("it is beyond a billion billion");
  if (amount && Math.abs(amount) < 1 / LARGEST) throw new Unreadable("it is too close to zero");
  return amount;
}

/** The message is a whole sentence for the reader. */
export class BadAmount extends Error {}

/** Read something, and name it in the complaint if it cannot be read. */
export function readNamed<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new BadAmount(`Can't read ${name}: ${error.message}.`);
  }
}

/** Run a form's `submit`, and give back its complaint if it has one. */
export function complaining(submit: () => void): () => string | void {
  return () => {
    try {
      submit();
    } catch (error) {
      if (error instanceof BadAmount) return error.message;
      throw error;
    }
  };
}

/** A box that shows how it reads what is in it. */
export class AmountBox {
  readonly input = textBox({});
  readonly root: HTMLElement;

  constructor(private readonly label: string, start?: number) {
    const echo = element("span", { class: "fv-help fv-echo" });
    this.input.value = `${start ?? ""}`;
    this.input.addEventListener("input", () => {
      try {
        echo.textContent = `= ${inFull(readAmount(this.input.value))}`;
      } catch {
        echo.textContent = ""; // It may be half typed.
      }
    });
    this.root = labeled(label, this.input);
    this.root.append(echo);
  }

  get isEmpty(): boolean {
    return !this.input.value.trim();
  }

  read(): number {
    return readNamed(`“${this.label}”`, () => readAmount(this.input.value));
  }
}

export class RangeBoxes {
  readonly low: AmountBox;
  readonly high: AmountBox;
  readonly root: HTMLElement;

  constructor(private readonly names: [string, string], start?: Range) {
    this.low = new AmountBox(names[0], start?.[0]);
    this.high = new AmountBox(names[1], start?.[1]);
    this.root = element("div", { class: "fv-menus" }, this.low.root, this.high.root);
  }

  read(): Range {
    const [low, high] = [this.low.read(), this.high.read()];
    if (low > high) throw new BadAmount(`“${this.names[0]}” cannot be above “${this.names[1]}”.`);
    return [low, high];
  }
}
