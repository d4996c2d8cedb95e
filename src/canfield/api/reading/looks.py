"""What a deal, a move and a rule look like, so that none is passed over as something else."""

import re

from ...core.errors import NotationError, quoted
from ...core.links import link_in
from ...core.rules import OPTIONS
from ...core.variants import VARIANTS

OPTION_NAMES = ", ".join(option.name for option in OPTIONS)
NUMBER = re.compile(r"#?(\d+)(?:\.00?)?")
CARD = r"(?:(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤]|\?\?)"
CARDS = re.compile(rf"(?:{CARD}\W{{0,4}}){{6}}", re.I)
CARD_MOVE = re.compile(rf"{CARD}(?::|-?>|-)[f1-4]", re.I)
RULE = re.compile(
    r"\b(?:(?:draw|turn|passes|redeals)[^\w×*]{0,4}(?:[0-3]|one|three)\b"
    r"|whole.piles|build\w{0,3}.on.base"
    r"|(?:[123]|no|one|two|three|unlimited)\W?(?:pass|redeal)\w*)",
    re.I,
)
RELATIVE = re.compile(rf"\b(?:{'|'.join(variant.name for variant in VARIANTS[1:])})\b", re.I)
_GAME_WORDS = {"game", "type", "kind", "solitaire", "patience"}
_MOVE = re.compile(rf"{CARD_MOVE.pattern}|\bdraw(?:[×x*]\d\d?)?\b", re.I)
_RULE_WORD = re.compile(
    r"(?:draw|pass|redeal|recycle|rule|variant|variation|option|whole|buildon)"
    r"(?:e?s|count|limit|mode|set|piles|base|\d)?|turn|mode"
)


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def names_a_deal(text: str) -> bool:
    return bool(NUMBER.fullmatch(text) or link_in(text) or CARDS.search(text))


def is_moves(text: str) -> bool:
    return _is_mostly(_MOVE, text)


def check_harmless(key: str, value: object) -> None:
    """Of a field that is not read. `replay` prints `legal`, and its output can be read back."""
    words, text = words_of(key), str(value)
    if value in (None, "", [], {}) or words == ["legal"]:
        return
    words += words_of(" ".join(value)) if isinstance(value, dict) else []
    if (
        any(map(_RULE_WORD.fullmatch, words))
        or RULE.search(" ".join(words))
        or _is_mostly(RULE, text)
        or RELATIVE.search(text if _GAME_WORDS & set(words) else key)
    ):
        advice = f'name each option ({OPTION_NAMES}) beside the deal or in "rules"'
        raise NotationError(f"{quoted(key)} looks like a rule: {advice}, or else remove it")
    if is_moves(text) or ({"move", "moves"} & set(words) and re.search(CARD, text)):
        raise NotationError(f'{quoted(key)} looks like moves: name it "moves", or else remove it')


def _is_mostly(pattern: re.Pattern[str], text: str) -> bool:
    """A remark may mention a move or a rule without being one."""
    return 2 * len(re.sub(r"\W", "", pattern.sub("", text))) < len(re.sub(r"\W", "", text))
