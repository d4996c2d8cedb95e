// HOPELESS: a far easier game that can be played out without search. If even that one cannot empty
// the reserve, or bring it as low as is asked, the real one is lost, and gets no more cards up than
// the easy one does. A deadlock of whole piles, or a buried card, bounds the cards up too.
//
// In the easy game nothing done from now on has a cost: a card laid on a pile covers nothing, and a
// card sent up still carries others. So its sets only ever grow, and by induction over any real
// line, they come to hold whatever that line lays, sends up or frees. What remains of the rules:
// - cards already up carry nothing, and a rider holds its seat until it can go up;
// - the reserve comes out in order, and each pile that is cleared makes one space;
// - the front of the talon stays locked until a card there can be taken;
// - with a limit on passes, a card is taken only if it can be played when it may be on top.
#include "hope.h"

#include "buried.h"
#include "piles.h"
#include "talon.h"

typedef struct {
  Cards hand;  // taken from the talon or the reserve
  Cards down, gone;
  Cards waiting;  // bottom cards that have yet to leave a space
  Cards playable;
  int reserve, spaces;
} Easy;

// Play all that can be played with no more from the talon. Returns whether that gives hope.
static inline bool play_out(Easy *e, const State *s) {
  Cards riders = s->tableau & ~s->bottoms;
  while (e->reserve > deal.may_stay) {
    // With whole piles no run hops, so it is known which of two twins is covered.
    Cards uncovered = deal.rules.whole_piles ? e->down & ~cards_under(s, riders & ~e->gone)
                                             : uncovered_pairs(e->down, riders & ~e->gone);
    Cards rising = next_up(e->gone), fitting = riders_of(either(uncovered & deal.hosts));
    Cards sent = rising & (e->hand | (s->tableau & uncovered)), laid = e->hand & fitting & ~e->down;
    e->gone |= sent;
    e->down |= laid;
    e->spaces += count(e->waiting & (e->gone | fitting));
    e->waiting &= ~(e->gone | fitting);
    e->playable = rising | fitting | e->gone;

    Cards top = bit(deal.reserve[e->reserve - 1]);
    if (!(top & e->playable)) {
      if (!e->spaces && !(sent | laid)) return count(e->gone) > deal.to_beat;
      if (!e->spaces) continue;
      e->spaces--;
      e->waiting |= top;
    }
    e->hand |= top;
    e->down |= top;
    e->reserve--;
  }
  return true;
}

static bool hopes_without_limit(Easy *e, const State *s) {
  Slots reach = pruned(SKIP_TURNS) ? s->reach | s->fresh : s->talon;
  Cards talon = talon_cards(s), front = talon;
  for (Cards before = DECK; front != before;) {
    if (play_out(e, s)) return true;
    before = front;
    EACH(card, front & e->playable) {
      int slot = deal.slot_of[card];
      if (!(reach & bit(slot))) continue;
      // Taking it brings the card before it to the top, and may shift any behind it into reach.
      int under = highest((s->talon & (bit(slot) - 1)) | 1);
      e->hand |= talon & ~deal.talon_below[under];
      front &= deal.talon_below[slot];
      reach |= bit(under);
    }
  }
  return false;
}

// The slots that may come to the top in a later pass, if any of those `taken` may be gone by then.
static Slots possible_tops(Slots talon, Slots taken) {
  if (deal.rules.draw == 1) return talon;
  Slots tops = bit(highest(talon));
  int counts = 1;  // a bit for each remainder, in threes, that the cards so far may leave
  EACH(slot, talon) {
    int with_it = (counts << 1 | counts >> 2) & 7;
    tops |= (Slots)(with_it & 1) << slot;
    counts = taken & bit(slot) ? counts | with_it : with_it;
  }
  return tops;
}

static bool hopes_within_limit(Easy *e, const State *s) {
  if (play_out(e, s)) return true;
  Slots left = s->talon, tops = tops_in_this_pass(s);
  for (int pass = s->pass; left && pass <= deal.rules.passes; pass++) {
    if (pass > s->pass) tops = possible_tops(s->talon, ~left);
    EACH(top, tops) {
      for (Slots waste; (waste = left & (bit(top + 1) - 1)); left &= ~bit(highest(waste))) {
        Cards card = card_in(highest(waste));
        if (!(card & e->playable)) break;
        e->hand |= card;
        if (play_out(e, s)) return true;
      }
    }
  }
  return false;
}

// The cards that can go up at most, by what must wait for what.
static int most_up_past_jams(const State *s) {
  int in_piles = deal.rules.whole_piles ? most_up_past_waits(s) : 52;
  bool last_pass = deal.rules.passes && s->pass == deal.rules.passes;
  return last_pass && in_piles > deal.to_beat ? most_up_past_waste(s) : in_piles;
}

bool is_hopeless(const State *s) {
  if (!deal.reserve_only && most_up_past_jams(s) <= deal.to_beat) return true;
  Easy easy = {.down = s->tableau, .gone = s->up, .waiting = s->bottoms, .reserve = s->reserve};
  return !(deal.rules.passes ? hopes_within_limit(&easy, s) : hopes_without_limit(&easy, s));
}
