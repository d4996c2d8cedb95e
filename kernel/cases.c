// HELD_BASES: when only whole piles move, settle before the search which base cards are built on.
//
// Say that the K♥ is laid on the A♠. It can leave only by going up, and it is the last heart to do
// so. So the A♠ stays down until the hearts are complete. In any line, then, each base card is
// either never built on, or is "held": it stays down until a suit that goes on it is complete.
//
// Each way of choosing that for the four base cards is a "case", so there are up to 16, and every
// line falls in one of them. They are searched one after another. That is quicker than one search,
// since a base card that is never built on is safe to send up at once, and a held one stops its
// whole suit, which soon proves most cases lost.
#include "cases.h"

#include "piles.h"

static Cards undecided, covered, chosen;

static void take_up_case(void) {
  deal.held = covered | chosen;
  deal.hosts = (DECK & ~BASE_CARDS) | deal.held;
}

void first_case(const State *root) {
  undecided = chosen = 0;
  if (!(pruned(HELD_BASES) && deal.rules.whole_piles && deal.rules.build_on_base)) return;
  covered = BASE_CARDS & root->tableau & ~exact_exposed(root);
  undecided = BASE_CARDS & ~root->up & ~covered;
  take_up_case();
}

bool next_case(void) {
  if (chosen == undecided) return false;
  chosen = (chosen - undecided) & undecided;
  take_up_case();
  return true;
}
