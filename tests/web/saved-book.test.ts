// The saved book, on a browser's caches and a host that are kept in memory.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cacheName, RELEASE, SavedBook } from "../../puzzles/web/offline/saved-book.ts";

const BASE = "https://book.invalid/base/";

class MemoryCache extends Map<string, Response> {
  readonly api = {
    keys: () => [...this.keys()].map((url) => ({ url })),
    put: (url: string, response: Response) => this.set(url, response),
    delete: (url: string) => this.delete(url),
  };
}

function listOf(files: Record<string, string>): string {
  const entries = Object.entries(files).map(([path, text]) => {
    const sha256 = createHash("sha256").update(text).digest("base64");
    return [path, { revision: text, sha256, size: text.length }];
  });
  return JSON.stringify({ download: 0, files: Object.fromEntries(entries) });
}

function browser(files: Record<string, string>) {
  const saved = new MemoryCache(), visited = new MemoryCache(), fetched: string[] = [];
  const named = (name: string) => name === cacheName(BASE, "visited") ? visited : saved;
  const caches = {
    open: (name: string) => named(name).api,
    delete: (name: string) => named(name).clear(),
    match: (url: string, where: { cacheName: string }) => named(where.cacheName).get(url)?.clone(),
  };
  function fetch(url: string): Response {
    const path = url.slice(BASE.length);
    if (path === RELEASE) return new Response(listOf(files));
    fetched.push(path);
    return new Response(files[path]);
  }
  const locks = { request: (_: string, work: () => unknown) => work() };
  const replace = (owner: object, name: string, value: unknown) =>
    Object.defineProperty(owner, name, { value, configurable: true });
  replace(globalThis, "caches", caches);
  replace(globalThis, "fetch", fetch);
  replace(navigator, "locks", locks);
  return { saved, visited, fetched };
}

const read = async (book: SavedBook, path: string) => await (await book.file(path))?.text();
const save = () => new SavedBook(BASE).save(() => {});

Deno.test("the worker parses the list once, and sees each change that a page makes", async () => {
  const files = { page: "first" }, worker = new SavedBook(BASE);
  browser(files);
  await save();
  assert.equal(await read(worker, "page"), "first");
  assert.equal(await worker.release(), await worker.release());
  files.page = "second";
  await save();
  assert.equal(await read(worker, "page"), "second");
  await new SavedBook(BASE).remove();
  assert.equal(await worker.release(), undefined);
});

Deno.test("a list that was stored with no edition is read afresh each time", async () => {
  const { saved } = browser({}), worker = new SavedBook(BASE);
  for (const text of ["first", "second"]) {
    saved.set(BASE + RELEASE, new Response(listOf({ page: text })));
    assert.equal((await worker.release())?.files.page?.revision, text);
  }
});

Deno.test("a visited file is saved without a download only if it is the release's", async () => {
  const files = { same: "kept", stale: "new", damaged: "whole", unseen: "more" };
  const { visited, fetched } = browser(files);
  const unreadable = new ReadableStream({ pull: (stream) => stream.error(new Error("Gone.")) });
  visited.set(`${BASE}same`, new Response("kept"));
  visited.set(`${BASE}stale`, new Response("old"));
  visited.set(`${BASE}damaged`, new Response(unreadable));
  await save();
  assert.deepEqual(fetched.sort(), ["damaged", "stale", "unseen"]);
  for (const [path, text] of Object.entries(files)) {
    assert.equal(await read(new SavedBook(BASE), path), text);
  }
});
