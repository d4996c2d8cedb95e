"""Review's advice, as it is saved with a game."""

from ...core.errors import CanfieldError
from ...core.history import History
from ...core.notation import read_moves, write_moves
from ...core.position import after_line
from ..games.retry import Retry
from .records import Record, field


def write_retry(retry: Retry) -> Record:
    made, line = [" ".join(write_moves(moves)) for moves in (retry.made, retry.line)]
    return {
        "at": retry.at,
        "made": made,
        "line": line,
        "enough": retry.enough,
        "chances": retry.chances,
    }


def read_retry(saved: object, history: History) -> Retry | None:
    """It is only advice, so damage to it costs the game nothing."""
    if not isinstance(saved, dict):
        return None
    try:
        before, chances = history.written[: field(saved, "at", int)], field(saved, "chances", list)
        made, line = [read_moves(field(saved, name, str).split()) for name in ("made", "line")]
        for moves in (made, line):
            after_line(history.position_at(len(before)), moves)
        retry = Retry(before, made, line, field(saved, "enough", int), chances)
    except CanfieldError:
        return None
    whole = not chances or (made and [type(each) for each in chances] == [int, int])
    return retry if whole and retry.stands(history) else None
