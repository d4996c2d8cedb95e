// The steady player, who scores each move in view and makes the best, with no look-ahead. It turns
// the stock if no move scores above 0. The scores, called its "taste", were tuned by random search
// for the most cards up with a limit on passes.
#include "steady.h"

#include "piles.h"
#include "steps.h"
#include "talon.h"

// What a move is worth against turning the stock.
typedef struct {
  int up_and_frees, pile_up, waste_up, base_up, frees_reserve, waste_down, fills_space;
  // For covering a card: one that could go up now, a base card, and each card by which it is
  // nearer to going up than its rider.
  int covers_ready, covers_base, per_wait;
  // For laying the waste's card. It may carry the reserve's card or a pile, or the next in the
  // waste.
  int carries_waiting, carries_next, next_plays, next_goes_up;
  int two_seats, kin_to_come, like_an_end, last_chance;
  int per_card_before, per_reserve_card, per_four_in_stock;
} Taste;

static const Taste usual = {
    .up_and_frees = 72,
    .pile_up = 41,
    .waste_up = 24,
    .frees_reserve = 64,
    .waste_down = 25,
    .fills_space = -5,
    .covers_ready = -30,
    .covers_base = -44,
    .per_wait = -6,
    .carries_waiting = 58,
    .carries_next = 18,
    .next_plays = 45,
    .next_goes_up = 33,
    .two_seats = 11,
    .kin_to_come = 18,
    .last_chance = 12,
    .per_reserve_card = -1,
};
static const Taste in_any_suit = {
    .up_and_frees = 53,
    .pile_up = 53,
    .waste_up = 142,
    .base_up = -24,
    .frees_reserve = 85,
    .waste_down = 19,
    .fills_space = 7,
    .covers_ready = 26,
    .covers_base = 6,
    .per_wait = -4,
    .carries_waiting = 74,
    .carries_next = 80,
    .next_plays = 72,
    .next_goes_up = 9,
    .two_seats = 2,
    .kin_to_come = 18,
    .like_an_end = -12,
    .last_chance = 15,
    .per_card_before = -2,
    .per_reserve_card = -4,
    .per_four_in_stock = 10,
};

static int cost_of_covering(const Taste *taste, const State *s, Card card, Cards hosts) {
  int wait = 0;
  EACH(host, hosts) wait = wait_of(s, host) > wait ? wait_of(s, host) : wait;
  int longer = wait_of(s, card) - wait;
  return (longer > 0 ? taste->per_wait * longer : 0) +
         (hosts & BASE_CARDS ? taste->covers_base : 0) + (wait ? 0 : taste->covers_ready);
}

static int appeal(const Taste *taste, const State *s, Step step, Cards next) {
  Cards card = bit(step.card), waiting = reserve_top(s) | s->bottoms;
  if (step.target == UP) {
    int value = card & waiting      ? taste->up_and_frees
                : card & s->tableau ? taste->pile_up
                                    : taste->waste_up;
    return value + (card & BASE_CARDS ? taste->base_up : 0);
  }
  // It could be moved back, and back again.
  if (card & s->tableau & ~s->bottoms) return INT16_MIN;

  Cards open = open_kin(s) & deal.hosts;
  Cards hosts = step.target < UP ? bit(step.target) : any_kin(hosts_of(card)) & open & s->tableau;
  int value = hosts ? cost_of_covering(taste, s, step.card, hosts) : 0;
  if (card & waiting) return value + taste->frees_reserve;

  Cards riders = fitting_on(card & deal.hosts);
  value += hosts ? taste->waste_down : taste->fills_space;
  value += riders & waiting ? taste->carries_waiting : 0;
  value += riders & next ? taste->carries_next : 0;
  value += next & (ready(s) | riders_of(open)) ? taste->next_plays : 0;
  value += next & ready(s) ? taste->next_goes_up : 0;
  value += count(hosts) > 1 ? taste->two_seats : 0;
  value += any_kin(card) & ~(card | s->up | s->tableau) ? taste->kin_to_come : 0;
  value += card & open ? taste->like_an_end : 0;
  value += s->pass == deal.rules.passes ? taste->last_chance : 0;
  value += taste->per_four_in_stock * count(s->talon >> s->cursor) / 4;
  return value + taste->per_card_before * wait_of(s, step.card) +
         taste->per_reserve_card * s->reserve;
}

Step steady_step(const State *s) {
  const Taste *taste = building == ANY_SUIT ? &in_any_suit : &usual;
  Step steps[MOST_STEPS], best = {0, TURN, can_turn(s) ? 0 : INT16_MIN};
  int top = waste_top(s);
  Slots lower = s->talon & (bit(top) - 1) & (bit(s->cursor) - 1);
  Cards next = lower ? card_in(highest(lower)) : 0;
  for (Step *step = unforced_steps(s, bit(top), steps); step-- > steps;) {
    step->promise = appeal(taste, s, *step, next);
    if (step->promise > best.promise) best = *step;
  }
  return best;
}
