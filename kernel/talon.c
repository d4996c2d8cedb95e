// The talon, which is the waste and the stock as one row: which of its cards turning can reach.
//
// SKIP_TURNS: a turn of the stock changes nothing else on the table, so every turn can wait until
// just before a waste card is played. The search therefore never just turns. It plays any card that
// turning would bring to the top, in one step. Taking a card leaves the same waste in whichever
// pass it is taken, so the earliest pass is best.
//
// For example, in Draw 3 with an empty waste and the stock A B C D E F G, turning brings up C, F
// and G. So there are at most three cards to try. Once C is played, B is on top, F and G are still
// ahead, and the next pass would bring up D and G.
#include "talon.h"

int waste_top(const State *s) {
  Slots waste = s->talon & (bit(s->cursor) - 1);
  return waste ? highest(waste) : EMPTY_WASTE;
}

static Slots last_of(Slots slots) { return slots ? bit(highest(slots)) : 0; }
static Slots stock_of(const State *s) { return s->talon & -bit(s->cursor); }

// The slots that come to the top as this stock is turned. Its last card always does.
static Slots turned_up(Slots stock) {
  if (deal.rules.draw == 1 || !stock) return stock;
  Slots tops = last_of(stock);
  while (stock) {
    stock &= stock - 1;
    stock &= stock - 1;
    tops |= stock & -stock;
    stock &= stock - 1;
  }
  return tops;
}

Slots tops_in_this_pass(const State *s) {
  return (bit(waste_top(s)) & s->talon) | turned_up(stock_of(s));
}

void survey_talon(State *s) {
  if (!pruned(SKIP_TURNS)) {
    s->reach = bit(waste_top(s));
    s->fresh = 0;
    return;
  }
  s->fresh = turned_up(s->talon);
  s->reach = tops_in_this_pass(s) | (deal.rules.passes ? 0 : s->fresh);
}

static int turns_over(int cards) { return deal.rules.draw == 1 ? cards : (cards + 2) / 3; }

int turns_to(const State *s, int slot) {
  Slots stock = stock_of(s), as_far = bit(slot + 1) - 1;
  int ahead = count(stock & as_far);
  if (slot == waste_top(s)) return 0;
  if (ahead && (deal.rules.draw == 1 || ahead % 3 == 0 || !(stock & ~as_far)))
    return turns_over(ahead);
  return turns_over(count(stock)) + 1 + turns_over(count(s->talon & as_far));
}

void take_from_talon(State *s, Card card) {
  int slot = deal.slot_of[card];
  if (deal.rules.passes && !(s->reach & bit(slot))) s->pass++;
  s->talon &= ~bit(slot);
  s->cursor = slot;
  survey_talon(s);
}

bool can_turn(const State *s) {
  return stock_of(s) || (s->talon && (!deal.rules.passes || s->pass < deal.rules.passes));
}

void turn_stock(State *s) {
  Slots stock = stock_of(s);
  s->cursor = stock ? lowest(turned_up(stock)) + 1 : 0;
  if (!stock && deal.rules.passes) s->pass++;
  survey_talon(s);
}
