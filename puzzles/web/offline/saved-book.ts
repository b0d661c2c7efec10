// The copy of the book that a reader saves. Each file is stored under its revision, and the list
// of a release goes in last. So the copy is always one whole release, however a download ends.

export const RELEASE = "release.json";
const AT_ONCE = 6;
const PATIENCE_MS = 300_000;
/** A header of the stored list, which is new each time that a page or the worker writes it. */
const EDITION = "Fair-Value-Edition";

/** What puzzles/site/assets/release.py writes. Sizes are in bytes. */
export interface Release {
  download: number;
  files: Record<string, { revision: string; sha256: string; size: number }>;
}

export class NoRoom extends Error {}

/** All of one owner's sites on GitHub Pages share an origin, so the names hold the base path. */
export function cacheName(base: string, kind: "saved" | "visited"): string {
  return `fair-value:${new URL(base).pathname}:${kind}`;
}

export function sizeOf(release: Release, paths = Object.keys(release.files)): number {
  return paths.reduce((total, path) => total + release.files[path]!.size, 0);
}

export async function latestRelease(base: string): Promise<Release> {
  const response = await fetch(base + RELEASE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${RELEASE} came with status ${response.status}`);
  return await response.json();
}

async function sha256Of(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

export class SavedBook {
  private readonly name: string;
  /** The list is long, and the worker consults it for every request. */
  private parsed?: { edition: string | null; release: Release };

  constructor(private readonly base: string) {
    this.name = cacheName(base, "saved");
  }

  /** The release that is saved whole, if one is. */
  async release(): Promise<Release | undefined> {
    const list = await this.match(this.base + RELEASE);
    if (!list) return;
    const edition = list.headers.get(EDITION);
    if (!edition || edition !== this.parsed?.edition) {
      this.parsed = { edition, release: await list.json() };
    }
    return this.parsed.release;
  }

  /** By its path from the top of the site. */
  async file(path: string): Promise<Response | undefined> {
    const release = await this.release();
    return release?.files[path] && await this.match(this.key(release, path));
  }

  /** Whether anything is stored, even a part. */
  isBegun(): Promise<boolean> {
    return caches.has(this.name);
  }

  /** `show` is told the share that is stored so far. */
  save(show: (share: number) => void): Promise<void> {
    return this.alone(async () => await this.store(await latestRelease(this.base), show));
  }

  /** Bring a saved copy up to date, unless something is already at work on it. */
  async update(): Promise<void> {
    await navigator.locks.request(this.name, { ifAvailable: true }, async (lock) => {
      const saved = lock && await this.release();
      if (!saved) return;
      const latest = await latestRelease(this.base);
      if (JSON.stringify(latest) !== JSON.stringify(saved)) await this.store(latest, () => {});
    });
  }

  remove(): Promise<void> {
    return this.alone(async () => void await caches.delete(this.name));
  }

  private async alone(work: () => Promise<void>): Promise<void> {
    await navigator.locks.request(this.name, work);
  }

  private match(url: string, name = this.name): Promise<Response | undefined> {
    return caches.match(url, { cacheName: name, ignoreVary: true });
  }

  private key(release: Release, path: string): string {
    return `${this.base}${path}?revision=${release.files[path]!.revision}`;
  }

  private async store(release: Release, show: (share: number) => void): Promise<void> {
    try {
      const cache = await caches.open(this.name);
      const held = new Set((await cache.keys()).map(({ url }) => url));
      const paths = Object.keys(release.files);
      await this.download(
        cache,
        release,
        paths.filter((p) => !held.has(this.key(release, p))),
        show,
      );
      const headers = { [EDITION]: crypto.randomUUID() };
      await cache.put(this.base + RELEASE, new Response(JSON.stringify(release), { headers }));
      const wanted = new Set([this.base + RELEASE, ...paths.map((p) => this.key(release, p))]);
      await Promise.all([...held].filter((url) => !wanted.has(url)).map((u) => cache.delete(u)));
    } catch (error) {
      throw (error as Error).name === "QuotaExceededError" ? new NoRoom() : error;
    }
  }

  private async download(
    cache: Cache,
    release: Release,
    missing: string[],
    show: (share: number) => void,
  ): Promise<void> {
    const total = sizeOf(release), failures: unknown[] = [];
    let left = sizeOf(release, missing);
    show(1 - left / total);
    const takeTurns = async () => {
      while (missing.length && !failures.length) {
        const path = missing.pop()!, { sha256, size } = release.files[path]!;
        const response = await this.visited(path, sha256) ?? await this.fetched(path, sha256);
        await cache.put(this.key(release, path), response);
        show(1 - (left -= size) / total);
      }
    };
    await Promise.all(
      Array.from({ length: AT_ONCE }, () => takeTurns().catch((error) => failures.push(error))),
    );
    if (failures.length) throw failures[0];
  }

  /** The copy that reading the book has left, if it is this release's and can still be read. */
  private async visited(path: string, sha256: string): Promise<Response | undefined> {
    const copy = await this.match(this.base + path, cacheName(this.base, "visited"));
    if (copy && await sha256Of(copy.clone()).catch(() => "") === sha256) return copy;
  }

  private fetched(path: string, sha256: string): Promise<Response> {
    // The hash refuses another release's page, an error and a station's sign-in page alike.
    const integrity = `sha256-${sha256}`, signal = AbortSignal.timeout(PATIENCE_MS);
    return fetch(this.base + path, { cache: "no-store", integrity, signal });
  }
}
