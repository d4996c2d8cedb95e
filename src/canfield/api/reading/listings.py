"""Makes a Listing of a game's fields, which are an object's keys, a row's columns or labels.

Every format ends up here, so the fields mean the same in all of them.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote

from ...core.deals import numbered_deal, read_deal, read_number
from ...core.errors import NotationError, quoted
from ...core.game import Game
from ...core.links import link_in, options_in, read_link
from ...core.notation import count_moves, spelled_out, split_moves
from ...core.rules import OPTIONS, USUAL, Rules, changed_options, is_switch, read_option, variant_of
from ..grading import daily
from ..positions import PartPlayed, read_position
from .lines import LONGEST_LINE, Fields, blaming
from .looks import CARD, NUMBER, OPTION_NAMES, names_a_deal, words_of
from .skipped import Mention, Remark, mentions_in
from .stacks import Stacks

DEAL_FIELDS = ("cards", "deal", "link", "url")
_OPTIONS = {option.name: option for option in OPTIONS}
_OPTIONS |= {f"no_{option.name}": option for option in OPTIONS if is_switch(option)}
FIELDS = (*DEAL_FIELDS, *_OPTIONS, "rules", "flags", "moves")


@dataclass(frozen=True)
class Listing:
    """A game as a file lists it: its cards, moves and rule options, not yet dealt or played.

    `where` is its place in the file, such as "line 3", for errors to name.
    """

    where: str
    cards: str
    moves: str | Sequence[str] = ()
    # The rule options that it names for itself.
    options: dict[str, Any] = field(default_factory=dict)
    # If it was given stack by stack.
    stacks: Stacks | None = None
    # The rules that are named by the text skipped around it.
    mentions: Sequence[Mention] = ()
    # In place of `cards`, for a game that is part played: its table, in the JSON form.
    position: dict[str, Any] | None = None

    def game(self, rules: Rules, overrides: dict[str, Any] | None = None) -> Game:
        """Return the Game that is listed, dealt and with its moves played.

        The listing's own options take precedence over `rules`, and `overrides` over both. An option
        that `rules` leaves at its usual value follows the variant, if that is changed here. Raises
        CanfieldError if the cards or moves do not suit the rules, or if skipped text names other
        rules.
        """
        given: dict[str, Any] = {option.name: value for option, value in changed_options(rules)}
        with blaming(self.where):
            own = Rules(**given | self.options)
            rules = Rules(**given | self.options | (overrides or {}))
        for mention in self.mentions:
            mention.check(own, rules)
        with blaming(self.where):
            if self.stacks:
                self.stacks.check(variant_of(rules))
            if self.position is None:
                game = Game(self.cards, rules)
            else:
                game = PartPlayed(read_position(self.position, rules), self.position)
            game.play(self.moves)
        return game


def field_name(key: str) -> str:
    """Return a key or column heading in standard form, such as "whole_piles" for "Whole Piles".

    "Deal No." and the like become "deal". A leading "rules." is dropped, since data frames flatten
    `rules` into `rules.draw` and so on.
    """
    name = "_".join(words_of(key.lower().removeprefix("rules.")))
    return "deal" if re.fullmatch("deals?(_?(no|numbers?))?", name) else name


def listing_from(where: str, fields: Fields) -> Listing:
    """Return the Listing that one game's (name, value) fields describe.

    An unknown field is skipped, but any rules that it mentions are noted. Raises a CanfieldError
    that names `where` if a field is malformed, if two disagree, or if none gives a deal.
    """
    given: dict[str, Any] = {}
    mentions = []
    with blaming(where):
        for key, value in fields:
            # Under this name, anything but a table is a place in a list, or the like.
            if field_name(key) == "position" and isinstance(value, dict):
                given["position"] = value
                continue
            if field_name(key) not in FIELDS:
                mentions += mentions_in(where, key, value)
                continue
            for name, setting in _read_field(field_name(key), value):
                if given.setdefault(name, setting) != setting:
                    raise NotationError(f'"{name}" is given twice')
        listing = _deal_in(where, given)
        for name in given.keys() & DEAL_FIELDS:
            mentions += mentions_in(where, name, Remark(where, _beside_links(str(given[name]))))
        moves = given.get("moves") or listing.moves
        if listing.moves and listing.moves != moves:
            raise NotationError('its link has moves, and "moves" has others')
    options = {name: given[name] for name in _OPTIONS if name in given}
    stacks = next((value for _, value in fields if isinstance(value, Stacks)), None)
    options = listing.options | options
    return replace(listing, moves=moves, options=options, stacks=stacks, mentions=mentions)


def _beside_links(text: str) -> str:
    """Return the text with every word that is a link taken out."""
    return " ".join(word for word in text.split() if not link_in(word))


def _read_field(name: str, value: Any) -> Fields:
    """Parse a known field's value, and return the (name, value) pairs that it sets.

    An empty field sets none, and "rules" or "flags" may set several. Raises CanfieldError for a bad
    value.
    """
    # Where null is not a value, it is a field left empty.
    if value in (None, "", []) and name not in _OPTIONS.keys() - {"variant"}:
        return []
    if name in _OPTIONS:
        option = _OPTIONS[name]
        setting = read_option(option, value)
        return [(option.name, setting if name == option.name else not setting)]
    if name in DEAL_FIELDS:
        return [(name, value if isinstance(value, Stacks) else str(value).strip())]
    if name == "moves":
        return [(name, _read_moves(value))]
    settings = [(field_name(key), each) for key, each in _settings(name, value)]
    for key in (key for key, _ in settings if key not in _OPTIONS):
        raise NotationError(f"{quoted(key)} is not a rule option; those are {OPTION_NAMES}")
    return [read for setting in settings for read in _read_field(*setting)]


def _settings(name: str, value: Any) -> Fields:
    """Return the (option, value) pairs in a "rules" or "flags" field.

    The value may be a dict, a JSON object as text, or a command's flags, such as `--draw 1`. Raises
    NotationError for anything else.
    """
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    if text.startswith("--"):
        flags = re.findall(r"([^\s=]+)[\s=]*(?!--)(\S*)", text + " ")
        return [(flag, setting or True) for flag, setting in flags]
    with suppress(TypeError, ValueError):
        value = json.loads(value)
    if not isinstance(value, dict):
        advice = f'give each of {OPTION_NAMES} its own column or key, or make "rules" an object'
        raise NotationError(f'"{name}" cannot be {quoted(text)}: {advice}')
    return list(value.items())


def _read_moves(value: object) -> list[str]:
    """Return a "moves" field, given as text or a list, as a list with one string for each move.

    `draw×3` becomes three turns. Raises NotationError if the value is of another type, or is too
    long.
    """
    # Data frames write a list into a cell with its brackets and quotes.
    words = split_moves(re.sub(r"""[][\"']""", " ", value)) if isinstance(value, str) else value
    if not isinstance(words, list):
        raise NotationError('"moves" must be a list of moves')
    if len("draw ") * count_moves(words) > LONGEST_LINE:
        raise NotationError("its moves are over 1 MB long, with their turns spelled out")
    return spelled_out(words)


