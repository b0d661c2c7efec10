// Bring a puzzle's page to life, from the data that puzzles/site/pages/browser_data.py put in it.
import { AnswerBox } from "./answer/box.ts";
import { enlivenFollowUp } from "./follow-up.ts";
import { Lab } from "./lab/lab.ts";
import type { PuzzleData } from "./lab/protocol.ts";
import { trackFollowUp, trackPuzzlePage } from "./progress/puzzle-page.ts";

export function enlivenPuzzle(): void {
  const data = document.getElementById("fv-puzzle")?.textContent;
  if (!data) return;
  const puzzle: PuzzleData = JSON.parse(data);

  const box = new AnswerBox();
  box.ask(puzzle.questions);
  document.querySelector(".fv-statement > :last-child")?.replaceWith(box.root);
  trackPuzzlePage(puzzle, box);

  for (const { id, questions } of puzzle.followUps) {
    const section = document.getElementById(id)!.closest("section")!;
    enlivenFollowUp(section, questions, trackFollowUp(puzzle.slug, id, section));
  }

  const lab = document.querySelector<HTMLElement>(".fv-lab");
  const game = lab && new Lab(lab, puzzle).game;
  if (game) box.root.closest(".fv-statement")!.after(game.root);
}
