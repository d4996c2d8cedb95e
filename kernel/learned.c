// The learned evaluation: how likely a step is to lie on the way to a win. It sees every card, and
// only decides which step the solver tries first.
//
// A step is described by several "situations", each made of a few small facts. For example, one
// is whether the card goes up, together with what the next two cards of the waste can then do.
// Every way that a situation can turn out is an "input" with a weight of its own, and the step's
// score is the sum of its inputs' weights. A score that is UNIT higher is e times as likely.
//
// The weights are in weights.bin, a byte each. `python3 run.py train` fits them to wins that the
// solver finds (see tools/train.py), and must be run after any change to the situations.
#include "learned.h"

#include "dice.h"
#include "order.h"
#include "piles.h"
#include "steps.h"
#include "talon.h"

// Games of these kinds are won in such different ways that each has its own weights.
enum { NO_LIMIT, NO_REFILLS, LIMITED, LIMITED_ANY_SUIT };

static const uint8_t weights[KINDS * INPUTS] = {
#embed "weights.bin"
};

static int kind_of_game(void) {
  if (deal.rules.passes) return building == ANY_SUIT ? LIMITED_ANY_SUIT : LIMITED;
  return deal.rules.refills ? NO_LIMIT : NO_REFILLS;
}

// A number from 0 to `range` - 1.
typedef struct {
  int value, range;
} Fact;

INLINED Fact any(Cards set) { return (Fact){set != 0, 2}; }
INLINED Fact up_to(int most, int number) { return (Fact){number < most ? number : most, most + 1}; }
INLINED Fact how_many(Cards set) { return up_to(2, count(set)); }
// Small numbers exactly, and larger ones in bands.
INLINED Fact roughly(int n) { return (Fact){n < 4 ? n : 4 + (n > 5) + (n > 8) + (n > 13), 8}; }

typedef struct {
  uint16_t *next;
  int unused;  // the first input that no situation has yet
} Description;

INLINED void note(Description *d, const Fact *facts, int size) {
  int value = 0, range = 1;
#pragma unroll
  for (int at = 0; at < size; at++) {
    value = value * facts[at].range + facts[at].value;
    range *= facts[at].range;
  }
  *d->next++ = d->unused + value;
  d->unused += range;
}

// Add the situation that is made of these facts.
#define NOTE(d, ...) note(d, (Fact[]){__VA_ARGS__}, sizeof((Fact[]){__VA_ARGS__}) / sizeof(Fact))

// A state, with the sets of cards that facts are read from.
typedef struct {
  State state;
  Cards open, fitting, ready;  // the uncovered cards of the piles, and what can go down and up
  Cards top, face_down;        // of the reserve
  Cards waste, stock;
} View;

INLINED View view_of(const State *s) {
  Cards open = s->tableau & open_kin(s);
  Cards talon = talon_cards(s), waste = talon & deal.talon_below[s->cursor];
  return (View){
      .state = *s,
      .open = open,
      .fitting = has_space(s) ? DECK : fitting_on(open & deal.hosts),
      .ready = ready(s),
      .top = reserve_top(s),
      .face_down = deal.reserve_cards[s->reserve] & ~reserve_top(s),
      .waste = waste,
      .stock = talon & ~waste,
  };
}

// The best that one of these cards can do: nothing, go on a pile, or go up.
INLINED Fact can_play(const View *v, Cards cards) {
  return (Fact){cards & v->ready ? 2 : (cards & v->fitting) != 0, 3};
}

INLINED Fact whereabouts(const View *v, Cards card) {
  const State *s = &v->state;
  Cards places[] = {s->bottoms, v->open, s->tableau, v->top, v->face_down, v->waste, v->stock};
  int place = 0;
  while (place < 7 && !(card & places[place])) place++;
  return (Fact){place, 8};
}

// The length of the shortest chain by which one of `ends` could follow this card down, or 0.
INLINED Fact chain_to(Cards ends, Cards card, Cards talon) {
  for (int links = 1; links < 4; links++) {
    card = fitting_on(card & deal.hosts);
    if (card & ends) return (Fact){links, 4};
    card &= talon;
  }
  return (Fact){0, 4};
}

// How far down the reserve the first of these cards lies, or 0 if none is there.
INLINED Fact depth_in_reserve(const State *s, Cards cards) {
  if (!(cards & deal.reserve_cards[s->reserve])) return roughly(0);
  int depth = 1;
  while (!(cards & bit(deal.reserve[s->reserve - depth]))) depth++;
  return roughly(depth);
}

