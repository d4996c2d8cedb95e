"""The three pages that a review shows in the coach's panel: its report, a moment, and the moves."""

from ...advice.chances.percentages import in_round_figures, unscaled
from ...advice.review.analysis import Report
from ...advice.review.findings import Findings
from ...advice.review.moments import Moment, MomentKind
from ...advice.review.wording import lead_in, what_was_made, what_went_wrong
from ...core.history import History
from ...core.notation import read_moves
from ...engine.verdicts import WINNABLE
from ...text.message import Message, message
from ..hints.guide import Action
from ..page.effects import Text
from ..page.side_panel import Row, Section, SidePanel, paragraph


def report_page(
    history: History, report: Report | None, par: int, found: Findings | None, rows: list[Row]
) -> SidePanel:
    """Return the report. What is still to come has its room kept, or is added at the end.

    Only a moment with a figure cost some of the chance, so the rest are listed apart.
    """
    ended = message("report-ended", count=history.position.cards_up)
    verdict = _verdict(report) if report else [message("review-waiting")]
    verdict, details = verdict[:1], verdict[1:] if found and not history.position.won else []
    if history.position.won:
        ended = message("report-won", moves=history.cursor)
        verdict = [message("report-par", par=par)] if par else []
    shares = (
        [
            (message("share-mistakes", percent=found["to_mistakes"]), found["to_mistakes"]),
            (message("share-luck", percent=found["to_luck"]), found["to_luck"]),
        ]
        if found
        else []
    )
    last = [message("report-waiting")] if not found else [] if rows else [message("report-nothing")]
    sections: list[Section] = [{"tone": "summary", "text": [ended] + verdict}]
    if not (history.position.won or _is_still_winnable(report)):
        sections.append({"tone": "heading", "text": [message("report-shares")], "shares": shares})
    first = rows[:1] if report and report["moment"] else []
    main = first + [row for row in rows[len(first) :] if "figure" in row]
    others = [row for row in rows if row not in main]
    sections.append({"tone": "heading", "text": [message("report-moments")], "rows": main})
    sections += paragraph("plain", details)
    if others:
        sections.append({"tone": "heading", "text": [message("report-others")], "rows": others})
    return {
        "title": message("review"),
        "figure": [],
        "way_out": "all_moves",
        "sections": sections + paragraph("aside", last),
        "actions": [],
        "is_busy": not found,
    }


def _is_still_winnable(report: Report | None) -> bool:
    """Return whether the game stopped where it could still be won, and so has lost no chance."""
    return bool(report and report["moment"] and report["moment"]["kind"] == "onward")


def _verdict(report: Report) -> Text:
    """Return whether the deal could be won and, if no move lost it, what else there is to say."""
    if _is_still_winnable(report):
        return report["reason"]
    winnable = [message("report-winnable")] if report["dealt"] == WINNABLE else []
    if report["moment"] and report["dealt"] == WINNABLE:
        return winnable
    allows = [report["shortfall"]["allows"]] if report["shortfall"] else []
    return winnable + report["reason"] + allows


def moment_row(history: History, found: Moment, index: int, saved: Text) -> Row:
    """Return the report's row for a moment. `saved` says if it has become a puzzle."""
    made = [] if found["kind"] == "luck" else read_moves(found["made"])
    note = what_was_made(history.position_at(found["at"]), made) or found["steps"][:1]
    note += [message("moment-was-lost")] if found["was_lost"] else []
    row: Row = {"id": index, "sign": sign_of(found), "text": [_title(found)], "note": note + saved}
    for fall in _fall(found):
        row["figure"] = fall
    return row


def moment_page(history: History, found: Moment, steps: list[Row], saved: Text) -> SidePanel:
    """Return one moment: what was played and its cost, then the better line."""
    told = what_went_wrong(history, found)
    sections = paragraph("wrong" if is_at_fault(found) else "plain", told)
    if steps:
        sections.append({"tone": "right", "text": lead_in(history, found), "rows": steps})
    asides = [message("moment-was-lost")] if found["was_lost"] else []
    asides += [message("moment-habit", habit=found["habit"])] if found["habit"] else []
    links: list[Action] = ["practise"] if found["habit"] else []
    links += ["watch_win"] if found["kind"] in ("lost", "onward") else []
    sections.append({"tone": "aside", "text": asides + saved, "actions": links})
    return {
        "title": _title(found),
        "figure": [message("chance-to-win", chance=it) for it in _fall(found)],
        "way_out": "report",
        "sections": sections,
        "actions": ["watch", "try_it"] if steps else [],
        "is_busy": False,
    }


def moves_page(rows: list[Row], can_play_on: bool) -> SidePanel:
    """Return the list of the game's own moves."""
    return {
        "title": message("review-moves"),
        "figure": [],
        "way_out": "report",
        "sections": [{"tone": "plain", "text": [], "rows": rows}],
        "actions": ["play_on"] if can_play_on else [],
        "is_busy": False,
    }


def uses_hidden_cards(found: Moment) -> bool:
    """Return whether a moment's line may go on past the cards that the player had seen."""
    return found["is_hindsight"] or found["kind"] == "lost"


def is_at_fault(found: Moment) -> bool:
    """Return whether a moment's move gets a cross, as one that the player could see was wrong."""
    return bool(found["made"]) and sign_of(found) not in ("luck", "behind")


def repeats(found: Moment, main: Moment) -> bool:
    """Return whether a moment is an overlooked line with the same card moves as the main one's."""
    lines = [[move for move in it["better"] if move != "draw"] for it in (found, main)]
    return found["kind"] == "overlooked" and lines[0] == lines[1]


def shown_at(found: Moment) -> int:
    """Return how many moves lead to a moment's table. Bad luck is shown with its card face up."""
    return found["at"] + (found["kind"] == "luck")


def _title(found: Moment) -> Message:
    """Return a moment's heading, which says what kind it is and at which move."""
    kind = "unlucky" if found["blame"] == "luck" else found["kind"]
    return message("moment-title", kind=kind, number=found["at"] + 1)


def sign_of(found: Moment) -> MomentKind:
    """Return the sign that marks a moment. A losing move that was only bad luck gets no cross."""
    return "luck" if found["blame"] == "luck" else found["kind"]


def _fall(found: Moment) -> Text:
    """Return a list with the words for the fall in the chance at a moment, or [] if it had none.

    A game that was lost already had no chance to lose.
    """
    before, after = found["before"], found["after"]
    if found["kind"] == "overlooked" or found["was_lost"] or before is None or after is None:
        return []
    both = [in_round_figures(unscaled(it, 1000)) for it in (before, after)]
    if [it["values"].get("kind") for it in both] == ["about", "about"]:
        # One "about" will do for both.
        both[1]["values"]["kind"] = "exactly"
    return [message("moment-fall", before=both[0], after=both[1])]
