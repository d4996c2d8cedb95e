// LOOSE_RUNS: piles without the moves that only rearrange them.
//
// Where a card is covered and one of its kin is not, the run can hop between them and back. So all
// that matters is how many cards of each kin are covered, and that follows from the tableau and its
// bottom cards. A hop is then needed only just before the uncovered card goes up, as Blake and Gent
// proved, and Python puts it in. With whole piles nothing hops, and this model is not used.
//
// Where no card of the reserve would fill it, joining two piles can be undone through the space
// that it makes. So every join is taken as made, and a space is taken to uncover any card.
//
// The model also lets a run that has gone right round move onto its own end. The rules allow the
// same in two moves: the run holds kin of any other pile's last card, so its end can hop there
// first. In suit it holds none, so there the model is used only if no run can go round.
#include "piles.h"

Openings loose_openings(const State *s) {
  if (has_space(s)) return (Openings){s->tableau, DECK};
  Cards uncovered = uncovered_kin(s->tableau, s->tableau & ~s->bottoms);
  return (Openings){s->tableau & uncovered, riders_of(uncovered & deal.hosts)};
}

Step *loose_steps(const State *s, Openings open, Cards hand, Step *out) {
  Cards joining = is_refilling(s) ? s->bottoms : 0;
  out = add_steps(out, ready(s) & (hand | open.exposed), UP);
  return add_steps(out, (hand | joining) & open.fits, ANY_PILE);
}

void join_all_piles(State *s) {
  s->bottoms = surplus(s->tableau, riders_of(s->tableau & deal.hosts));
}
