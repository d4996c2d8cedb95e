"""Holds a deal that was given stack by stack, and checks that its stacks suit a variant."""

from ...core.english import counted, rank_name
from ...core.errors import NotationError
from ...core.variants import VARIANTS, Variant

# In the order of a deal.
NAMES = ("reserve", "foundation", "tableau", "stock", "waste")


class Stacks:
    """A deal's cards, sorted into its reserve, foundation, tableau, stock and waste."""

    def __init__(self, given: dict[str, list[str]]) -> None:
        """Keep the cards of each named stack, and note which variant their sizes fit best."""
        self._stacks = {name: given.get(name, []) for name in NAMES}
        self._nearest = min(VARIANTS, key=lambda variant: len(self._faults(variant)))

    def __str__(self) -> str:
        """Return all the cards in the order of a deal, with spaces between them."""
        return " ".join(card for stack in self._stacks.values() for card in stack)

    def check(self, variant: Variant) -> None:
        """Raise NotationError if the stacks do not suit this variant, naming any that they suit."""
        for fault in self._faults(variant)[:1]:
            fits = not self._faults(self._nearest)
            advice = f"; if this is {self._nearest.name}, name that variant" if fits else ""
            advice = (
                advice
                or '; for a game that is part played, give "Base" and "Pile 1" rows and so on'
                * bool(self._stacks["waste"])
            )
            raise NotationError(fault + advice)

    def _faults(self, variant: Variant) -> list[str]:
        """Return a sentence for each stack whose size or cards are wrong for this variant."""
        sizes = (variant.reserve, variant.up_at_start, variant.piles, variant.stock, 0)
        faults = [
            f"a deal's {name} must have {counted(size, 'card')}, not {len(stack)}"
            for (name, stack), size in zip(self._stacks.items(), sizes, strict=True)
            if len(stack) != size
        ]
        rank = variant.base_rank
        if rank and {card[0] for card in self._stacks["foundation"]} != {rank}:
            faults.append(f"a deal's foundation must have the four {rank_name(rank)}s")
        return faults
