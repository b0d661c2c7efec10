"""Five pirates

Pirates vote on how to divide their gold, and a proposer who loses the vote goes overboard.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb

from puzzles.model import About, Erratum, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import count

Share = int | None  # None: thrown overboard.
Split = tuple[Share, ...]  # Senior first.
SMALL_CREW = 9


class Rules(RuleSet):
    pirates: int = rule(5, "Pirates aboard", limit=(1, 1000), drill=(3, 8))
    coins: int = rule(100, "Coins to divide", limit=(0, 10**9), drill=(10, 100))
    majority: str = rule(
        "half",
        "A proposal needs half the votes, or more than half",
        label="Votes that a proposal needs",
        choices={"half": "At least half", "strict": "More than half"},
    )
    indifferent: str = rule(
        "kill",
        "How a pirate with nothing to gain or lose votes",
        choices={"kill": "Against the proposal", "spare": "For the proposal"},
    )


class Answer(Record):
    split: Split
    best_proposals: int
    overboard: int
    keeps: int
    divisions: tuple[Split, ...]  # Each way that the gold may go, for a small crew.


def solve(rules: Rules) -> Answer:
    """Work back from one pirate. Each proposer buys the cheapest votes that he needs."""
    splits = rounds(rules)
    split, overboard = splits[-1], splits[-1].count(None)
    asks = prices(rules, splits[-2 - overboard])
    paid = [asks[voter] for voter in cheapest(rules, asks)]
    highest = max(paid, default=0)
    best = comb(asks.count(highest), paid.count(highest)) if highest else 1
    keeps, divisions = rules.coins - sum(paid), set[Split]()
    for bought in combinations(range(len(asks)), len(paid)) if rules.pirates <= SMALL_CREW else ():
        offers = [ask if voter in bought else 0 for voter, ask in enumerate(asks)]
        if sum(offers) == sum(paid):
            divisions.add((*[0] * overboard, keeps, *offers))
    # Those who drowned the first proposer expected the senior voter to be favored.
    ways = sorted(divisions, reverse=True)[: 1 if overboard else None]
    return Answer(split, best, overboard, keeps, tuple(ways))


def prices(rules: Rules, fallback: Split) -> list[int]:
    """The least that buys each vote, given what the voters get if the proposal fails."""
    premium = 1 if rules.indifferent == "kill" else 0
    return [0 if share is None else share + premium for share in fallback]


def cheapest(rules: Rules, asks: list[int]) -> list[int]:
    """Whose votes the proposer needs besides his own. Of equally cheap votes, the senior."""
    needed = len(asks) // 2 if rules.majority == "half" else (len(asks) + 1) // 2
    return sorted(range(len(asks)), key=asks.__getitem__)[:needed]


def rounds(rules: Rules) -> list[Split]:
    """The outcome with no pirates, with one, with two, and so on up to the whole crew."""
    splits: list[Split] = [()]
    for _ in range(rules.pirates):
        asks = prices(rules, splits[-1])
        offers = [0] * len(asks)
        for voter in cheapest(rules, asks):
            offers[voter] = asks[voter]
        kept = rules.coins - sum(offers)
        splits.append((kept, *offers) if kept >= 0 else (None, *splits[-1]))
    return splits


def votes_yes(rules: Rules, offer: Share, fallback: Share) -> bool:
    """Life first, then gold, then spite or mercy."""
    if fallback is None or offer is None:
        return fallback is None
    return offer > fallback if offer != fallback else rules.indifferent == "spare"


def carries(rules: Rules, yes: int, aboard: int) -> bool:
    return 2 * yes >= aboard if rules.majority == "half" else 2 * yes > aboard


def passes(rules: Rules, split: Split, fallback: Split) -> bool:
    voters = Counter(zip(split[1:], fallback, strict=True))
    yes = sum(many for (offer, other), many in voters.items() if votes_yes(rules, offer, other))
    return carries(rules, 1 + yes, len(split))


@exhaustion(reach=lambda rules: rules.pirates <= SMALL_CREW and rules.coins <= 200)
def hold_every_vote(rules: Rules) -> Answer:
    """Let each proposer put every possible split to the vote, greediest first, until one passes."""
    answer = Answer((), 0, 0, 0, ())
    for others in range(rules.pirates):
        fallback, first = answer.split, tuple((0, *each) for each in answer.divisions[:1])
        answer = replace(
            answer, split=(None, *fallback), overboard=answer.overboard + 1, divisions=first
        )
        for given in range(rules.coins + 1):
            handouts = combinations_with_replacement(range(others), given)
            splits = [(rules.coins - given, *map(h.count, range(others))) for h in handouts]
            if passing := [split for split in splits if passes(rules, split, fallback)]:
                ways = tuple(sorted(passing, reverse=True))
                answer = Answer(ways[0], len(ways), 0, rules.coins - given, ways)
                break
    return answer


def auditable(rules: Rules) -> bool:
    return rules.coins <= 1000 and (rules.pirates <= 100 or rules == Rules(pirates=500))


@certificate("split", "overboard", "keeps", reach=auditable)
def audit_every_round(rules: Rules, answer: Answer) -> Iterator[str]:
    """In each round, bound what any proposal must give away, and find one that passes at that.

    If too few pirates would accept c coins, each missing vote needs one coin more than c. Adding
    those shortfalls over every c bounds the cost from below, without choosing whom to buy. This
    reaches large crews.
    """
    split: Split = ()
    for aboard in range(1, rules.pirates + 1):
        quorum = next(yes for yes in range(aboard // 2, aboard + 1) if carries(rules, yes, aboard))
        fallback, offers, least = split, dict[int, int](), 0
        for offer in range(rules.coins + 1):
            content = [at for at, share in enumerate(fallback) if votes_yes(rules, offer, share)]
            fresh = [at for at in content if at not in offers]
            offers |= dict.fromkeys(fresh[: quorum - 1 - len(offers)], offer)
            if 1 + len(content) >= quorum:
                break
            least += quorum - 1 - len(content)
        split = (rules.coins - least, *(offers.get(at, 0) for at in range(aboard - 1)))
        if least > rules.coins:
            split = (None, *fallback)
        elif sum(offers.values()) != least or not passes(rules, split, fallback):
            yield f"with {aboard} aboard, no proposal meets the bound"
    alive = [(place, share) for place, share in enumerate(split) if share is not None]
    if (answer.split, (answer.overboard, answer.keeps)) != (split, alive[0]):
        yield f"the last round ends in {split}"


def statement(rules: Rules) -> str:
    enough = "at least half" if rules.majority == "half" else "more than half"
    spite = "throw the proposer overboard" if rules.indifferent == "kill" else "spare the proposer"
    ties = rules.pirates > SMALL_CREW or any(
        solve(rules.but(pirates=crew)).best_proposals > 1 for crew in range(1, rules.pirates)
    )
    tie_rule = "All expect a later proposer to favor the senior of two equally cheap voters." * ties
    return f"""
        A crew of {count(rules.pirates, "pirate")}, ranked by seniority, must divide
        {count(rules.coins, "gold coin")}. The most senior proposes a split in whole coins, and
        everyone votes, the proposer included. If {enough} vote yes, the split stands. If not, the
        proposer is thrown overboard and the next most senior proposes to those who remain.

        Each pirate wants first to live, then to get the most gold, and, all else being equal, to
        {spite}. They reason perfectly, and no promise binds them. All know all this, know that all
        know it, and so on. {tie_rule}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    if rules.pirates > SMALL_CREW:
        yield Question("How many coins does the successful proposer keep?", key="keeps")
        yield Question("How many pirates are thrown overboard?", key="overboard")
        return
    equal = tuple((rules.coins + at) // rules.pirates for at in reversed(range(rules.pirates)))
    greedy = (rules.coins, *[0] * (rules.pirates - 1))
    yield Question(
        "How is the gold divided? List the shares from the most senior down, with 0 for anyone "
        "who drowns.",
        key="any_of(divisions)",
        wrong={
            answer.divisions[0][::-1]: "Check the order: the most senior comes first.",
            equal: "Nobody here cares about fairness. Which votes does the proposer really need?",
            greedy: "Count the votes. What does a pirate do who gets nothing either way?",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    aboard = rules.pirates - answer.overboard
    asks = prices(rules, rounds(rules)[aboard - 1])
    bought = cheapest(rules, asks)
    drowned = (
        f"The gold cannot buy enough votes until {count(answer.overboard, 'pirate')} "
        f"{'has' if answer.overboard == 1 else 'have'} gone overboard."
    )
    if aboard == 1:
        return f"{drowned if answer.overboard else ''} A lone pirate keeps everything."
    premium = "one coin more than" if rules.indifferent == "kill" else "exactly what"
    return f"""
        {drowned if answer.overboard else ""} With {aboard:,} aboard, the proposer needs
        {count(len(bought), "vote")} besides his own. A vote costs {premium} the voter would get
        with {aboard - 1:,} aboard, or nothing if he would drown. The cheapest come to
        {count(sum(asks[voter] for voter in bought), "coin")}, so the proposer keeps
        {answer.keeps:,}."""


CASES = {
    "twenty": Rules(pirates=20),
    "strict": Rules(majority="strict"),
    "kind": Rules(indifferent="spare"),
    "few_coins": Rules(pirates=7, coins=3),
    "one_coin": Rules(pirates=7, coins=1),
    "crowd": Rules(pirates=500),
}


def first_to_drown(rules: Rules) -> int:
    return next(len(split) for split in rounds(rules)[1:] if split[0] is None)


def pirate(name: str = "") -> pic.Drawing:
    return pic.person(name, wearing=pic.hat("black"))


@figure
def setup(rules: Rules) -> Picture:
    """The most senior proposes a share for each, and all of them vote."""
    crew = pic.few([pic.named(pirate(), pic.coin("?"))] * min(rules.pirates, 8), 6)
    gold = pic.named(pic.icon("chest", "warm", 40), count(rules.coins, "coin"))
    ranked = pic.named(pic.row(crew), over="Senior → junior")
    return Picture(pic.row([gold, ranked], gap=12))


@figure
def round_table(rules: Rules) -> Table:
    """Coins for each pirate, with the bought votes marked. Each row comes from the one above."""
    splits, shown = rounds(rules), min(rules.pirates, SMALL_CREW)
    numbers = range(rules.pirates, rules.pirates - shown, -1)
    rows = []
    for aboard in reversed(numbers):
        split = splits[aboard]
        bought = cheapest(rules, prices(rules, splits[aboard - 1])) if split[0] is not None else []
        cells = ["✕" if s is None else mark(s, at - 1 in bought) for at, s in enumerate(split)]
        rows.append([aboard, *([""] * (rules.pirates - aboard) + cells)[:shown]])
    notes = [
        "P1 is the most junior pirate.",
        "✕ is a pirate who drowns." * any("✕" in row for row in rows),
        "Only the largest crews and the most senior pirates are shown." * (shown < rules.pirates),
    ]
    return Table(["Aboard", *(f"P{n}" for n in numbers)], rows, " ".join(filter(None, notes)))


@figure
def who_buys_whom(rules: Rules) -> Steps | str:
    """How the first proposer finds his offer, from the round that would follow his."""
    if not 1 < rules.pirates <= 7:
        return "The picture of the votes is drawn for crews of 2 to 7."
    *_, fallback, split = rounds(rules)
    asks = prices(rules, fallback)
    bought = cheapest(rules, asks)
    names = [f"P{number}" for number in range(rules.pirates, 0, -1)]
    rows: list[list[pic.Drawing | str | int]] = [["", *map(pirate, names)]]

    rows.append(["Next", "✕", *("✕" if share is None else share for share in fallback)])
    steps = [(f"If {names[0]} drowns, each knows what he gets next. ✕ is death.", pic.grid(rows))]
    rows.append(["Price", "", *(pic.marked(ask, at in bought) for at, ask in enumerate(asks))])
    needs = f"He needs {count(len(bought), 'vote')} besides his own, and picks the cheapest."
    steps.append((f"That sets the price of each vote. {needs}", pic.grid(rows)))
    if split[0] is None:
        return Steps([*steps, ("Even those cost more than he has, so he drowns.", pic.grid(rows))])
    rows.append(["Offer", *(pic.coin(share) if share else 0 for share in split)])
    votes = map(partial(votes_yes, rules), split[1:], fallback)
    rows.append(["Vote", "yes", *("yes" if vote else "no" for vote in votes)])
    return Steps([*steps, (f"He pays those prices, and keeps {split[0]:,}.", pic.grid(rows))])


@figure
def survivors(rules: Rules) -> Table | str:
    """Once the gold runs short, these are the only crews so far whose proposer lives."""
    rows = [
        [len(split), len(split) - 2 * rules.coins, fallback.count(None)]
        for fallback, split in pairwise(rounds(rules))
        if split[0] is not None and len(split) > 2 * rules.coins
    ]
    if rules.majority != "half" or rules.indifferent != "kill" or len(rows) < 3:
        return ""
    return Table(["Aboard", f"Beyond {2 * rules.coins:,}", "Votes from the doomed"], rows)


ABOUT = About(
    technique="backward induction",
    tags=["backward induction"],
    difficulty="medium",
    minutes=10,
    opens=True,
    other_names=["the pirate game", "the screwy pirates"],
    hints=[
        "A pirate votes by comparing the offer with what happens if it fails. So what does happen?",
        "Start from the end. What does the proposer do with two pirates aboard? With three?",
        "Each vote has a price, set by the round with one pirate fewer. Buy only the cheapest.",
    ],
    lesson="What a vote costs is set by the voter's next best alternative, not by what is fair.",
    related=["blue-eyes", "nim", "dollar-auction"],
    errata=[
        Erratum(
            "Under a strict majority the answer is {{ solve(strict).divisions[1] }}.",
            "It is one of two. {{ solve(strict).divisions[0] }} passes too, and costs the same.",
        ),
        Erratum(
            r"With \(k\) pirates the proposer always keeps "
            r"\({{ classic.coins + 1 }} - \lceil k/2 \rceil\).",
            "Only up to {{ first_to_drown(crowd) - 1 }} pirates. "
            "The {{ ordinal(first_to_drown(crowd)) }} cannot afford the votes, and dies.",
        ),
        Erratum(
            "The proposer keeps {{ solve(classic).keeps }} even if the pirates are kind.",
            "If an indifferent pirate votes yes, the proposer keeps {{ solve(kind).keeps }}.",
        ),
    ],
)
