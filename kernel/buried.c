// DEEP_RESERVE, and part of JAMS: give up on a state if the piles have no room for the cards that
// must be played to dig out a buried card.
//
// A card of the reserve is reached only by playing all that lie on it, and in the last pass so is a
// card of the waste. Any of those that come after a buried card in their suit cannot be up by then.
// So they are in the piles, together with any such "late" cards that are there now. Other cards may
// link them into runs, but not cards that are buried or already up. If even with every possible
// link there are more runs than piles, the buried card is never reached.
//
// For example, take the last pass of Storehouse, which builds in suit and starts with the twos up.
// From the bottom, the waste is 3♠ 5♠ 7♠ 9♠ 3♥, and on those lie 4♠ 6♠ 8♠ 10♠ 4♥. To reach the 3♥,
// the last five must be played. None can go up, since its three is buried. No two can share a pile,
// since the cards between them are buried too. They need five piles, and there are four.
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

// The cards that go on these. It gives all of a kin, though a case may let only some of the base
// cards be built on.
static Cards carried_by(Cards kin) { return fitting_on(kin & deal.hosts); }

// Count the cards that start runs, when runs hold one of each of these kin and only `links` may
// join them. All the cards of a starting kin are counted.
static inline int starts_for(Cards kin, Cards links) {
  for (Cards more; (more = carried_by(kin) & links & ~kin);) kin |= more;
  return count(kin & ~carried_by(kin));
}

// False only if the piles cannot hold all the cards in `down`, with any of `links` between them. In
// any suit this overlooks a second or third card of a rank, and UNWINDING does far better.
static bool piles_hold(Cards down, Cards links) {
  int starts = starts_for(any_kin(down), any_kin(links));
  if (building != IN_SUIT) starts += starts_for(all_kin(down), all_kin(links));
  return starts <= deal.rules.piles * (int)building;
}

// Whether the `buried` cards of the reserve or waste must be reached to beat `deal.to_beat`, and
// cannot be. The `late` cards are those that cannot go up until then.
static bool is_stuck(const State *s, Cards stack, Cards buried, Cards late) {
  // In the easier game, a late card may still change places with a twin that is not late.
  Cards down = late & (s->tableau | stack) & ~buried & ~(swappable_cards(s) & ~both(late));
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
