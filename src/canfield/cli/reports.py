"""What the commands print: for people, or as JSON lines.

The docstrings of `table`, `hinted`, `weighed`, `reviewed`, `autoplayed` and `graded` are also their
commands' help. Each of those returns a `Printout`, and `show` does the printing.
"""

import json
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..advice.chances.percentages import in_round_figures
from ..advice.chances.ranking import is_unlikely
from ..advice.review.unwinnable import why_unwinnable
from ..advice.stock import in_turns
from ..api.coaching import autoplay, chances, hint
from ..api.grading import daily, grade
from ..api.positions import PartPlayed, write_position
from ..api.puzzles import Puzzle
from ..api.reading.lines import blaming
from ..api.reading.listings import Listing
from ..api.reviews import Moment, review
from ..api.solver import solve
from ..api.survey_results import Survey
from ..api.wasm import kernel
from ..app.saves.records import write_rules
from ..app.statistics.figures import BANDS
from ..core.english import counted
from ..core.game import Game, game_after
from ..core.notation import in_short
from ..core.position import talon_of
from ..core.rules import STANDARD, Rules
from ..engine.verdicts import UNKNOWN
from ..text.catalogue import english
from ..text.message import message
from .console import say


@dataclass(frozen=True)
class Printout:
    """One answer of a command, in both forms: the fields for `--json`, and the text for people."""

    fields: dict[str, object]
    text: str


def show(printouts: Iterable[Printout], as_json: bool) -> bool:
    """Print each answer as text or as a line of JSON.

    Return False if the output's reader has gone.
    """
    for printout in printouts:
        gap = "\n" if "\n" in printout.text else ""
        if not say(json.dumps(printout.fields) if as_json else printout.text + gap):
            return False
    return True


def of_listing(
    work: Callable[[Game], Printout], flags: dict[str, object], listing: Listing
) -> Printout:
    """Return what `work` gives for one game of the input, with the game's rules added.

    `flags` are rule options that override the game's own. An error names its place in the input.
    """
    game = listing.game(STANDARD, flags)
    with blaming(listing.where):
        return _with_rules(game.rules, work(game))


def _with_rules(rules: Rules, printout: Printout) -> Printout:
    """Return the printout with the rules added to its fields.

    A command that reads this JSON through a pipe then plays under the same rules.
    """
    return Printout({**printout.fields, "rules": write_rules(rules)}, printout.text)


def table(game: Game) -> Printout:
    """Play the moves and show the table."""
    legal = game.legal_moves
    link = None if isinstance(game, PartPlayed) else game.link
    fields = _start_of(game) | {
        "moves": game.moves,
        "cards_up": game.cards_up,
        "score": game.score,
        "won": game.won,
        "legal": legal,
        "link": link,
        "table": write_position(game.position),
    }
    rows = {"Rules": game.rules, "Legal moves": " ".join(legal) or "none"}
    return Printout(fields, _with_rows(game, rows | ({"Link": link} if link else {})))


def _start_of(game: Game) -> dict[str, object]:
    """Return the field that says where a game's moves start: its deal, or its position as given."""
    return {"position": game.given} if isinstance(game, PartPlayed) else {"cards": game.cards}


def _with_rows(game: Game, rows: Mapping[str, object]) -> str:
    """Return the table as text, followed by a labelled line for each of the rows."""
    return "\n".join([str(game), *(f"{name:<12} {text}" for name, text in rows.items())])


def solved(game: Game, best: bool, as_json: bool, **wishes: Any) -> Printout:
    """Solve a game, and return the verdict and the moves found. With `as_json`, the text is empty.

    `best` asks for the most cards up in a lost game, and `wishes` are passed on to `solve`.
    """
    solution = solve(game, best=best, **wishes)
    fields = _start_of(game) | {
        "verdict": solution.verdict,
        "moves": [*game.moves, *solution.moves],
        "nodes": solution.nodes,
        "seconds": round(solution.seconds, 6),
    }
    if best:
        fields |= {"cards_up": solution.cards_up, "proved": solution.proved}
    if as_json:
        return Printout(fields, "")  # The words can take longer than the verdict.
    is_won = solution.verdict == "winnable"
    length = f" in {counted(len(solution.moves), 'move')}" if solution.moves else ""
    cost = f"{solution.nodes:,} nodes, {solution.seconds:.3f} s"
    head = f"{solution.verdict.capitalize()}{length if is_won else ''} ({game.rules}; {cost})"
    if solution.verdict == "unwinnable":
        head += f". {english(why_unwinnable(kernel(), game.position))}"
    if best and not is_won:
        most = "No line gets more." if solution.proved else "Another line may get more."
        head += f"\n{counted(solution.cards_up, 'card')} up{length}. {most}"
    return Printout(fields, _with_moves(head, solution.moves))


def hinted(game: Game) -> Printout:
    """Suggest a move, using only the cards that have been seen."""
    found = hint(game)
    text = f"{found.move}  {found.reason}" if found.move else f"{found.reason} ({game.rules})"
    return Printout(asdict(found), text)


def weighed(game: Game) -> Printout:
    """Estimate the chance of winning, and each move's, on the cards seen."""
    found = chances(game)
    head = f"Chance of winning: {_percent(found.chance)} ({game.rules})"
    figures = [_percent(each.chance) for each in found.options]
    if is_unlikely(found.chance):
        head += f"\nCards up to expect: {_tenths(found.mean_cards_up)}"
        figures = [_tenths(each.mean_cards_up) for each in found.options]
    lines = [
        f"{figure:>7}  {' '.join(in_short(each.moves))}"
        for figure, each in zip(figures, found.options, strict=True)
    ]
    return Printout(asdict(found), "\n".join([head, *lines]))


