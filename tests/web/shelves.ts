// Stand-ins for a browser's storage, and for a tab that uses it.
import { Progress } from "../../puzzles/web/progress/store.ts";

export class Shelf {
  text: string | null = null;
  full = false;
  getItem = (_: string) => this.text;
  removeItem = (_: string) => void (this.text = null);
  setItem(_: string, text: string): void {
    if (this.full) throw new DOMException("", "QuotaExceededError");
    this.text = text;
  }
}

export const tab = (shelf = new Shelf(), spare = new Shelf()) =>
  new Progress(() => shelf, () => spare);
