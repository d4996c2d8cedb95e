"""What the player has seen. The hint is given nothing else."""

from ..core.cards import DECK, UNSEEN, Card
from ..core.history import History
from ..core.position import Position, face_down_in, heights_of, talon_of


def unseen_stock(position: Position) -> int:
    """The player sees every card turned, so after one pass the stock holds no secret."""
    talon, turned = talon_of(position)
    return len(talon) - turned if position.current_pass == 1 else 0


def hidden_in(position: Position) -> tuple[int, int]:
    return face_down_in(position), unseen_stock(position)


def unknowns(position: Position) -> int:
    """How many cards the player cannot place. A single unseen card is known by elimination."""
    unseen = face_down_in(position) + unseen_stock(position)
    return unseen if unseen > 1 else 0


def unseen_cards(position: Position) -> list[Card]:
    """In alphabetical order, which tells nothing of where they lie."""
    talon = talon_of(position)[0]
    hidden = (
        position.reserve[: face_down_in(position)] + talon[len(talon) - unseen_stock(position) :]
    )
    if UNSEEN not in hidden:
        return sorted(hidden)
    stacks = (position.reserve, talon) + position.piles + position.foundations
    named = {card for stack in stacks for card in stack}
    return sorted([card for card in DECK if card in hidden or card not in named])


def disguised(position: Position) -> Position:
    """The one position that stands for all those that look like this one."""
    cards, in_reserve = tuple(unseen_cards(position)), face_down_in(position)
    talon, turned = talon_of(position)
    return Position(
        position.rules,
        position.base_rank,
        cards[:in_reserve] + position.reserve[in_reserve:],
        position.piles,
        heights_of(position),
        talon[: len(talon) - unseen_stock(position)] + cards[in_reserve:],
        turned,
        position.current_pass,
    )


def last_reveal(history: History) -> int:
    """The place in the line where the player last learnt something."""
    now = unknowns(history.position)
    low, high = 0, history.cursor
    while low < high:
        middle = (low + high) // 2
        if unknowns(history.position_at(middle)) == now:
            high = middle
        else:
            low = middle + 1
    return low