def _tenths(cards_up: float | None) -> str:
    """Return a number of cards to one decimal place, or "unknown" for None."""
    return UNKNOWN if cards_up is None else f"{cards_up:.1f}"


def _percent(chance: float | None) -> str:
    """Return a chance as a percentage, or "unknown" for None.

    Only what is certain is called 0% or 100%.
    """
    if chance is None:
        return UNKNOWN
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def reviewed(game: Game) -> Printout:
    """Find the move that lost each game, and the other moments that mattered."""
    found = review(game)
    best = ["Best:", *found.best] if found.best and list(found.best) != game.moves else []
    parts = [_with_moves(f"{found.reason} ({game.rules})", best)]
    if found.lost_at:
        losing = game.moves[found.lost_at - 1]
        parts = [f"Lost at move {found.lost_at}, {losing} ({game.rules})."]
    if found.to_mistakes or found.to_luck:
        shares = f"{found.to_mistakes:.0%} went to mistakes and {found.to_luck:.0%} to luck"
        parts.append(f"Of the chance that was lost, {shares}.")
    return Printout(asdict(found), "\n".join(parts + [_moment(it) for it in found.moments]))


def _moment(found: Moment) -> str:
    """Return a moment of a review as a heading and an indented paragraph, then its line."""
    before, after = [english(in_round_figures(it)) for it in (found.before, found.after)]
    lines = textwrap.wrap(found.text, 94)
    lines += [" ".join(["Better:", *in_short(found.better)])] if found.better else []
    head = f"Move {found.at}, {found.kind}: from {before} to {after}"
    return "\n".join([head, *["  " + line for line in lines]])


def autoplayed(game: Game) -> Printout:
    """Follow the hints to the end."""
    end = autoplay(game)
    fields = _start_of(end) | {"moves": end.moves, "won": end.won, "cards_up": end.cards_up}
    outcome = "Won" if end.won else f"Lost with {counted(end.cards_up, 'card')} up"
    head = f"{outcome}, in {counted(len(end.moves), 'move')} ({game.rules})"
    return Printout(fields, _with_moves(head, end.moves))


def graded(game: Game) -> Printout:
    """Say how hard each deal is, and give its par."""
    found = grade(game)
    par = f", par {found.par}" if found.par else ""
    return Printout(asdict(found), f"{found.grade.capitalize()}{par} ({game.rules})")


def of_the_day(date: str | None, draw: int, easy: bool) -> Printout:
    """Return the number and cards of a date's daily deal, or of today's if the date is None."""
    found = daily(date, draw=draw, easy=easy)
    text = f"{found.date}, Draw {draw}{', Easy' * easy}: deal {found.number}\n{found.cards}"
    return _with_rules(
        Rules(draw=draw), Printout({**asdict(found), "date": found.date.isoformat()}, text)
    )


def of_puzzle(puzzle: Puzzle, rules: Rules) -> Printout:
    """Return a puzzle's printout: its goal, table, stock, answer, tempting move, habit and link."""
    game = game_after(puzzle.cards, rules, puzzle.moves)
    talon = in_turns(talon_of(game.position)[0], rules.draw)
    rows = {
        "Each pass": " | ".join(" ".join(turn) for turn in talon),
        "Answer": " ".join(in_short(puzzle.answer)),
        "Tempting": " ".join(in_short(puzzle.tempting)),
        "Habit": english(message("habit", habit=puzzle.habit)),
        "Link": puzzle.link,
    }
    text = f"{puzzle.goal} ({rules})\n{_with_rows(game, rows)}"
    return _with_rules(rules, Printout(asdict(puzzle), text))


def surveyed(found: Survey, rules: Rules) -> Printout:
    """Return a survey's printout: the wins and win rate, and the cards up if measured."""
    names: tuple[str, ...] = ("deals", "won", "lost", "unknown", "low", "high")
    text = f"{found.deals:,} deals ({rules}): {found}"
    if found.worth_interval:
        names += ("mean_cards_up", "worth", "worth_interval", "histogram", "unproved")
        low, high = found.worth_interval
        text += (
            f"\nOn average {found.mean_cards_up:.2f} cards go up. The wager is worth "
            f"{found.worth:+.2f}: {low:+.2f} to {high:+.2f}, with 95% confidence."
        )
        if found.unproved:
            text += f"\nIn {counted(found.unproved, 'deal')}, another line may get more cards up."
        text += "".join(_bar(found, low, high) for low, high in BANDS)
    return _with_rules(rules, Printout({name: getattr(found, name) for name in names}, text))


def _bar(found: Survey, low: int, high: int) -> str:
    """Return the histogram's line for the deals that ended with `low` to `high` cards up."""
    share = sum(found.histogram[low : high + 1]) / found.deals
    band = f"{low}-{high}" if low < high else low
    return f"\n{band:>6} up {share:>7.2%} {'#' * round(50 * share)}".rstrip()


def _with_moves(head: str, moves: Sequence[str]) -> str:
    """Return a heading, followed by the moves in short notation, wrapped into lines."""
    return "\n".join([head, *textwrap.wrap(" ".join(in_short(moves)), 96)])
