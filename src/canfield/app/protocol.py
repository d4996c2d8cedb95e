"""What crosses between the page and Python, as JSON. The page's TypeScript is generated from it.

It holds only types, so the browser's Python does without it.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from ..core.cards import Card
from ..text.message import Message
from .stats.figures import Figure, Statistics
from .storage.backup import Imported, Union
from .storage.records import Records, RuleValues, Write
from .storage.settings import Settings

# Whole sentences, in order.
Text: TypeAlias = list[Message]
# A key of the log, and its record.
Entry: TypeAlias = tuple[object, object]
PileName: TypeAlias = Literal["pile-1", "pile-2", "pile-3", "pile-4"]
FoundationName: TypeAlias = Literal["foundation-C", "foundation-D", "foundation-H", "foundation-S"]
Place: TypeAlias = Literal["stock", "waste", "reserve"] | PileName | FoundationName
# The part of the page that waits for an answer. Each but the last two is named for its intent.
Waiter: TypeAlias = Literal["hint", "chances", "verdict", "deal", "notice", "nobody"]
DayState: TypeAlias = Literal["unplayed", "tried", "won", "caught-up", "future"]
# A hint, a move that was made, a better one, and one that did harm.
MarkKind: TypeAlias = Literal["hint", "made", "keeps", "loses"]
MomentKind: TypeAlias = Literal["lost", "behind", "mistake", "luck", "closest", "verdict"]
# A button under a piece of advice. The last three lead to a review's next idea.
Action: TypeAlias = Literal[
    "show_plan",
    "play_out",
    "win",
    "better",
    "play_on",
    "dismiss",
    "leave_lesson",
    "practise",
    "leave_practice",
    "share_puzzle",
    "try_again",
    "skip_puzzle",
    "next_puzzle",
    "cost",
    "instead",
    "more",
]
WayOut: TypeAlias = Literal["undo", "restart", "review", "new", "again"]


# To the coach's workers and back. See coach/topics.py.


class Question(TypedDict):
    id: int
    topic: str
    waiter: Waiter
    deep: bool
    # The deal, rules and moves that it is about.
    game: tuple[str, RuleValues, str]
    given: list[object]


class Answer(TypedDict):
    found: object


# From the page.


# One of the functions that intents.py registers, by its name in `type`, with its parameters.
Intent: TypeAlias = dict[str, Any]


class Envelope(TypedDict):
    """An intent, with what Python cannot find out for itself."""

    intent: Intent
    seed: int
    now: int
    # On the player's own calendar.
    today: str
    # Milliseconds for which the table has been in view since the last intent.
    spent: int


# To the page.


class Stack(TypedDict):
    """Bottom to top. A slot names one piece of cardboard; `faces` are the last slots' cards."""

    slots: list[int]
    faces: list[Card]
    label: Message


class SeenCard(TypedDict):
    card: Card
    # None if no turning brings it to the top.
    turns: int | None
    playable: bool


class Strip(TypedDict):
    """The cards seen, first turned first, and grouped as they will turn."""

    waste: list[list[SeenCard]]
    stock: list[list[SeenCard]]
    unseen: int


class Shape(TypedDict):
    """What the table must have room for."""

    fan: int
    piles: int
    open_reserve: bool


class View(TypedDict):
    deal: int
    title: Message
    rules: Message
    base: str
    shape: Shape
    places: dict[Place, Stack]
    # For each card that can move, the move that takes it to each place.
    targets: dict[Card, dict[str, str]]
    passes: Message | None
    score: int
    moves: int
    elapsed: int
    in_progress: bool
    timed: bool
    won: bool
    can_draw: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    # What the Menu offers.
    can_review: bool
    can_ask: bool
    can_switch: bool
    # Set while the table shows something other than play.
    playback: NotRequired[Literal["finishing", "review", "walkthrough", "puzzle"]]
    strip: NotRequired[Strip]


class Mark(TypedDict):
    kind: MarkKind
    card: Card | None
    place: Place
    # Of the stock, before the card can move.
    turns: int


class Advice(TypedDict):
    text: Text
    marks: list[Mark]
    actions: list[Action]
    # Hint would now make the move.
    armed: NotRequired[bool]
    moment: NotRequired[MomentKind]


class Timeline(TypedDict):
    """The stops of a review or a walkthrough."""

    stop: int
    stops: int
    playing: bool
    can_back: bool
    can_forward: bool
    close: Message
    label: Message
    # For a review: each stop's chance in hundredths, or None if that is not known, and its marks.
    chances: NotRequired[list[int | None]]
    moments: NotRequired[list[tuple[int, MomentKind]]]
    busy: NotRequired[bool]


class Odds(TypedDict):
    chance: Message
    note: Text
    # The best few moves, each with its chance or its cards up. None while they are being weighed.
    options: list[tuple[Message, Message]] | None


class Shift(TypedDict):
    """What taking a card of the strip would do to the others."""

    gained: list[Card]
    lost: list[Card]


class Outlook(TypedDict):
    can_finish: bool
    # Both are empty unless the game is at a dead end, or has lost Finish game.
    text: Text
    ways_out: list[WayOut]


class Verdict(TypedDict):
    text: Text
    ways_out: list[WayOut]


class Choice(TypedDict):
    move: str
    label: Message


