// Part of HOPELESS. In the last pass, a card of the waste is reached only by playing all that lie
// on it. Those that follow a buried card in their suit cannot be up by then, so they are in the
// piles, with any that are there now. If four piles cannot hold them, even with every card that is
// not buried or up to link them, the card is never reached.
#include "buried.h"

#include "talon.h"

// A card, and those that go up after it.
static Cards from_in_suit(Cards card) {
  for (Cards next = card; (next = successors(next) & ~BASE_CARDS);) card |= next;
  return card;
}

// Whole pairs, though a case may let only one of two base cards carry.
static Cards carried_by(Cards pairs) { return either(riders_of(pairs & deal.hosts)); }

// How many runs hold one card of each of these pairs, if only `links` may join them.
static int runs_for(Cards pairs, Cards links) {
  for (Cards more; (more = carried_by(pairs) & links & ~pairs);) pairs |= more;
  return count(pairs & ~carried_by(pairs)) / 2;
}

int most_up_past_waste(const State *s) {
  Cards waste = talon_cards(s) & deal.talon_below[s->cursor], buried = 0, late = 0;
  int most = 52;
  EACH(slot, s->talon & (bit(s->cursor) - 1)) {
    buried |= card_in(slot);
    if (late & card_in(slot)) continue;
    late |= from_in_suit(card_in(slot));
    Cards down = late & (s->tableau | waste) & ~buried, links = DECK & ~(s->up | buried);
    if (runs_for(either(down), either(links)) + runs_for(both(down), both(links)) > 4)
      most = 52 - count(late);
    if (most <= deal.to_beat) break;
  }
  return most;
}
