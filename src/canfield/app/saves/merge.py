"""Takes in the games in progress of another browser or tab, and discards no play from either side.

"Our" games are those in the store, and "theirs" are those that arrive. First, our games are told of
any results that the other side has logged. Then each of their games is compared with our copies of
the same deal. A copy whose moves are only the start of another copy's is dropped.

Suppose that we have made 20 moves of a deal, and they have made the same 20 and 10 more. Their game
replaces ours. If the two had parted at move 15, both would be kept: ours stays on the table, and
theirs waits for the player to choose.

Results go straight into the log. Where a game has two, `improved` says which stands.
"""

from typing import Any

from ...core.errors import CanfieldError
from ...core.notation import cards_up_after
from ..games.attempt import Attempt
from ..games.line import leads_to
from ..games.open_games import OpenGames
from ..games.standing import LEFT
from .log import better, logged_at
from .records import NewerError, Record, Write, versioned
from .settings import merged
from .store import Store
from .upgrade import upgraded_result


def merge_games(
    store: Store, theirs: OpenGames, results: dict[str, Record], *, just_played: bool
) -> Attempt | None:
    """Merge their games into the store, and save them. Return the game that was on their table.

    What is returned is our copy of that game, if ours was kept in its place. It is None if the game
    is not in progress, has since ended, or is here the game that was left.

    `results` has what is known of the log for the games of either side. `just_played` says that
    their table is where the player last was, as in another tab. A file may be of any age.
    """
    games = store.games
    has_ended = _apply_results(games, results) or not store.has_game
    for attempt in theirs.waiting:
        _take(games, attempt, results, just_played=False)
    kept = _take(games, theirs.table, results, just_played=just_played)
    if has_ended and kept is not games.table:
        games.seat(kept or theirs.table)
    elif kept and kept in games.waiting and not games.table.in_progress:
        games.switch_to(kept)
    follows_on = games.table in (theirs.table, kept) or not games.table.begun
    if theirs.left and follows_on and (just_played or not games.left):
        _take_left(games, theirs.left, results)
    games.remember_help(theirs.all_help())
    store.keep_games()
    return None if kept is games.left else kept


def _apply_results(games: OpenGames, results: dict[str, Record]) -> bool:
    """Update our games with results from elsewhere. Return whether the game on the table has ended.

    A game that was carried on and ended elsewhere is dropped. Otherwise, a game that was won
    elsewhere but not here becomes practice, and any other notes a better result.
    """
    ended = []
    for game in games.all():
        result = results.get(game.key)
        if not (result and game.counts):
            continue
        is_within = leads_to(game.line.moves, result["moves"]) and not _gets_further(game, result)
        if is_within and game.standing.reason != LEFT:
            # The game was carried on from here, and ended there.
            ended.append(game)
            games.drop(game)
        elif result["cards_up"] == 52 and game.most_up < 52:
            game.played_before()
        elif result["cards_up"] > game.standing.logged_up:
            game.ended_elsewhere(result["moves"], is_left_here=game.standing.reason == LEFT)
        if result["helped"]:
            game.helped()
    return games.table in ended


def _take(
    games: OpenGames, theirs: Attempt, results: dict[str, Record], *, just_played: bool
) -> Attempt | None:
    """Keep one of their games, unless a copy here has all its moves. Return whichever is kept.

    Their game waits, or takes the table from a copy that it continues. Return None, and keep
    nothing, if their game is not in progress or adds nothing to its logged result.
    """
    result, moves = results.get(theirs.key), theirs.line.moves
    if not theirs.in_progress:
        return None
    if result and theirs.is_open and not just_played:
        goes_on = leads_to(result["moves"], moves) and moves != result["moves"]
        # A game that knows of its result was brought back, and so is being played on.
        is_resumed = theirs.has_result and result["cards_up"] <= theirs.most_up
        if not (goes_on or is_resumed or _gets_further(theirs, result)):
            return None
        theirs.ended_elsewhere(result["moves"])
    copies = [copy for copy in games.all() if copy.is_copy_of(theirs)]
    for copy in copies:
        theirs.absorb(copy)
        copy.absorb(theirs)
    for copy in copies:
        if _includes_moves(copy, moves, just_played=just_played):
            return copy
    games.wait(theirs)
    for copy in copies:
        if leads_to(copy.line.moves, moves):
            games.drop(copy)
            if copy is games.table:
                games.seat(theirs)
    return theirs


def _take_left(games: OpenGames, left: Attempt, results: dict[str, Record]) -> None:
    """Let Undo bring back the game that they left, unless it is here or has got further since."""
    result = results.get(left.key)
    if not games.of_deal(left.key) and not (result and result["cards_up"] > left.most_up):
        games.take_as_left(left)


def _includes_moves(copy: Attempt, moves: str, *, just_played: bool) -> bool:
    """Return whether our copy of a game includes these moves, so that theirs is not needed."""
    if just_played:
        # With the same moves, theirs knows better how far the player has undone them.
        return leads_to(moves, copy.line.moves) and moves != copy.line.moves
    lines = [copy.line.moves] + [restart.moves for restart in copy.line.earlier]
    return any([leads_to(moves, line) for line in lines])


def _gets_further(game: Attempt, result: Record) -> bool:
    """Return whether the game, if it ended now, would have more cards up than this result."""
    return bool(cards_up_after(game.final_line, game.game.rules) > result["cards_up"])


def improved(key: str, stored: object, arriving: object) -> object:
    """Return what the log should now hold for this game, or None if the stored result stands.

    An arriving result that cannot be read changes nothing. Otherwise a stored result that is
    damaged gives way, and one from a later release is left alone.
    """
    stored = upgraded_result(stored)
    try:
        logged_at(key, arriving)
    except CanfieldError:
        return None
    try:
        logged_at(key, stored)
    except NewerError:
        return None
    except CanfieldError:
        return arriving
    best = better(versioned(stored), versioned(arriving))
    return None if best == better(versioned(stored), versioned(stored)) else best


def merge_write(store: Store, write: Write) -> bool:
    """Merge into the store a write that was made without knowing the stored records.

    Its settings, practice, results and games are all taken in. Return whether the game on its table
    is now waiting, so that the player has to choose between games.
    """
    theirs = Store(write.get("state") or {})
    store.newer = store.newer or theirs.newer
    store.keep_settings(merged(theirs.settings, store.settings))
    store.add_progress(theirs.progress)
    results: dict[str, Any] = {}
    for key, result in write.get("log") or []:
        try:
            logged_at(key, result)
        except CanfieldError:
            continue
        results[key] = result
        store.keep_result(key, results[key])
        store.invalidate_tally()
    # With no game of theirs, the one on their table is a stand-in, and is not begun.
    return merge_games(store, theirs.games, results, just_played=True) in store.games.waiting
