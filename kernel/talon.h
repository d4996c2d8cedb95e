#pragma once

#include "state.h"

// Work out `reach` and `fresh` from the talon and its cursor.
void survey_talon(State *s);
// The slot on top of the waste, or EMPTY_WASTE.
int waste_top(const State *s);
// The waste's top, and the slots that come there before the stock runs out.
Slots tops_in_this_pass(const State *s);
// How many turns bring this slot to the top. It must be one that turning reaches.
int turns_to(const State *s, int slot);
void take_from_talon(State *s, Card card);
bool can_turn(const State *s);
void turn_stock(State *s);

static inline Cards card_in(int slot) {
  return deal.talon_below[slot + 1] ^ deal.talon_below[slot];
}

static inline Cards cards_in(Slots slots, Cards among) {
  Cards found = 0;
  EACH(card, among) found |= (slots >> deal.slot_of[card] & 1) << card;
  return found;
}
