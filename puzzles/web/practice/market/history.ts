// Past games of the market.
import { sum } from "../../lists.ts";
import { progress } from "../../progress/store.ts";
import { chart, CHARTED, inTurn } from "../ui/figures.ts";
import { count } from "../ui/words.ts";

export function marketHistory(): HTMLElement[] {
  const games = progress().all("market").slice(-CHARTED);
  if (!games.length) return [];
  const stale = count(sum(games.map(({ stale }) => stale)), "stale quote");
  return [
    chart(`The gap between the first two lines is skill. You left ${stale}.`, "Game", "Profit", [
      inTurn("Your quotes' worth", games.map(({ expected }) => expected)),
      inTurn("A sound quoter's", games.map(({ sound }) => sound)),
      inTurn("What you made", games.map(({ profit }) => profit)),
    ]),
  ];
}
