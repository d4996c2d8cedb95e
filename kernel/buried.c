// DEEP_RESERVE, and part of JAMS. A card of the reserve is reached only by playing all that lie on
// it, and in the last pass so is one of the waste. Those that follow a buried card in their suit
// cannot be up by then, so they are in the piles, with any that are there now. If the piles cannot
// hold them, even with every card that is not buried or up to link them, the card is never reached.
#include "buried.h"

#include "talon.h"

// A card, and those that go up after it.
static Cards from_in_suit(Card card) {
  static Cards known[52];
  if (!known[card]) {
    for (Cards next = bit(card); next; next = successors(next) & ~BASE_CARDS) known[card] |= next;
  }
  return known[card];
}

// Whole kin, though a case may let only some of the base cards carry.
static Cards carried_by(Cards kin) { return fitting_on(kin & deal.hosts); }

// The kin that start the runs which hold one of each of these, if only `links` may join them.
static inline int starts_for(Cards kin, Cards links) {
  for (Cards more; (more = carried_by(kin) & links & ~kin);) kin |= more;
  return count(kin & ~carried_by(kin));
}

// In any suit the middle two of each rank are left out, and UNWINDING does far better.
static bool piles_hold(Cards down, Cards links) {
  int starts = starts_for(any_kin(down), any_kin(links));
  if (building != IN_SUIT) starts += starts_for(all_kin(down), all_kin(links));
  return starts <= deal.rules.piles * (int)building;
}

// Whether a stack must get down to these cards, and cannot.
static bool is_stuck(const State *s, Cards stack, Cards buried, Cards late) {
  Cards down = late & (s->tableau | stack) & ~buried;
  return 52 - count(late) <= deal.to_beat && !piles_hold(down, DECK & ~(s->up | buried));
}

bool is_buried_in_reserve(const State *s) {
  Cards reserve = deal.reserve_cards[s->reserve], late = 0;
  for (int at = 0; at < s->reserve - 1; at++) {
    late |= from_in_suit(deal.reserve[at]);
    // So few cards never leave too many gaps.
    if (at > 1 && is_stuck(s, reserve, deal.reserve_cards[at + 1], late)) return true;
  }
  return false;
}

bool is_buried_in_waste(const State *s) {
  Cards waste = talon_cards(s) & deal.talon_below[s->cursor], buried = 0, late = 0;
  EACH(slot, s->talon & (bit(s->cursor) - 1)) {
    buried |= card_in(slot);
    if (late & card_in(slot)) continue;
    late |= from_in_suit(lowest(card_in(slot)));
    if (is_stuck(s, waste, buried, late)) return true;
  }
  return false;
}
