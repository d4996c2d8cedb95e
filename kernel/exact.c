// Piles exactly as the rules have them, apart from their order.
#include "piles.h"

Cards exact_exposed(const State *s) {
  return s->tableau & ~cards_under(s, s->tableau & ~s->bottoms);
}

void ride_on(State *s, Card card, Card host) {
  s->crossed = (s->crossed & ~bit(card)) | (Cards)((card ^ host) & 1) << card;
  if (!alternates())
    s->matched = (s->matched & ~bit(card)) | (Cards)(~(card ^ host) >> 1 & 1) << card;
}

// A long run comes round to a card that its own first card would fit on.
static bool carries(const State *s, Cards card, Cards end) {
  if (!(s->tableau & card) || count(s->tableau) < (building == ALTERNATE ? 26 : 13)) return false;
  while (!(end & (card | s->bottoms))) end = cards_under(s, end);
  return end == card;
}

// With whole piles a rider leaves only by going up, so a card waits for all that lie on it, as well
// as for the earlier cards of its suit. Even with every card outside the piles taken to be free,
// those waits can form a ring. That takes a base card that is covered or held, since all others
// carry earlier cards.
int most_up_past_waits(const State *s) {
  State left = *s;
  Cards gone = s->up;
  for (Cards before = DECK; gone != before;) {
    Cards covered = left.tableau & ~exact_exposed(&left);
    if (!((covered | deal.held) & BASE_CARDS & ~gone)) return 52;
    before = gone;
    for (Cards rising; (rising = next_up(gone) & ~covered);) gone |= rising;
    left.tableau &= ~gone;
  }
  return count(gone);
}

Step *exact_steps(const State *s, Cards exposed, Cards hand, Step *out) {
  Cards movable = hand | (deal.rules.whole_piles ? s->bottoms : s->tableau);
  out = add_steps(out, ready(s) & (hand | exposed), UP);
  EACH(host, exposed & deal.hosts) {
    Cards fitting = movable & fitting_on(bit(host));
    EACH(card, fitting) {
      if (!carries(s, bit(card), bit(host))) *out++ = (Step){card, host, 0};
    }
  }
  return has_space(s) ? add_steps(out, movable & ~s->bottoms, SPACE) : out;
}