class Control(TypedDict):
    """A rule option or a setting. A switch has two values, off and then on, with no labels."""

    name: str
    label: Message
    values: Sequence[object]
    labels: list[Message]


class SettingGroup(TypedDict):
    name: Message
    controls: list[Control]


class GameChoice(TypedDict):
    variant: str
    name: Message
    # How it differs, and the two together.
    note: Message
    listed: Message
    # Those that choosing it sets.
    options: RuleValues


class NewSheet(TypedDict):
    games: list[GameChoice]
    options: list[Control]
    rules: RuleValues
    # A grade, "random" or "daily".
    kind: str


class Preview(TypedDict):
    # What each draw is like in the game.
    draws: list[Message]
    has_casino: bool
    # The kinds of deal that it has, and the nearest to the one chosen.
    kinds: list[str]
    kind: str
    note: Text
    daily_won: bool
    # The options that are folded away and not at their defaults.
    summary: Text


class RuleSet(TypedDict):
    """One entry in a list of rule sets to choose from."""

    name: Message
    rules: RuleValues
    chosen: bool


class HelpPart(TypedDict, total=False):
    """What to put in one element of Help. Whatever is left out stays as the markup has it."""

    text: Text
    # The cards of its picture, and what a screen reader says of them.
    cards: str
    label: Message


class RulesHelp(TypedDict):
    rule_sets: list[RuleSet]
    # By the name in the element's `data-part`. An element that is not named here is hidden.
    parts: dict[str, HelpPart]
    # Each game's name, and how it differs.
    games: list[Figure]


class Calendar(TypedDict):
    """The month of the chosen day."""

    day: str
    # None while the sheet offers "today's deal", which is another deal after midnight.
    fixed_day: str | None
    draw: int
    days: list[tuple[str, DayState]]
    # A day of the month before and of the month after, if there is one to go to.
    earlier: str | None
    later: str | None
    figures: list[Figure]
    # Empty until the chosen day's deal is graded.
    grade: Text
    play: Message
    # Where the log has the chosen day's result, if it has one.
    key: str | None
    recount: bool


class WinSheet(TypedDict):
    # The score and the time come first, for the page to hide if it is set to.
    figures: list[Figure]
    badges: list[Message]
    # Closing it brings back the game that was put aside for the lesson.
    goes_back: bool
    # It offers Deal again in place of New.
    deals_again: bool


class Cost(TypedDict):
    """What leaving would do to the game on the table."""

    text: Text
    button: Message


class Sharing(TypedDict):
    name: Message
    # A line each, above the link.
    lines: Text
    link: str


class StatisticsSheet(Statistics):
    rule_sets: list[RuleSet]
    # The game on the table is under these rules, and has no result yet.
    pending: bool
    # The balance with that game, if it is a casino's.
    running: Text
    # The habit that costs the player most, if any has cost them.
    habit: Text
    can_reset: bool
    recount: bool


class Reset(TypedDict):
    # None for every rule set.
    rules: RuleValues | None


class ResetChoice(Reset):
    name: Message
    cost: Message


class UnfinishedGame(TypedDict):
    id: int
    title: Message
    detail: Message
    on_table: bool


class Reply(TypedDict, total=False):
    """What an intent changed. A listener names the parts that it hears."""

    view: View
    dealt: bool
    # The view's, when nothing else has changed.
    title: Message
    # The casino's, or none under other rules.
    balance: list[int]
    # The card that a tap has picked up, or none. A view puts it back.
    picked: list[Card]
    settings: Settings
    error: Text
    notice: Text
    # For a screen reader.
    say: Text
    # A passing word, such as why a move was refused.
    aside: Message
    shake: Card
    choices: list[Choice]
    # What the intent would do, if it is sent again as confirmed.
    proposal: Text
    # The intent can now be answered, if it is sent again.
    again: Intent
    # In place of a grade that is too rare.
    nearest: str
    # A daily's grade has become known.
    graded: bool
    win: WinSheet
    sharings: list[Sharing]

    questions: list[Question]
    # The ids of questions whose answers are no longer wanted.
    dropped: list[int]
    advice: Advice
    timeline: Timeline
    odds: Odds
    shift: Shift
    outlook: Outlook
    verdict: Verdict
    # Milliseconds until the next `tick`.
    tick_in: int

    write: Write
    # The write is the clock or a repair, and nothing that the player did.
    chore: bool
    # Games to look for in the log. Each one found comes back as `logged`.
    lookup: list[str]
    # Set by a merge: whether there is now a game to choose.
    choose: bool
    imported: Imported
    newer: bool
    # Whether the totals are known not to match the log. If it is given, the page checks them.
    recount: bool


# To the log worker and back.


class LogJob(TypedDict, total=False):
    """With no file and no reset, the log is only counted."""

    reset: Reset
    # For an import: the games in progress, whose results the page must be told.
    keys: list[str]


# A result's key in the log, the result, and its number in the file. It has a key or a number.
LogRow: TypeAlias = tuple[object, object, int]
# What to do with a result. For "put", its key and any fields to change.
Counted: TypeAlias = tuple[Literal["keep", "put", "aside"], str | None, Records | None]


class Rivalry(TypedDict):
    # Which of the other results is for the same game, and what replaces that one, if anything.
    at: int | None
    better: object


class LogOutcome(TypedDict, total=False):
    tally: object
    union: Union
    notice: Text
    error: Text
