"""The real engine, under deno, against the documents of the built book."""

import gzip
import json
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from deno import find_deno_bin

from puzzles import book
from puzzles.site.project import WEB
from tests.support.assets import asset
from tests.support.html import article
from tests.web.queries import ABSENT, BY_KIND, SEVERAL, STORIES

DRIVER = Path(__file__).with_name("search.ts")
SOFTWARE = ("reference", "manual")
MOST_BYTES = 100_000
# A new puzzle may fairly push a story down.
FORGIVEN = 0.05


@pytest.fixture(scope="module")
def documents(site):
    return json.loads(asset(site, "search.json").read_bytes())


@pytest.fixture(scope="module")
def search(site):
    file = asset(site, "search.json")
    command = [find_deno_bin(), "run", "--config", "deno.json", "--allow-read", DRIVER, file]
    with Popen(command, cwd=WEB, stdin=PIPE, stdout=PIPE, encoding="utf-8") as engine:

        def results(queries):
            print(json.dumps(list(queries)), file=engine.stdin, flush=True)
            return json.loads(engine.stdout.readline())

        yield results


def path_of(page):
    return page if "/" in page or not page else f"puzzles/{page}/"


def misses(search, wanted, top):
    """Each pair of a query and a page that is not among its first results, with those."""
    found = search(query for query, _ in wanted)
    firsts = {query: [each["path"] for each in found[query][:top]] for query in found}
    return [(q, page, firsts[q]) for q, page in wanted if path_of(page) not in firsts[q]]


def test_every_name_of_a_puzzle_puts_it_in_the_top_three(search):
    puzzles = map(book.load, book.files())
    wanted = [(name, p.slug) for p in puzzles for name in (p.title, *p.about.other_names)]
    assert misses(search, wanted, 3) == []


def test_every_other_page_is_found_by_its_names(search, documents):
    def named(software):
        pages = [each for each in documents if (each["kind"] in SOFTWARE) == software]
        return [(name, p["path"]) for p in pages for name in (p["title"], *p["names"])]

    assert misses(search, named(software=False), 3) == []
    assert misses(search, named(software=True), None) == []


@pytest.mark.parametrize("kind", BY_KIND)
def test_a_query_of_each_kind_puts_its_page_first(search, kind):
    assert misses(search, BY_KIND[kind].items(), 1) == []


def test_a_query_with_several_meanings_finds_each(search):
    assert misses(search, [(q, page) for q, pages in SEVERAL.items() for page in pages], 3) == []


def test_a_half_remembered_story_is_nearly_always_found(search):
    missed = misses(search, STORIES.items(), 3)
    assert len(missed) <= FORGIVEN * len(STORIES), missed


def test_what_the_book_lacks_is_never_offered_as_a_match(search):
    found = search([*ABSENT, ""])
    assert [each for results in found.values() for each in results if each["whole"]] == []
    assert found["chocolate cake recipe"] == found[""] == []


def test_a_short_word_is_not_taken_for_a_typo(search):
    found = search(["HHT", "nix", "hut"])
    assert not any("hat" in each["path"] for each in found["HHT"])
    assert found["nix"] == found["hut"] == []


def test_the_manual_comes_below_the_rest(search, documents):
    for results in search(each["title"] for each in documents).values():
        kinds = [each["kind"] for each in results]
        assert kinds == sorted(kinds, key=lambda kind: (kind in SOFTWARE, kind == "manual"))


def test_a_result_is_a_title_and_a_summary_and_nothing_folded_is_indexed(search, documents):
    everything = json.dumps(documents, ensure_ascii=False)
    puzzles = [*map(book.load, book.files())]
    found = search(puzzle.title for puzzle in puzzles)
    for puzzle in puzzles:
        shown = {"path": path_of(puzzle.slug), "title": puzzle.title, "line": puzzle.summary}
        assert {**shown, "kind": "puzzle", "whole": True} in found[puzzle.title]
        assert not any(each in everything for each in (puzzle.about.lesson, *puzzle.about.hints))
    for answer in ("98, 0, 1", "1, 4, 5", "100/9", "night 100", "perfect squares", "49/99"):
        assert answer not in everything


def test_every_document_has_a_line_and_leads_somewhere(site, documents):
    for each in documents:
        page, _, anchor = each["path"].partition("#")
        assert each["title"] and each["line"], each
        assert not anchor or f'id="{anchor}"' in article(site, page)
    terms = [each for each in documents if each["kind"] == "term"]
    assert len(terms) == article(site, "guides/glossary").count("<p id=") > 0


def test_the_download_is_small(site):
    files = (asset(site, name).read_bytes() for name in ("search.js", "search.json"))
    assert sum(len(gzip.compress(each, 6)) for each in files) <= MOST_BYTES


def test_front_matter_of_the_wrong_shape_fails_the_build(small_book):
    small_book.write("docs/index.md", "---\nother_names: start\n---\n# Home\n")
    assert "docs/index.md: `description` must be a text" in small_book.failure()
