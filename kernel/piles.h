// Two models of the piles. Both list the steps open to the `hand`: the playable reserve and talon
// cards.
#pragma once

#include "state.h"

// loose.c: runs hop between twins for free.
Cards loose_exposed(const State *s);
Cards loose_fits(const State *s);
Step *loose_steps(const State *s, Cards hand, Step *out);
void join_all_piles(State *s);

// exact.c: every card lies on one known card.
Cards exact_exposed(const State *s);
Step *exact_steps(const State *s, Cards hand, Step *out);
// A bound on the cards up with whole piles, where some may never go since each waits for another.
int most_up_past_waits(const State *s);
void ride_on(State *s, Card card, Card host);

// The cards on which these riders lie.
static inline Cards cards_under(const State *s, Cards riders) {
  return hosts_of((riders & ~s->crossed) | twins(riders & s->crossed));
}

// The pairs that have more cards down than riders on them.
static inline Cards uncovered_pairs(Cards down, Cards riders) {
  Cards covers = hosts_of(riders);
  return (either(down) & ~either(covers)) | (both(down) & ~both(covers));
}

static inline Step *add_steps(Step *out, Cards cards, int target) {
  EACH(card, cards) *out++ = (Step){card, target, 0};
  return out;
}
