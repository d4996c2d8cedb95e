"""`canfield puzzles`, and `canfield coach` for a game with real cards."""

import json
import re

import pytest

import canfield
from canfield import Rules
from canfield.cli import real_cards
from tests.support import RELATIVES, command, played

SIX = "6c\n6♠\n5C QC KH KD\n"


def test_puzzles_are_printed_with_their_answers():
    status, out, _ = command("puzzles", "--count", 2, "--seed", 4, "--habit", "last", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, [line["habit"] for line in lines]) == (0, ["last"] * 2)
    for line in lines:
        for way in ("answer", "tempting"):
            played(line["cards"], line["moves"] + line[way])
    assert command("puzzles", "--habit", "luck")[0] == 2


def left_at(given, *arguments):
    status, out, _ = command("coach", *arguments, given=given)
    assert status == 0
    link = re.search(r'canfield coach "(.*)"', out)[1]
    return next(canfield.read_games(link)), link, out


@pytest.mark.parametrize("rules", [Rules(), *RELATIVES[:2], RELATIVES[3]], ids=str)
def test_enter_alone_plays_the_game_that_autoplay_does(rules, monkeypatch, capsys):
    real = canfield.deal(3, rules)
    start, end = real.position, canfield.autoplay(real)
    reserve, stock = list(start.reserve), list(start.stock)

    def answer(question):
        if question.startswith("Your move"):
            return "q"
        if "bottom card" in question:
            return " ".join(reserve)
        if "foundation" in question:
            return next(each[0] for each in start.foundations if each)
        if "Piles" in question:
            return " ".join(pile[0] for pile in start.piles)
        if "stock" in question:
            return " ".join(stock.pop() for _ in range(3 if "3 cards" in question else 1))
        return reserve.pop() if "reserve" in question else ""

    monkeypatch.setattr("builtins.input", answer)
    real_cards.begin(rules)
    (game,) = canfield.read_games(re.search(r'coach "(.*)"', capsys.readouterr().out)[1])
    assert game.moves == end.moves


def test_a_card_seen_twice_is_refused_and_a_slip_can_be_undone():
    game, _, out = left_at(SIX + "6C\nKH\nQS\nu\n6C:f\nQH\nKH\nd\nJD 4S\nu\nq\n")
    assert (game.moves, game.position.reserve[-1]) == (["6C:f"], "QH")
    for words in ("The KH has been seen already", "The KH has no move", "That needs 3 cards"):
        assert words in out


def test_the_deal_can_be_typed_again_and_a_game_that_was_left_goes_on():
    game, link, _ = left_at("7D\nu\n" + SIX.replace("KD", "KS") + "u\n" + SIX + "6C\nQH\n")
    assert game.position.piles[3] == ("KD",)
    game, _, _ = left_at("\nKS\n", link)
    assert game.moves == ["6C:f", "QC:3"]


def test_a_long_game_is_resumed_without_replaying_each_part_of_it(monkeypatch):
    replays, answers = [], iter("uuq")

    def counted(cards, rules, moves):
        replays.append(moves)
        return played(cards, moves, rules)

    monkeypatch.setattr(real_cards, "game_after", counted)
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    real_cards.resume(played(3, ["draw"] * 300))
    assert list(map(len, replays)) == [300, 299, 298]
