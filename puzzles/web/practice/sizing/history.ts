// Past runs of bets.
import { progress } from "../../progress/store.ts";
import { chart, CHARTED, inTurn } from "../ui/figures.ts";

export function sizingHistory(): HTMLElement[] {
  const scores = progress().all("sizing").slice(-CHARTED).map(({ score }) => 100 * score);
  if (!scores.length) return [];
  return [
    chart("Your score in each run.", "Run", "Share of Kelly's growth, %", [
      inTurn("You", scores),
      { name: "Kelly", points: [[1, 100], [Math.max(2, scores.length), 100]], guide: true },
    ]),
  ];
}
