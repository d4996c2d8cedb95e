"""The moments that a review lists, as the library and the command line give them."""

import json
import re

import pytest

import canfield
from canfield.advice.hints.coach import Coach
from canfield.advice.mistakes.blame import chances_around
from canfield.advice.review.stops import choices_made
from canfield.api.wasm import Instance
from canfield.core.game import history_of
from canfield.engine.kernel import Kernel
from canfield.text.catalogue import english
from tests.claims.claim import check
from tests.claims.puzzle_tours import puzzle_tour
from tests.claims.tours import Tour
from tests.support import HINTED_LOSS, careless, command, look_alike, played, shown, size, wander

DEALS = (1, 5, 21, 24, 29, 114, 200, 201)


@pytest.fixture(scope="module")
def reviews():
    return {deal: canfield.review(careless(deal)) for deal in DEALS}


def before(deal, moment):
    return played(deal, careless(deal).moves[: moment.at - 1])


def card_moves(moment):
    return [move for move in moment.better if move != "draw"]


def test_moments_are_few_and_in_order_and_the_losing_move_is_one(reviews):
    for deal, review in reviews.items():
        places = [moment.at for moment in review.moments]
        assert (places, 1 <= len(places) <= 5) == (sorted(set(places)), True)
        for moment in review.moments:
            assert (moment.kind == "lost") == (moment.at == review.lost_at)
            assert bool(moment.better) == (moment.kind != "luck")
            game = before(deal, moment)
            game.play(moment.better)
            assert moment.kind != "lost" or canfield.solve(game).verdict == "winnable"


def test_the_better_line_goes_as_far_as_its_point_and_is_the_only_one(reviews):
    (moment,) = reviews[21].moments
    assert card_moves(moment) == ["KH:f", "KD:4", "QC:4", "JD:4"]
    assert (moment.text.count("K♥"), moment.text.count("to free the reserve’s 4♦")) == (1, 1)
    assert card_moves(reviews[29].moments[0]) != []


def test_a_habit_is_named_only_where_the_better_line_is_an_example_of_it(reviews):
    early = reviews[24].moments[0]
    assert (early.at, early.better, "Look through" in early.text) == (9, ("2S:f",), False)
    looking = reviews[1].moments[0]
    assert (looking.better, "Look through the stock" in looking.text) == (("draw",), True)


def test_a_good_move_that_was_never_made_is_a_moment(reviews):
    (moment,) = reviews[200].moments
    assert (moment.at, moment.kind, card_moves(moment)[0][:2]) == (15, "mistake", "KS")
    assert moment.text.startswith("A good move was on offer from move 15 to move 50")


def test_luck_is_blamed_only_while_the_game_can_be_won(reviews):
    unlucky = [it for it in reviews[114].moments if it.kind == "luck"]
    assert [it.at < reviews[114].lost_at for it in unlucky] == [True]
    # Its chance falls to nothing as cards come to light, long after the losing move.
    review = canfield.review(HINTED_LOSS.game())
    assert [it for it in review.moments if it.kind == "luck" and it.at > review.lost_at] == []
    assert (review.to_mistakes, review.to_luck) == (0, 1)


def test_the_lost_chance_is_shared_between_mistakes_and_luck(reviews):
    mistake, lost, _ = reviews[24].moments
    fall = mistake.before - mistake.after
    assert (reviews[24].blame, reviews[5].to_mistakes) == ("luck", 1)
    assert reviews[24].to_mistakes == pytest.approx(fall / (fall + lost.before), abs=0.006)


@pytest.mark.long
def test_mistakes_become_fair_puzzles_of_which_all_that_is_said_is_true(reviews):
    blamed = [
        moment
        for review in reviews.values()
        for moment in review.moments
        if moment.kind == "mistake" or (moment.kind, review.blame) == ("lost", "mistake")
    ]
    links = [moment.puzzle for moment in blamed if moment.puzzle]
    assert len(links) >= 0.6 * len(blamed)
    assert reviews[5].moments[0].puzzle
    heard = set()
    for seed, link in enumerate(links):
        for said, scene in puzzle_tour(link, seed):
            check(said, scene)
            heard.add(said["id"])
    assert heard >= {"puzzle-better", "puzzle-free", "puzzle-on-show", "puzzle-rating"}


def test_a_mistake_and_its_better_line_rest_on_the_cards_seen(reviews):
    moment = reviews[24].moments[-1]
    game = played(24, careless(24).moves[: moment.at])
    for seed in (1, 2):
        found = [it for it in canfield.review(look_alike(game, seed)).moments if it.at == moment.at]
        assert [it.better for it in found if it.kind == "mistake"] in ([moment.better], [])
        assert [it.before for it in found] == [moment.before]


def test_the_command_gives_the_librarys_moments(reviews):
    arguments = ("review", "--deal", 24, "--moves", " ".join(careless(24).moves))
    printed = json.loads(command(*arguments, "--json")[1])["moments"]
    assert printed == [vars(it) | {"better": list(it.better)} for it in reviews[24].moments]
    assert "Move 9, mistake: from about 90% to about 70%" in command(*arguments)[1]


@pytest.mark.parametrize("deal", size([5, 21, 24], long=[5, 21, 24, 114, 201]))
def test_a_losing_move_names_what_it_rules_out_and_only_cards_of_its_line(deal):
    game = careless(deal)
    (lost,) = [it for it in canfield.review(game).moments if it.kind == "lost"]
    cost, barrier = lost.text.split(" After your move, ")
    assert re.match(r"the (reserve|face-down).* can never|no more than \d+ cards", barrier)
    start = played(deal, game.moves[: lost.at - 1])
    on_show = [move[:2] for move in lost.better if move != "draw"]
    on_show += [card for pile in start.position.piles for card in pile]
    assert set(re.findall(r"\w+[♣♦♥♠]", cost.split(". ")[1])) <= set(map(shown, on_show))


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (681, "The K♣ fits there too, and taking that card instead leaves the 3♥ in reach"),
        (722, "The way to win keeps the A♥ down, as a landing place for a later card."),
        (807, "before you have seen it. The 2♦ fits there too, and is the one to take."),
        (605, "It needs the 6♠, at step 1, to free the reserve’s 7♣. Your move came too soon"),
        (653, "That gives up the 6♥ as a landing place, which a hidden card may need."),
        (622, "clear a pile. Put the A♠ and its run on the 2♦, so that the reserve’s J♠ takes"),
        (608, "That regroups the stock’s threes, so that the Q♦ no longer comes to the top."),
    ],
)
def test_a_move_is_told_what_really_set_the_better_line_apart(deal, words):
    heard = list(Tour(careless(deal), 0, deal).review())
    assert words in " ".join(english(said) for said, _ in heard)
    for said, scene in heard:
        if said["id"].startswith(("barrier-", "cost-", "point-", "hint-")):
            check(said, scene)


def test_judging_a_long_game_does_not_make_the_coach_forget_its_start():
    requests, instance = [], Instance()
    coach = Coach(Kernel(lambda request: requests.append(request) or instance.exchange(request)))
    game = canfield.deal(3_000_005)
    list(wander(game, 1, 150))
    history = history_of(game)
    stops = [(history.forked(at, []), made) for at, made in choices_made(history)]
    first = [chances_around(coach, *stop) for stop in stops][:5]
    requests.clear()
    assert [chances_around(coach, *stop) for stop in stops[:5]] == first
    assert not requests
