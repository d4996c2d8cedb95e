// HELD_BASES: with whole piles, what is built on a base card leaves it only by going up, and is the
// last card of its suit. So in any line each base card is either never built on, or stays down
// until a suit that goes on it is complete. Each choice for the four is a case. The first kind
// can go up at once, and the second stops its suit, which soon proves most cases lost.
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
