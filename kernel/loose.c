// LOOSE_RUNS: a model of the piles that leaves out the moves which only rearrange them.
//
// Say that the 7♥ lies on the 8♠, and the 8♣ ends another pile. The 7♥, with all that lies on it,
// can "hop" to the 8♣ and back at will. So it does not matter which black eight is covered, only
// that one of them is. In general, all that matters is how many cards of each kin are covered, and
// that follows from the set of cards in the piles and the set of bottom cards. States that differ
// only by hops become one state.
//
// A hop is then needed only just before the card that it uncovers goes up, as Blake and Gent
// proved, and Python puts it in (engine/steps.py). With whole piles nothing hops, and this model is
// not used.
//
// Where no card of the reserve would fill the space, joining two piles can be undone by moving the
// run back into that space. So every such join is taken as made, and a space is taken to uncover
// any card.
//
// The model also lets a run that has gone through every rank move onto its own end. The rules allow
// the same in two moves: the run holds kin of any other pile's last card, so its end can hop there
// first. In suit it holds no such kin, so there the model is used only if no run can go round.
#include "piles.h"

Openings loose_openings(const State *s) {
  if (has_space(s)) return (Openings){s->tableau, DECK};
  Cards uncovered = open_kin(s);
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
