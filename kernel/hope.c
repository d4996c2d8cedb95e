// HOPELESS: give up on a state if the reserve cannot be emptied even in a game where no move has a
// cost. `is_hopeless`, at the end, also calls the other rules that give up without a search.
//
// In this "easy game" a card laid on a pile covers nothing, and a card sent up can still be built
// on. No move can do harm, so there is nothing to choose and no need to search: every possible move
// is made, until none is left. The sets of cards laid, sent up and freed only ever grow. By
// induction over the moves of any real line, they come to hold whatever that line lays, sends up or
// frees. So if the easy game cannot empty the reserve, or bring it as low as is asked, the real
// game is lost, and gets no more cards up than the easy game does.
//
// For example, the reserve shows the 7♥, and the 6♥ and both black eights lie under it. The 7♥ can
// then leave only by filling a space. If the easy game plays all that it can and still clears no
// pile, the state is lost.
//
// These rules remain in the easy game:
//
// - cards that were already up carry nothing, and a rider that is already in a pile covers its host
//   until it can go up;
// - the reserve comes out in order, and each pile that is cleared makes one space;
// - the front of the talon stays locked until a card there can be taken;
// - with a limit on passes, a card is taken only if it can be played when it may be on top.
//
// A space that is not refilled can take any card, which the easy game does not follow. So there it
// gives hope as soon as it clears a pile, whichever of its kin that pile is taken to start with.
//
// The search of easier.c uses this test too. Its spare cards are then in hand from the start, and
// so is any card of the piles that can change places with one.
#include "hope.h"

#include "buried.h"
#include "piles.h"
#include "talon.h"
#include "waste.h"

typedef struct {
  Cards hand;  // taken from the talon or the reserve
  Cards down, gone;
  Cards waiting;  // bottom cards that have yet to leave a space
  Cards swapping;  // in the easier game, spare cards that may go up in place of their twins
  Cards uncovered, fitting, playable;
  int reserve, spaces;
} Easy;

// Work out which cards of the piles are uncovered in the easy game, and which cards fit on
// something. Most of a search's time is spent here, so this is called only when they may have
// changed.
INLINED void find_seats(Easy *e, const State *s, bool is_plain) {
  Cards riders = s->tableau & ~s->bottoms & ~(e->gone | twins(e->gone & e->swapping));
  // With whole piles no run hops, so it is known which of two kin is covered.
  bool is_exact = !is_plain && deal.rules.whole_piles;
  if (is_plain) __builtin_assume(building == ALTERNATE);
  Cards open = is_exact ? e->down & ~cards_under(s, riders) : uncovered_kin(e->down, riders);
  e->uncovered = s->tableau & open;
  e->fitting = fitting_on(open & deal.hosts);
}

// Play all that can be played with no more from the talon. Returns whether that gives hope.
INLINED bool play_out(Easy *e, const State *s, bool is_plain) {
  while (e->reserve > deal.may_stay) {
    if (is_plain) __builtin_assume(!deal.held);
    Cards was_down = e->down, sent = 0, rising;
    for (Cards more; (more = (rising = next_up(e->gone)) & (e->hand | e->uncovered)); sent |= more)
      e->gone |= more;
    e->down |= e->hand & e->fitting;
    e->playable = rising | e->fitting | e->gone;
    if (!is_plain && !deal.rules.refills && e->waiting & (any_kin(sent) | e->fitting)) return true;
    e->spaces += count(e->waiting & (e->gone | e->fitting));
    e->waiting &= ~(e->gone | e->fitting);

    int reserve = e->reserve;
    for (; e->reserve > deal.may_stay; e->reserve--) {
      Cards top = bit(deal.reserve[e->reserve - 1]);
      if (!(top & e->playable)) {
        if (!e->spaces) break;
        e->spaces--;
        e->waiting |= top;
      }
      e->hand |= top;
      e->down |= top;
    }
    if (e->down != was_down || sent & (s->tableau | e->swapping))
      find_seats(e, s, is_plain);
    else if (e->reserve == reserve)
      return count(e->gone) > deal.to_beat;
  }
  return true;
}

// Play the easy game with no limit on passes, and return whether it gives hope.
INLINED bool hopes_without_limit(Easy *e, const State *s, bool is_plain) {
  Slots reach = pruned(SKIP_TURNS) ? s->reach | s->fresh : s->talon;
  Cards talon = talon_cards(s), tried = 0;
  for (Slots front = s->talon, playable = 0; !play_out(e, s, is_plain);) {
    EACH(card, talon & e->playable & ~tried) playable |= bit(deal.slot_of[card]);
    tried = e->playable;
    if (!(front & playable & reach)) return false;
    // Taking one brings the card before it to the top, and may shift any behind it into reach.
    for (Slots taken; (taken = front & playable & reach);) {
      front &= (taken & -taken) - 1;
      reach |= bit(highest(front | 1));
    }
    e->hand |= talon & ~deal.talon_below[highest(front | 1)];
  }
  return true;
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

// Play the easy game through each pass that is left, and return whether it gives hope.
INLINED bool hopes_within_limit(Easy *e, const State *s, bool is_plain) {
  if (play_out(e, s, is_plain)) return true;
  Slots left = s->talon, tops = tops_in_this_pass(s);
  for (int pass = s->pass; left && pass <= deal.rules.passes; pass++) {
    if (pass > s->pass) tops = possible_tops(s->talon, ~left);
    EACH(top, tops) {
      for (Slots waste; (waste = left & (bit(top + 1) - 1)); left &= ~bit(highest(waste))) {
        Cards card = card_in(highest(waste));
        if (!(card & e->playable)) break;
        e->hand |= card;
        if (play_out(e, s, is_plain)) return true;
      }
    }
  }
  return false;
}

// Whether too few cards can go up, because some must wait for others that never can. The rules are
// JAMS (exact.c, buried.c) and UNWINDING (waste.c).
static bool is_jammed(const State *s) {
  if (pruned(JAMS) && deal.rules.whole_piles && most_up_past_waits(s) <= deal.to_beat) return true;
  if (!deal.rules.passes || s->pass < deal.rules.passes) return false;
  return pruned(UNWINDING) ? !waste_unwinds(s) : pruned(JAMS) && is_buried_in_waste(s);
}

INLINED bool play_easy_game(const State *s, bool is_plain) {
  Easy easy = {.down = s->tableau, .gone = s->up, .waiting = s->bottoms, .reserve = s->reserve};
  easy.swapping = twins(swappable_cards(s));
  easy.hand = spare_cards(s) | swappable_cards(s);
  find_seats(&easy, s, is_plain);
  return deal.rules.passes ? hopes_within_limit(&easy, s, is_plain)
                           : hopes_without_limit(&easy, s, is_plain);
}

// Canfield's plain rules get a copy of the game with no branch on them, which is a tenth faster.
static bool has_hope(const State *s) {
  if (alternates() && deal.rules.refills && !deal.rules.whole_piles) return play_easy_game(s, true);
  return has_space(s) || play_easy_game(s, false);
}

bool is_hopeless(const State *s) {
  if (!deal.reserve_only && is_jammed(s)) return true;
  if (pruned(HOPELESS) && !has_hope(s)) return true;
  return pruned(DEEP_RESERVE) && !deal.reserve_only && is_buried_in_reserve(s);
}
