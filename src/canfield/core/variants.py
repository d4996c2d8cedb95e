"""Canfield and its relatives. One is added by a line here, and its messages."""

from dataclasses import dataclass

# How piles build down.
ALTERNATE, IN_SUIT, ANY_SUIT = "alternate", "in suit", "any suit"


@dataclass(frozen=True)
class Variant:
    """The kernel has room for a reserve of 13, four piles and a stock of 36."""

    name: str
    reserve: int = 13
    piles: int = 4
    building: str = ALTERNATE
    # A space takes the reserve's card at once.
    refills: bool = True
    open_reserve: bool = False
    # Its four cards are taken out to start the foundations. With none, one card is dealt there.
    base_rank: str = ""
    # The usual options.
    draw: int = 3
    passes: int | None = None

    @property
    def up_at_start(self) -> int:
        return 4 if self.base_rank else 1

    @property
    def stock(self) -> int:
        return 52 - self.reserve - self.up_at_start - self.piles


CANFIELD = Variant("canfield")
VARIANTS = (
    CANFIELD,
    Variant("storehouse", building=IN_SUIT, base_rank="2", draw=1, passes=3),
    Variant("superior", refills=False, open_reserve=True),
    Variant("rainbow", building=ANY_SUIT, draw=1, passes=1),
    Variant("chameleon", reserve=12, piles=3, building=ANY_SUIT, draw=1, passes=1),
)
