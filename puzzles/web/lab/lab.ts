// The lab: change a rule, and the puzzle's own module derives everything again.
import { button, element } from "../dom.ts";
import { openFoldsAround } from "../page/folds.ts";
import { PlayArea } from "../play/play.ts";
import {
  addressFor,
  type Draft,
  draftHere,
  fitsInAddress,
  keepHere,
  remember,
  rulesIn,
  searchFor,
} from "./address.ts";
import { Engine, Refusal } from "./engine.ts";
import { RulesForm } from "./form.ts";
import { Latest } from "./latest.ts";
import type { Derivation, Play, PuzzleData, Rules } from "./protocol.ts";
import { Result } from "./result.ts";
import { Status } from "./status.ts";

export class Lab {
  private readonly status = new Status(() => this.cancel());
  private readonly result = new Result();
  private readonly engine: Engine;
  private readonly form: RulesForm;
  readonly game?: PlayArea;
  private readonly presets: [HTMLButtonElement, string][];
  private readonly deriving = new Latest(
    () => this.ask<Derivation>(this.form.rules),
    (derived) => this.show(derived),
    (error) => this.fail(error),
  );
  private search = location.search;
  private rememberedGesture = -1;
  private started = false;
  private owesFocus = false;

  constructor(private readonly root: HTMLElement, private readonly puzzle: PuzzleData) {
    this.engine = new Engine((activity) => {
      if (this.started) this.status.follow(activity);
      this.game?.follow(activity);
    });
    this.form = new RulesForm(puzzle.fields, () => {
      // A paste is kept at once, since it may be refused or the page reloaded before a reply.
      if (this.draft) this.record(location.search);
      this.derive();
    });
    if (puzzle.game) {
      this.game = new PlayArea(
        puzzle.game,
        puzzle.fields,
        this.ask.bind(this),
        () => this.cancel(),
      );
    }
    this.presets = [{ title: "Classic", rules: {} }, ...puzzle.presets].map(({ title, rules }) => [
      button(title, () => this.open(Object.entries(rules)), "fv-chip"),
      searchFor(Object.entries(rules)),
    ]);
    const chips = { class: "fv-presets", role: "group", "aria-label": "Ready-made rules" };
    if (puzzle.fields.length) {
      const presets = element("div", chips, ...this.presets.map(([chip]) => chip));
      root.replaceChildren(element("div", { class: "fv-panel" }, presets, this.form.root));
    }
    if (this.game) {
      const toGame = button(
        "Take these rules to the game",
        () => this.game!.open(),
        "fv-link fv-to-game",
      );
      root.append(element("p", {}, toGame));
    }
    if (!puzzle.fields.length) return;
    root.append(this.status.root, this.result.root);

    this.status.say(
      "The puzzle's own Python runs in your browser. It is a download of a few megabytes, once.",
      "Start the lab",
      () => this.derive(),
    );
    this.listen();
    this.followAddress();
  }

  private ask<Reply>(rules: Rules, play?: Play): Promise<Reply> {
    const words = rules.map((pair) => pair.join("="));
    return this.engine.ask({
      slug: this.puzzle.slug,
      rules: words,
      edited: this.form.edited,
      play,
    });
  }

  private listen(): void {
    addEventListener("popstate", () => {
      const kept = draftHere(), { draft } = this;
      const redrafted = kept && JSON.stringify(kept.rules) !== JSON.stringify(draft?.rules);
      if (location.search !== this.search || redrafted || !this.started) this.followAddress();
      else if (draft) keepHere(draft); // A link within the page starts a step with nothing in it.
    });
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".fv-to-lab a")) {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.open(this.rulesIn(link.search));
        openFoldsAround(this.root);
        document.getElementById("lab")?.scrollIntoView();
        this.root.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
      });
    }
  }

  /** Only a paste needs one. Any other rule is all in the address. */
  private get draft(): Draft | undefined {
    const { rules, edited } = this.form;
    return this.puzzle.fields.some((field) => field.multiline) ? { rules, edited } : undefined;
  }

  private rulesIn(search: string): Rules {
    return rulesIn(search, this.puzzle.fields.map(({ name }) => name));
  }

  private followAddress(): void {
    this.search = location.search;
    const { rules, edited }: Draft = draftHere() ?? { rules: this.rulesIn(location.search) };
    this.form.show(rules, edited);
    if (this.draft) keepHere(this.draft);
    this.rememberedGesture = this.form.gesture;
    const named = rules.some(([name]) => this.puzzle.fields.some((field) => field.name === name));
    if (named) openFoldsAround(this.root);
    if (this.started || named || location.hash === "#lab") this.derive();
  }

  private open(rules: Rules): void {
    this.form.show(rules);
    this.record(addressFor(rules));
    this.derive();
  }

  private record(search: string): void {
    if (remember(search, this.draft, this.form.gesture !== this.rememberedGesture)) {
      this.rememberedGesture = this.form.gesture;
    }
    this.search = location.search;
  }

  private derive(): void {
    this.started = true;
    const search = searchFor(this.form.rules);
    for (const [chip, own] of this.presets) chip.setAttribute("aria-pressed", `${own === search}`);
    const focus = document.activeElement;
    this.owesFocus ||= !!focus?.closest(".fv-result, .fv-lab .fv-status");
    this.result.outdate();
    void this.deriving.request();
  }

  private show(derived: Derivation): void {
    const changed = this.puzzle.fields
      .filter(({ name, classic }) => derived.rules[name] !== classic)
      .map(({ name }): Rules[number] => [name, derived.rules[name]!]);
    const arrivedByAddress =
      searchFor(this.form.rules) === searchFor(this.rulesIn(location.search));
    this.form.showFilled(derived.filled ?? {});
    this.form.showChoices(derived.rules);
    if (!arrivedByAddress) this.record(addressFor(changed));
    this.form.complain("");
    this.status.say(fitsInAddress(changed) ? "" : "This is too long for a link, so keep a copy.");
    this.result.show(derived);
    // What had the focus has been hidden or replaced, unless the reader has since moved on.
    if (this.owesFocus && document.activeElement?.matches("body, [hidden] *")) this.result.focus();
    this.owesFocus = false;
    this.game?.useRules(changed);
  }

  private fail(error: Error): void {
    this.result.hide();
    this.form.showFilled({});
    const refused = error instanceof Refusal;
    if (this.form.complain(refused ? error.message : "")) this.status.say("");
    else if (refused) {
      this.status.say(error.message, "Use the classic rules", () => this.open([]), true);
    } else this.status.say(error.message, "Try again", () => this.derive(), true);
  }

  private cancel(): void {
    this.deriving.forget();
    this.engine.cancel();
  }
}
