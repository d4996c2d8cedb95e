// Finds the positions from which puzzles are made, by playing a deal as a person might.
//
// At each position the steps are tried in the order in which they catch the eye, and a short search
// says whether the game can still be won after each. The first that wins is taken. One that is
// proved to lose is noted as "tempting". For example, sending the 6♣ up may lose, where laying the
// 5♥ on it wins.
#include "blunders.h"

#include "dice.h"
#include "piles.h"
#include "players.h"
#include "search.h"
#include "steps.h"
#include "talon.h"

enum { NODES = 400, TABLE_BYTES = 1 << 20, PER_TURN = 12, WHIM = 40 };

// The outcome of a short search for a win after this step. The game is played on exact piles, and
// searched on loose ones.
static Outcome outcome_after(State s, Step step, int pruning) {
  take_step(&s, step);
  deal.rules.pruning = pruning;
  settle(&s);
  start_search(&s, ALL_UP, TABLE_BYTES);
  Outcome outcome = resume_search(NODES);
  deal.rules.pruning = SKIP_TURNS;
  return outcome;
}

// Take the step with the highest promise off the list, and return it.
static Step most_tempting(Step *steps, Step **end) {
  Step *best = steps;
  for (Step *step = steps; step < *end; step++) best = step->promise > best->promise ? step : best;
  Step found = *best;
  *best = *--*end;
  return found;
}

int find_blunders(State s, uint32_t *dice, Fork *out) {
  int pruning = deal.rules.pruning, length = 0;
  deal.rules.pruning = SKIP_TURNS;
  // With little left in the talon, nothing can go far wrong.
  while (length < LONGEST_GAME && count(s.talon) > 6) {
    Step steps[MOST_STEPS], *end = steps;
    Cards hand = reserve_top(&s) | cards_in(s.reach, talon_cards(&s));
    for (Step *step = steps, *last = exact_steps(&s, exact_exposed(&s), hand, steps); step < last;
         step++) {
      int appeal = appeal_to_eye(&s, *step);
      step->promise = appeal - PER_TURN * moves_in(&s, *step) + roll(dice, WHIM);
      bool hops_back = length && out[length - 1].taken.card == step->card && step->target != UP;
      if (appeal && !hops_back) *end++ = *step;
    }
    Fork fork = {.tempting = {0, TURN, 0}};
    Outcome outcome = LOST;
    while (outcome != WON && end > steps) {
      outcome = outcome_after(s, fork.taken = most_tempting(steps, &end), pruning);
      if (outcome == LOST && fork.tempting.target == TURN) fork.tempting = fork.taken;
    }
    if (outcome != WON) break;
    // Most first thoughts are to send a card up, so the second is tried too.
    if (fork.tempting.target == TURN && end > steps) {
      Step second = most_tempting(steps, &end);
      if (outcome_after(s, second, pruning) == LOST) fork.tempting = second;
    }
    out[length++] = fork;
    take_step(&s, fork.taken);
  }
  return length;
}
