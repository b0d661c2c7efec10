"""Try each mutant in a forked process, which is what makes thousands of them affordable."""

import gc
import os
import resource
import sys
from types import ModuleType

from tests.support.books import ROOT

MEMORY = 4 * 2**30
VERDICTS = ("survived", "caught", "raised", "no change", "timed out")


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts)


def plant(file, mutant):
    """Make every import of this module find the mutant. Given none, it is only run afresh."""
    module = sys.modules[module_name(file)] = ModuleType(module_name(file))
    module.__file__ = str(file)
    exec(compile(mutant.apply() if mutant else file.read_bytes(), file, "exec"), vars(module))
    package, _, name = module_name(file).rpartition(".")
    if package in sys.modules:
        setattr(sys.modules[package], name, module)


def _start(judge, job, seconds):
    gc.freeze()  # Or the fork's first collection would copy all of this process's memory.
    if process := os.fork():
        return process
    verdict = "raised"
    try:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        verdict = judge(*job)
    finally:
        os._exit(VERDICTS.index(verdict))


def verdicts(judge, jobs, seconds):
    """Each job, with what `judge(*job)` says of it."""
    running = {}

    def finished():
        process, status = os.wait()
        killed = os.WIFSIGNALED(status)
        return running.pop(process), "timed out" if killed else VERDICTS[os.WEXITSTATUS(status)]

    for job in jobs:
        if len(running) >= int(os.environ.get("JOBS") or os.cpu_count()):
            yield finished()
        running[_start(judge, job, seconds)] = job
    while running:
        yield finished()
