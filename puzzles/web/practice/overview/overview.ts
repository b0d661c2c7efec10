// The progress page: everything that the reader has done, and what is weak.
import { type Child, element, labeled, link, menu, paragraph } from "../../dom.ts";
import { dayOf, today } from "../../progress/days.ts";
import { followUpStandings } from "../../progress/follow-ups.ts";
import { currentStandings } from "../../progress/marks.ts";
import { NOTES, noteText } from "../../progress/notes.ts";
import { currentPlan } from "../../progress/plans.ts";
import { GRADE, isClean } from "../../progress/schedule.ts";
import { progress } from "../../progress/store.ts";
import type { Puzzle } from "../data.ts";
import { currentHistory } from "../plan/history.ts";
import { ROLES } from "../plan/roles.ts";
import { type Area, readiness } from "./readiness.ts";
import { chart, inTurn, table } from "../ui/figures.ts";
import { sprintHistory } from "../arithmetic/history.ts";
import { calibration } from "../estimate/history.ts";
import { marketHistory } from "../market/history.ts";
import { mockHistory } from "../mock/history.ts";
import { sizingHistory } from "../sizing/history.ts";
import { quickHistory } from "../quick/quick.ts";
import { sequencesHistory } from "../sequences/sequences.ts";
import { oddsHistory } from "../odds/odds.ts";
import { deskHistory } from "../desk/desk.ts";
import { help, type Stage } from "../ui/stage.ts";
import { formByChapter, RECENT, weakChapters } from "../weakness.ts";
import { count } from "../ui/words.ts";

const DAYS = 14;
const TRAINERS = [
  ["Mocks", "mock", mockHistory],
  ["Making markets", "market", marketHistory],
  ["Estimates", "estimate", calibration],
  ["Sizing bets", "sizing", sizingHistory],
  ["Arithmetic", "arithmetic", sprintHistory],
  ["Quick fire", "quick", quickHistory],
  ["Sequences", "sequences", sequencesHistory],
  ["Odds", "odds", oddsHistory],
  ["The desk", "desk", deskHistory],
] as const;

const heading = (text: string) => element("h2", {}, text);
const separated = (links: Child[]) => links.flatMap((each, at) => at ? [" · ", each] : [each]);

function activity(): HTMLElement {
  const days = Array.from({ length: DAYS }, (_, at) => today() + at + 1 - DAYS);
  const goes = [...progress().all("attempt"), ...progress().all("followUp")];
  const each = days.map((day) => goes.filter(({ at }) => dayOf(at) === day));
  return chart("Your last two weeks.", "Days from today", "Questions", [
    inTurn("Tried", each.map(({ length }) => length), 1 - DAYS),
    inTurn("Right at once", each.map((attempts) => attempts.filter(isClean).length), 1 - DAYS),
  ]);
}

function puzzleSections(puzzles: Puzzle[]): Child[] {
  const standings = currentStandings(), forms = formByChapter(puzzles, progress().all("attempt"));
  const solved = (some: Puzzle[]) => some.filter(({ slug }) => standings.get(slug)?.solved).length;
  const tried = puzzles.filter(({ slug }) => standings.has(slug));
  const due = tried.filter(({ slug }) => standings.get(slug)!.due <= today());
  const missed = tried.filter(({ slug }) => standings.get(slug)!.grade === GRADE.forgot);
  const weak = weakChapters(forms), unknown = standings.size - tried.length;
  const rows = forms.map(({ id, title, puzzles, tried, clean }) => [
    link(title, `chapters/${id}/`),
    `${solved(puzzles)} of ${puzzles.length}`,
    tried ? `${clean} of ${tried}` : "",
  ]);
  return [
    paragraph(
      `You have tried ${tried.length} of the ${puzzles.length} puzzles, and solved ${
        solved(tried)
      }. `,
      due.length > 0 && link(`Review the ${count(due.length, "puzzle")} due.`, "practice/review/"),
      !tried.length &&
        link(currentPlan() ? "Begin with your plan." : "Make a plan to begin.", "practice/plan/"),
    ),
    weak.length > 0 && paragraph(
      element("strong", {}, "Weak chapters, to drill: "),
      ...separated(weak.map(({ id, title }) => link(title, `practice/drill/?chapter=${id}`))),
    ),
    missed.length > 0 && paragraph(
      element("strong", {}, "Missed last time: "),
      ...separated(missed.map(({ slug, title }) => link(title, `puzzles/${slug}/`))),
    ),
    tried.length > 0 && activity(),
    tried.length > 0 && table(
      `“Right at once” means with no hint or wrong answer, in your last ${RECENT} attempts.`,
      ["Chapter", "Solved", "Right at once"],
      rows,
    ),
    unknown > 0 &&
    help(
      `Your records also hold ${count(unknown, "puzzle")} that this release lacks. They are kept.`,
    ),
  ];
}

