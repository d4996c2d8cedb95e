// FAILED_STEPS: a step that has lost is not tried again after an unrelated step.
//
// For example, sending up the 3♣ from a pile has been searched, and loses. The search goes on to
// lay the waste's 9♥ on a pile instead. Sending up the 3♣ now would give the same state as the 3♣
// first and the 9♥ second, and that is known to lose. So it is left out, here and after each
// further step, until one comes that could not have been taken after the 3♣.
//
// Two steps can be taken in either order, with the same result, unless they move the same card or
// compete for one of these:
//
// - the talon, whose cards in reach change when one is taken;
// - the reserve, which a bottom card draws on too if its space is refilled;
// - an uncovered card, which one step may build on and another may send up, or any of its kin;
// - a space.
//
// The search uses this only where no step can be taken back, so that a step which it has left is
// known to lose. It notes a step as failed when it takes it. That is early, but the step's own card
// is never passed on as failed, and the next step is not taken until this one has lost.
#include "failed.h"

#include "piles.h"

// A step to any pile has no one card to lie on, and uses the first of the four sets.
static Cards *set_for(Failed *failed, Step step) {
  if (step.target == UP) return &failed->up;
  return failed->down + (step.target < UP ? suit_of(step.target) : 0);
}

void add_failed(Failed *failed, Step step) {
  if (step.target != SPACE) *set_for(failed, step) |= bit(step.card);
}

Failed still_failed(const State *s, const Failed *failed, Step taken) {
  Cards card = bit(taken.card), talon = talon_cards(s), freeing = freeing_cards(s);
  Cards rivals = card | (card & talon ? talon : 0) | (card & freeing ? freeing : 0);
  Cards seats = any_kin(taken.target == UP ? card & s->tableau : hosts_of(card));
  // A step that builds on a covered card, or sends one up, may have needed the space to do so.
  if (has_space(s)) seats |= DECK & ~(open_kin(s) & deal.hosts);
  Failed still = {.up = failed->up & ~(rivals | (seats & s->tableau))};
  for (int suit = 0; suit < 4; suit++)
    still.down[suit] = failed->down[suit] & ~(rivals | fitting_on(seats));
  return still;
}

Step *without_failed(Failed *failed, Step *first, Step *end) {
  Step *kept = first;
  for (Step *step = first; step < end; step++) {
    *kept = *step;
    kept += step->target == SPACE || !(*set_for(failed, *step) & bit(step->card));
  }
  return kept;
}
