// UNWINDING: in the last pass, give up on a state if the piles will have no room for the cards that
// must be played to dig down through the waste. It is for games that build in any suit.
//
// The argument has four parts.
//
// 1. In the last pass the waste is never turned over again, so its cards can only be taken from the
// top. To win, every one of them must be taken. Pick one, and think of the moment when it is taken.
// The cards still unplayed are that card, the waste under it, the part of the stock not yet turned,
// and what is left of the reserve. Every other card has been played. So two numbers say exactly
// which cards are played at that moment: how far the stock has been turned, and the size of the
// reserve.
//
// 2. A played card is either up or in the piles, and it cannot be up if an earlier card of its suit
// is unplayed. That gives a set of cards which must be in the piles. A pile is one run of falling
// ranks, so the set needs a certain number of piles. If it needs more than there are, either just
// before the card is taken or just after, the card cannot be taken at that pair of numbers.
// `piles_hold` is this test.
//
// 3. The waste's cards are taken from the top down, and meanwhile the stock is only turned further
// and the reserve only shrinks. So work from the bottom of the waste up. For each size of the
// reserve, find the furthest that the stock may have been turned so that the bottom card can still
// be taken, then or later. The card above it must pass its own test, and must do so within that
// limit, since it is taken first. That gives a limit for the two together, and so on up to the top.
// `limits_for` does this.
//
// 4. If the stock has already been turned past the limit for the whole waste, then some card of the
// waste can never be taken, and the state is lost.
//
// For example, there are four piles and the reserve is empty. The waste is A♠ 3♠ 5♠ 7♠ 9♠ from the
// bottom, and the 2♠ is the last card of the stock. No spade can go up until the A♠ is reached. If
// the 2♠ is turned while the 9♠ is still in the waste, then it lies above the 9♠ and must be played
// first. The piles must then hold 2♠, 4♠, 6♠, 8♠ and K♠ Q♠ J♠ 10♠, which is five runs. Other suits
// cannot join them: for the 3♥ to stay down between the 4♠ and the 2♠, the 4♥ must stay down too,
// and would end a run of its own. So the 9♠ must be taken before the 2♠ is turned, and a state that
// has turned the 2♠ too soon is lost.
//
// When the search is for the most cards up and not for a win, the deepest cards of the waste may
// not be needed. Those set no limit.
#include "waste.h"

#include "talon.h"

// A set of cards with a "lane" of 16 bits for each suit. Within a lane the cards are in the order
// in which they go up, so adding BASES carries as far as each suit's first missing card.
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

// Forget the suits and count the ranks: the first lane gets the ranks that the set has at least
// once, the second those that it has at least twice, and so on. Each unbroken stretch of a lane is
// then one run, and no way of laying these cards out has fewer.
static Lanes stacked(Lanes set) {
  Lanes other = set << 32 | set >> 32;
  set = (set & other) | (uint32_t)(set | other);
  other = (set & EVEN_LANES) << 16 | (set >> 16 & EVEN_LANES);
  set = (set & other) | ((set | other) & EVEN_LANES);
  Lanes rising = set >> 16 & ~set & 0xFFFF0000;
  return set ^ rising ^ rising << 16;
}

// False only if the piles cannot hold the played cards that must be in them. `bases_down` has the
// base cards that are not up and may be built on.
//
// `down` is the played cards that follow an unplayed card of their suit, and `extra` is how many
// more runs they make than there are piles. That many joins are needed, and the only cards that can
// make them are those that could be up but stay down instead. If a suit's first unplayed card (its
// "gap") is the 7♥, they are the 6♥, or the 6♥ and 5♥, and so on: always a run that starts just
// below the gap. Such a run saves a pile only if it lies on a run that ends with a seven (a
// "seat"), and also carries another run.
//
// So each join needs a seat. It also needs a run to carry, which either starts at least two ranks
// below the highest seat, or lies on a base card at the end of the link. A run can lie on a base
// card if it starts with the last rank, or with the help of a suit that is all played, whose own
// last cards can stay down to lead to it.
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

// For each size of the reserve up to `reserve`, the furthest that the stock may have been turned if
// these cards of the waste are still to be taken in time. A limit that is no higher than the top
// card's own slot means that they cannot be. The same waste comes up again and again in a search,
// so answers are cached.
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

// Work out which cards are still in the stock at each point of turning. Earlier passes may have
// left gaps in the stock, and other gaps make other limits, so a change starts a new `era`, which
// empties the cache.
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
