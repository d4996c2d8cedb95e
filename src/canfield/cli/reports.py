"""What the commands print: for people, or as JSON lines."""

import json
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from ..core.game import Game


@dataclass(frozen=True)
class Report:
    fields: dict[str, object]
    text: str


def show(reports: Iterable[Report], as_json: bool) -> None:
    try:
        for index, report in enumerate(reports):
            gap = "\n" if index and "\n" in report.text else ""
            print(json.dumps(report.fields) if as_json else gap + report.text, flush=True)
    except BrokenPipeError:
        # The reader has had enough. Python must not report the closed pipe as it shuts down.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def table(game: Game) -> Report:
    legal = game.legal_moves
    fields = {
        "cards": game.cards,
        "moves": game.moves,
        "cards_up": game.cards_up,
        "score": game.score,
        "won": game.won,
        "legal": legal,
    }
    return Report(fields, f"{game}\n{'Legal moves':<12} {' '.join(legal) or 'none'}")
