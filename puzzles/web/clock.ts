// A countdown to a time of day, so that neither a reload nor a sleeping phone can stop it.
import { button, element } from "./dom.ts";

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export class Clock {
  readonly root = element("span", { class: "fv-clock", role: "timer" });
  private ticking?: ReturnType<typeof setInterval>;

  start(deadline: number, ring: () => void): void {
    this.stop();
    const tick = () => {
      const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
      this.root.textContent = minutesAndSeconds(left);
      if (left) return;
      this.stop();
      ring();
    };
    this.ticking = setInterval(tick, 250);
    tick();
  }

  stop(): void {
    clearInterval(this.ticking);
  }
}

/** The reader's own limit on one puzzle. It changes nothing when it runs out. */
export function puzzleTimer(minutes: number): HTMLElement {
  const clock = new Clock(), bell = element("span", { "aria-live": "assertive" });
  const toggle = button("", () => set(!running), "fv-link");
  let running = false;
  function set(run: boolean, message = ""): void {
    running = run;
    toggle.textContent = run ? "Stop the timer" : `Start a ${minutes}-minute timer`;
    bell.textContent = message;
    clock.root.hidden = !run;
    if (run) clock.start(Date.now() + minutes * 60_000, () => set(false, "Time is up."));
    else clock.stop();
  }
  set(false);
  return element("span", { class: "fv-timer" }, toggle, clock.root, bell);
}
