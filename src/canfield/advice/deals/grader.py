"""Grades how hard a deal is, by how often simulated players win it."""

from ...core.position import Position
from ...engine.kernel import CASUAL, SKILLED, Kernel
from ...engine.search import Search
from ...engine.verdicts import WINNABLE
from .grades import CASUAL_GAMES, EXPERT, HARD, SKILLED_GAMES, scale_for


def appraised(kernel: Kernel, deal: Position, nodes: int) -> tuple[str, int | None]:
    """Solve a deal within `nodes` nodes, and return (its grade or verdict, its most cards up).

    A winnable deal gives its grade and None. Any other gives UNWINNABLE or UNKNOWN, with the most
    cards that can go up if that is proved, and otherwise None.
    """
    best = Search(kernel, nodes).best(deal)
    if best.verdict == WINNABLE:
        return grade_if_winnable(kernel, deal), None
    return best.verdict, best.cards_up if best.proved else None


def grade_if_winnable(kernel: Kernel, deal: Position) -> str:
    """Return the deal's grade, from "easy" to "expert", without checking that it can be won.

    The casual player's wins set the grade, but a deal that the skilled player wins often enough is
    "hard" and not "expert".
    """
    grades, bars, skilled = scale_for(deal.rules)
    wins = kernel.wins(deal, CASUAL, CASUAL_GAMES)
    grade = next(grade for grade, bar in zip(grades, bars) if wins >= bar)
    return (
        HARD if grade == EXPERT and kernel.wins(deal, SKILLED, SKILLED_GAMES) >= skilled else grade
    )
