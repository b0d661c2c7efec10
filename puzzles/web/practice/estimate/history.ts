// How often the reader's ranges have held, against how often they should.
import { groupBy, mean, sortedBy } from "../../lists.ts";
import { progress } from "../../progress/store.ts";
import { holds, penalty, QUOTE_CONFIDENCE } from "../scoring.ts";
import { chart, table } from "../ui/figures.ts";

const FEWEST_TO_JUDGE = 10;

export function calibration(): HTMLElement[] {
  const rounds = progress().all("estimate");
  if (!rounds.length) return [];
  const levels = sortedBy([...groupBy(rounds, (round) => round.confidence)], ([level]) => level)
    .map(([level, own]) => ({
      level,
      asked: own.length,
      held: own.filter(({ interval, truth }) => holds(interval, truth)).length,
      cost: mean(own.map(({ interval, truth }) => penalty(interval, truth, level))),
    }));
  const [before, after] = (["quote", "requote"] as const).map((key) =>
    mean(rounds.map((round) => penalty(round[key], round.truth, QUOTE_CONFIDENCE))).toFixed(2)
  );
  const few = levels.some(({ asked }) => asked < FEWEST_TO_JUDGE);
  return [
    chart(
      "Your calibration. Below the dashed line, your ranges are too narrow." +
        (few ? ` A point with fewer than ${FEWEST_TO_JUDGE} ranges says little.` : ""),
      "Stated confidence, %",
      "Ranges that held, %",
      [
        {
          name: "You",
          points: levels.map(({ level, held, asked }) => [level, 100 * held / asked]),
        },
        { name: "Calibrated", points: [[0, 0], [100, 100]], guide: true },
      ],
    ),
    table(
      `Your quotes' mean penalty is ${before} before the news, and ${after} after it.`,
      ["Confidence", "Held", "Mean penalty"],
      levels.map((
        { level, held, asked, cost },
      ) => [`${level}%`, `${held} of ${asked}`, cost.toFixed(2)]),
    ),
  ];
}
