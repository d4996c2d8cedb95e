// Piles exactly as the rules have them, apart from their order.
#include "piles.h"

static Card host_of(const State *s, Card rider) {
  return (rider + 50) % 52 ^ (s->crossed >> rider & 1);
}

Cards exact_exposed(const State *s) {
  Cards riders = s->tableau & ~s->bottoms;
  return s->tableau & ~hosts_of((riders & ~s->crossed) | twins(riders & s->crossed));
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

bool buries_own_suit(const State *s) {
  if (!(s->tableau & BASE_CARDS & deal.hosts)) return false;
  EACH(end, exact_exposed(s)) {
    int latest[4] = {0};
    for (Card card = end;; card = host_of(s, card)) {
      if (order_of(card) < latest[suit_of(card)]) return true;
      latest[suit_of(card)] = order_of(card);
      if (s->bottoms & bit(card)) break;
    }
  }
  return false;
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
