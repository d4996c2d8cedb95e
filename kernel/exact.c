// A model of the piles exactly as the rules have them, apart from the order of the piles.
#include "piles.h"

// The last card of each pile.
Cards exact_exposed(const State *s) {
  return s->tableau & ~cards_under(s, s->tableau & ~s->bottoms);
}

// Record that `card` now lies on `host`, and not on one of its kin.
void ride_on(State *s, Card card, Card host) {
  s->crossed = (s->crossed & ~bit(card)) | (Cards)((card ^ host) & 1) << card;
  if (!alternates())
    s->matched = (s->matched & ~bit(card)) | (Cards)(~(card ^ host) >> 1 & 1) << card;
}

// Whether `end` is the last card of the run that `card` starts. A long run comes round to a card
// that its own first card would fit on, but cannot move onto itself.
static bool carries(const State *s, Cards card, Cards end) {
  if (!(s->tableau & card) || count(s->tableau) < (building == ALTERNATE ? 26 : 13)) return false;
  while (!(end & (card | s->bottoms))) end = cards_under(s, end);
  return end == card;
}

// Part of JAMS: an upper bound on the cards that can go up when only whole piles move.
//
// A rider then leaves its host only by going up. So a card waits for all that lie on it, as well as
// for the earlier cards of its suit, and those waits can form a ring. For example, the K♥ lies on
// the A♠, and the K♠ on the A♥. Each ace waits for the king on it, and each king waits for its own
// ace, so no heart or spade ever goes up.
//
// This sends up every card that it can, taking all those outside the piles to be free, and counts
// them. A ring needs a base card that is covered or held (see cases.c), since every other card
// carries one that is earlier in the order of going up. In the easier game, a card that can change
// places with its twin waits for no rider, and leaves its host when either of the two goes up.
int most_up_past_waits(const State *s) {
  State left = *s;
  Cards gone = s->up, swappable = swappable_cards(s);
  for (Cards before = DECK; gone != before;) {
    Cards covered = left.tableau & ~exact_exposed(&left) & ~swappable;
    if (!((covered | deal.held) & BASE_CARDS & ~gone)) return 52;
    before = gone;
    for (Cards rising; (rising = next_up(gone) & ~covered);) gone |= rising;
    left.tableau &= ~(gone | (twins(gone) & swappable));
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
