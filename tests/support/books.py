"""Copies of the project to build, serve and break, each in processes of its own."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from filelock import FileLock

from puzzles import book
from tests.support import warm

ROOT = Path(__file__).parents[2]
MODULE = "puzzles/book/symmetry/handshakes.py"
PAGE = "docs/puzzles/handshakes.md"
LINKS = "docs/permalinks.txt"
PATIENCE = 120


def environment(**extra):
    # With bytecode on, as on a contributor's machine: a stale .pyc is one way to go wrong.
    dropped = ("PYTHONDONTWRITEBYTECODE", "FAIR_VALUE_SITE_URL", "FAIR_VALUE_REPOSITORY")
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return {**kept, "NO_MKDOCS_2_WARNING": "1", **extra}


def run(*command, cwd, **env):
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=environment(**env),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=5 * PATIENCE,
    )


class BookCopy:
    def __init__(self, root):
        self.root = root

    @classmethod
    def small(cls, root, keep=None):
        """The real machinery around one puzzle: a real one, or the finished starter."""
        shutil.copytree(
            ROOT / "puzzles", root / "puzzles", ignore=shutil.ignore_patterns("__pycache__")
        )
        copy = cls(root)
        for slug, file in book.files().items():
            if slug != keep:
                (root / file.relative_to(ROOT)).unlink()
        settings = (ROOT / "mkdocs.yml").read_text("utf-8")
        copy.write("mkdocs.yml", re.sub(r"\nnav:\n(  .*\n)+", "\nnav: [index.md]\n", settings))
        copy.write("docs/index.md", "# Home\n\n{{ chapter_list() }}\n")
        if keep:
            puzzle = book.load(keep)
            module = puzzle.file.relative_to(ROOT)
            copy.write(module, re.sub(r"    related=\[[^]]*\],\n", "", copy.read(module)))
            copy.write(f"docs/chapters/{puzzle.chapter}/index.md", "# Chapter\n")
            copy.write(f"docs/puzzles/{keep}.md", cls(ROOT).read(f"docs/puzzles/{keep}.md"))
        else:
            copy.add_finished_starter("symmetry", "handshakes")
        copy.write("docs/reference/command.md", "# The command\n")
        assert copy.puzzles("links").returncode == 0
        return copy

    def add_finished_starter(self, chapter, slug):
        done = self.puzzles("new", chapter, slug)
        assert done.returncode == 0, done.stdout
        for name in re.findall(r"^Wrote (.*)", done.stdout, re.MULTILINE):
            self.write(name, self.read(name).replace("TODO: ", ""))

    def commit(self):
        """Make it a repository, and return its commit."""
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for words in ("init -q", "add .", "commit -q --no-gpg-sign -m Test"):
            assert run(*git, *words.split(), cwd=self.root).returncode == 0
        return run("git", "rev-parse", "--short=12", "HEAD", cwd=self.root).stdout.strip()

    def copy(self, root):
        shutil.copytree(self.root, root)
        return BookCopy(root)

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name), f"{name} has no {old!r}"
        self.write(name, self.read(name).replace(old, new, 1))

    def append(self, name, text):
        self.write(name, f"{self.read(name)}\n{text}\n")

    def line_of(self, name, text):
        return self.read(name).partition(text)[0].count("\n") + 1

    def mkdocs(self, *words, **env):
        return self._run_module("mkdocs", words, env)

    def puzzles(self, *words, **env):
        return self._run_module("puzzles", words, env)

    def _run_module(self, module, words, env):
        # Only a new interpreter heeds every setting, and the real book is built as CI builds it.
        if env or self.root == ROOT or not warm.AVAILABLE:
            return run(sys.executable, "-m", module, *words, cwd=self.root, **env)
        return warm.run_module(module, words, self.root, environment(), 5 * PATIENCE)

    def build(self, **env):
        done = self.mkdocs("build", **env)
        assert done.returncode == 0, done.stdout
        return self.root / "site"

    def failure(self, *flags, **env):
        """What a build that must fail prints."""
        done = self.mkdocs("build", *flags, **env)
        assert done.returncode != 0, done.stdout
        assert "Traceback" not in done.stdout, done.stdout
        return done.stdout

    @contextmanager
    def served(self, patience=PATIENCE):
        """Plain `mkdocs serve`. Only the port is set, and that in the settings file."""
        port = free_port()
        self.append("mkdocs.yml", f"dev_addr: 127.0.0.1:{port}")
        with serving([sys.executable, "-m", "mkdocs", "serve"], self.root, port, patience) as url:
            yield url


def built_once(tmp_path_factory, worker_id, name, build):
    """A folder that the first of pytest's workers to want it fills for them all."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    with FileLock(shared / f"{name}.lock"):
        if not (shared / name).exists():
            draft = tmp_path_factory.mktemp(name) / "draft"
            build(draft)
            draft.rename(shared / name)
    return shared / name


def differences(one, other):
    """The files that two folders do not share, byte for byte."""
    files = [
        {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in folder.rglob("*")
            if file.is_file()
        }
        for folder in (one, other)
    ]
    return sorted({name for name, _ in files[0].items() ^ files[1].items()})


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(command, cwd, port, patience=PATIENCE):
    with (cwd / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=cwd, env=environment(), stdout=log, stderr=log)
    try:
        url = f"http://127.0.0.1:{port}/"
        wait_for(url, "<html", alive=lambda: server.poll() is None, patience=patience)
        yield url
    finally:
        server.terminate()
        server.wait()
        print((cwd / "server.log").read_text("utf-8"), file=sys.stderr)


def wait_for(url, wanted, without=None, alive=lambda: True, patience=PATIENCE):
    """Fetch a page until it has one text and lacks another, and return it."""
    html, deadline = "", time.monotonic() + patience
    while time.monotonic() < deadline and alive():
        with suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=20) as reply:
            html = reply.read().decode()
        if wanted in html and not (without and without in html):
            return html
        time.sleep(0.1)
    raise AssertionError(f"{url} never showed {wanted!r}:\n{html[html.find('<article') :][:2000]}")
