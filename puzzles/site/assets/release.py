"""Turn a checked build into a release, which lasts through a deploy and can be saved offline."""

import base64
import hashlib
import json
import re
import zlib
from pathlib import Path

from puzzles.site.assets.content_names import name_by_content

FILE = "release.json"
SERVICE_WORKER = "service-worker.js"
_NOT_FOR_READERS = re.compile(r"^(?:404\.html|objects\.inv|sitemap\..*)$|\.map$")
# Every commit changes it, and a saved page need not be fetched again for that alone.
_CITATION = re.compile(rb'<details class="fv-cite">.*?</details>', re.DOTALL)
_BLOCK, _LARGEST_SAMPLE = 2**16, 2**19


def make_release(site: Path) -> None:
    """`web/offline/saved-book.ts` has the shape of the list that this writes."""
    worker = (site / "assets" / SERVICE_WORKER).rename(site / SERVICE_WORKER)
    name_by_content(site)
    files, download = {}, 0
    for file in sorted(each for each in site.rglob("*") if each.is_file() and each != worker):
        path = file.relative_to(site).as_posix()
        if not _NOT_FOR_READERS.search(path):
            content = file.read_bytes()
            files[path.removesuffix("index.html")] = _entry(path, content)
            download += _compressed_size(content)
    listed = json.dumps({"download": download, "files": files}, separators=(",", ":"))
    (site / FILE).write_text(listed, "utf-8")


def _compressed_size(content: bytes) -> int:
    """About what a host would send. A large file is judged by an even sample of it."""
    starts = range(0, len(content), _BLOCK)[:: 1 + len(content) // _LARGEST_SAMPLE]
    sample = b"".join(content[start : start + _BLOCK] for start in starts)
    return len(zlib.compress(sample, 4)) * len(content) // max(1, len(sample))


def _entry(path: str, content: bytes) -> dict[str, object]:
    whole = hashlib.sha256(content)
    lasting = hashlib.sha256(_CITATION.sub(b"", content)) if path.endswith(".html") else whole
    return {
        "revision": lasting.hexdigest()[:12],
        "sha256": base64.b64encode(whole.digest()).decode(),
        "size": len(content),
    }
