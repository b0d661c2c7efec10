// Where this release keeps its files. The build names each by its contents, and lists in a page
// those that its scripts may load: see puzzles/site/assets/content_names.py.
import { address } from "./dom.ts";

let names: Record<string, string> | null | undefined;

/** By their plain names. A preview has none, since it keeps those. */
export function assetNames(): Record<string, string> | null {
  return names ??= JSON.parse(document.getElementById("fv-assets")?.textContent ?? "null");
}

export function asset(path: string): string {
  return address(`assets/${assetNames()?.[path] ?? path}`);
}
