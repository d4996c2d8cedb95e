// EASIER_GAME: Draw 1 with no limit on passes reaches every talon card. So that game allows all
// that any other does, and if it can neither get far enough into the reserve nor beat the cards
// up, the real game cannot. Where spaces refill, its open talon leaves far fewer states to search.
#include "easier.h"

#include "hope.h"
#include "order.h"
#include "steps.h"
#include "table.h"
#include "talon.h"

bool has_easier_game(void) {
  return pruned(EASIER_GAME) &&
         !(talon_is_open() && (pruned(LOOSE_RUNS) || deal.rules.whole_piles));
}

// No step can be undone, so this goes at most one level deep for each of about a hundred steps.
static Easier empty_reserve(State *s, int32_t *nodes) {
  if (s->reserve <= deal.may_stay || count(s->up) > deal.to_beat) return EASIER_WON;
  if (visit(s) == SEEN || is_hopeless(s)) return EASIER_LOST;
  // With no space, four cards at most can go up, and eight onto piles.
  Step steps[12], *step = list_steps(s, s->reach, steps);
  order_steps(s, steps, step, 0);
  Easier found = EASIER_LOST;
  while (found == EASIER_LOST && step-- > steps) {
    State next = *s;
    take_step(&next, *step);
    found = --*nodes > 0 ? empty_reserve(&next, nodes) : EASIER_UNDECIDED;
  }
  if (found != EASIER_LOST) forget(s);
  return found;
}

Easier play_easier_game(const State *s, int32_t *nodes) {
  Rules real = deal.rules;
  deal.rules.draw = 1;
  deal.rules.passes = 0;
  deal.rules.pruning |= SKIP_TURNS | (real.whole_piles ? 0 : LOOSE_RUNS);
  State easier = *s;
  easier.easier = true;
  easier.pass = 0;
  survey_talon(&easier);
  settle(&easier);
  Easier found = empty_reserve(&easier, nodes);
  deal.rules = real;
  return found;
}
