// A game in packed form: what stays fixed during a search (Deal), and what each step changes
// (State).
//
// Start reading the kernel here, and then go to search.c. These words are used throughout:
//
// - A card is "up" when it is on its foundation, and "down" when it is in one of the piles.
// - The "base cards" are the four of the rank that starts the foundations. Examples take them to be
//   the aces unless they say otherwise.
// - A pile's "bottom card" is the one that all its others lie on. A "run" is a card with all that
//   lie on it.
// - A "rider" is a card that lies on another in a pile, or could. That other card is its "host" or
//   "seat".
// - Cards are "kin" if the same cards go on them. In alternate colours the 8♣ and 8♠ are kin, and
//   are also called "twins".
// - The "talon" is the waste and the stock as one row, in turning order. A "slot" is a place in
//   that row, and the "cursor" is where the waste ends.
// - The talon is "open" if any of its cards can be had at any time, as in Draw 1 with no limit on
//   passes.
// - The "hand" is the cards outside the piles that can be played: the reserve's top, and the talon
//   cards in reach.
// - A "step" moves one card or run, together with any turns of the stock that lead to it. A "node"
//   is one step tried by a search, and a "line" is steps in order.
// - The "easier game" (easier.c) has looser rules, and is searched to prove the real one lost.
//   There only the talon's first slots, its "front", are turned, and the other cards are "spare".
// - A "pruning rule" lets the search skip steps or states. It is "sound" if it never skips the only
//   way to a win. Each has a name in capitals and can be switched off, and the argument for it
//   stands beside its code.
#pragma once

#include "building.h"
#include "codes.h"  // made by the build, from src/canfield/engine/codes.py

// A set of the talon's slots, a bit each. A card keeps its slot for a whole search, so a card that
// is played leaves a gap.
typedef uint64_t Slots;
enum { TALON_SIZE = 36, EMPTY_WASTE = TALON_SIZE };
enum { ALL_BUT_ONE = 51 };

typedef struct {
  int piles;
  bool refills;
  int draw;
  int passes;  // 0 for no limit
  bool whole_piles;
  bool build_on_base;
  int pruning;
} Rules;

typedef struct {
  Rules rules;
  Cards hosts;  // the cards that may be built on
  Cards held;   // the base cards that stay down until a card that goes on them is up
  // A search may ask only that the reserve gets down to some size. Otherwise that is 0.
  bool reserve_only;
  int may_stay;
  // A line is of interest only if it gets more cards up than this.
  int to_beat;
  Card reserve[13];
  Cards reserve_cards[14];            // by the reserve's size
  Cards talon_below[TALON_SIZE + 1];  // the cards in the slots below each
  uint8_t slot_of[52];
  int talon_size;  // at the start
  // For the easier game (easier.c), and otherwise empty: the cards that start as spare, and those
  // of them that may change places with their twins.
  Cards spare, alike;
} Deal;

// Piles are not listed. The set of their cards, their bottom cards and how the others ride fix
// them, in no order.
typedef struct {
  Cards tableau;
  Cards bottoms;
  Cards crossed;  // first twins that ride on a second twin, and vice versa
  Cards matched;  // cards that ride on their own colour
  Cards up;
  Slots talon;       // in the easier game, only the front
  Slots reach;       // the slots that can be played without using up a pass
  Slots fresh;       // the slots that come to the top in a pass from the start
  uint16_t heights;  // four bits for each foundation: `up` again, short enough for a key
  uint8_t reserve;
  uint8_t pass;
  uint8_t cursor;  // the waste is the slots below this
  bool easier;     // a state of the easier game, which shares the table
} State;

typedef struct {
  Card card;
  uint8_t target;
  int16_t promise;  // higher is tried first
} Step;

enum { MOST_STEPS = 224 };

extern Deal deal;

// Work out `deal.reserve_cards` from the first `size` cards of `deal.reserve`.
static inline void index_reserve(int size) {
  for (int at = 0; at < size; at++)
    deal.reserve_cards[at + 1] = deal.reserve_cards[at] | bit(deal.reserve[at]);
}
// Put a card in a slot of the talon. The slots must be filled in order.
static inline void put_in_talon(Card card, int slot) {
  deal.slot_of[card] = slot;
  deal.talon_below[slot + 1] = deal.talon_below[slot] | bit(card);
}
// Undo what a search's cases asked of the base cards.
static inline void free_base_cards(void) {
  deal.held = 0;
  deal.hosts = deal.rules.build_on_base ? DECK : DECK & ~BASE_CARDS;
}

// Whether this pruning rule is switched on.
static inline bool pruned(Pruning rule) { return deal.rules.pruning & rule; }
// The cards that are next for their foundations, once the cards in `up` are there.
static inline Cards next_up(Cards up) {
  Cards next = (successors(up) | BASE_CARDS) & ~up;
  return next & deal.held ? next & ~(deal.held & ~any_kin(hosts_of(up))) : next;
}
// The cards that the foundations want now, wherever those cards lie.
static inline Cards ready(const State *s) { return next_up(s->up); }
// How many cards of its suit must go up before this one.
static inline int wait_of(const State *s, Card card) {
  return place_of(card) - (s->heights >> 4 * suit_of(card) & 15);
}
static inline Cards reserve_top(const State *s) {
  return s->reserve ? bit(deal.reserve[s->reserve - 1]) : 0;
}
// Whether the reserve's card would fill a space at once.
static inline bool is_refilling(const State *s) { return s->reserve && deal.rules.refills; }
static inline bool has_space(const State *s) { return count(s->bottoms) < deal.rules.piles; }
// The cards whose move takes one from the reserve.
static inline Cards freeing_cards(const State *s) {
  return reserve_top(s) | (is_refilling(s) ? s->bottoms : 0);
}
static inline Cards talon_cards(const State *s) {
  return DECK & ~(s->up | s->tableau | deal.reserve_cards[s->reserve]);
}
// In the easier game: the cards that are still spare, and those in the piles whose twin is.
static inline Cards spare_cards(const State *s) { return deal.spare & ~(s->up | s->tableau); }
static inline Cards swappable_cards(const State *s) {
  return deal.alike & s->tableau & twins(spare_cards(s));
}
// In Draw 1 without a limit on passes, the order of the talon makes no difference.
static inline bool talon_is_open(void) {
  return deal.rules.draw == 1 && !deal.rules.passes && pruned(SKIP_TURNS);
}
