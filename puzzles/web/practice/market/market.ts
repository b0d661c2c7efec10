// Make me a market. The game is Python; this holds only a seed and the quotes so far.
import { element, labeled, menu, paragraph, textBox } from "../../dom.ts";
import { DOUBLE_TAP_MS } from "../../double-taps.ts";
import { Engine, Refusal } from "../../lab/engine.ts";
import { Figures } from "../../lab/figures.ts";
import type { Desk } from "../../lab/protocol.ts";
import { Status } from "../../lab/status.ts";
import { hash } from "../../lists.ts";
import type { Fields } from "../../progress/records.ts";
import { BadAmount, complaining, readAmount, readNamed } from "../ui/amounts.ts";
import { type Debrief, hostRounds } from "../round/host.ts";
import type { Round } from "../round/round.ts";
import { form, type Stage } from "../ui/stage.ts";
import { marketHistory } from "./history.ts";

/** What puzzles/lab/desk.py replies. */
export interface View {
  story: string;
  items: string[];
  standing: string;
  news: string;
  summary: string[];
  figures: string[];
  score: Omit<Fields<"market">, "product"> | null;
}

type Quote = Desk["quotes"][number];

interface Move {
  quote: Quote;
  /** The reply to the last quote is kept with it, so that the debrief reloads without Python. */
  ending?: View;
}

const SIZES = ["1", "2", "3", "4", "5"];
const COST =
  "The market runs in Python, in your browser. That is a download of a few megabytes, once.";

function cards({ items }: View): HTMLElement {
  const card = (text: string) => element("span", { class: "fv-cell fv-cell-card" }, text);
  return element("div", { class: "fv-cells", style: "--fv-across:6" }, ...items.map(card));
}

const newsOf = ({ news, standing }: View) => `${news} ${standing}`.trim();

function debrief(round: Round<Move>): Debrief {
  const view = round.moves.at(-1)!.ending!, figures = new Figures();
  round.keep(["market", { product: round.settings.product!, ...view.score! }]);
  figures.show(view.figures);
  const words = [newsOf(view), ...view.summary].map((text) => paragraph(text));
  return { title: "Debrief", parts: [cards(view), ...words, figures.root] };
}

export function market(stage: Stage): void {
  const status: Status = new Status(() => engine.cancel());
  const engine = new Engine((activity) => status.follow(activity));

  function play(round: Round<Move>): void {
    const [bid, ask] = [
      textBox({ inputmode: "decimal", "data-first": true }),
      textBox({ inputmode: "decimal" }),
    ];
    const size = menu(SIZES.map((lots) => [lots, lots]), round.moves.at(-1)?.quote.size ?? "2");
    const news = element("p", { "aria-live": "polite", class: "fv-message" });
    const items = element("div"), figures = new Figures();
    const boxes = [labeled("Bid", bid), labeled("Ask", ask), labeled("Size", size)];
    const quoting = form(
      "Quote",
      complaining(submit),
      element("div", { class: "fv-quote" }, ...boxes),
    );
    let readyAt = 0;

    function submit(): void {
      if (performance.now() < readyAt) return;
      if (!bid.value.trim() || !ask.value.trim()) throw new BadAmount("Enter a bid and an ask.");
      const price = (box: HTMLInputElement) => readNamed("that price", () => readAmount(box.value));
      void send({ bid: `${price(bid)}`, ask: `${price(ask)}`, size: size.value });
    }

    /** With no quote, it shows the game as it stands. A quote is a move once Python accepts it. */
    async function send(quote?: Quote): Promise<void> {
      if (readyAt === Infinity) return;
      readyAt = Infinity;
      status.say("");
      const quotes = [...round.moves.map((move) => move.quote), ...quote ? [quote] : []];
      const desk = { product: round.settings.product!, seed: hash(round.seed), quotes };
      try {
        const view = await engine.ask<View>({ desk });
        readyAt = performance.now() + DOUBLE_TAP_MS;
        if (quote) round.play(view.score ? { quote, ending: view } : { quote });
        if (view.score) round.end();
        else show(view);
      } catch (error) {
        readyAt = 0;
        const { message } = error as Error;
        if (error instanceof Refusal) {
          quoting.querySelector(".fv-error")!.textContent = `The ${message}`;
        } else status.say(message, "Try again", () => send(quote), true);
      }
    }

    function show(view: View): void {
      items.replaceChildren(cards(view));
      news.textContent = newsOf(view);
      figures.show(view.figures);
      const opening = !quoting.isConnected;
      if (opening) {
        stage.show("Your market", paragraph(view.story), items, news, quoting, figures.root);
      }
      if (opening || document.activeElement === ask) bid.focus({ preventScroll: true });
    }

    for (const box of [bid, ask]) box.addEventListener("focus", () => box.select());
    quoting.addEventListener("input", () => readyAt = readyAt === Infinity ? readyAt : 0);
    stage.show("Dealing");
    void send();
  }

  status.say("");
  stage.root.after(status.root);
  hostRounds(stage, {
    settings: [{
      name: "product",
      label: "What to trade",
      choices: [["dice", "Dice"], ["cards", "Cards"]],
    }],
    invitation: () => [paragraph(COST)],
    labels: ["Deal", "Deal again"],
    play,
    debrief,
    history: marketHistory,
  });
}
