// Reload a page, and put the reader back where they were.
import { answerBoxes, type Draft } from "../answer/box.ts";

const KEPT = `fair-value.reloading:${globalThis.location?.pathname}`;

/**
 * What a reload would lose. Progress, the lab's rules and a trainer's round keep themselves.
 * One release writes it and the next reads it, so its shape must last.
 */
interface Place {
  folds: boolean[];
  boxes: Draft[];
}

const folds = () => [...document.querySelectorAll<HTMLDetailsElement>("article details")];

export function reloadInPlace(): void {
  const place: Place = {
    folds: folds().map(({ open }) => open),
    boxes: answerBoxes().map(({ draft }) => draft),
  };
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(place));
  } finally {
    location.reload();
  }
}

export function restorePlace(): void {
  let place: Place | null = null;
  try {
    place = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    sessionStorage.removeItem(KEPT);
  } catch { /* Storage is blocked, so nothing was kept. */ }
  if (!place) return;
  const boxes = answerBoxes();
  place.boxes.forEach((draft, at) => boxes[at]?.resume(draft));
  folds().forEach((fold, at) => fold.open ||= place.folds[at] ?? false);
}
