import codecs
import io
import json
from collections import Counter
from itertools import permutations

import pytest

import canfield
from canfield import NotationError
from canfield.core.shuffle import Shuffler
from tests.support import WIN

# Deal numbers are a promise. If this fails, mend the shuffle and leave these alone.
PINNED = {
    1: "7D9C4D8H8D5SJD6D9SJC5DKD3C2DJH5H7H4H2CAD6SKCKHTHTSJS"
    "TD8SQC4S6C7CAS5CAHKS6HQSQHQD9D3D3SAC4C2H8CTC3H2S9H7S",
    4294967296: "AH4HKCQC8DAS3HQSKS5H3S7S3DTS8S2D2CQDAD8C5C3C9D5D7H4S"
    "9SJHTHJC5STD4CACKH6CKD2S4D9CJD2H8HQH7C6D9H6HTC7DJS6S",
    9007199254740991: "4H5H3C2S9C6D5D8C6C7S4SJSKCQCAC8H4DAS7H3D2H2CTCQHTD7C"
    "8S4CAHQDJH5S6HQS2D7DTHAD3HTS9DJCKD5C3S8D9HJDKH6S9SKS",
}
CARDS = WIN.cards.split()
SYMBOLS = WIN.cards.translate(str.maketrans("CDHS", "♣♦♥♠"))
PACKED = "".join(CARDS).replace("T", "10")

AS_TYPED = {
    "lower case": WIN.cards.lower(),
    "tens": WIN.cards.replace("T", "10"),
    "symbols": SYMBOLS,
    "hollow symbols": WIN.cards.translate(str.maketrans("CDHS", "♧♢♡♤")),
    "emoji": SYMBOLS.replace(" ", "\ufe0f ") + "\ufe0f",
    "commas": ", ".join(CARDS),
    "semicolons": ";".join(CARDS) + ";",
    "tabs": "\t".join(CARDS),
    "quoted": ",".join(f'"{card}"' for card in CARDS),
    "packed": PACKED,
    "wrapped": "\r\n".join(" ".join(CARDS[at : at + 13]) for at in range(0, 52, 13)),
    "wrapped in mid-card": "\n".join(PACKED[at : at + 7] for at in range(0, len(PACKED), 7)),
    "comments": f"# mine: 7H\n\n{WIN.cards}  # a good one\n\n",
    "byte-order mark": "\ufeff" + WIN.cards,
}


def read(data):
    raw = data if isinstance(data, bytes) else data.encode()
    return [game.cards for game in canfield.read_games(io.BytesIO(raw))]


@pytest.mark.parametrize("number", PINNED)
def test_a_deal_number_always_names_the_same_cards(number):
    assert canfield.deal(number).cards.replace(" ", "") == PINNED[number]


def test_the_generator_is_splitmix64():
    shuffler = Shuffler(0)
    assert [shuffler.next_word() for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_consecutive_seeds_give_every_order_equally_often():
    seen = Counter(tuple(Shuffler(seed).shuffled("abcd")) for seed in range(24_000))
    chi_squared = sum((seen[order] - 1000) ** 2 / 1000 for order in permutations("abcd"))
    assert chi_squared < 49.7  # The 99.9th percentile for 23 degrees of freedom.


@pytest.mark.parametrize("number", [0, -1, 2**53, 1.5, True, None])
def test_a_bad_deal_number_is_refused(number):
    with pytest.raises(NotationError, match="whole number from 1"):
        canfield.deal(number)


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_deal_is_read_however_it_was_typed(form):
    assert canfield.deal(AS_TYPED[form]).cards == WIN.cards
    assert read(AS_TYPED[form] + "\n" + AS_TYPED[form]) == [WIN.cards] * 2


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_a_file_is_read_however_it_was_saved(encoding):
    text = f"{SYMBOLS}\r\n{json.dumps({'cards': WIN.cards, 'moves': None, 'x': 1})}\r\n"
    assert read(text.encode(encoding)) == [WIN.cards] * 2


def test_big_endian_utf16_and_a_legacy_comment_are_read():
    assert read(codecs.BOM_UTF16_BE + WIN.cards.encode("utf-16-be")) == [WIN.cards]
    assert read(f"# café\n{WIN.cards}".encode("cp1252")) == [WIN.cards]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WIN.cards.replace("7D", "7H"), "line 1: 7H appears twice. 7D is missing"),
        (
            f"\n{WIN.cards.replace('7D', '')}\n{WIN.cards}",
            "line 2: A deal has 52 cards, not 51. 7D",
        ),
        (f"{WIN.cards} 7D", "line 1: A deal has 52 cards, not 53. 7D appears twice"),
        (f"{' '.join(CARDS[:30])}\n{' '.join(CARDS[20:])}", "line 1 to line 2: .* not 62"),
        (WIN.cards.replace("AH", "1H"), "line 1: '1H'.* Write A for an Ace"),
        (WIN.cards.replace("AH", "HA"), "line 1: 'H', .* is not a card"),
        (f"{WIN.cards}\nK", "line 2: 'K' is no deal number"),
        ('{"cards": ', "line 1: it is not one whole JSON object"),
        ('{"moves": []}', 'line 1: it names no deal: give "cards"'),
        ('{"cards": "7H", "cards": "7D"}', 'line 1: "cards" is given twice'),
        ('{"cards": ' + "[" * 100_000, "line 1: its JSON is too deeply nested"),
        (json.dumps({"cards": WIN.cards, "moves": ["draw", 3]}), "line 1: move 2: '3' is not a"),
    ],
    ids=range(12),
)
def test_a_bad_file_names_the_line_and_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        read(text)


def test_an_endless_line_is_refused_without_reading_on():
    stream = io.BytesIO(WIN.cards.encode() + b"\n" + b"7" * 30_000_000)
    games = canfield.read_games(stream)
    assert next(games).cards == WIN.cards
    with pytest.raises(NotationError, match="line 2: it is over 1 MB"):
        next(games)
    assert stream.tell() < 1_100_000
