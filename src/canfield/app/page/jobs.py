"""Work that waits for the page's workers, where the solver runs.

A job is a generator. It yields effects for the page, and waits for a worker in line:

    def verdict(game: GameMode) -> Job:
        found = yield from ask(VERDICT_TOPIC, game.table.game)
        yield NOTICE([message("verdict", verdict=found)])

Every job has one owner: the mode that started it, or the page's background. Only that owner cancels
it, and the page then stops the worker. So no job can end without Python knowing.
"""

from collections.abc import Generator
from typing import Any, Generic, Literal, ParamSpec, TypeAlias, TypedDict, TypeVar

from ...core.game import Game
from ...text.message import message
from ..saves.records import RuleValues, write_rules
from .effects import ERROR, Effect, Effects

Given = ParamSpec("Given")
Answer = TypeVar("Answer")

# The part of the page that shows the wait, offers Cancel, and tells of a failure.
Panel: TypeAlias = Literal["thinking", "chances", "verdict", "deal", "notice", "none"]


class Question(TypedDict):
    """What the page carries to a worker."""

    id: int
    topic: str
    panel: Panel
    is_slow: bool
    # The deal, rules and moves that it is about.
    game: tuple[str, RuleValues, str]
    given: list[object]


class WorkersReply(TypedDict):
    answer: object


Job: TypeAlias = Generator[Effects | Question, Any, None]

QUESTION: Effect[Question] = Effect("question")
# The id of a question whose answer is no longer wanted.
DROPPED: Effect[int] = Effect("dropped")


class Topic(Generic[Given, Answer]):
    """A kind of question, typed by what it is given and by its answer. Both cross as JSON."""

    def __init__(self, name: str, panel: Panel, *, is_slow: bool = False) -> None:
        """A slow question goes to a worker of its own, so that it holds up no hint."""
        self.name, self.panel, self.is_slow = name, panel, is_slow


def ask(
    topic: Topic[Given, Answer], game: Game, *given: Given.args, **_: Given.kwargs
) -> Generator[Question, Any, Answer]:
    """Put a question about a game to a worker, and return the answer. Use it with `yield from`."""
    answer: Answer = yield {
        "id": 0,  # The job's owner numbers it.
        "topic": topic.name,
        "panel": topic.panel,
        "is_slow": topic.is_slow,
        "game": (game.cards, write_rules(game.rules), " ".join(game.moves)),
        "given": list(given),
    }
    return answer


class Workers:
    """What all owners of jobs share: the numbering of questions, and the list of dropped ones."""

    def __init__(self) -> None:
        self.asked = 0
        self.dropped: list[int] = []

    def take_dropped(self) -> Effects:
        """Return an effect for each question that was dropped since the last call."""
        dropped, self.dropped = self.dropped, []
        return [effect for number in dropped for effect in DROPPED(number)]


class Jobs:
    """The jobs of one owner that are waiting for an answer. It has at most one for each topic."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._waiting: dict[str, tuple[Question, Job]] = {}

    def run(self, job: Job, answer: object = None) -> Effects:
        """Run a job until it asks a question or ends, and return its effects so far.

        Its question takes the place of any earlier one of this owner's on the same topic.
        """
        effects: Effects = []
        try:
            step = job.send(answer)
            while isinstance(step, list):
                effects += step
                step = next(job)
        except StopIteration:
            return effects
        self._drop(step["topic"])
        step["id"] = self._workers.asked = self._workers.asked + 1
        self._waiting[step["topic"]] = step, job
        return effects + QUESTION(step)

    def awaits(self, topic: Topic[..., Any]) -> bool:
        """Return whether one of these jobs is waiting for an answer on this topic."""
        return topic.name in self._waiting

    def hear(self, number: int, reply: WorkersReply | None) -> Effects:
        """Give a worker's reply to the job that asked, if it is one of these, and run it on.

        With no reply, the worker kept failing. The job is then closed, and the player is told.
        """
        for question, job in list(self._waiting.values()):
            if question["id"] == number:
                del self._waiting[question["topic"]]
                if reply:
                    return self.run(job, reply["answer"])
                job.close()
                return [] if question["panel"] == "none" else ERROR([message("solver-failed")])
        return []

    def cancel(self, panel: Panel | None = None) -> None:
        """Cancel the jobs whose wait shows in this panel, or all of them if none is named."""
        for topic in sorted(self._waiting):
            if panel in (None, self._waiting[topic][0]["panel"]):
                self._drop(topic)

    def _drop(self, topic: str) -> None:
        """Close the job that waits on this topic, if any, and note that its worker can stop."""
        if topic in self._waiting:
            question, job = self._waiting.pop(topic)
            self._workers.dropped.append(question["id"])
            job.close()
