"""How hard a deal is, by how often simulated players win it."""

from ...core.position import Position
from ...engine.kernel import CASUAL, SKILLED, Kernel
from ...engine.search import Search
from ...engine.verdicts import WINNABLE
from .grades import EASY, EXPERT, HARD, MEDIUM

_CASUAL_GAMES = 200
_SKILLED_GAMES = 50
# The casual player's wins that make a deal easy, medium or hard, and the skilled one's that make
# it hard at worst. Draw 1 with no limit on passes is so much kinder that it has its own.
_BARS = (36, 12, 3, 30)
_KINDER_BARS = (185, 120, 20, 49)


def appraised(kernel: Kernel, deal: Position, nodes: int) -> tuple[str, int | None]:
    """A grade, or else the solver's verdict, with the most cards up if that is proved."""
    best = Search(kernel, nodes).best(deal)
    if best.verdict == WINNABLE:
        return grade_if_winnable(kernel, deal), None
    return best.verdict, best.cards_up if best.proved else None


def grade_if_winnable(kernel: Kernel, deal: Position) -> str:
    rules = deal.rules
    easy, medium, hard, skilled = _KINDER_BARS if rules.draw == 1 and not rules.passes else _BARS
    wins = kernel.wins(deal, CASUAL, _CASUAL_GAMES)
    if wins >= medium:
        return EASY if wins >= easy else MEDIUM
    return HARD if wins >= hard or kernel.wins(deal, SKILLED, _SKILLED_GAMES) >= skilled else EXPERT
