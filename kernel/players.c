#include "players.h"

#include "order.h"
#include "piles.h"
#include "search.h"
#include "steps.h"
#include "talon.h"

enum { GOES_UP = 100, FREES_RESERVE = 90, FROM_WASTE = 60, UNCOVERS = 50, FILLS_SPACE = 30 };

enum { ENDGAME_NODES = 200, TABLE_BYTES = 1 << 20 };

static uint32_t dice;

static int roll(int sides) {
  dice = dice * 1664525 + 1013904223;
  return (dice >> 16) % sides;
}

// 0 for a move that nobody would make.
static int appeal(const State *s, Step step) {
  Cards card = bit(step.card);
  if (step.target == UP) return GOES_UP;
  if (card & (s->bottoms | reserve_top(s))) return FREES_RESERVE;
  if (!(card & s->tableau)) return step.target == SPACE ? FILLS_SPACE : FROM_WASTE;
  return cards_under(s, card) & ready(s) ? UNCOVERS : 0;
}

// Plays what is in view, with no look-ahead, and gives up after two passes with nothing done.
// Games differ in how often a move is overlooked, and in how firmly one is preferred to another.
static bool casual_wins(State s) {
  int overlooked = 5 * roll(5), whim = 1 + 30 * roll(4);
  for (int idle = 0; s.up != DECK; idle++) {
    if (idle > 2 * (count(s.talon) / deal.rules.draw + 2) + 4) return false;
    Step steps[MOST_STEPS], best = {0, TURN, 0};
    Step *end = exact_steps(&s, reserve_top(&s) | cards_in(s.reach, talon_cards(&s)), steps);
    for (Step *step = steps; step < end; step++) {
      int value = appeal(&s, *step);
      if (!value || (can_turn(&s) && roll(100) < overlooked)) continue;
      step->promise = value + roll(whim);
      if (step->promise > best.promise) best = *step;
    }
    if (best.target == TURN && !can_turn(&s)) return false;
    if (best.target != TURN && appeal(&s, best) != UNCOVERS) idle = 0;
    take_step(&s, best);
  }
  return true;
}

// Knows the stock, and mostly takes the step that the search would try first. With the reserve
// gone, nothing is hidden, and it thinks the rest through a little way.
static bool skilled_wins(State s) {
  // The last game's search may have ended in the middle of its cases.
  deal.held = 0;
  deal.hosts = deal.rules.build_on_base ? DECK : DECK & ~BASE_CARDS;
  while (s.reserve) {
    Step steps[MOST_STEPS], *end = list_steps(&s, playable_slots(&s, true), steps);
    if (end == steps) return false;
    order_steps(&s, steps, end, 0);
    while (end - steps > 1 && !roll(4)) end--;
    take_step(&s, end[-1]);
  }
  start_search(&s, ALL_UP, TABLE_BYTES);
  return resume_search(ENDGAME_NODES) == WON;
}

int count_wins(const State *root, Player player, int games) {
  int wins = 0;
  dice = 1;
  while (games--) wins += player == CASUAL ? casual_wins(*root) : skilled_wins(*root);
  return wins;
}
