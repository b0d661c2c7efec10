"""Choose the variants of a puzzle to drill, each with a follow-up that changes one rule."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from random import Random

from puzzles.model.errors import BadInput
from puzzles.model.puzzle import Puzzle
from puzzles.model.questions import Question
from puzzles.model.rules import RuleSet
from puzzles.model.rules.kinds import Choice
from puzzles.model.values.matrix import Matrix
from puzzles.model.values.value import fits_a_whiteboard

SIZE = 24
DRAWS = 400
OTHER_GAMES = 0.3
TRIES_AT_A_FOLLOW_UP = 12

Draw = tuple[tuple[str, object], ...]  # Values by name, which may be impossible together.


@dataclass(frozen=True)
class Posed:
    """What the reader is asked. Two sets of rules can differ without it showing here."""

    words: tuple[str, ...]
    question: Question


class Deck:
    """`follow_ups` maps each variant to the one that follows it, which is also in the deck."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.rng = puzzle, Random(f"deck {puzzle.slug}")
        self.posed = cache(self._pose)
        self._declared = puzzle.rule_set.declared()
        self.follow_ups: dict[RuleSet, RuleSet | None] = {}
        self._draws = dict.fromkeys(self._draw() for _ in range(DRAWS))
        self._rules = cache(self._read)
        asked: set[tuple[str, ...]] = set()
        for choosy in (True, False):
            for rules in self._allowed():
                if self.posed(rules).words not in asked and (not choosy or self._suits(rules)):
                    self._add(rules)
                    asked = {self.posed(each).words for each in self.follow_ups}
                    if len(asked) >= SIZE:
                        return
        if not self.follow_ups:
            self._add(puzzle.classic)

    @property
    def drawn(self) -> list[RuleSet]:
        """All the rules that the variants were chosen from."""
        return list(dict.fromkeys(self._allowed()))

    def _allowed(self) -> Iterator[RuleSet]:
        """Each draw is checked only when it is reached, since most decks fill long before."""
        return filter(None, map(self._rules, self._draws))

    def _pose(self, rules: RuleSet) -> Posed:
        question = self.puzzle.questions(rules, self.puzzle.solve(rules))[0]
        tables = (str(each) for each in vars(rules).values() if isinstance(each, Matrix))
        return Posed((*self.puzzle.statement(rules), *tables, question.prompt), question)

    def _draw(self) -> Draw:
        # Mostly the classic game with other numbers. Another game makes a better follow-up.
        varied = [
            (name, each)
            for name, each in self._declared.items()
            if not isinstance(each.drill, Choice) or self.rng.random() < OTHER_GAMES
        ]
        return tuple((name, each.drill.sample(self.rng)) for name, each in varied)

    def _read(self, draw: Draw) -> RuleSet | None:
        try:
            return self.puzzle.rule_set(**dict(draw))
        except BadInput:
            return None

    def _suits(self, rules: RuleSet) -> bool:
        """Whether its answer can be worked by hand, and is not yet the deck's safe guess."""
        right = self.posed(rules).question.right
        alike = sum(self.posed(each).question.right == right for each in self.follow_ups)
        return fits_a_whiteboard(right[0]) and alike < SIZE // 4

    def _add(self, rules: RuleSet) -> None:
        self.follow_ups[rules] = follow_up = self._follow_up(rules)
        if follow_up:
            self.follow_ups.setdefault(follow_up, rules)

    def _follow_up(self, rules: RuleSet) -> RuleSet | None:
        """The best change of one rule: one that changes the answer, and keeps it workable."""
        before, best, best_merit = self.posed(rules), None, 0
        for other in self._neighbors(rules):
            after = self.posed(other)
            if after.words != before.words:
                changed = after.question.right != before.question.right
                merit = 1 + changed + 2 * fits_a_whiteboard(after.question.right[0])
                if merit == 4:
                    return other
                if merit > best_merit:
                    best, best_merit = other, merit
        return best

    def _neighbors(self, rules: RuleSet) -> Iterator[RuleSet]:
        declared = list(self._declared.items())
        self.rng.shuffle(declared)
        for name, each in declared:
            for _ in range(TRIES_AT_A_FOLLOW_UP):
                with suppress(BadInput):
                    yield rules.but(**{name: each.drill.sample(self.rng)})
