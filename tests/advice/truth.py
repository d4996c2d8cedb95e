"""Checks advice against the public rules alone, by trying it. The benchmarks use it too."""

from tests.support import table


def card_moves(position, line):
    """Each as the card and where it goes: "up", "space" or the card that it lands on."""
    found = []
    for move in line:
        if move != "draw":
            pile = None if move[3] == "f" else position.piles[int(move[3]) - 1]
            found.append((move[:2], "up" if pile is None else pile[-1] if pile else "space"))
        position = position.play(move)
    return found


def turnings(position):
    """The position itself, and each that turning the stock leads to."""
    seen = set()
    while table(position) not in seen:
        seen.add(table(position))
        yield position
        if "draw" not in position.legal_moves:
            return
        position = position.play("draw")


def in_reach(position, card):
    return any(turned.waste[-1:] == (card,) for turned in turnings(position))


def made(position, card, target):
    """The position after the card move, with any turns that it takes; None if it cannot be made."""
    in_talon = card in position.waste + position.stock
    for turned in turnings(position) if in_talon else [position]:
        for move in turned.legal_moves:
            if move.startswith(card) and card_moves(turned, [move]) == [(card, target)]:
                return turned.play(move)
    return None


def failing(position, wanted):
    """Those of these card moves that cannot be made, when they are tried in order."""
    for card, target in wanted:
        after = made(position, card, target)
        position = after or position
        if not after:
            yield card, target


def enabled_by_first(position, hint):
    """The card move that `enables` names, if leaving out the plan's first card move stops it."""
    moves = [move for move in hint.plan if move != "draw"]
    wanted = card_moves(position, hint.plan)
    named = {each for move, each in zip(moves[1:], wanted[1:], strict=True) if move == hint.enables}
    return next((each for each in failing(position, wanted[1:]) if each in named), None)


def has_purpose(position, hint):
    """Whether a hint's card move frees the reserve, goes up, makes a space or enables another."""
    after = position.play(hint.move)
    frees = after.reserve != position.reserve or after.piles.count(()) > position.piles.count(())
    return frees or after.cards_up > position.cards_up or hint.enables is not None