function followUpSection(puzzles: Puzzle[]): Child[] {
  const standing = followUpStandings();
  const all = puzzles.flatMap(({ slug, title, followUps }) =>
    followUps.map((each) => ({
      name: link(`${title}: ${each.title}`, `puzzles/${slug}/#${each.id}`),
      standing: standing(slug, each.id),
    }))
  );
  const tried = all.filter(({ standing }) => standing);
  const unsolved = tried.filter(({ standing }) => !standing!.solved);
  const due = tried.filter(({ standing }) => standing!.due <= today());
  return [
    heading("Follow-ups"),
    paragraph(
      `You have tried ${tried.length} of the ${all.length} follow-ups, and solved ${
        tried.length - unsolved.length
      }. `,
      due.length
        ? link(`Review the ${due.length} due.`, "practice/review/")
        : link("Drill some.", "practice/drill/?ask=follow-ups"),
    ),
    unsolved.length > 0 && paragraph(
      element("strong", {}, "Not yet solved: "),
      ...separated(unsolved.map(({ name }) => name)),
    ),
  ];
}

function notes(puzzles: Puzzle[]): Child[] {
  const items = puzzles.flatMap(({ slug, title }) => {
    const written = Object.entries(NOTES).filter(([field]) => noteText(slug, field))
      .map(([field, label]) => paragraph(element("em", {}, `${label}: `), noteText(slug, field)));
    const name = link(title, `puzzles/${slug}/`);
    return written.length ? [element("li", { class: "fv-typed" }, name, ...written)] : [];
  });
  const cards = element("div", { class: "fv-cards" }, element("ul", {}, ...items));
  return items.length ? [heading("Your notes"), cards] : [];
}

function roleSection(role: string, puzzles: Puzzle[]): Child[] {
  const found = readiness(role, puzzles, currentHistory(), currentStandings(), today());
  const links = (areas: Area[]) => separated(areas.map(({ title, path }) => link(title, path)));
  const line = (name: string, areas: Area[]) =>
    paragraph(
      element("strong", {}, `${name}: `),
      ...areas.length ? links(areas) : ["nothing yet."],
    );
  const next = link(found.next.text, found.next.path);
  next.className = "md-button md-button--primary";
  return [
    paragraph(element("strong", {}, "Do next: "), next),
    line("Ready", found.ready),
    line("Weak", found.weak),
    found.unknown.length > 0 && element(
      "details",
      {},
      element("summary", {}, `Too little done to tell: ${count(found.unknown.length, "area")}`),
      paragraph(...links(found.unknown)),
    ),
  ];
}

export function overview(stage: Stage, puzzles: Puzzle[]): void {
  const role = menu(ROLES, currentPlan()?.role), standing = element("div");
  const roles = element("div", { class: "fv-menus fv-narrow" }, labeled("Role", role));
  const showRole = () =>
    standing.replaceChildren(element("div", {}, ...roleSection(role.value, puzzles)));
  let plannedRole = currentPlan()?.role;
  role.addEventListener("change", showRole);
  stage.root.before(element("section", { "aria-label": "Your role" }, roles, standing));

  function show(): void {
    if (plannedRole !== currentPlan()?.role) role.value = (plannedRole = currentPlan()?.role) ?? "";
    role.value ||= ROLES[0]![0];
    showRole();
    const trainers = TRAINERS.flatMap(([title, page, history]) => {
      const figures = history();
      return figures.length
        ? [element("h2", {}, link(title, `practice/${page}/`)), ...figures]
        : [];
    });
    stage.show(
      "Puzzles",
      ...puzzleSections(puzzles),
      ...followUpSection(puzzles),
      ...trainers,
      ...notes(puzzles),
    );
  }
  progress().watch(show);
  show();
  if (location.hash === "#your-data") document.getElementById("your-data")?.scrollIntoView();
}
