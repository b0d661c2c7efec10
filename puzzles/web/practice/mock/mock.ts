// A mock interview. Its start and its attempts are records, so a reload finds it as it was.
import { Clock } from "../../clock.ts";
import { button, element, labeled, menu, paragraph } from "../../dom.ts";
import { Attempt, isFinished } from "../../progress/attempt.ts";
import { FollowUpAttempt } from "../../progress/follow-ups.ts";
import type { Saved } from "../../progress/records.ts";
import { progress } from "../../progress/store.ts";
import { bookmark, setBookmark } from "../ui/bookmark.ts";
import { loadDeck, type Puzzle } from "../data.ts";
import { writtenFollowUp } from "../variants/excerpts.ts";
import { changeNotice, Exercise } from "../variants/exercise.ts";
import { writtenExercise } from "../variants/written.ts";
import { anchorsFor, puzzlesFor, variantFor } from "./paper.ts";
import {
  askedAt,
  attemptIn,
  deadlineOf,
  followUpIn,
  MINUTES,
  queryOf,
  reportOn,
} from "./sitting.ts";
import { ROLES } from "../plan/roles.ts";
import { friendsLink, resultOf, showReport, type Step } from "./report.ts";
import { BAD_SEED, newSeed, SEED } from "../round/random.ts";
import { actions, PRIMARY, type Stage } from "../ui/stage.ts";

/** What this tab was showing: an invitation, or one question of a sitting. */
interface Place {
  invited: boolean;
  sitting: string;
  step: number;
}

const BAD_ROLE = "The link's role is not on offer, so this mock is for any role.";

async function stepsOf(mock: Saved<"mock">, puzzles: Puzzle[]): Promise<Step[]> {
  const asked = mock.puzzles.flatMap((slug) => puzzles.filter((each) => each.slug === slug));
  const pairs = await Promise.all(asked.map(async (puzzle, at): Promise<Step[]> => {
    const deck = await loadDeck(puzzle.slug), variant = variantFor(mock.seed, deck);
    const first = { puzzle, variant, place: `${at + 1} of ${asked.length}`, change: "" };
    const { followUp } = variant, anchor = mock.anchors?.[mock.puzzles.indexOf(puzzle.slug)];
    const own = puzzle.followUps.find(({ id }) => id === anchor);
    if (own) {
      const written = { ...own, ...await writtenFollowUp(puzzle.slug, own.id) };
      return [first, { ...first, change: own.title, written }];
    }
    return followUp
      ? [first, { ...first, variant: deck[followUp.variant]!, change: followUp.change }]
      : [first];
  }));
  return pairs.flat();
}

export function mock(stage: Stage, puzzles: Puzzle[]): void {
  const clock = new Clock(), bar = element("div", { class: "fv-bar", hidden: true });

  function invite(seed: string, role = "", complaint = ""): void {
    const roles = menu([["", "Any role"], ...ROLES], role), sharing = element("div");
    function choose(): void {
      const paper = { seed, role: roles.value };
      history.replaceState({ invited: true }, "", queryOf(paper));
      sharing.replaceChildren(friendsLink(paper));
    }
    function start(): void {
      const role = roles.value || undefined, chosen = puzzlesFor(seed, puzzles, role);
      const slugs = chosen.map(({ slug }) => slug), anchors = anchorsFor(seed, chosen);
      setBookmark(null);
      open(progress().save("mock", { seed, role, puzzles: slugs, anchors }));
    }
    roles.addEventListener("change", choose);
    choose();
    stage.show(
      `Mock ${seed}`,
      complaint && element("p", { class: "fv-error" }, complaint),
      paragraph("Have paper ready, and think aloud. The clock does not stop, even if you leave."),
      element("div", { class: "fv-menus fv-narrow" }, labeled("Role", roles)),
      actions(button(`Start the ${MINUTES} minutes`, start, PRIMARY)),
      sharing,
    );
  }

  function open(mock: Saved<"mock">): void {
    history.replaceState(history.state, "", queryOf(mock));
    void stage.after(() => stepsOf(mock, puzzles), (steps) => {
      if (reportOn(mock)) return end(mock, steps);
      const quit = () => confirm("End the mock now? It cannot be resumed.") && end(mock, steps);
      bar.replaceChildren(clock.root, button("End the mock", quit, "fv-link"));
      progress().watch(() =>
        bar.dataset.mock === mock.id && !bar.hidden && reportOn(mock) && end(mock, steps)
      );
      bar.dataset.mock = mock.id;
      bar.hidden = false;
      const { sitting, step } = bookmark<Place>();
      advance(mock, steps, sitting === mock.id ? step : undefined);
      if (!bar.hidden) clock.start(deadlineOf(mock), () => end(mock, steps));
    });
  }

  /** `left` is the question that a reload interrupted, whose working may not have been read yet. */
  function advance(mock: Saved<"mock">, steps: Step[], left?: number): void {
    const next = steps.find((each) => !isFinished(resultOf(mock, each)));
    if (!next || Date.now() >= deadlineOf(mock) || reportOn(mock)) return end(mock, steps);
    const step = steps[left ?? -1] ?? next, at = steps.indexOf(step);
    const { puzzle, variant, place, change, written } = step;
    const since = askedAt(mock, at) ?? progress().save("asked", { mock: mock.id, step: at }).at;
    setBookmark({ sitting: mock.id, step: at });
    const label = step === steps.at(-1) ? "See the report" : "Go on";
    const onward = () => [button(label, () => advance(mock, steps), PRIMARY)];
    const title = `${place}: ${puzzle.title}`;
    if (written) {
      const setting = { puzzle: puzzle.slug, anchor: written.id, where: "mock", mock: mock.id };
      const go = new FollowUpAttempt(setting, since, followUpIn(mock, puzzle.slug));
      return stage.show(title, writtenExercise(puzzle, written, go, onward));
    }
    const attempt = new Attempt(
      {
        puzzle: puzzle.slug,
        rules: variant.rules,
        where: "mock",
        followUp: !!change,
        mock: mock.id,
      },
      since,
      attemptIn(mock, puzzle.slug, !!change),
    );
    const exercise = new Exercise(puzzle, variant, attempt, onward);
    stage.show(title, change && changeNotice(change), exercise.root);
  }

  function end(mock: Saved<"mock">, steps: Step[]): void {
    clock.stop();
    stage.root.inert ||= bar.contains(document.activeElement);
    bar.hidden = true;
    if (!reportOn(mock)) progress().save("report", { mock: mock.id, failures: [] });
    showReport(stage, mock, steps, [
      button("A new mock", () => invite(newSeed(), mock.role), PRIMARY),
      SEED.test(mock.seed) && button("Take this one again", () => invite(mock.seed, mock.role)),
    ]);
  }

  stage.root.before(bar);
  const asked = new URLSearchParams(location.search), seed = asked.get("seed");
  const role = ROLES.find(([role]) => role === asked.get("role"))?.[0];
  const sittings = bookmark<Place>().invited ? [] : progress().all("mock");
  const known = sittings.find(({ id }) => id === asked.get("sitting")) ??
    sittings.findLast((each) =>
      seed
        ? each.seed === seed && each.role === role
        : !reportOn(each) && Date.now() < deadlineOf(each)
    );
  if (known) open(known);
  else if (seed && !SEED.test(seed)) invite(newSeed(), role, BAD_SEED);
  else invite(seed || newSeed(), role, asked.get("role") && !role ? BAD_ROLE : "");
}
