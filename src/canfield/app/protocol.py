"""What crosses between the page and Python, as JSON. The page's TypeScript is generated from it.

It holds only types, so the browser's Python does without it.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..text.message import Message
from .stats.figures import Figure, RecentGame, Statistics
from .storage.backup import Export, Imported
from .storage.records import Records, RuleValues
from .storage.settings import Settings
from .storage.store import Write

Card: TypeAlias = str
# Whole sentences, in order.
Text: TypeAlias = list[Message]
# A key of the log, and its record.
Entry: TypeAlias = tuple[object, object]
Place: TypeAlias = Literal[
    "stock",
    "waste",
    "reserve",
    "pile-1",
    "pile-2",
    "pile-3",
    "pile-4",
    "foundation-C",
    "foundation-D",
    "foundation-H",
    "foundation-S",
]
# The part of the page that waits for an answer. Each but the last two is named for its intent.
Waiter: TypeAlias = Literal["hint", "chances", "verdict", "deal", "notice", "nobody"]
DealKind: TypeAlias = Literal["random", "daily", "easy", "medium", "hard", "expert"]
DayState: TypeAlias = Literal["unplayed", "tried", "won", "caught-up", "future"]
# A hint, a move that was made, a better one, and one that did harm.
MarkKind: TypeAlias = Literal["hint", "made", "keeps", "loses"]
MomentKind: TypeAlias = Literal["lost", "mistake", "luck", "closest", "verdict"]
# A button under a piece of advice.
Action: TypeAlias = Literal[
    "show_plan", "play_out", "win", "better", "play_on", "dismiss", "leave_lesson"
]
WayOut: TypeAlias = Literal["undo", "restart", "review", "new"]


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


class Plain(TypedDict):
    type: Literal[
        "draw",
        "undo",
        "undo_card_move",
        "redo",
        "restart",
        "foundations",
        "pause",
        "outlook",
        "hint",
        "show_plan",
        "dismiss",
        "chances",
        "finish",
        "play_out",
        "verdict",
        "step",
        "stop",
        "back",
        "forward",
        "play_or_pause",
        "next_mark",
        "watch",
        "new_day",
        "lesson",
        "leave_lesson",
        "win_sheet",
        "new_sheet",
        "settings_sheet",
        "leaving",
        "unfinished",
    ]


class Open(TypedDict):
    type: Literal["open"]
    records: Records
    # Writes that were made without knowing of the records, and the results of their `keys`.
    unmerged: NotRequired[list[Write]]
    logged: NotRequired[Records]


class Keys(TypedDict):
    type: Literal["keys"]
    unmerged: list[Write]


class Logged(TypedDict):
    type: Literal["logged"]
    key: str


class MakeMove(TypedDict):
    type: Literal["move"]
    move: str


class Tap(TypedDict):
    type: Literal["tap"]
    card: Card


class Misdrop(TypedDict):
    type: Literal["misdrop"]
    card: Card
    place: Place


class Activate(TypedDict):
    type: Literal["activate"]
    place: Place


class NewGame(TypedDict):
    """The New sheet as it stands."""

    type: Literal["deal", "preview"]
    rules: RuleValues
    kind: DealKind
    typed: str


class Link(TypedDict):
    type: Literal["link"]
    fragment: str
    # Its length before it was decoded.
    size: int
    confirmed: NotRequired[bool]


class ShowCalendar(TypedDict):
    type: Literal["calendar"]
    logged: int | None
    # With none, today and the draw of the game on the table are meant.
    day: NotRequired[str]
    draw: NotRequired[int]


class PlayDaily(TypedDict):
    type: Literal["play_daily"]
    day: str
    draw: int
    confirmed: NotRequired[bool]


class Share(TypedDict):
    type: Literal["share"]
    # With none, the game on the table is meant.
    entry: NotRequired[Entry]


class Replay(TypedDict):
    type: Literal["replay"]
    entry: Entry
    confirmed: NotRequired[bool]


class PlayOn(TypedDict):
    type: Literal["play_on"]
    confirmed: NotRequired[bool]


class Switch(TypedDict):
    type: Literal["switch"]
    id: int


class Review(TypedDict):
    type: Literal["review"]
    # With none, the game on the table is meant.
    entry: NotRequired[Entry]


class Seek(TypedDict):
    type: Literal["seek"]
    stop: int


class Choose(TypedDict):
    """One of the moves that Chances lists."""

    type: Literal["choose"]
    option: int


class PointAt(TypedDict):
    """A card in the strip."""

    type: Literal["point"]
    card: Card


class Answered(TypedDict):
    type: Literal["answer"]
    id: int
    waiter: Waiter
    # There is none if the worker keeps failing.
    answer: NotRequired[Answer]


class NeverMind(TypedDict):
    type: Literal["never_mind"]
    waiter: Waiter


class ChangeSettings(TypedDict):
    type: Literal["settings"]
    changes: Records


class ShowStatistics(TypedDict):
    type: Literal["statistics"]
    rules: NotRequired[RuleValues]
    # How many results the database holds, if it can say.
    logged: int | None


class Recent(TypedDict):
    type: Literal["recent"]
    entries: list[Entry]


class Counted(TypedDict):
    type: Literal["counted"]
    totals: object


class MakeExport(TypedDict):
    type: Literal["export"]
    logged: int | None


Intent: TypeAlias = (
    Plain
    | Open
    | Keys
    | Logged
    | MakeMove
    | Tap
    | Misdrop
    | Activate
    | NewGame
    | Link
    | ShowCalendar
    | PlayDaily
    | Share
    | Replay
    | PlayOn
    | Switch
    | Review
    | Seek
    | Choose
    | PointAt
    | Answered
    | NeverMind
    | ChangeSettings
    | ShowStatistics
    | Recent
    | Counted
    | MakeExport
)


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


class View(TypedDict):
    deal: int
    title: Message
    rules: Message
    base: str
    fan: int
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
    playback: NotRequired[Literal["finishing", "review", "walkthrough"]]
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
    close: Message
    label: Message
    # For a review: each stop's chance in hundredths, once it is known, and its marks.
    chances: NotRequired[list[int | None]]
    moments: NotRequired[list[tuple[int, MomentKind]]]
    busy: NotRequired[bool]


class Odds(TypedDict):
    chance: Message
    note: Text
    # The best few moves, each with its chance. None while they are being weighed.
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
    values: list[object]
    labels: list[Message]


class NewSheet(TypedDict):
    options: list[Control]
    rules: RuleValues
    kind: DealKind


class Preview(TypedDict):
    note: Text
    daily_won: bool
    # The options that are folded away and not at their defaults.
    summary: Text


class Calendar(TypedDict):
    """The month of the chosen day."""

    day: str
    draw: int
    days: list[tuple[str, DayState]]
    # A day of the month before and of the month after, if there is one to go to.
    earlier: str | None
    later: str | None
    figures: list[Figure]
    play: Message
    # Where the log has the chosen day's result, if it has one.
    key: str | None


class WinSheet(TypedDict):
    # Each with whether it goes when the clock and score are hidden.
    figures: list[tuple[Figure, bool]]
    badges: list[Message]
    # Closing it brings back the game that was put aside for the lesson.
    goes_back: bool


class Cost(TypedDict):
    """Of leaving the game on the table."""

    text: Text
    button: Message


class Sharing(TypedDict):
    name: Message
    # A line each, above the link.
    lines: Text
    link: str


class RuleSet(TypedDict):
    name: Message
    rules: RuleValues
    chosen: bool


class UnfinishedGame(TypedDict):
    id: int
    title: Message
    detail: Message
    on_table: bool


class Reply(TypedDict, total=False):
    view: View
    dealt: bool
    settings: Settings
    error: Text
    notice: Text
    # For a screen reader.
    say: Text
    # A passing word, such as why a move was refused.
    aside: Message
    shake: Card
    choices: list[Choice]
    # What the intent would put on the table, if it is sent again as confirmed.
    offer: Text
    cost: Cost
    # The intent can now be answered, if it is sent again.
    again: Link | PlayDaily
    # In place of a grade that is too rare.
    nearest: str
    calendar: Calendar
    win: WinSheet
    sharings: list[Sharing]
    new_sheet: NewSheet
    preview: Preview
    controls: list[Control]
    unfinished: list[UnfinishedGame]

    questions: list[Question]
    advice: Advice
    timeline: Timeline
    odds: Odds
    shift: Shift
    outlook: Outlook
    verdict: Verdict
    # Milliseconds until the next `step`.
    step_in: int

    write: Write
    # The write is the clock or a repair, and nothing that the player did.
    chore: bool
    # Games to look for in the log. Each one found comes back as `logged`.
    lookup: list[str]
    keys: list[str]
    # Set by a merge: whether there is now a game to choose.
    choose: bool
    newer: bool
    # The totals do not match the log.
    recount: bool
    statistics: Statistics
    rule_sets: list[RuleSet]
    recent: list[RecentGame]
    export: Export


# To the log worker and back.


class Begin(TypedDict):
    type: Literal["begin"]
    records: Records
    # The file to import, with its log emptied. With none, the log is only counted.
    head: NotRequired[object]


class Batch(TypedDict):
    """The next of what was wanted: entries of the log, results of the file, rivals, or nothing."""

    type: Literal["log", "file", "rivals", "total"]
    batch: list[object]


class LogOutcome(TypedDict, total=False):
    totals: object
    imported: Imported
    notice: Text


class LogReply(TypedDict, total=False):
    write: Write
    wants: Literal["log", "file", "rivals", "total"]
    # The rivals that are wanted: the log's records of games that the file has too.
    keys: list[str]
    outcome: LogOutcome
    error: Text
