// What a round came to, and how to do each question that was not got.
import { judge } from "../../answer/verdict.ts";
import { minutesAndSeconds } from "../../clock.ts";
import { type Child, element, link, paragraph } from "../../dom.ts";
import type { Debrief } from "../round/host.ts";
import { chanceByGuessing } from "../scoring.ts";
import { table } from "../ui/figures.ts";
import { help } from "../ui/stage.ts";
import { count, figure, listing, percent, withMinus } from "../ui/words.ts";
import { wording } from "./asking.ts";
import { type Format, goesToReview, type Result, tally } from "./marking.ts";
import { CHOICES } from "./paper.ts";

const OUTCOMES = { right: "Right", wrong: "Missed", skipped: "Left", unseen: "Not seen" };
const RARE = 0.01;

export function summaryOf(results: Result[], format: Format): string {
  const { right, wrong } = tally(results, format);
  return `${right} of ${results.length} right, ${wrong} missed` +
    (format.byChoice ? ", multiple choice" : ", typed") + (format.marksOff ? ", marks off" : "");
}

function counts(results: Result[], format: Format): string {
  const { right, wrong, skipped, unseen, marks } = tally(results, format);
  const others = [[wrong, "missed"], [skipped, "left"], [unseen, "not seen"]]
    .filter(([many]) => many).map((each) => each.join(" "));
  const cost = format.marksOff
    ? ` With one off for each miss, your marks are ${withMinus(marks)} out of ${results.length}.`
    : format.byChoice && " The score takes off half a mark for a miss, to cancel lucky guesses.";
  return `${listing([`${right} right`, ...others])}.${wrong && cost || ""}`;
}

function luck(results: Result[], format: Format): Child {
  const { right, wrong } = tally(results, format);
  if (!format.byChoice || !right) return;
  const chance = chanceByGuessing(right, right + wrong, CHOICES);
  const often = chance < RARE
    ? `about once in ${figure(Math.round(1 / chance))} rounds`
    : `in ${percent(chance)} of rounds`;
  return paragraph(`Blind guesses at the same questions would do as well ${often}.`);
}

function review(results: Result[]): Child {
  const many = results.filter(goesToReview).length;
  return many > 0 && paragraph(
    `${count(many, "missed puzzle")} will come back in `,
    link("review", "practice/review/"),
    ".",
  );
}

function lesson(result: Result, at: number): Child {
  const { item, outcome, entry } = result, { slug, rules, question } = item;
  if (outcome === "right" || outcome === "unseen") return;
  const said = entry && judge(question, entry).message;
  const why = question.wrong.find(({ why }) => said?.includes(why))?.why;
  return element(
    "section",
    { class: "fv-quick-lesson fv-typed" },
    element("h3", {}, `${at + 1}. ${item.title}`),
    element("p", { class: "fv-quick-asked" }, ...wording(item)),
    paragraph(entry ? `You said ${withMinus(entry)}. ${why ?? ""}` : "You left this one."),
    paragraph(element("strong", {}, `The answer is ${withMinus(question.shown)}. `), item.working),
    element(
      "p",
      { class: "fv-tools" },
      link("Read the derivation", `puzzles/${slug}/#solution`),
      rules && link("Open these rules in the lab", `puzzles/${slug}/?${rules}#lab`),
    ),
    outcome === "wrong" && !goesToReview(result) &&
      help("That was so fast that it counts as a guess, and stays out of review."),
  );
}

export function debriefOf(results: Result[], format: Format): Debrief {
  const rows = results.flatMap(({ item, outcome, milliseconds }, at) =>
    outcome === "unseen" ? [] : [[
      link(`${at + 1}. ${item.title}`, `puzzles/${item.slug}/`),
      OUTCOMES[outcome],
      minutesAndSeconds(Math.max(0, Math.round(milliseconds / 1000))),
    ]]
  );
  return {
    title: `Your score: ${percent(tally(results, format).score)}`,
    parts: [
      paragraph(counts(results, format)),
      luck(results, format),
      review(results),
      table("Where your time went. Each link is to the book's puzzle, whose numbers may differ.", [
        "Question",
        "Result",
        "Time",
      ], rows),
      ...results.map(lesson),
    ],
  };
}
