// Piles exactly as the rules have them, apart from their order.
#include "piles.h"

static Card host_of(const State *s, Card rider) {
  return (rider + 50) % 52 ^ (s->crossed >> rider & 1);
}

Cards exact_exposed(const State *s) {
  return s->tableau & ~cards_under(s, s->tableau & ~s->bottoms);
}

void ride_on(State *s, Card card, Card host) {
  Cards pair = either(bit(card));
  s->crossed = (card ^ host) & 1 ? s->crossed | pair : s->crossed & ~pair;
}

// A run of 26 comes round to a card that its own first card would fit on.
static bool carries(const State *s, Card card, Card end) {
  if (!(s->tableau & bit(card)) || count(s->tableau) < 26) return false;
  while (end != card && !(s->bottoms & bit(end))) end = host_of(s, end);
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

Step *exact_steps(const State *s, Cards hand, Step *out) {
  Cards exposed = exact_exposed(s);
  Cards movable = hand | (deal.rules.whole_piles ? s->bottoms : s->tableau);
  out = add_steps(out, ready(s) & (hand | exposed), UP);
  EACH(host, exposed & deal.hosts) {
    Cards fitting = movable & either(riders_of(bit(host)));
    EACH(card, fitting) {
      if (!carries(s, card, host)) *out++ = (Step){card, host, 0};
    }
  }
  return count(s->bottoms) < 4 ? add_steps(out, movable & ~s->bottoms, SPACE) : out;
}
