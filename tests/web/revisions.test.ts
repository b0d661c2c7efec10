import assert from "node:assert/strict";
import * as fc from "fast-check";
import { write } from "../../puzzles/web/progress/file.ts";
import { settled } from "../../puzzles/web/progress/revisions.ts";
import type { Progress } from "../../puzzles/web/progress/store.ts";
import { Shelf, tab } from "./shelves.ts";

const START = 1_800_000_000_000, HOUR = 3_600_000;
const PLAN = { start: "2027-01-01", interview: "2027-01-15", daily: 3 };

function at<T>(time: number, action: () => T): T {
  const now = Date.now;
  Date.now = () => time;
  try {
    return action();
  } finally {
    Date.now = now;
  }
}

const dated = (n: number) => `2027-03-${n + 10}`;

/** Each part that the reader can edit, with how to write and read it. */
const PARTS = [
  ...(["daily", "interview"] as const).map((field) => ({
    edit: (place: Progress, n: number) =>
      place.revise("plan", place.all("plan"), { [field]: field === "daily" ? n : dated(n) }),
    read: (place: Progress) => settled(place.all("plan"))![field],
    valueOf: (n: number): unknown => field === "daily" ? n : dated(n),
  })),
  ...["silence", "rule"].map((item) => ({
    edit: (place: Progress, n: number) =>
      place.revise("report", place.all("report"), {
        [`failures.${item}`]: n % 2 ? true : undefined,
      }),
    read: (place: Progress) => settled(place.all("report"))!.failures.includes(item),
    valueOf: (n: number): unknown => n % 2 === 1,
  })),
];
const ORDERS = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const DEVICE_OF_TAB = [0, 1, 2, 2];

const steps = fc.array(
  fc.record({
    place: fc.nat(3),
    part: fc.nat(PARTS.length - 1),
    value: fc.integer({ min: 1, max: 20 }),
    importsFrom: fc.option(fc.nat(3)),
  }),
  { maxLength: 14 },
);
const skews = fc.array(fc.integer({ min: -48, max: 48 }), { minLength: 3, maxLength: 3 });

Deno.test("edits on three devices and two tabs merge alike in every order, and none is lost", () => {
  const property = fc.property(steps, fc.oneof(skews, fc.constant([0, 0, 0])), (steps, skews) => {
    const shelves = [new Shelf(), new Shelf(), new Shelf()], origin = tab();
    at(START - 100 * HOUR, () => {
      origin.revise("plan", [], PLAN);
      origin.save("report", { mock: "m", failures: [] });
    });
    const places = DEVICE_OF_TAB.map((device) => tab(shelves[device]));
    for (const place of places) place.import(origin.export());

    // What each device has heard of, and so which edits each later one knowingly overruled.
    const heard = shelves.map(() => new Set<number>()), overruled = new Set<number>();
    steps.forEach(({ place, part, value, importsFrom }, turn) => {
      const here = places[place]!, device = DEVICE_OF_TAB[place]!;
      at(START + turn * 60_000 + skews[device]! * HOUR, () => {
        if (importsFrom !== null) {
          here.import(places[importsFrom]!.export());
          for (const other of heard[DEVICE_OF_TAB[importsFrom]!]!) heard[device]!.add(other);
          for (const other of heard[device]!) if (steps[other]!.part === part) overruled.add(other);
        }
        PARTS[part]!.edit(here, value); // Otherwise it has not yet heard from the other tab.
        here.save("note", { puzzle: "nim", field: "concept", text: `${turn}` });
        heard[device]!.add(turn);
      });
    });

    const files = places.slice(0, 3).map((place) => place.export());
    const merged = ORDERS.map((order) => {
      const fresh = tab();
      for (const device of order) fresh.import(files[device]!);
      return fresh;
    });
    assert.equal(new Set(merged.map((each) => each.export())).size, 1);
    assert.equal(merged[0]!.all("note").length, steps.length);
    PARTS.forEach(({ read, valueOf }, part) => {
      const standing = steps.filter((step, turn) => step.part === part && !overruled.has(turn));
      const allowed = skews.some(Boolean) ? standing : standing.slice(-1);
      const values = standing.length ? allowed.map(({ value }) => valueOf(value)) : [read(origin)];
      assert.ok(values.includes(read(merged[0]!)), `part ${part}`);
    });
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

Deno.test("a date changed on one device wins over an untouched plan from the first release", () => {
  const old = (id: string) => write([{ id, kind: "plan", at: START + HOUR, ...PLAN }]);
  for (const id of ["0", "zzzzzzzzzzzzz"]) {
    const [phone, laptop] = [tab(), tab()];
    at(START, () => phone.save("plan", PLAN));
    laptop.import(old(id));
    at(
      START + 2 * HOUR,
      () => phone.revise("plan", phone.all("plan"), { interview: "2027-01-20" }),
    );
    phone.import(laptop.export());
    laptop.import(phone.export());
    for (const each of [phone, laptop]) {
      assert.equal(settled(each.all("plan"))!.interview, "2027-01-20");
    }
  }
});
