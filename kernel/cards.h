// Sets of cards as bits, numbered so that the rules of the game are shifts.
//
// Twins are the two cards of one rank and colour, and share a pair of bits. The 26 pairs form a
// ring, in which each is a rank below the one before and of the other colour. With aces as the base
// cards, bits 0 and 1 are the black aces, 2 and 3 the red kings, 4 and 5 the black queens, and so
// on. So rotating a set by 2 bits gives cards that can be built on it, for every card in the set at
// once.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;
typedef uint8_t Card;

#define DECK ((Cards)0xFFFFFFFFFFFFF)
#define FIRST_TWINS ((Cards)0x5555555555555)
#define BASE_CARDS ((Cards)3 | (Cards)3 << 26)

#define INLINED static inline __attribute__((always_inline))

static inline uint64_t bit(int index) { return (uint64_t)1 << index; }
static inline int count(uint64_t set) { return __builtin_popcountll(set); }
static inline int lowest(uint64_t set) { return __builtin_ctzll(set); }
static inline int highest(uint64_t set) { return 63 - __builtin_clzll(set); }

#define EACH(member, set) \
  for (uint64_t left_ = (set), member; left_ && (member = lowest(left_), 1); left_ &= left_ - 1)

static inline Cards rotated(Cards set, int by) { return (set << by | set >> (52 - by)) & DECK; }

// The same rank in the other colour.
static inline Cards opposites(Cards set) { return rotated(set, 26); }
// The next card up in the same suit.
static inline Cards successors(Cards set) { return rotated(set, 24); }
// The card that goes up just before, which a base card does not have.
static inline Cards predecessors(Cards set) { return rotated(set & ~BASE_CARDS, 28); }

static inline Cards twins(Cards set) { return (set & FIRST_TWINS) << 1 | (set >> 1 & FIRST_TWINS); }
// Whole pairs: those with at least one card in the set, and those with both.
static inline Cards either(Cards set) { return set | twins(set); }
static inline Cards both(Cards set) { return set & twins(set); }

// Python names a card 4 × (its place in the foundation's order) + (its suit's place in CDHS).
static inline Card card_named(int name) {
  static const Card base_cards[4] = {0, 26, 27, 1};
  return (base_cards[name % 4] + 24 * (name / 4)) % 52;
}

// A number from 0 to 3 that is the same for a whole suit.
static inline int suit_of(Card card) { return card % 4; }

static inline Cards same_suit(Card card) { return (Cards)0x1111111111111 << suit_of(card); }

// How many cards of its suit go up before this one.
static inline int place_of(Card card) {
  static const Card base_cards[4] = {0, 1, 26, 27};
  // Each card up is 24 further round the ring, and 6 × 11 is 1 more than 5 × 13.
  return (card + 52 - base_cards[suit_of(card)]) % 52 / 4 * 11 % 13;
}
