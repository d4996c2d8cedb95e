// Rules of thumb for which step to try first. Each step gets a score called its "promise". Steps
// that free the reserve's card come first, then those that lead to that. The order decides how soon
// a win is found, and never whether there is one.
//
// These are quick, and win most deals at once with a short line. Where they do not, the search
// turns to learned.c. The skilled player follows them too, so changing them changes deals' grades.
#include "order.h"

#include "talon.h"

enum {
  FREES_RESERVE = 900,
  LEADS_TO_RESERVE = 700,
  TALON_UP = 500,
  MAKES_SPACE = 480,
  PILE_UP = 450,
  TALON_DOWN = 300,
  UNCOVERS = 200,
  FILLS_SPACE = 150,
  LATE_LINK = 100,
  REARRANGES = 0,
  BURIES_BASE = -2000,
  // What is taken off.
  PER_LINK = 60,
  NEEDED_SEAT = 200,
  LIMITED_TURN = 300,  // a turn, where the cards that it passes may not come round again
  LATE_DISTANCE = 12,  // a slot, once the reserve is gone and most lines win
  LAP = 34,            // slots, for a card of the next pass
};

// How many more cards must follow this one down before the reserve's card or a pile can, or -1.
static int links_to_go(const State *s, Card card, Cards talon) {
  Cards ends = s->bottoms | reserve_top(s), link = bit(card);
  for (int links = 0; links < 5; links++) {
    link = fitting_on(link & deal.hosts);
    if (link & ends) return links;
    link &= talon;
  }
  return -1;
}

// How many more cards must follow this one up before the reserve's card or a bottom card can, or
// -1.
static int ups_to_go(const State *s, Card card, Cards talon) {
  Cards ends = s->bottoms | reserve_top(s), link = bit(card);
  for (int links = 0; links < 5; links++) {
    link = successors(link) & ~BASE_CARDS;
    if (link & ends) return links;
    link &= talon | s->tableau;
  }
  return -1;
}

static int promise(const State *s, Step step, Cards talon) {
  if (step.target == TURN) return REARRANGES + 1;
  Cards card = bit(step.card);
  bool up = step.target == UP;
  // A base card's rider goes up last, and with whole piles cannot get out of the way before then.
  if (deal.rules.whole_piles && step.target < UP && bit(step.target) & BASE_CARDS)
    return BURIES_BASE;
  if (card & (s->bottoms | reserve_top(s))) return s->reserve ? FREES_RESERVE + up : MAKES_SPACE;
  if (!up && card & s->tableau) return REARRANGES;

  if (up && !s->reserve && card & s->tableau & hosts_of(any_kin(s->tableau))) return UNCOVERS;

  int links = up ? ups_to_go(s, step.card, talon) : links_to_go(s, step.card, talon);
  int value = !up ? TALON_DOWN : card & talon ? TALON_UP : PILE_UP;
  if (links >= 0 && s->reserve)
    value = LEADS_TO_RESERVE - PER_LINK * links;
  else if (links >= 0 && !up)
    value += LATE_LINK - 10 * links;
  else if (!up && !(card & fitting_on(s->tableau & deal.hosts)))
    value = FILLS_SPACE;
  // It would take the place where one of its kin, still in the reserve, could land.
  if (!up && card & any_kin(deal.reserve_cards[s->reserve])) value -= NEEDED_SEAT;
  if (!(card & talon)) return value;

  // Of equals, the card that is the fewest turns away comes first, which keeps lines short.
  int slot = deal.slot_of[step.card];
  if (deal.rules.passes) return value - LIMITED_TURN * turns_to(s, slot);
  bool ahead = slot >= s->cursor || !(s->talon & (bit(s->cursor) - 1) & -bit(slot + 1));
  int distance = ahead ? slot : LAP + slot;
  return value + LAP - (s->reserve ? distance : LATE_DISTANCE * (distance - s->cursor));
}

void sort_steps(Step *first, Step *end) {
  for (Step *next = first + 1; next < end; next++) {
    Step step = *next, *place = next;
    for (; place > first && place[-1].promise > step.promise; place--) *place = place[-1];
    *place = step;
  }
}

// How far a restart may move a step's promise.
static int stir(uint32_t noise) {
  if (building == ANY_SUIT) return noise % 3000;
  return noise % 2000 >> !deal.rules.refills;
}

void order_steps(const State *s, Step *first, Step *end, uint32_t seed) {
  if (end - first < 2) return;
  Cards talon = talon_cards(s);
  for (Step *step = first; step < end; step++) {
    step->promise = promise(s, *step, talon);
    if (seed) step->promise += stir((seed + step->card * 64u + step->target) * 0x9E3779B1u >> 16);
  }
  sort_steps(first, end);
}
