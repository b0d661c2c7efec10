// The arithmetic sprint: sums against the clock, in the formats that firms are said to set.
import { minutesAndSeconds } from "../../clock.ts";
import { button, element, paragraph } from "../../dom.ts";
import { sortedBy } from "../../lists.ts";
import { progress } from "../../progress/store.ts";
import { type Debrief, hostRounds } from "../round/host.ts";
import { pinning } from "../round/pin.ts";
import type { Round } from "../round/round.ts";
import { table } from "../ui/figures.ts";
import { help, type Stage } from "../ui/stage.ts";
import { count, figure, withMinus } from "../ui/words.ts";
import { choosing, typing } from "./controls.ts";
import { type Format, formatOf, keyOf, SETTINGS, skillsOf } from "./formats.ts";
import { sprintHistory } from "./history.ts";
import { type Marked, Paper, scoreOf, SKIPPED, tallies } from "./paper.ts";
import { weakSkills } from "./standing.ts";
import { isRight, solved } from "./sums.ts";

const WEAK_SPOTS = 3, SLOWEST = 3;

function score(marked: Marked[], format: Format): string {
  const { marks } = scoreOf(marked, format);
  return format.marksOff ? withMinus(count(marks, "mark")) : `${marks} right`;
}

/** The rule before the first sum, and after that how the last one went. */
function remark(last: Marked | undefined, { run, marksOff }: Format): string {
  if (last?.right) return "Correct.";
  if (last) return `${last.entry === SKIPPED ? "Skipped" : "Not quite"}: ${solved(last.question)}.`;
  if (run) return "A right answer moves on by itself.";
  return marksOff ? "A miss costs a mark. A skip is free." : "You get one try at each.";
}

function lessons(marked: Marked[]): HTMLElement[] {
  const missed = marked.filter(({ right }) => !right)
    .map(({ question, entry }) => [question.text, entry || "skipped", question.shown]);
  const slowest = sortedBy(marked.filter(({ right }) => right), (each) => -each.milliseconds)
    .slice(0, SLOWEST)
    .map((
      { question, milliseconds },
    ) => [question.text, question.shown, figure(milliseconds / 1000, 2)]);
  return [
    missed.length &&
    table(
      `You missed or skipped ${count(missed.length, "sum")}.`,
      ["Sum", "You", "Answer"],
      missed,
    ),
    slowest.length && table("Your slowest right answers.", ["Sum", "Answer", "Seconds"], slowest),
  ].filter((part) => part !== 0);
}

export function arithmetic(stage: Stage): void {
  const pinned = pinning("skills");
  const weakest = () =>
    weakSkills(progress().all("sprint")).slice(0, WEAK_SPOTS).map(({ skill }) => skill).join(" ");

  function paperOf(round: Round<string>): Paper {
    const skills = skillsOf(round.settings, () => pinned(round.seed, weakest).split(" "));
    return new Paper(formatOf(round.settings), skills, (name) => round.random(name));
  }

  function play(round: Round<string>): void {
    const paper = paperOf(round), { format } = paper;
    const current = () => paper.question(round.played.length);
    const standing = help(), skip = element("div");
    const question = element("p", { class: "fv-sum", "aria-live": "polite" });
    const verdict = element("p", { class: "fv-help fv-message", role: "status" });
    const control = format.multipleChoice
      ? choosing(move, verdict, skip)
      : typing(enter, change, verdict, format.run ? undefined : skip);

    function ask(): void {
      const marked = paper.mark(round.played);
      const place = format.length < Infinity
        ? `Sum ${marked.length + 1} of ${format.length} · `
        : "";
      standing.textContent = place + score(marked, format);
      question.textContent = current().text;
      verdict.textContent = remark(marked.at(-1), format);
      control.ask(current());
      // A new button each time, which the second half of a double tap cannot press.
      skip.replaceChildren(button("Skip", () => move(SKIPPED)));
    }

    function move(entry: string): void {
      if (!round.play(entry)) return;
      if (round.played.length >= format.length) return round.end();
      ask();
      control.focus();
    }

    function change(entry: string): void {
      if (format.run && isRight(current(), entry)) move(entry);
    }

    function enter(entry: string): void {
      if (isRight(current(), entry) === undefined) {
        const wanted = current().fractional ? "a fraction" : "a whole number or a decimal";
        verdict.textContent = `Can't read that: type ${wanted}.`;
      } else if (format.run) {
        verdict.textContent = `It is not ${entry}. Try again.`;
        control.ask(current());
      } else move(entry);
    }

    ask();
    stage.show("", element("div", { class: "fv-sprint" }, standing, question, control.root));
    control.focus();
  }

  function debrief(round: Round<string>): Debrief {
    const paper = paperOf(round), { format } = paper, marked = paper.mark(round.played);
    const title = `${marked.length < format.length ? "Time is up" : "Done"}: ${
      score(marked, format)
    }`;
    if (!marked.length) {
      return { title, parts: [paragraph("You answered none, so it is not counted.")] };
    }
    const { right, wrong, skipped, marks } = scoreOf(marked, format), { seconds } = format;
    round.keep(["sprint", {
      seconds,
      skills: tallies(marked),
      format: keyOf(round.settings),
      marks,
    }]);
    const taken = minutesAndSeconds(Math.round(round.milliseconds / 1000));
    const left = format.length - marked.length;
    const account = paragraph(
      format.run
        ? `You took ${figure(seconds / right, 2)} seconds a sum, on average.`
        : `You had ${right} right, ${wrong} wrong and ${skipped} skipped, in ${taken}.`,
      // A run has no skip, so the sum that held the reader up is in neither table.
      format.run && ` Time ran out on this one: ${solved(paper.question(marked.length))}.`,
      left > 0 && left < Infinity && ` That left ${count(left, "sum")} unanswered.`,
      format.marksOff && wrong > 0 && " Each wrong answer took a mark off.",
    );
    return { title, parts: [account, ...lessons(marked)] };
  }

  hostRounds(stage, {
    settings: SETTINGS,
    invitation: () => [],
    labels: ["Start", "Another sprint"],
    seconds: (settings) => formatOf(settings).seconds,
    play,
    debrief,
    history: sprintHistory,
  });
}
