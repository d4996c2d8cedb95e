// HOPELESS: a far easier game that can be played out without search. If even that one cannot empty
// the reserve, or bring it as low as is asked, the real one is lost. So is a deadlock of whole
// piles.
//
// In the easy game nothing done from now on has a cost: a card laid on a pile covers nothing, and a
// card sent up still carries others. So its sets only ever grow, and by induction over any real
// line, they come to hold whatever that line lays, sends up or frees. What remains of the rules:
// - cards already up carry nothing, and a rider holds its seat until it can go up;
// - the reserve comes out in order, and each pile that is cleared makes one space;
// - the front of the talon stays locked until a card there can be taken.
#include "hope.h"

#include "piles.h"
#include "talon.h"

bool is_hopeless(const State *s) {
  if (deal.rules.whole_piles && !deal.reserve_only && is_deadlocked(s)) return true;

  Slots reach = pruned(SKIP_TURNS) ? s->reach | s->fresh : s->talon;
  Cards talon = talon_cards(s), locked = talon, front = talon, freed = 0;
  Cards down = s->tableau, gone = s->up, waiting = s->bottoms;
  Cards riders = s->tableau & ~s->bottoms;
  int reserve = s->reserve, spaces = 0;
  while (reserve > deal.may_stay) {
    // With whole piles no run hops, so it is known which of two twins is covered.
    Cards uncovered = deal.rules.whole_piles ? down & ~cards_under(s, riders & ~gone)
                                             : uncovered_pairs(down, riders & ~gone);
    Cards rising = next_up(gone);
    Cards fitting = riders_of(either(uncovered & deal.hosts));
    bool unlocked = false;
    EACH(card, front & (rising | gone | fitting)) {
      int slot = deal.slot_of[card];
      if (!(reach & bit(slot))) continue;
      // Taking it brings the card before it to the top, and may shift any behind it into reach.
      Slots before = s->talon & (bit(slot) - 1);
      locked &= deal.talon_below[highest(before | 1)];
      front &= deal.talon_below[slot];
      reach |= bit(highest(before | 1));
      unlocked = true;
    }
    Cards hand = (talon & ~locked) | freed;
    Cards sent = rising & (hand | (s->tableau & uncovered));
    Cards laid = hand & fitting & ~down;
    gone |= sent;
    down |= laid;
    spaces += count(waiting & (gone | fitting));
    waiting &= ~(gone | fitting);

    Cards top = bit(deal.reserve[reserve - 1]);
    bool plays = top & (rising | fitting);
    if (!plays && !spaces) {
      if (unlocked || sent | laid) continue;
      return true;
    }
    if (!plays) {
      spaces--;
      waiting |= top;
    }
    freed |= top;
    down |= top;
    reserve--;
  }
  return false;
}
