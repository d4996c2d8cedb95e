"""The intents that change games: New, a link, and going back to an unfinished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import counted
from ..core.deals import read_number
from ..core.errors import CanfieldError
from ..core.game import Game, deal
from . import speech
from .links import read_link
from .records import checksum, read_rules
from .sitting import Sitting, cards_up_after, random_number

if TYPE_CHECKING:
    from .controller import Controller
    from .records import Json

_TAKE_BACK = "Until your first move, Undo brings it back."


class NewGame:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._games = controller.games

    def on_link(self, intent: Json) -> None:
        cards, number, rules = read_link(intent["fragment"], intent["size"])
        linked = Sitting(Game(" ".join(cards), rules), number)
        if linked.key != self._games.table.key:
            self.offer(linked, intent)

    def on_new(self, intent: Json) -> None:
        self.begin(_named(intent))
        self._controller.on_settings({"changes": {"rules": intent["rules"], "winnable": False}})

    def on_preview(self, intent: Json) -> None:
        """What Deal would do, with the New sheet as it stands."""
        games, today, draw = self._games, intent["today"], read_rules(intent).draw
        dailies = [s for s in games.all() if s.daily == today and s.game.rules.draw == draw]
        same = dailies if intent["daily"] else []
        if intent["typed"].strip():
            try:
                same = games.copies(_named(intent).key)
            except CanfieldError:
                pass
        if games.table in same and games.table.in_progress and intent["daily"]:
            note = "Today’s daily deal is on the table. Deal goes back to it."
        elif games.table in same and games.table.begun:
            note = "That deal is on the table. Deal starts it again."
        elif any([sitting.in_progress for sitting in same]):
            note = "You have begun that deal. Deal goes back to it."
        else:
            note = self._cost() if games.table.counts else ""
        won = f"{today}/{draw}" in self._controller.shelf.settings["dailies_won"]
        self._controller.reply["preview"] = {"note": note, "daily_won": won}

    def on_leaving(self, intent: Json) -> None:
        self._controller.reply["cost"] = self._cost()

    def on_unfinished(self, intent: Json) -> None:
        games = self._games
        listed = ([games.table] if games.table.in_progress else []) + games.waiting
        self._controller.reply["unfinished"] = [
            {
                "id": _id(sitting),
                "title": sitting.title,
                "detail": _progress(sitting),
                "on_table": sitting is games.table,
            }
            for sitting in listed
        ]

    def on_switch(self, intent: Json) -> None:
        for sitting in self._games.waiting:
            if _id(sitting) == intent["id"]:
                self._switch_to(sitting)
                return

    def offer(self, sitting: Sitting, intent: Json) -> None:
        """Put a game on the table, but ask first if that would put away one in progress."""
        table = self._games.table
        if sitting is table:
            self._controller.changed()
        elif table.in_progress and not intent.get("confirmed") and not self._waiting(sitting):
            self._controller.reply["offer"] = f"{sitting.title} ({sitting.game.rules})"
        else:
            self._leave_for(sitting)

    def begin(self, sitting: Sitting) -> None:
        """Asking for the deal on the table restarts it, but the daily deal simply goes on."""
        table = self._games.table
        if sitting.key != table.key:
            self._leave_for(sitting)
            return
        table.daily = sitting.daily or table.daily
        self._controller.seat()
        if not (sitting.daily and table.in_progress):
            self._controller.on_restart({})

    def _leave_for(self, sitting: Sitting) -> None:
        controller, games = self._controller, self._games
        if games.left and games.left.key == sitting.key and cards_up_after(sitting.line) == 52:
            # Going over a win that Finish game was left to make is practice, so the win stands.
            controller.shelf.fix_left()
        left, waiting = games.left, self._waiting(sitting)
        if left and left.key == sitting.key and left.in_progress:
            if sitting.begun:
                left.history.seek(0)
                left.branch(sitting.history.line, sitting.history.cursor)
            controller.take_back()
        elif waiting:
            self._switch_to(waiting)
        else:
            games.leave_for(sitting, controller.now)
            controller.seat()
            controller.reply["dealt"] = True
            foundations = speech.foundations_text(sitting.game.position)
            controller.reply["say"] = f"{sitting.title}. {foundations}"

    def _waiting(self, sitting: Sitting) -> Sitting | None:
        """The unfinished game that asking for this deal goes back to."""
        copies = [copy for copy in self._games.waiting if copy.key == sitting.key]
        return copies[0] if copies and not sitting.begun else None

    def _switch_to(self, sitting: Sitting) -> None:
        controller = self._controller
        self._games.switch_to(sitting)
        controller.shelf.keep_games()
        controller.seat()
        controller.reply["say"] = f"{sitting.title} is on the table."

    def _cost(self) -> str:
        """What leaving does to the game on the table."""
        from .results import final_line  # Late, so that the page opens without it.

        table = self._games.table
        if not table.counts:
            return "The game on the table will be put away."
        copies = self._games.with_copies(table)
        won = any([cards_up_after(final_line(copy)) == 52 for copy in copies])
        cost = f"The game on the table will count as {'won' if won else 'lost'}."
        if copies[1:]:
            cost += " Its copy in Unfinished games ends with it."
        return f"{cost} {_TAKE_BACK}"


def _named(intent: Json) -> Sitting:
    rules, typed = read_rules(intent), intent["typed"].strip()
    if len(typed) > 24:
        return Sitting(deal(typed, rules))
    number = read_number(typed.lstrip("#")) if typed else random_number(intent["seed"])
    return Sitting(deal(number, rules), number)


def _id(sitting: Sitting) -> int:
    """Not its place in the list, which another tab may change while the list is on show."""
    return checksum(sitting.key + sitting.line)


def _progress(sitting: Sitting) -> str:
    game = sitting.game
    text = f"{counted(sitting.history.cursor, 'move')}, {counted(game.cards_up, 'card')} up"
    return f"{text} · {game.rules}" + (" · Practice" if sitting.practice else "")
