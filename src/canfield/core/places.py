"""The places that a card can leave or go to. There is one object for each: compare with `is`."""


class Place:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


class Pile(Place):
    def __init__(self, index: int) -> None:
        super().__init__(f"pile-{index + 1}")
        # Into `Position.piles`. People count from 1.
        self.index = index
        self.number = index + 1


RESERVE = Place("reserve")
WASTE = Place("waste")
# Whichever of the four is of the card's suit.
FOUNDATION = Place("foundation")
PILES = (Pile(0), Pile(1), Pile(2), Pile(3))
