// Runs the book's own Python in Pyodide, off the page's thread. It takes one request at a time.
import type { loadPyodide, PyodideInterface } from "pyodide";
import type { Report, Request, Stage } from "./protocol.ts";

const HOME = "/book";
const network = globalThis.fetch.bind(globalThis);
const report = (message: Report) => globalThis.postMessage(message);
const asset = (path: string) => new URL(path, import.meta.url).href;

async function download(url: string): Promise<Response> {
  const response = await network(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Pyodide reports no progress, and hangs on some failed downloads. So fetch its files first. */
async function fetchRuntime(list: string): Promise<Map<string, Blob>> {
  const parts: { name: string; path: string; size: number }[] = await (await download(list)).json();
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const files = parts.map(async ({ name, path, size }): Promise<[string, Blob]> => {
    const url = asset(path);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        report({ loaded: (received += chunk.length) / total });
        stream.enqueue(chunk);
      },
    });
    const blob = await new Response((await download(url)).body!.pipeThrough(counter)).blob();
    if (blob.size !== size) throw new Error(`${url} is not whole`);
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return [asset(`vendor/pyodide/${name}`), blob.slice(0, size, type)];
  });
  return new Map(await Promise.all(files));
}

async function startPython(files: Map<string, Blob>): Promise<PyodideInterface> {
  const script = (name: string) =>
    import(URL.createObjectURL(files.get(asset(`vendor/pyodide/${name}`))!));
  const loader: { loadPyodide: typeof loadPyodide } = await script("pyodide.mjs");
  const createPyodideModule = (await script("pyodide.asm.mjs")).default;
  globalThis.fetch = (url) => Promise.resolve(new Response(files.get(`${url}`)));
  const python = await loader.loadPyodide({
    indexURL: asset("vendor/pyodide/"),
    createPyodideModule,
    env: { PYTHONPATH: HOME },
  });
  globalThis.fetch = network;
  return python;
}

async function fetchSources(bundle: string): Promise<Record<string, string>> {
  return await (await download(bundle)).json();
}

let runtime: Promise<Map<string, Blob>> | undefined;
let python: PyodideInterface | undefined;
/** What to blame for a failure now. */
let stage: Stage;
let respond: ((request: string) => string) | undefined;
const installed = new Set<string>();

async function prepare(request: Request): Promise<PyodideInterface> {
  const missing = request.bundles.filter((bundle) => !installed.has(bundle));
  stage = "download";
  const [files, ...bundles] = await Promise.all([
    runtime ??= fetchRuntime(request.runtime),
    ...missing.map(fetchSources),
  ]);
  stage = "start";
  python ??= await startPython(files);
  files.clear();
  for (const [path, source] of bundles.flatMap((bundle) => Object.entries(bundle))) {
    python.FS.mkdirTree(`${HOME}/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`${HOME}/${path}`, source);
  }
  // So that the new files are found. `invalidate_caches` would import much that nothing else needs.
  if (missing.length) python.runPython("import sys; sys.path_importer_cache.clear()");
  missing.forEach((bundle) => installed.add(bundle));
  return python;
}

globalThis.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  try {
    const python = await prepare(request);
    stage = "crash";
    respond ??= python.pyimport("puzzles.lab").respond;
    report({ running: true });
    report(JSON.parse(respond!(JSON.stringify(request))));
  } catch (error) {
    console.warn(error);
    report({ failed: stage });
  }
};
