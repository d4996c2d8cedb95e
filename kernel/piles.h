// Two ways to model the piles. exact.c knows which card lies on which, and loose.c leaves out what
// can be rearranged for free.
//
// Both list the steps that are open to the piles' own cards and to the `hand`, which is the
// playable cards of the reserve and the talon.
#pragma once

#include "state.h"

// The cards of the piles that nothing keeps from going up, and the cards that may have a place
// there.
typedef struct {
  Cards exposed, fits;
} Openings;

// loose.c: runs hop between kin for free.
Openings loose_openings(const State *s);
Step *loose_steps(const State *s, Openings open, Cards hand, Step *out);
void join_all_piles(State *s);

// exact.c: every card lies on one known card.
Cards exact_exposed(const State *s);
Step *exact_steps(const State *s, Cards exposed, Cards hand, Step *out);
// A bound on the cards up with whole piles, where some may never go since each waits for another.
int most_up_past_waits(const State *s);
void ride_on(State *s, Card card, Card host);

// The openings in whichever of the two models is in use.
INLINED Openings openings(const State *s) {
  return pruned(LOOSE_RUNS) ? loose_openings(s) : (Openings){exact_exposed(s), DECK};
}

static inline Cards uncrossed(const State *s, Cards riders) {
  return (riders & ~s->crossed) | twins(riders & s->crossed);
}

// The cards on which these riders lie.
static inline Cards cards_under(const State *s, Cards riders) {
  if (alternates()) return rotated(uncrossed(s, riders), 50);
  return rotated(uncrossed(s, riders & ~s->matched), 50) |
         successors(uncrossed(s, riders & s->matched));
}

// The kin that have more cards down than riders on them.
static inline Cards uncovered_kin(Cards down, Cards riders) {
  return outnumbering(down, hosts_of(riders));
}

// The kin that have an uncovered card in this state's piles.
static inline Cards open_kin(const State *s) {
  return uncovered_kin(s->tableau, s->tableau & ~s->bottoms);
}

static inline Step *add_steps(Step *out, Cards cards, int target) {
  EACH(card, cards) *out++ = (Step){card, target, 0};
  return out;
}
