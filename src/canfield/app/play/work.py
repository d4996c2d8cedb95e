"""What a worker does for Finish game, the dead end and par."""

from ...advice.dead_ends import is_dead_end
from ...advice.finish_offer import finish_from
from ...core.notation import read_moves, write_moves
from ...engine.shortening import par_for, shortened
from ..deals.work import grade_deal
from ..page.workbench import Workbench, answers
from ..review.handlers import REVIEWED_PAR_TOPIC
from .endgame import FINISH_TOPIC, OUTLOOK_TOPIC, EndgameAnswer
from .ending import PAR_TOPIC


@answers(OUTLOOK_TOPIC)
def look_at_endgame(bench: Workbench, was_offered: bool) -> EndgameAnswer:
    """Return what Finish game would play, why it has gone if it has, and whether this is a dead
    end.

    At a dead end, the answer also has the deal's grade and the most cards that it lets go up.
    """
    searches, position = bench.coach.searches, bench.history.position
    win = write_moves(finish_from(searches, position, was_offered))
    withdrawn = searches.full(position).verdict if was_offered and not win else None
    dead_end = not win and is_dead_end(bench.kernel, position)
    grade, most_up = grade_deal(bench) if dead_end else (None, None)
    return {
        "win": win,
        "dead_end": dead_end,
        "grade": grade,
        "most_up": most_up,
        "withdrawn": withdrawn,
    }


@answers(FINISH_TOPIC)
def find_finish(bench: Workbench, was_offered: bool) -> EndgameAnswer:
    """Return what `look_at_endgame` does, with any win made short enough to watch."""
    found = look_at_endgame(bench, was_offered)
    if found["win"]:
        win = shortened(bench.kernel, bench.history.position, read_moves(found["win"]))
        found["win"] = write_moves(win)
    return found


@answers(PAR_TOPIC)
@answers(REVIEWED_PAR_TOPIC)
def find_par(bench: Workbench) -> int:
    """Return the number of moves in a short win of the deal, given a game that has won it."""
    history = bench.history
    return par_for(bench.kernel, history.position_at(0), history.moves_between(0, history.cursor))
