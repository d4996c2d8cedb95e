// The three simulated players. The casual and skilled ones grade deals, and the steady one
// (steady.c) plays the first pass in trials.
#include "players.h"

#include "dice.h"
#include "order.h"
#include "piles.h"
#include "search.h"
#include "steady.h"
#include "steps.h"
#include "talon.h"

enum { GOES_UP = 100, FREES_RESERVE = 90, FROM_WASTE = 60, UNCOVERS = 50, FILLS_SPACE = 30 };

enum { MOST_SKILLED_STEPS = 200, ENDGAME_NODES = 200, TABLE_BYTES = 1 << 20 };

int appeal_to_eye(const State *s, Step step) {
  Cards card = bit(step.card);
  if (step.target == UP) return GOES_UP;
  if (card & (s->bottoms | reserve_top(s))) return FREES_RESERVE;
  if (!(card & s->tableau)) return step.target == SPACE ? FILLS_SPACE : FROM_WASTE;
  return cards_under(s, card) & ready(s) ? UNCOVERS : 0;
}

// Plays what is in view, with no look-ahead, and gives up after two passes with nothing done.
// Games differ in how often a move is overlooked, and in how firmly one is preferred to another.
static int casual_game(State s, uint32_t *dice) {
  int overlooked = 5 * roll(dice, 5), whim = 1 + 30 * roll(dice, 4);
  for (int idle = 0; s.up != DECK; idle++) {
    if (idle > 2 * (count(s.talon) / deal.rules.draw + 2) + 4) break;
    Step steps[MOST_STEPS], best = {0, TURN, 0};
    Cards hand = reserve_top(&s) | cards_in(s.reach, talon_cards(&s));
    Step *end = exact_steps(&s, exact_exposed(&s), hand, steps);
    for (Step *step = steps; step < end; step++) {
      int value = appeal_to_eye(&s, *step);
      if (!value || (can_turn(&s) && roll(dice, 100) < overlooked)) continue;
      step->promise = value + roll(dice, whim);
      if (step->promise > best.promise) best = *step;
    }
    if (best.target == TURN && !can_turn(&s)) break;
    if (best.target != TURN && appeal_to_eye(&s, best) != UNCOVERS) idle = 0;
    take_step(&s, best);
  }
  return count(s.up);
}

// Knows the stock, and mostly takes the step that the search would try first. With the reserve
// gone, nothing is hidden, and it thinks the rest through a little way.
static int skilled_game(State s, uint32_t *dice) {
  for (int left = MOST_SKILLED_STEPS; s.reserve && left; left--) {
    Step steps[MOST_STEPS], *end = list_steps(&s, playable_slots(&s, true), steps);
    if (end == steps) return count(s.up);
    order_steps(&s, steps, end, 0);
    while (end - steps > 1 && !roll(dice, 4)) end--;
    take_step(&s, end[-1]);
  }
  start_search(&s, ALL_UP, TABLE_BYTES);
  resume_search(ENDGAME_NODES);
  return findings.most_up;
}

// With no limit on passes it too gives up after two with nothing done.
static int steady_game(State s) {
  for (int idle = 0; idle < 2 * TALON_SIZE + 4; idle++) {
    Step step = steady_step(&s);
    if (step.target == TURN && !can_turn(&s)) break;
    if (step.target != TURN) idle = 0;
    take_step(&s, step);
  }
  return count(s.up);
}

void play_first_pass(State *s) {
  free_base_cards();
  while (s->talon >> s->cursor) take_step(s, steady_step(s));
}

int play_game(State s, Player player, uint32_t *dice) {
  free_base_cards();
  if (player == STEADY) return steady_game(s);
  return player == CASUAL ? casual_game(s, dice) : skilled_game(s, dice);
}
