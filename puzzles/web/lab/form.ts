// A control for each rule. It holds text; only Python decides what the text means.
import { Rational } from "../answer/rational.ts";
import { element, Picker, textBox, uniqueId } from "../dom.ts";
import { takeFiles } from "./files.ts";
import type { Field, Rules } from "./protocol.ts";

const PAUSE_MS = 1000;

function amount(text: string): number {
  const plain = /^-?\d{1,15}(\.\d{1,15}|\/[1-9]\d{0,15})?$/.test(text);
  return plain ? Rational.parse(text).toNumber() : NaN;
}

class Control {
  readonly root: HTMLElement;
  readonly error = element("p", { class: "fv-error", id: uniqueId(), "aria-live": "polite" });
  private readonly input: Picker | HTMLInputElement | HTMLTextAreaElement;
  private slider?: HTMLInputElement;

  constructor(readonly field: Field, private readonly edit: (text: string) => void) {
    const id = uniqueId();
    const adds = field.help !== field.label && !field.choices.length; // Choices explain themselves.
    const help = element("p", { class: "fv-help", id: uniqueId() }, adds && field.help);
    const name = element(
      field.choices.length ? "span" : "label",
      { class: "fv-name" },
      field.label,
    );
    const row = element("div", { class: "fv-control" });
    if (field.choices.length) {
      this.input = new Picker(field.label, field.choices, edit, field.wordLabels);
      this.input.root.setAttribute("aria-describedby", help.id);
      row.append(this.input.root);
    } else {
      const described = `${help.id} ${this.error.id}`;
      const named = { id, title: field.allows, "aria-describedby": described };
      const area = { ...named, rows: "4", wrap: "off", spellcheck: "false", autocapitalize: "off" };
      const box = this.input = field.multiline ? element("textarea", area) : textBox(named);
      box.addEventListener("input", () => this.enter(box.value));
      name.setAttribute("for", id);
      row.append(box);
      if (box instanceof HTMLInputElement && field.stops.length > 1) {
        row.append(this.addSlider(box));
      }
    }
    this.root = element("div", { class: "fv-field" }, name, row, help, this.error);
    if (field.multiline) {
      row.after(takeFiles(this.root, field.name, this.enter.bind(this), this.complain.bind(this)));
    }
  }

  /** The slider is for fingers and mice. The keyboard gets its stops from the text box. */
  private addSlider(box: HTMLInputElement): HTMLInputElement {
    const { stops } = this.field, max = `${stops.length - 1}`;
    const slider = element("input", { type: "range", max, tabindex: "-1", "aria-hidden": "true" });
    slider.addEventListener("input", () => this.enter(stops[slider.valueAsNumber]!));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      const now = amount(box.value);
      const stop = event.key === "ArrowUp"
        ? stops.find((each) => amount(each) > now)
        : stops.findLast((each) => amount(each) < now);
      if (stop) this.enter(stop);
    });
    return this.slider = slider;
  }

  private enter(text: string): void {
    this.show(text);
    this.edit(text);
  }

  /** Show text from elsewhere. A matrix reads better with each row on its own line. */
  set(text: string): void {
    this.show(text);
    if (this.field.multiline && !/["\s([]/.test(text)) {
      this.input.value = text.replaceAll(";", "\n");
    }
  }

  /** An empty matrix is left out, so show what stands in for it. */
  standIn(filledBy?: string): void {
    if (!(this.input instanceof HTMLTextAreaElement)) return;
    const classic = this.field.classic.replaceAll(";", "\n");
    this.input.placeholder = filledBy ? `Read from the pairs in ${filledBy}` : classic;
    if (filledBy) this.show("");
  }

  show(text: string): void {
    if (this.input.value !== text) this.input.value = text;
    this.root.toggleAttribute("data-changed", text !== this.field.classic);
    const now = amount(text);
    if (this.slider && !Number.isNaN(now)) {
      this.slider.value = `${this.field.stops.findLastIndex((stop) => amount(stop) <= now)}`;
    }
  }

  complain(message: string): void {
    // Python calls the rule by the name that it has in an address.
    const { name, label } = this.field;
    const isNamed = message.startsWith(`${name} `);
    this.error.textContent = isNamed ? `“${label}”${message.slice(name.length)}` : message;
    const target = this.input instanceof Picker ? this.input.root : this.input;
    target.setAttribute("aria-invalid", `${!!message}`);
  }
}

export class RulesForm {
  readonly root: HTMLElement;
  rules: Rules = [];
  /** The rule that the reader changed last, unless all have been set since. */
  edited?: string;
  /** Counts up with each drag, word typed or press, so that each is one step in the history. */
  gesture = 0;
  private readonly controls: Control[];
  private lastEdit = { name: "", time: 0 };

  constructor(fields: Field[], private readonly changed: () => void) {
    this.controls = fields.map((field) => new Control(field, (text) => this.edit(field, text)));
    this.root = element("div", { class: "fv-fields" }, ...this.controls.map(({ root }) => root));
    this.root.addEventListener("change", () => this.lastEdit.name = "");
  }

  /** Set every control. A rule that is not named goes back to its classic value. */
  show(rules: Rules, edited?: string): void {
    this.rules = rules;
    this.edited = edited;
    this.gesture++;
    this.lastEdit.name = "";
    const given = new Map(rules);
    for (const each of this.controls) each.set(given.get(each.field.name) ?? each.field.classic);
  }

  /** Empty the box of each rule that another has filled, and say so in it. */
  showFilled(filled: Record<string, string>): void {
    this.rules = this.rules.filter(([name]) => !Object.hasOwn(filled, name));
    for (const control of this.controls) control.standIn(filled[control.field.name]);
  }

  /** Tick each choice as Python read it, since an address may spell one another way. */
  showChoices(read: Record<string, string>): void {
    for (const each of this.controls) {
      if (each.field.choices.length) each.show(read[each.field.name]!);
    }
  }

  /** Put a refusal beside the rule that it starts with, and say whether there is one. */
  complain(message: string): boolean {
    const blamed = this.controls.find(({ field }) => message.startsWith(`${field.name} `));
    for (const control of this.controls) control.complain(control === blamed ? message : "");
    return !!blamed;
  }

  private edit({ name }: Field, text: string): void {
    const time = performance.now();
    if (name !== this.lastEdit.name || time - this.lastEdit.time > PAUSE_MS) this.gesture++;
    this.lastEdit = { name, time };
    this.edited = name;
    const given = new Map(this.rules).set(name, text);
    this.rules = this.controls.flatMap(({ field }): Rules => {
      const value = given.get(field.name) ?? field.classic;
      const leftOut = value === field.classic || (field.multiline && !value.trim());
      return leftOut ? [] : [[field.name, value]];
    });
    this.controls.find(({ field }) => field.name === name)?.show(text);
    this.changed();
  }
}
