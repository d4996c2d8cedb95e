"""Help's rules, as they are in the game on the table."""

from ...core.building import carried_by
from ...core.position import score_for
from ...core.rules import variant_of
from ...core.variants import IN_SUIT, VARIANTS
from ...text.message import message
from ..controller import Controller
from ..intents import query
from ..protocol import RulesHelp
from ..table.names import named_and_noted


@query
def rules_help(controller: Controller) -> RulesHelp:
    rules = controller.table.game.rules
    variant, pile = variant_of(rules), ["AC"]
    while len(pile) < 4:
        riders = carried_by(rules, pile[-1])
        pile.append(riders[(len(pile) - 1) % len(riders)])
    rank, passes = variant.base_rank, variant.passes or 0
    usual = [message("rules-draw", value=variant.draw), message("rules-passes", value=passes)]
    lying = "open" if variant.open_reserve else "closed"
    texts = [
        message("help-rules", game=message("rules-variant", value=variant.name)),
        message("help-foundations", rank=rank or "none"),
        message("help-piles", count=variant.piles, building=variant.building.replace(" ", "-")),
        message("help-reserve", count=variant.reserve, lying=lying),
        message("help-spaces", spaces="refill" if variant.refills else "stay"),
        message("help-stock", limit=passes, rules=usual if passes else ""),
        message("help-score", start=score_for(variant.up_at_start)),
    ]
    hidden = ["wrapping-foundation"] * bool(rank)
    return {
        "texts": {text["id"]: text for text in texts},
        "pictures": {
            "pictured-foundations": " ".join([rank + it for it in "CDHS"]) if rank else "7C - 8H -",
            "pictured-piles": " ".join(("5D", "KS", "9H", "QC")[: variant.piles]),
            "pictured-reserve": "TD 4S" if variant.open_reserve else "? 4S",
            "pictured-pile": " ".join(pile),
        },
        "hidden": hidden + ["hinted-move", "careful-pile"] * (variant.building == IN_SUIT),
        "base": rank or "7",
        "pile_label": message("help-piles-picture", cards=" ".join(pile)),
        "games": [named_and_noted(each.name) for each in VARIANTS],
    }
