// A tab that is left open through a deploy may ask for a file that the new release lacks.
import { assetNames } from "../assets.ts";
import { address, button, element } from "../dom.ts";
import { reloadInPlace } from "./place.ts";
import { latestRelease } from "./saved-book.ts";

/** Call it when a file fails to load. If a deploy is why, it says so. */
export async function lookForNewVersion(): Promise<void> {
  const own = Object.values(assetNames() ?? {});
  const latest = own.length && await latestRelease(address("")).catch(() => {});
  if (!latest || own.every((name) => `assets/${name}` in latest.files)) return;
  document.querySelector(".fv-new-version")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(
    element(
      "div",
      { class: "fv-new-version md-typeset", role: "alert" },
      element("span", {}, "There is a new version of the book. Your progress is kept."),
      button("Reload", reloadInPlace, "fv-button fv-primary"),
    ),
  );
}