def _deal_in(where: str, given: dict[str, Any]) -> Listing:
    """Return a Listing for the deal that the fields "cards", "deal", "link" and "url" name.

    A link among them brings its rules and moves. Raises NotationError if there is no such field, or
    if two name different deals.
    """
    first, *others = [name for name in DEAL_FIELDS if name in given] or [""]
    if first and "position" in given:
        raise NotationError(f'it has both "{first}" and "position"; give only one of them')
    if "position" in given:
        return Listing(where, "", position=given["position"])
    if not first:
        raise NotationError('it names no deal: give "cards", "deal", "link" or "position"')
    listing = _listing_named(where, given[first])
    for name in (name for name in others if names_a_deal(given[name])):
        other = _listing_named(where, given[name])
        if other.cards != listing.cards:
            raise NotationError(f'"{first}" and "{name}" name different deals; rename one of them')
        listing = other if other.options else listing
    return listing


def _listing_named(where: str, text: str | Stacks) -> Listing:
    """Return a Listing for one way of naming a deal: its stacks, a link, a number or its 52 cards.

    Raises NotationError if the text is none of those.
    """
    if isinstance(text, Stacks):
        # Their sizes are checked later, once the variant is known.
        return Listing(where, str(text))
    if link := link_in(text.replace("&amp;", "&")):
        rules, cards, _, day, moves, _ = read_link(unquote(link), len(link))
        dealt = " ".join(cards)
        if day:
            dealt = daily(day.date, draw=3 if day.easy else rules.draw, easy=day.easy).cards
        usual = {option.name: USUAL for option in OPTIONS}
        return Listing(where, dealt, moves, usual | options_in(unquote(link)))
    if number := NUMBER.fullmatch(text):
        return Listing(where, " ".join(numbered_deal(read_number(number[1]))))
    if not re.search(CARD, text, re.I):
        raise NotationError(f"{quoted(text)} is no deal number in plain digits, link or 52 cards")
    return Listing(where, " ".join(read_deal(text)))
