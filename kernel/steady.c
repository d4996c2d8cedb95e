// The steady player. Its weights were tuned, by random search, for cards up under limited passes.
#include "steady.h"

#include "piles.h"
#include "steps.h"
#include "talon.h"

// What a move is worth against turning the stock.
enum { UP_AND_FREES = 72, PILE_UP = 41, WASTE_UP = 24 };
enum { FREES_RESERVE = 64, WASTE_DOWN = 25, FILLS_SPACE = -5 };
// For covering a card: one that could go up now, a base card, and each card by which it is nearer
// to going up than its rider.
enum { COVERS_READY = -30, COVERS_BASE = -44, PER_WAIT = -6 };
// For laying the waste's card.
enum {
  CARRIES_WAITING = 58,  // the reserve's card, or a pile
  CARRIES_NEXT = 18,     // the card under it in the waste
  NEXT_PLAYS = 45,
  NEXT_GOES_UP = 33,
  TWO_SEATS = 11,
  TWIN_TO_COME = 18,
  LAST_CHANCE = 12,
  PER_RESERVE_CARD = -1,
};

// How many cards of its suit must go up before this one.
static int wait_of(const State *s, Card card) {
  static const uint8_t base_cards[4] = {0, 1, 26, 27};
  // Each card up is 24 further round the ring, and 6 × 11 is 1 more than 5 × 13.
  int place = (card + 52 - base_cards[suit_of(card)]) % 52 / 4 * 11 % 13;
  return place - (s->heights >> 4 * suit_of(card) & 15);
}

static int cost_of_covering(const State *s, Card card, Cards hosts) {
  int one = wait_of(s, lowest(hosts)), other = wait_of(s, highest(hosts));
  int wait = one > other ? one : other, longer = wait_of(s, card) - wait;
  return (longer > 0 ? PER_WAIT * longer : 0) + (hosts & BASE_CARDS ? COVERS_BASE : 0) +
         (wait ? 0 : COVERS_READY);
}

static int appeal(const State *s, Step step, Cards next) {
  Cards card = bit(step.card), waiting = reserve_top(s) | s->bottoms;
  if (step.target == UP)
    return card & waiting ? UP_AND_FREES : card & s->tableau ? PILE_UP : WASTE_UP;

  Cards open = uncovered_pairs(s->tableau, s->tableau & ~s->bottoms) & deal.hosts;
  Cards hosts = step.target < UP ? bit(step.target) : either(hosts_of(card)) & open & s->tableau;
  int value = hosts ? cost_of_covering(s, step.card, hosts) : 0;
  if (card & (waiting | s->tableau)) return value + FREES_RESERVE;

  Cards riders = either(riders_of(card & deal.hosts));
  value += hosts ? WASTE_DOWN : FILLS_SPACE;
  value += riders & waiting ? CARRIES_WAITING : 0;
  value += riders & next ? CARRIES_NEXT : 0;
  value += next & (ready(s) | riders_of(open)) ? NEXT_PLAYS : 0;
  value += next & ready(s) ? NEXT_GOES_UP : 0;
  value += both(hosts) ? TWO_SEATS : 0;
  value += twins(card) & (s->up | s->tableau) ? 0 : TWIN_TO_COME;
  value += s->pass == deal.rules.passes ? LAST_CHANCE : 0;
  return value + PER_RESERVE_CARD * s->reserve;
}

Step steady_step(const State *s) {
  Step steps[MOST_STEPS], best = {0, TURN, can_turn(s) ? 0 : INT16_MIN};
  int top = waste_top(s);
  Slots lower = s->talon & (bit(top) - 1) & (bit(s->cursor) - 1);
  Cards next = lower ? card_in(highest(lower)) : 0;
  for (Step *step = unforced_steps(s, bit(top), steps); step-- > steps;) {
    step->promise = appeal(s, *step, next);
    if (step->promise > best.promise) best = *step;
  }
  return best;
}
