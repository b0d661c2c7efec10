import os
import re

from tests.support.books import MODULE, PAGE, wait_for

SOLVER = "puzzles/solvers/series.py"


def test_the_server_is_never_stale(small_book):
    small_book.append(SOLVER, "SPARE = 111")
    small_book.append(MODULE, "from puzzles.solvers.series import SPARE")
    small_book.append(PAGE, "Spare: {{ SPARE }}.")
    small_book.puzzles("list")  # Leaves bytecode behind.
    with small_book.served() as url:
        page = url + "puzzles/handshakes/"
        wait_for(page, "Spare: 111.", without="fv-problems")

        # The same size and the same second, which is all that a .pyc looks at.
        second = int((small_book.root / SOLVER).stat().st_mtime)
        small_book.edit(SOLVER, "111", "222")
        os.utime(small_book.root / SOLVER, (second, second + 0.9999))
        wait_for(page, "Spare: 222.")

        small_book.edit(PAGE, "Spare:", "Extra:")
        wait_for(page, "Extra: 222.")

        # Other pages follow what they quote or list, and a solver's own imports count.
        small_book.append("docs/index.md", "Quoted: {{ puzzle('handshakes').SPARE }}.")
        wait_for(url, "Quoted: 222.")
        small_book.append("puzzles/solvers/primes.py", "DEEP = 333")
        small_book.edit(SOLVER, "SPARE = 222", "from puzzles.solvers.primes import DEEP as SPARE")
        wait_for(url, "Quoted: 333.")
        small_book.edit("puzzles/solvers/primes.py", "333", "444")
        wait_for(url, "Quoted: 444.")
        wait_for(page, "Extra: 444.")
        small_book.append("docs/index.md", "{{ most_asked(1) }}")
        wait_for(url, "Handshakes")
        small_book.edit(MODULE, '"""Handshakes', '"""Greetings')
        assert "Handshakes" not in wait_for(url, "Greetings")
        assert "Handshakes" not in wait_for(url + "chapters/symmetry/", "Greetings")
        wait_for(url + "assets/search.json", '"title":"Greetings"', without='"Handshakes"')

        small_book.append("docs/index.md", "[Soon](later.md)")
        wait_for(url, "dead link: later.md")
        small_book.write("docs/later.md", "# Later\n")
        small_book.puzzles("links")
        wait_for(url, 'href="later/"', without="dead link")

        # An unchanged puzzle is not checked again, and one that failed is never remembered.
        small_book.append(MODULE, "RUN = __import__('uuid').uuid4().hex")
        small_book.append(PAGE, "Run {{ RUN }} stops.")
        stamp = re.search(r"Run \w+ stops", wait_for(page, " stops."))[0]
        small_book.append("docs/index.md", "Second edition.")
        wait_for(url, "Second edition.")
        assert "Confirmed by exhaustion" in wait_for(page, stamp, without="fv-problems")
        small_book.append(PAGE, "{{ 1 / 0 }}")
        wait_for(page, "ZeroDivisionError")
        small_book.append("docs/index.md", "Third edition.")
        assert "ZeroDivisionError" in wait_for(url, "Third edition.")

        small_book.puzzles("new", "bayes", "newcomer")
        assert "is unfinished" in wait_for(url + "puzzles/newcomer/", "There are 45 handshakes")
        wait_for(url, "puzzles/newcomer/")


def test_the_server_shows_an_error_and_recovers(small_book):
    small_book.append("docs/index.md", "::: puzzles.solvers.series.harmonic")
    small_book.append("docs/chapters/symmetry/index.md", "::: puzzles.solvers.series")
    small_book.edit(MODULE, "def solve(", "def solve((")
    with small_book.served() as url:  # Broken from the start.
        page = url + "puzzles/handshakes/"
        wait_for(page, f"{MODULE}, line {small_book.line_of(MODULE, 'def solve')}")
        small_book.edit(MODULE, "def solve((", "def solve(")
        wait_for(page, "There are 45 handshakes", without="fv-problems")

        for file, good, bad, shown in [
            (MODULE, "1) // 2)", "1) // 3)", "but shake_every_hand gives 45"),
            (SOLVER, "def harmonic(", "def harmonic((", "docs/index.md: "),
            ("puzzles/model/values/words.py", "def count(", "def count((", "words.py"),
        ]:
            small_book.edit(file, good, bad)
            wait_for(page, shown)
            small_book.edit(file, bad, good)
        wait_for(page, "There are 45 handshakes", without="fv-problems")


def test_an_endless_loop_gives_a_message_and_the_next_save_mends_it(small_book):
    limits = "puzzles/site/time_limit.py"
    small_book.write(
        limits, re.sub(r"(?m)^(PREVIEW_SECONDS =).*", r"\1 4", small_book.read(limits))
    )
    solving, loop = (
        "    return Answer(handshakes=rules",
        "    while True: __import__('time').sleep(0.01)\n",
    )
    with small_book.served() as url:
        page = url + "puzzles/handshakes/"
        small_book.edit(MODULE, solving, loop + solving)
        html = wait_for(page, "handshakes was stopped after 4 seconds")
        assert f"{MODULE}, line {small_book.line_of(MODULE, loop)}" in html
        small_book.edit(MODULE, loop, "")
        wait_for(page, "There are 45 handshakes", without="fv-problems")

        endless = "{{ next(n for n in iter(int, 1) if __import__('time').sleep(0.01)) }}"
        small_book.append(PAGE, endless)
        html = wait_for(page, "was stopped after 4 seconds")
        assert f"{PAGE}, line {small_book.line_of(PAGE, endless)}" in html
        small_book.edit(PAGE, endless, "")
        wait_for(page, "There are 45 handshakes", without="fv-problems")
