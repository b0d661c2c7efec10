"""The two ways to install, each used from outside any checkout."""

import json
import os
import shutil
import sys

import pytest

from tests.support.books import ROOT, BookCopy, free_port, run, serving, wait_for

UV = os.environ.get("UV") or shutil.which("uv")


def must(*command, cwd):
    done = run(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_solves_builds_and_serves(source, tmp_path):
    assert UV, "Run the tests through uv, as the README does."
    repository, elsewhere = tmp_path / "repository", tmp_path / "elsewhere"
    elsewhere.mkdir()
    BookCopy.small(repository, keep="five-pirates")
    for name in (".gitignore", "LICENSE", "README.md", "hatch_build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, repository)
    commit = BookCopy(repository).commit()

    package = f"git+{repository.as_uri()}"
    if source == "wheel":  # By way of a source archive, which has no git history.
        must(UV, "build", "--quiet", "--out-dir", tmp_path / "dist", cwd=repository)
        (package,) = (tmp_path / "dist").glob("*.whl")
    must(UV, "venv", "--python", sys.executable, tmp_path / "venv", cwd=elsewhere)
    # From the repository, so that its cut-off date for releases applies.
    install = "pip", "install", "--no-compile-bytecode", "--python", tmp_path / "venv"
    must(UV, *install, package, cwd=repository)
    repository.rename(tmp_path / "gone")
    puzzles = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "puzzles"

    solved = must(puzzles, "solve", "five-pirates", "pirates=20", "--json", cwd=elsewhere)
    assert json.loads(solved)["answer"]["split"][0] == "91"
    must(puzzles, "build", "out", cwd=elsewhere)
    page = (elsewhere / "out/puzzles/five-pirates/index.html").read_text("utf-8")
    assert commit in page
    assert "katex" in page
    assert str(tmp_path) not in page
    assert run(puzzles, "new", "bayes", "anything", cwd=elsewhere).returncode == 2
    port = free_port()
    with serving([puzzles, "serve", "--port", str(port)], elsewhere, port) as url:
        wait_for(url + "puzzles/five-pirates/", "hold_every_vote", without="fv-problems")


def test_a_clone_that_asks_for_crlf_keeps_the_scripts_line_ends(tmp_path):
    origin = BookCopy(tmp_path / "origin")
    for name in (".gitattributes", ".ci/run"):
        origin.write(name, (ROOT / name).read_text("utf-8"))
    origin.commit()
    must("git", "clone", "--config", "core.autocrlf=true", origin.root, "clone", cwd=tmp_path)
    assert b"\r" not in (tmp_path / "clone/.ci/run").read_bytes()
