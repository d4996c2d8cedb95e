"""Words for the library's errors and the command line's output. The page uses the catalogue."""

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def counted(count: int, noun: str, plural: str = "s") -> str:
    return f"{count} {noun}{'' if count == 1 else plural}"
