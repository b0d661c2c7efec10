// Past mocks, and the habit that the reader has ticked most.
import { link, paragraph } from "../../dom.ts";
import { groupBy, sortedBy } from "../../lists.ts";
import { isUnaided } from "../../progress/attempt.ts";
import { dayName, dayOf } from "../../progress/days.ts";
import { progress } from "../../progress/store.ts";
import { CHARTED, table } from "../ui/figures.ts";
import { FAILURES } from "./report.ts";
import { attemptsIn, queryOf, reportOn } from "./sitting.ts";

export function mockHistory(): HTMLElement[] {
  const mocks = progress().all("mock").filter((mock) => attemptsIn(mock).length);
  if (!mocks.length) return [];
  const rows = mocks.slice(-CHARTED).toReversed().map((mock) => {
    const right = attemptsIn(mock).filter(isUnaided);
    const name = link(mock.seed, `practice/mock/${queryOf(mock)}`);
    return [name, dayName(dayOf(mock.at)), `${right.length} of ${2 * mock.puzzles.length}`];
  });
  const ticked = mocks.flatMap((mock) => reportOn(mock)?.failures ?? [])
    .filter((failure) => Object.hasOwn(FAILURES, failure));
  const [habit] = sortedBy([...groupBy(ticked, (each) => each).values()], (same) => -same.length);
  return [
    table("Your latest mocks.", ["Mock", "Date", "Right"], rows),
    ...(habit ? [paragraph(`The habit that you have ticked most: “${FAILURES[habit[0]!]}”`)] : []),
  ];
}
