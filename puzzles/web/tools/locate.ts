// Print the folder of each npm package named on the command line, as JSON.
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

// A package with no main module is found by one of its others.
const ENTRIES: Record<string, string> = { "pure-rand": "pure-rand/generator/mersenne" };

/** Not every package lets its package.json be resolved. Its folder is named for its version. */
function folderOf(name: string): string {
  let path = fileURLToPath(import.meta.resolve(ENTRIES[name] ?? name));
  while (!/^\d+\.\d+\.\d/.test(basename(path))) {
    if (path === dirname(path)) throw new Error(`${name} is not in deno's cache`);
    path = dirname(path);
  }
  return path;
}

console.log(JSON.stringify(Object.fromEntries(Deno.args.map((name) => [name, folderOf(name)]))));
