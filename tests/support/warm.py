"""Run `python -m MODULE` in a fork of a process that has already imported the libraries.

That is a third of a small build's time. The fork has none of the book's own code, so it finds
whatever is in its folder, as a new interpreter would.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

AVAILABLE = sys.platform == "linux"  # Elsewhere a fork is missing, or unsafe.
LIBRARIES = """
    lark markdown.extensions.toc markdown_exec material.templates mkdocs.__main__
    mkdocs.commands.build mkdocs.livereload mkdocs_autorefs mkdocstrings_handlers.python
    platformdirs pygments.lexers.python pymdownx.superfences tqdm"""


def run_module(module, words, cwd, env, timeout):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, *LIBRARIES.split()])
    words = [*map(str, words)]
    with NamedTemporaryFile() as output:
        process = context.Process(target=_become, args=(module, words, cwd, env, output.name))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired([module, *words], timeout)
        printed = Path(output.name).read_text("utf-8")
    return subprocess.CompletedProcess([module, *words], process.exitcode, printed)


def _become(module, words, cwd, env, output):
    assert "puzzles" not in sys.modules
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream)
    sys.path.insert(0, str(cwd))
    sys.argv, sys.dont_write_bytecode = [module, *words], False
    sys.modules.pop(f"{module}.__main__", None)
    runpy.run_module(module, run_name="__main__", alter_sys=True)
