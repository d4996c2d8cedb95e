// Lists the steps worth trying from a state, and takes a step. The pruning rules SAFE_UP and
// BRIDGES_ONLY are here.
#include "steps.h"

#include "piles.h"
#include "talon.h"

// SAFE_UP: if a card can go up and nothing can need it in the piles, then sending it up is the only
// step that is tried. This returns such cards among those in `free`.
//
// A card is needed in the piles only to carry its riders, which are the cards that go on it. The 5♥
// is therefore safe once both black fours are up. It is also safe if the 4♠ is up, and the 4♣ is
// next for its foundation and is safe by the same test. Any line that would lay the 4♣ on the 5♥
// can send it up instead, and ends with no fewer cards up. A base card is no exception: it carries
// the last card of a suit, unless the rules forbid that.
//
// In any suit, a rider can also do without the card if the next of its own suit is in the piles.
// Say that the 5♣ is there. It cannot go up before the 4♣, so the 4♣ always has it to go on, and
// does not need the 5♥.
//
// Sending up a bottom card or the reserve's top draws on the reserve one card early. That card then
// lies alone in a pile, where it can do all that it could on the reserve, with the same effect.
//
// A talon card is never forced up unless the talon is open, since taking it changes which others
// can be reached.
Cards safe_to_send_up(const State *s, Cards free) {
  Cards candidates = ready(s), safe = 0, before;
  Cards seated = building == ANY_SUIT && pruned(LOOSE_RUNS) ? predecessors(s->tableau) : 0;
  do {
    before = safe;
    safe = candidates & (hosts_of(all_kin(s->up | safe | seated)) | ~deal.hosts);
  } while (safe != before && !(safe & free));
  return safe & free;
}

// BRIDGES_ONLY: an open talon offers every card at all times, so a card need not leave it for a
// pile until the next step builds on that card. The cards that are laid thus form a chain, or
// "bridge". It ends by carrying the reserve's card, a whole pile, or a run that moves off a card so
// that the card can go up. Only talon cards that lead to one of those are laid.
//
// For example, a pile ends with the 8♠ and the reserve shows the 5♥. The talon's 7♦ and 6♣ make a
// bridge, and are tried. The Q♣ may fit another pile, but if nothing is waiting for it, it stays in
// the talon.
//
// Where the reserve does not refill spaces, joining two piles may pay off only later, but the join
// can still be made as soon as its bridge is laid.
Cards bridges(const State *s, Cards talon) {
  return bridges_to(s->bottoms | reserve_top(s) | riders_of(ready(s) & s->tableau), talon);
}

Cards bridges_to(Cards ends, Cards talon) {
  Cards found = 0;
  while ((ends = talon & any_kin(hosts_of(ends)) & deal.hosts & ~found)) found |= ends;
  return found;
}

// The playable cards that SAFE_UP sends up, or none if that rule is off.
INLINED Cards safe_cards(const State *s, Cards exposed, Slots playable) {
  if (!pruned(SAFE_UP)) return 0;
  Cards free = ready(s) & (reserve_top(s) | exposed);
  // With the reserve gone a win is near, and taking cards as they come saves turns of the stock.
  if (talon_is_open() && s->reserve) free |= cards_in(playable, ready(s) & talon_cards(s));
  return free ? safe_to_send_up(s, free) : 0;
}

// The playable slots, less any that lie beyond a card that is safe to send up.
//
// This is SAFE_UP for Draw 1 with a limit on passes. Taking a card shifts no other there, so
// nothing is gained by turning past a safe card.
static Slots short_of_safe(const State *s, Slots playable) {
  if (!pruned(SAFE_UP) || deal.rules.draw > 1 || !deal.rules.passes) return playable;
  Slots tops = tops_in_this_pass(s), stops = 0;
  EACH(card, cards_in(tops, ready(s) & talon_cards(s))) {
    if (safe_to_send_up(s, bit(card))) stops |= bit(deal.slot_of[card]);
  }
  return stops ? playable & tops & (stops ^ (stops - 1)) : playable;
}

INLINED Step *open_steps(const State *s, Openings open, Slots playable, Step *out) {
  Cards talon = talon_cards(s), hand = reserve_top(s);
  bool loose = pruned(LOOSE_RUNS);
  Cards wanted = talon & (ready(s) | open.fits);
  bool no_hops = loose || deal.rules.whole_piles;
  if (no_hops && talon_is_open() && pruned(BRIDGES_ONLY)) wanted &= ready(s) | bridges(s, talon);
  hand |= cards_in(playable, wanted);
  out = loose ? loose_steps(s, open, hand, out) : exact_steps(s, open.exposed, hand, out);
  if (!pruned(SKIP_TURNS) && can_turn(s)) *out++ = (Step){0, TURN, 0};
  return out;
}

Cards forced_up(const State *s, Slots playable) {
  return safe_cards(s, openings(s).exposed, playable);
}

Step *unforced_steps(const State *s, Slots playable, Step *out) {
  return open_steps(s, openings(s), playable, out);
}

Step *list_steps(const State *s, Slots playable, Step *out) {
  Openings open = openings(s);
  Cards safe = safe_cards(s, open.exposed, playable);
  if (safe) return add_steps(out, safe & -safe, UP);
  return open_steps(s, open, short_of_safe(s, playable), out);
}

int moves_in(const State *s, Step step) {
  bool skips = step.target != TURN && talon_cards(s) & bit(step.card);
  return 1 + (skips ? turns_to(s, deal.slot_of[step.card]) : 0);
}

void take_step(State *s, Step step) {
  if (step.target == TURN) {
    turn_stock(s);
    return;
  }
  Cards card = bit(step.card);
  if (card == reserve_top(s))
    s->reserve--;
  else if (!(s->tableau & card))
    take_from_talon(s, step.card);

  s->bottoms &= ~card;
  s->tableau |= card;
  if (step.target == UP) {
    s->tableau &= ~card;
    s->up |= card;
    s->heights += 1 << 4 * suit_of(step.card);
  } else if (step.target == SPACE) {
    s->bottoms |= card;
  } else if (step.target != ANY_PILE) {
    ride_on(s, step.card, step.target);
  }

  if (is_refilling(s) && has_space(s)) {
    s->bottoms |= reserve_top(s);
    s->tableau |= reserve_top(s);
    s->reserve--;
  }
  settle(s);
}

void settle(State *s) {
  if (!pruned(LOOSE_RUNS)) {
    s->crossed &= s->tableau & ~s->bottoms;
    s->matched &= s->tableau & ~s->bottoms;
    return;
  }
  s->crossed = s->matched = 0;
  if (!is_refilling(s)) join_all_piles(s);
}
