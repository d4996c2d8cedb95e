// LOOSE_RUNS: piles without the moves that only rearrange them.
//
// Where one twin is covered and the other is not, the run can hop between them and back. So all
// that matters is how many cards of each pair are covered, and that follows from the tableau and
// its bottom cards. A hop is then needed only just before the uncovered card goes up, as Blake and
// Gent proved, and Python puts it in. With whole piles nothing hops, and this model is not used.
//
// Once the reserve is empty, joining two piles can be undone through the space that it makes. So
// every join is taken as made, and a space is taken to uncover any card.
//
// The model also lets a run of 26 move onto its own end. The rules allow the same in two moves: the
// run holds a twin of any other pile's last card, so its end can hop there first.
#include "piles.h"

static bool has_space(const State *s) { return count(s->bottoms) < 4; }

static Cards uncovered(const State *s) {
  return uncovered_pairs(s->tableau, s->tableau & ~s->bottoms);
}

Cards loose_exposed(const State *s) { return s->tableau & (has_space(s) ? DECK : uncovered(s)); }

Cards loose_fits(const State *s) {
  return has_space(s) ? DECK : riders_of(uncovered(s) & deal.hosts);
}

Step *loose_steps(const State *s, Cards hand, Step *out) {
  Cards joining = s->reserve ? s->bottoms : 0;
  out = add_steps(out, ready(s) & (hand | loose_exposed(s)), UP);
  return add_steps(out, (hand | joining) & loose_fits(s), ANY_PILE);
}

void join_all_piles(State *s) {
  Cards seats = riders_of(s->tableau & deal.hosts);
  Cards one_short = both(s->tableau) & ~both(seats) & ~FIRST_TWINS;
  s->bottoms = (s->tableau & ~either(seats)) | one_short;
}
