// Past sprints: the pace in each format, and the weakest skills.
import { link } from "../../dom.ts";
import { groupBy } from "../../lists.ts";
import { progress } from "../../progress/store.ts";
import { chart, CHARTED, inTurn, table } from "../ui/figures.ts";
import { figure, percent } from "../ui/words.ts";
import { nameOf } from "./formats.ts";
import { paceOf, weakSkills } from "./standing.ts";
import { SKILLS } from "./sums.ts";

/** Each format is compared only with itself. The chart follows the one that was sat last. */
export function sprintHistory(): HTMLElement[] {
  const sprints = progress().all("sprint").filter(({ seconds }) => seconds);
  if (!sprints.length) return [];
  const formats = [...groupBy(sprints.toReversed(), ({ format = "" }) => format)]
    .map(([key, own]) => ({ key, paces: own.map(paceOf).toReversed() }));
  const { key, paces } = formats[0]!;
  const pace = inTurn("You", paces.slice(-CHARTED));
  const records = formats.map(({ key, paces }) => [
    link(nameOf(key), `practice/arithmetic/?${new URLSearchParams(key)}`),
    figure(paces.at(-1)!),
    figure(Math.max(...paces)),
  ]);
  const skills = weakSkills(sprints).map(({ skill, right, asked, seconds }) => [
    SKILLS[skill]!.name,
    percent(right / asked),
    figure(seconds / asked, 2),
  ]);
  return [
    ...paces.length > 1
      ? [chart(`${nameOf(key)}: your pace in each sprint.`, "Sprint", "Marks a minute", [pace])]
      : [],
    table("Your marks a minute in each format.", ["Format", "Latest", "Best"], records),
    ...skills.length
      ? [
        table("Your skills in recent sprints, the weakest first.", [
          "Skill",
          "Right",
          "Seconds each",
        ], skills),
      ]
      : [],
  ];
}
