// EASIER_GAME: give up on a state if it would be lost even in Draw 1 with no limit on passes.
//
// That easier game reaches every talon card at any time, so it allows every line that the real game
// does. If it can neither get far enough into the reserve nor get more cards up than
// `deal.to_beat`, the real game cannot either. It takes a search of its own, but where spaces
// refill there are far fewer states, since the order of the talon no longer matters.
//
// For example, in Draw 3 a move buries the only card that the reserve's 7♥ could have used. The
// real search would try every order of taking the talon's cards before it gave up. The easier game
// shows once that no choice of them frees the 7♥.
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

// Search the easier game, depth first, for a way to bring the reserve down or beat the cards up. No
// step can be undone, so this recurses at most about a hundred levels deep.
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
