import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BadFile, LARGEST_FILE, read, textOf, write } from "../../puzzles/web/progress/file.ts";
import { KINDS } from "../../puzzles/web/progress/records.ts";
import { KEY, Progress } from "../../puzzles/web/progress/store.ts";
import saved from "../fixtures/progress-format-1.json" with { type: "json" };
import { Shelf, tab } from "./shelves.ts";

fc.configureGlobal({ seed: 20, numRuns: 200 });
const FORMAT_1 = JSON.stringify(saved, null, 1);

function blocked(): never {
  throw new DOMException("", "SecurityError");
}

const card = (puzzle: string) => ({ puzzle, grade: 3 });
const note = (text: string) => ({ puzzle: "nim", field: "concept", text });
const puzzlesIn = (progress: Progress) => progress.all("card").map(({ puzzle }) => puzzle).sort();

Deno.test("a file of format 1 opens whole, and has every kind of record", () => {
  const progress = tab();
  assert.equal(progress.import(FORMAT_1), saved.records.length);
  assert.deepEqual(JSON.parse(progress.export()), saved);
  const later = ["followUp", "round", "asked"];
  const kinds = new Set([...saved.records.map(({ kind }) => kind), ...later]);
  assert.deepEqual(kinds, new Set(Object.keys(KINDS)));
});

Deno.test("what this release does not know is kept", () => {
  const at = 1_800_000_000_000, progress = tab();
  const records = [
    { id: "a", kind: "card", at, ...card("a-later-puzzle"), extra: [1] },
    { id: "b", kind: "constructor", at },
  ];
  progress.import(write(records));
  progress.save("card", card("nim"));
  assert.deepEqual(read(progress.export()).filter(({ id }) => id.length === 1), records);
});

Deno.test("imports merge in any order, and a second one changes nothing", async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.boolean()), { maxLength: 12 });
  await fc.assert(fc.property(steps, (steps) => {
    const devices = [tab(), tab(), tab()];
    for (const [here, there, revise] of steps) {
      const device = devices[here]!;
      device.save("note", note(`${here}`), ...(revise ? device.all("note") : []));
      devices[there]!.import(device.export());
    }
    const files = devices.map((each) => each.export()), [one, other] = [tab(), tab()];
    files.forEach((file) => one.import(file));
    files.toReversed().forEach((file) => other.import(file));
    assert.equal(one.export(), other.export());
    assert.deepEqual(files.map((file) => one.import(file)), [0, 0, 0]);
    assert.equal(one.export(), other.export());
  }));
});

Deno.test("a note revised in two places keeps both texts, and an old file revives neither", () => {
  const [phone, desk] = [tab(), tab()];
  const first = phone.save("note", note("first")), old = phone.export();
  desk.import(old);
  phone.save("note", note("phone"), phone.save("note", note("draft"), first));
  desk.save("note", note("desk"), first);
  desk.import(phone.export());
  desk.import(old);
  assert.deepEqual(desk.all("note").map(({ text }) => text).sort(), ["desk", "phone"]);
});

Deno.test("two tabs keep each other's records, even when their writes cross", () => {
  const shelf = new Shelf(), [left, right] = [tab(shelf), tab(shelf)];
  left.save("card", card("a"));
  right.save("card", card("b"));
  const beforeTheRace = shelf.text;
  left.save("card", card("c"));
  shelf.text = beforeTheRace;
  right.save("card", card("d"));
  left.follow();
  assert.deepEqual(puzzlesIn(tab(shelf)), ["a", "b", "c", "d"]);
  left.erase();
  right.follow();
  assert.deepEqual([shelf.text, puzzlesIn(right)], [null, []]);
});

Deno.test("with storage full, records wait for room, and follow the tab to its next page", () => {
  const [shelf, spare] = [new Shelf(), new Shelf()], page = tab(shelf, spare);
  page.save("card", card("a"));
  shelf.full = true;
  page.save("card", card("b"));
  assert.match(page.trouble, /full/);
  assert.deepEqual(puzzlesIn(tab(shelf, spare)), ["a", "b"]);
  shelf.full = false;
  assert.equal(tab(shelf, spare).trouble, "");
  assert.deepEqual([puzzlesIn(tab(shelf)), spare.text], [["a", "b"], null]);
});

Deno.test("with storage blocked, a page still has its records", () => {
  const page = new Progress(blocked, blocked);
  page.save("card", card("a"));
  assert.match(page.trouble, /blocked/);
  assert.equal(read(page.export()).length, 1);
});

Deno.test("stored text that cannot be read is never written over", () => {
  for (const text of ['{"app":"fair-value","format":2}', FORMAT_1.slice(0, -9)]) {
    const shelf = new Shelf();
    shelf.setItem(KEY, text);
    const page = tab(shelf);
    page.save("card", card("a"));
    assert.match(page.trouble, /newer|damaged/);
    assert.deepEqual([shelf.text, puzzlesIn(page)], [text, ["a"]]);
  }
});

Deno.test("a bad file is refused with its cause, and changes nothing", () => {
  const shelf = new Shelf(), page = tab(shelf);
  page.save("card", card("a"));
  const before = shelf.text;
  const cases: [string, RegExp][] = [
    [" ", /empty/],
    ["a,b\n1,2", /not a Fair Value/],
    ["null", /not a Fair Value/],
    ['{"app":"other","format":1,"records":[]}', /not a Fair Value/],
    [FORMAT_1.slice(0, 500), /cut short/],
    [FORMAT_1.replace('"format": 1', '"format": 2'), /newer release/],
    [FORMAT_1.replace('"format": 1', '"format": "1"'), /format number/],
    [FORMAT_1.replace('"records"', '"other"'), /no list/],
    [FORMAT_1.replace(/"grade": \d/, '"grade": 9'), /entry \d+ has a missing or bad “grade”/],
    [FORMAT_1.replace('"records": [', '"records": [null,'), /entry 1 is not a record/],
  ];
  for (const [text, cause] of cases) assert.throws(() => page.import(text), cause);
  assert.equal(shelf.text, before);
});

Deno.test("any one change to a file either opens or is refused as a bad file", async () => {
  const places = fc.nat(saved.records.length - 1);
  await fc.assert(fc.property(places, fc.nat(), fc.jsonValue(), (place, field, value) => {
    const record = saved.records[place]!, names = Object.keys(record);
    try {
      tab().import(write([{ ...record, [names[field % names.length]!]: value }]));
    } catch (error) {
      assert.ok(error instanceof BadFile, `${error}`);
    }
  }));
});

Deno.test("a file saved again on Windows opens, and an oversized one does not", async () => {
  const windows = `\uFEFF${FORMAT_1.replaceAll("\n", "\r\n")}`;
  const wide = Uint16Array.from(windows.split(""), (unit) => unit.charCodeAt(0));
  for (const bytes of [windows, wide]) {
    assert.deepEqual(read(await textOf(new Blob([bytes]))), saved.records);
  }
  await assert.rejects(textOf(new Blob([new Uint8Array(LARGEST_FILE + 1)])), /larger than 20 MB/);
  await assert.rejects(textOf(new Blob([new Uint8Array([0x89, 0x50])])), /not text/);
});
