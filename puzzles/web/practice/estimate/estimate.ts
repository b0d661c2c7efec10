// Estimate: a range, then a market, then news and a second market, and last the truth.
import { type Child, element, paragraph, Picker } from "../../dom.ts";
import { DOUBLE_TAP_MS } from "../../double-taps.ts";
import { answerLine } from "../../lab/result.ts";
import { hash, sortedBy } from "../../lists.ts";
import { progress } from "../../progress/store.ts";
import type { Quantity } from "../data.ts";
import { type Debrief, hostRounds } from "../round/host.ts";
import { pinning } from "../round/pin.ts";
import type { Round } from "../round/round.ts";
import { holds, penalty, QUOTE_CONFIDENCE, type Range } from "../scoring.ts";
import { table } from "../ui/figures.ts";
import { form, help, type Stage } from "../ui/stage.ts";
import { figure } from "../ui/words.ts";
import { BadAmount, complaining, RangeBoxes } from "../ui/amounts.ts";
import { calibration } from "./history.ts";
import { spanning, truthBeside } from "./wording.ts";

/** A round has three: the range, the quote, and the quote after the news. */
interface Move {
  range: Range;
  confidence: number;
}

const CONFIDENCES = [50, 70, 80, 90];

function tradeOn([bid, ask]: Range, truth: number): string {
  if (truth > ask) return `would buy at your ask, and you would lose ${figure(truth - ask, 4)}`;
  if (truth < bid) return `would sell at your bid, and you would lose ${figure(bid - truth, 4)}`;
  return "would not trade with you";
}

export function estimate(stage: Stage, quantities: Quantity[]): void {
  const topics = [...new Set(quantities.map(({ topic }) => topic))], pinned = pinning("quantity");

  /** One that the reader has not met, or else the one met longest ago. */
  function quantityOf({ seed, settings: { topic } }: Round<Move>): Quantity {
    const met = new Map(progress().all("estimate").map(({ quantity, at }) => [quantity, at]));
    const pool = sortedBy(
      quantities.filter((each) => !topic || each.topic === topic),
      ({ id }) => hash(`${id} ${seed}`),
    );
    const wanted = pinned(seed, () => sortedBy(pool, ({ id }) => met.get(id) ?? 0)[0]!.id);
    return quantities.find(({ id }) => id === wanted) ?? pool[0]!;
  }

  function play(round: Round<Move>): void {
    const { prompt, fact } = quantityOf(round), [interval, quote] = round.moves;
    const question = element("p", { class: "fv-statement fv-question" }, prompt);

    function step(title: string, boxes: RangeBoxes, sure: () => number, ...words: Child[]): void {
      boxes.low.input.dataset.first = "";
      // The quote after the news starts filled in, so a second Enter would send it unread.
      let readyAt = performance.now() + DOUBLE_TAP_MS;
      boxes.root.addEventListener("input", () => readyAt = 0);
      const submit = complaining(() => {
        if (performance.now() < readyAt) return;
        const range = boxes.read();
        if (range[0] <= 0) throw new BadAmount("Both numbers must be above zero.");
        round.play({ range, confidence: sure() });
        if (quote) round.end();
        else play(round);
      });
      stage.show(title, form("Go on", submit, question, ...words, boxes.root));
    }

    if (!interval) {
      const sure = new Picker("Confidence", CONFIDENCES.map((each) => `${each}%`));
      // The levels take turns, so that the calibration chart has a point for each.
      sure.value = `${
        CONFIDENCES.at(-1 - progress().all("estimate").length % CONFIDENCES.length)
      }%`;
      step(
        "Give a range",
        new RangeBoxes(["Low", "High"]),
        () => parseInt(sure.value),
        paragraph("How sure will you be that it holds the truth?"),
        sure.root,
        help("You can write 2,500, 3e6 or 1.2 million."),
      );
    } else if (!quote) {
      step(
        "Make a market",
        new RangeBoxes(["Bid", "Ask"]),
        () => QUOTE_CONFIDENCE,
        paragraph(
          `Your range is ${
            spanning(interval.range, "to")
          }. Now quote it, so that the truth has one ` +
            "chance in four of being under your bid, and one in four of being over your ask.",
        ),
      );
    } else {
      step(
        "News",
        new RangeBoxes(["Bid", "Ask"], quote.range),
        () => QUOTE_CONFIDENCE,
        element("p", { class: "fv-change" }, fact),
        paragraph(`You quoted ${spanning(quote.range, "at")}. Quote again.`),
      );
    }
  }

  function debrief(round: Round<Move>): Debrief {
    const { id, prompt, truth, fact, method } = quantityOf(round), { moves } = round;
    const [interval, quote, requote] = moves.map(({ range }) => range) as [Range, Range, Range];
    const { confidence } = moves[0]!;
    round.keep(["estimate", {
      quantity: id,
      prompt,
      truth,
      confidence,
      interval,
      quote,
      fact,
      requote,
    }]);
    const verdict = (range: Range) =>
      holds(range, truth) ? "it held" : truth > range[1] ? "too low" : "too high";
    const names = [`${confidence}% range`, "Quote", "After news"];
    const rows = moves.map(({ range, confidence }, at) => [
      names[at],
      `${spanning(range, "to")}: ${verdict(range)}`,
      penalty(range, truth, confidence).toFixed(2),
    ]);
    const shown = truthBeside(truth, [...interval, ...quote, ...requote]);
    const parts = [
      element("div", { class: "fv-answers" }, answerLine(prompt, shown)),
      paragraph(method),
      table(
        "A lower penalty is better. A range that holds, and whose top is twice its bottom, costs 1.",
        ["Step", "You said", "Penalty"],
        rows,
      ),
      paragraph(`On your last quote, someone who knew the truth ${tradeOn(requote, truth)}.`),
    ];
    return { title: "The truth", parts };
  }

  const choices = ["", ...topics].map((name): [string, string] => [name, name || "Any"]);
  hostRounds(stage, {
    settings: [{ name: "topic", label: "Topic", choices }],
    labels: ["Start", "Next estimate"],
    play,
    debrief,
    history: calibration,
  });
}
