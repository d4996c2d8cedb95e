// Which cards can be built on which, for whole sets of cards at once.
//
// Cards are "kin" if the same cards go on them. In alternate colours those are the two of a rank
// and colour, such as the 8♣ and 8♠. In any suit they are all four of a rank, and in suit each card
// is by itself. A king goes on an ace, so following what goes on what leads round in a ring.
#pragma once

#include "cards.h"

// Each is the number of cards that are kin.
typedef enum { IN_SUIT = 1, ALTERNATE = 2, ANY_SUIT = 4 } Building;

extern Building building;

static inline bool alternates(void) { return __builtin_expect(building == ALTERNATE, true); }

// For each card of the set, `riders_of` gives one card that goes on it, and `hosts_of` one card
// that it goes on. `any_kin` of the result gives them all.
static inline Cards riders_of(Cards set) {
  return __builtin_expect(building == IN_SUIT, false) ? rotated(set, 28) : rotated(set, 2);
}
static inline Cards hosts_of(Cards set) {
  return building == IN_SUIT ? successors(set) : rotated(set, 50);
}

// All the cards of which at least so many kin are in the set.
static inline Cards with_at_least(int kin, Cards set) {
  if (alternates()) return kin == 1 ? either(set) : both(set);
  if (building == IN_SUIT) return set;
  Cards one = either(set), two = both(set);
  if (kin == 1) return one | opposites(one);
  if (kin == 2) return two | opposites(two) | (one & opposites(one));
  return kin == 3 ? (two & opposites(one)) | (one & opposites(two)) : two & opposites(two);
}

static inline Cards any_kin(Cards set) { return with_at_least(1, set); }
// Every card that goes on one of these.
static inline Cards fitting_on(Cards set) {
  return alternates() ? either(rotated(set, 2)) : any_kin(riders_of(set));
}
static inline Cards all_kin(Cards set) { return with_at_least(building, set); }

// All the cards that have more kin in the one set than in the other.
static inline Cards outnumbering(Cards set, Cards other) {
  if (alternates()) return (either(set) & ~either(other)) | (both(set) & ~both(other));
  if (building == IN_SUIT) return set & ~other;
  Cards found = 0;
  for (int kin = 1; kin <= 4; kin++) found |= with_at_least(kin, set) & ~with_at_least(kin, other);
  return found;
}

// The set without the first card that it has of each kin.
static inline Cards past_first(Cards set) {
  if (building == IN_SUIT) return 0;
  Cards later = (set & FIRST_TWINS) << 1;
  return set & (building == ANY_SUIT ? later | either(set) << 26 : later);
}

// What is left of the set once each card of the other has taken one of its kin away.
static inline Cards surplus(Cards set, Cards other) {
  for (; other; other = past_first(other)) set = (set & ~any_kin(other)) | past_first(set);
  return set;
}
