"""How hard a deal is, by how often simulated players win it."""

from ...core.position import Position
from ...engine.kernel import CASUAL, SKILLED, Kernel
from ...engine.search import Search
from ...engine.verdicts import WINNABLE
from .grades import CASUAL_GAMES, EXPERT, HARD, SKILLED_GAMES, scale_for


def appraised(kernel: Kernel, deal: Position, nodes: int) -> tuple[str, int | None]:
    """A grade, or else the solver's verdict, with the most cards up if that is proved."""
    best = Search(kernel, nodes).best(deal)
    if best.verdict == WINNABLE:
        return grade_if_winnable(kernel, deal), None
    return best.verdict, best.cards_up if best.proved else None


def grade_if_winnable(kernel: Kernel, deal: Position) -> str:
    grades, bars, skilled = scale_for(deal.rules)
    wins = kernel.wins(deal, CASUAL, CASUAL_GAMES)
    grade = next(grade for grade, bar in zip(grades, bars) if wins >= bar)
    return (
        HARD if grade == EXPERT and kernel.wins(deal, SKILLED, SKILLED_GAMES) >= skilled else grade
    )