// The card that moves, and the cards that it has to do with.
INLINED void note_card(Description *d, const View *v, Step step, Fact up) {
  const State *s = &v->state;
  Cards card = bit(step.card), talon = v->waste | v->stock, kin = any_kin(card) & ~card;
  Cards hosts = any_kin(hosts_of(card)), riders = fitting_on(card & deal.hosts);
  Fact from = {card & talon ? 0 : card & v->top ? 1 : card & s->bottoms ? 2 : 3, 4};
  Cards seats = step.target < UP ? bit(step.target) : up.value ? 0 : hosts & v->open;
  Fact wait = roughly(wait_of(s, step.card));
  NOTE(d, up, from, any(seats), wait);
  NOTE(d, up, up_to(12, place_of(step.card)));
  NOTE(d, any(seats), wait, roughly(seats ? wait_of(s, lowest(seats)) : 0));
  NOTE(d, up, how_many(hosts & v->open), how_many(hosts & v->waste), how_many(hosts & v->stock));
  NOTE(d, up, how_many(kin & v->open), how_many(kin & v->face_down), how_many(kin & talon));
  NOTE(d, up, any(kin & v->top), any(kin & s->bottoms), any(kin & s->tableau & ~s->bottoms));
  NOTE(d, up, whereabouts(v, successors(card) & ~BASE_CARDS), whereabouts(v, predecessors(card)));
  NOTE(d, up, chain_to(v->top, card, talon), chain_to(s->bottoms, card, talon));
  NOTE(d, up, depth_in_reserve(s, riders), depth_in_reserve(s, kin));
}

// The turns that lead to the card, and the cards that they bury in the waste.
INLINED void note_turns(Description *d, const View *v, const View *after, Step step, Fact up) {
  const State *next = &after->state;
  bool wraps = next->pass > v->state.pass;
  Cards passed = after->waste & (wraps ? DECK : v->stock);
  NOTE(d, any(wraps), any(next->pass == deal.rules.passes), roughly(moves_in(&v->state, step) - 1));
  NOTE(d, up_to(3, count(passed & v->ready)), up_to(3, count(passed & v->fitting)));
  NOTE(d, up, roughly(count(after->waste)), up_to(2, count(after->waste) % 3));
}

// What can be played after the step.
INLINED void note_sequel(Description *d, const View *after, Step step, Fact up) {
  const State *s = &after->state;
  Slots waste = s->talon & (bit(s->cursor) - 1), lower = waste ? waste ^ bit(highest(waste)) : 0;
  Cards first = waste ? card_in(highest(waste)) : 0, second = lower ? card_in(highest(lower)) : 0;
  Cards under_top = s->reserve > 1 ? bit(deal.reserve[s->reserve - 2]) : 0;
  NOTE(d, up, can_play(after, first), can_play(after, second), can_play(after, after->top));
  NOTE(d, up, can_play(after, s->bottoms & ~bit(step.card)), can_play(after, under_top),
       any(after->open & after->ready));

  Cards playable = cards_in(s->reach, talon_cards(s) & (after->fitting | after->ready));
  Cards rising = playable & after->ready, laying = playable & after->fitting;
  NOTE(d, up_to(4, count(rising)), up_to(4, count(laying)));
  NOTE(d, any(fitting_on(laying) & after->top), any(fitting_on(laying) & s->bottoms),
       any(successors(rising) & (after->top | s->bottoms)));
}

static void describe(const View *v, Step step, uint16_t *inputs) {
  State next = v->state;
  take_step(&next, step);
  View after = view_of(&next);
  Fact up = any(step.target == UP);
  int first = kind_of_game() * INPUTS;
  Description d = {inputs, first};
  note_card(&d, v, step, up);
  note_turns(&d, v, &after, step, up);
  note_sequel(&d, &after, step, up);
  // The sizes in codes.py are too small. The compiler drops this test when they are right.
  if (d.next != inputs + SITUATIONS || d.unused > first + INPUTS) __builtin_trap();
}

void describe_step(const State *s, Step step, uint16_t *inputs) {
  View v = view_of(s);
  describe(&v, step, inputs);
}

// Random noise, of which each further three quarters of a UNIT is half as likely. With it added,
// each step scores highest about as often as the evaluation says that it is right.
static int noise(uint32_t *dice) {
  return (__builtin_ctz(roll(dice, 1 << 12) | 1 << 12) * UNIT + roll(dice, UNIT)) * 3 / 4;
}

void order_as_learned(const State *s, Step *first, Step *end, uint32_t *dice) {
  if (end - first < 2) return;
  View v = view_of(s);
  for (Step *step = first; step < end; step++) {
    uint16_t inputs[SITUATIONS];
    describe(&v, *step, inputs);
    step->promise = noise(dice);
    for (int at = 0; at < SITUATIONS; at++) step->promise += (int8_t)weights[inputs[at]];
  }
  sort_steps(first, end);
}
