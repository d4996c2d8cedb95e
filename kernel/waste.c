// UNWINDING, for building in any suit. In the last pass the waste is a stack, and each of its cards
// comes to the top with just those above it played, besides some of the stock and of the reserve.
// A played card is in the piles unless all before it in its suit are played too. So it is known
// what the piles must hold then, and they must hold it both before that card is taken and after.
// Neither stock nor reserve goes back, so each card of the waste sets a limit on how far they may
// have got, and those above it can only tighten that. A state that is past the limit is lost.
#include "waste.h"

#include "talon.h"

// A set of cards with 16 bits for each suit, in the order in which they go up.
typedef uint64_t Lanes;
#define BASES ((Lanes)0x0001000100010001)
#define ALL (0x1FFF * BASES)
#define EVEN_LANES ((Lanes)0x0000FFFF0000FFFF)

// For each size of the reserve, the most slots that may have been turned.
typedef struct {
  uint8_t turned[14];
} Limits;

typedef struct {
  Slots waste;
  uint32_t era;
  uint8_t bases_up, reserve;
  Limits limits;
} Entry;

enum { CACHE_BITS = 13 };

static Entry cache[1 << CACHE_BITS];
static uint32_t era;
static Slots row;
static int size, to_beat;
static Lanes in_slot[TALON_SIZE], stock_from[TALON_SIZE + 1], in_reserve[14];

static Lanes lane_of(Card card) { return bit(16 * suit_of(card) + place_of(card)); }

// Without their suits: the first lane has the ranks that come once or more, and so on.
static Lanes stacked(Lanes set) {
  Lanes other = set << 32 | set >> 32;
  set = (set & other) | (uint32_t)(set | other);
  other = (set & EVEN_LANES) << 16 | (set >> 16 & EVEN_LANES);
  set = (set & other) | ((set | other) & EVEN_LANES);
  Lanes rising = set >> 16 & ~set & 0xFFFF0000;
  return set ^ rising ^ rising << 16;
}

// A suit that could go up may stay down instead, as a run below its first unplayed card. Such runs
// join two others only if one of those ends at such a card's rank. The other must start lower, or
// else lie on a base card: by itself, or through a suit that is all played.
static inline bool piles_hold(Lanes unplayed, Lanes bases_down) {
  Lanes played = ALL & ~unplayed, down = stacked(played & (played + BASES));
  Lanes starts = down & ~(down >> 1);
  int extra = count(starts) - deal.rules.piles;
  if (extra <= 0) return true;
  Lanes gaps = (played + BASES) & unplayed & ~BASES, complete = (played + BASES) & ~ALL;
  Lanes seats = stacked(down & ~(down << 1)) & stacked(gaps);
  if (count(seats) < extra) return false;
  Lanes reach = bit(highest(seats & 0xFFFF) + 1) - 1;
  extra -= count(starts & (reach >> 2) * BASES);
  return extra <= count(gaps & reach * bases_down) &&
         (complete || extra <= count(starts & BASES << 12));
}

static Limits limits_for(Slots waste, int reserve, int bases_up) {
  Entry *entry = cache + ((waste << 4 | bases_up) * 0x9E3779B97F4A7C15 >> (64 - CACHE_BITS));
  if (entry->waste == waste && entry->era == era && entry->bases_up == bases_up &&
      entry->reserve >= reserve)
    return entry->limits;
  Lanes buried = 0;
  EACH(slot, waste) buried |= in_slot[slot];
  Limits limits;
  // So deep a card need not be reached, if enough can go up without it.
  if (count(ALL & ~buried & ~(ALL - buried + BASES)) > to_beat) {
    __builtin_memset(&limits, size, sizeof limits);
    return limits;
  }
  int top = highest(waste), most = top;
  Lanes bases_down = ~(bases_up * 0x0000200040008001) & BASES;
  limits = limits_for(waste ^ bit(top), reserve, bases_up);
  for (int left = 0; left <= reserve; limits.turned[left++] = most) {
    for (int turned = limits.turned[left]; turned > most; turned--) {
      Lanes unplayed = buried | stock_from[turned] | in_reserve[left];
      if (piles_hold(unplayed, bases_down) && piles_hold(unplayed ^ in_slot[top], bases_down))
        most = turned;
    }
  }
  *entry = (Entry){waste, era, bases_up, reserve, limits};
  return limits;
}

void learn_deal(const State *root) {
  if (!pruned(UNWINDING)) return;
  to_beat = 0;
  size = root->talon ? highest(root->talon) + 1 : 0;
  for (int slot = 0; slot < size; slot++) in_slot[slot] = lane_of(lowest(card_in(slot)));
  for (int at = 0; at < root->reserve; at++)
    in_reserve[at + 1] = in_reserve[at] | lane_of(deal.reserve[at]);
}

// Earlier passes may have left gaps in the stock, and other gaps make other limits.
static void learn_stock(Slots slots) {
  if (slots == row && to_beat == deal.to_beat) return;
  row = slots;
  to_beat = deal.to_beat;
  era++;
  stock_from[size] = 0;
  for (int slot = size; slot--;)
    stock_from[slot] = stock_from[slot + 1] | (row & bit(slot) ? in_slot[slot] : 0);
}

bool waste_unwinds(const State *s) {
  Slots stock = s->talon & -bit(s->cursor);
  int turned = stock ? lowest(stock) : size;
  learn_stock(stock | (bit(turned) - 1));
  int bases_up = deal.rules.build_on_base ? (s->up & 3) | (s->up >> 24 & 12) : 15;
  return turned <= limits_for(s->talon ^ stock, s->reserve, bases_up).turned[s->reserve];
}
