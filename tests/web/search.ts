// For each line of queries, as JSON, print their results. The argument is a site's search.json.
import { createInterface } from "node:readline";
import { stdin } from "node:process";
import { searchOf } from "../../puzzles/web/search/engine.ts";

const search = searchOf(JSON.parse(await Deno.readTextFile(Deno.args[0]!)));
for await (const line of createInterface({ input: stdin })) {
  const queries: string[] = JSON.parse(line);
  console.log(JSON.stringify(Object.fromEntries(queries.map((query) => [query, search(query)]))));
}
