// The transposition table: the states that the search has been to, so that none is searched twice.
//
// Two moves made in either order often give the same state. The table is a hash table with four
// entries to a bucket. Its keys are whole states, not hashes of them, so a match is never false.
// When a bucket is full a state is forgotten, which costs time and nothing else.
//
// SHARE_REACH: states that differ only in how far the stock is turned share an entry, which holds
// the talon slots that have been tried so far. Playing a talon card leaves the same state wherever
// the cursor was. So a second visit can find something new only if the next talon card that it
// plays is one that no earlier visit could reach.
//
// For example, a first visit could reach slots 2, 5 and 8. A second has the same cards in the same
// places, but can reach 4, 5 and 8. Of the talon it tries only slot 4. A third that can reach only
// 4 and 8 has nothing new, and is not searched at all.
//
// With a limit on passes, a visit in an earlier pass counts too, since it had more passes left. It
// also tried the slots of the pass after its own.
#include "table.h"

#include "memory.h"
#include "piles.h"

typedef struct {
  uint64_t cards;  // talon, heights, reserve, pass, and above them what is left to play
  uint64_t piles;  // bottom cards, and above them the era
  uint64_t slots;  // the slots tried, and above them how the cards ride
} Entry;

enum { WAYS = 4, FIRST_BUCKETS = 256, ERA_SHIFT = 54, LAST_ERA = 1023, RIDING_BITS = 27 };
#define ONE_PASS ((uint64_t)1 << 56)
#define TRIED (bit(EMPTY_WASTE + 1) - 1)

static Entry *entries;
static uint32_t buckets, most_buckets, stored;
// Entries of another era count as empty, which spares clearing the table for each search.
static uint32_t era, dirty_buckets;

static bool claim_buckets(uint32_t wanted) {
  Entry *memory = claim_memory((uint64_t)wanted * WAYS * sizeof(Entry));
  if (!memory) return false;
  entries = memory;
  if (wanted > dirty_buckets) dirty_buckets = wanted;
  return true;
}

void reset_table(uint32_t most_bytes) {
  if (++era > LAST_ERA) {
    for (uint32_t index = 0; index < dirty_buckets * WAYS; index++) entries[index].piles = 0;
    era = 1;
    dirty_buckets = 0;
  }
  most_buckets = most_bytes / (WAYS * sizeof(Entry));
  for (buckets = FIRST_BUCKETS; buckets > most_buckets && buckets > 1;) buckets /= 2;
  if (!claim_buckets(buckets)) __builtin_trap();
  stored = 0;
}

// A number that says which card each rider lies on. Each rider's choice among the hosts that are
// still free is one digit. In any suit the number is under 2^58.
static uint64_t seats_taken(const State *s) {
  uint64_t digits = 0;
  Cards free = s->tableau;
  EACH(rider, s->tableau & ~s->bottoms) {
    Cards seat = cards_under(s, bit(rider)), seats = free & any_kin(seat);
    digits = digits * count(seats) + count(seats & (seat - 1));
    free ^= seat;
  }
  return digits;
}

// Pack a state into an entry, with the slots that it can reach as the slots tried.
static Entry key_of(const State *s) {
  uint64_t piles = s->bottoms, riding = either(s->crossed) & FIRST_TWINS;
  riding = (riding | riding >> 25) & (bit(26) - 1);
  if (building == ANY_SUIT && !pruned(LOOSE_RUNS)) {
    // What does not fit beside the slots goes with the bottom cards, which become digits too.
    riding = seats_taken(s);
    piles = riding >> RIDING_BITS;
    EACH(card, s->bottoms) piles = piles * 53 + card + 1;
    for (int pile = count(s->bottoms); pile < 4; pile++) piles *= 53;
  }
  uint64_t to_play = (count(s->talon) + s->reserve + count(~s->up & DECK)) / 4;
  return (Entry){
      s->talon | (uint64_t)s->heights << 36 | (uint64_t)s->reserve << 52 | s->pass * ONE_PASS |
          to_play << 58 | (uint64_t)s->easier << 63,
      piles | (uint64_t)era << ERA_SHIFT,
      riding << (64 - RIDING_BITS) | s->reach,
  };
}

static uint64_t slots_in_key(void) { return pruned(SHARE_REACH) ? ~TRIED : ~(uint64_t)0; }
static bool in_use(const Entry *entry) { return entry->piles >> ERA_SHIFT == era; }

static bool matches(const Entry *entry, const Entry *key) {
  return !((entry->cards ^ key->cards) | (entry->piles ^ key->piles)) &&
         !((entry->slots ^ key->slots) & slots_in_key());
}

// The era is left out, so that a search runs the same whatever ran before it. So is the pass.
static uint32_t hash(const Entry *key) {
  uint64_t mixed = (key->cards & ~(3 * ONE_PASS)) * 0x9E3779B97F4A7C15;
  mixed ^= (key->piles & DECK) * 0xC2B2AE3D27D4EB4F;
  mixed += key->slots & slots_in_key();
  return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93 >> 32;
}

static Entry *bucket_of(const Entry *key) { return entries + (hash(key) & (buckets - 1)) * WAYS; }

static void double_table(void) {
  if (!claim_buckets(2 * buckets)) {
    most_buckets = buckets;
    return;
  }
  for (uint32_t index = 0; index < buckets * WAYS; index++) {
    Entry *entry = entries + index;
    if (!in_use(entry) || !(hash(entry) & buckets)) continue;
    entry[buckets * WAYS] = *entry;
    entry->piles = 0;
  }
  buckets *= 2;
}

// Take out of the state's reach the slots that were tried for it in earlier passes. Returns whether
// the state has anything left to try.
static bool cut_by_earlier_passes(State *s, Entry key, const Entry *bucket) {
  for (int pass = s->pass; --pass;) {
    key.cards -= ONE_PASS;
    for (const Entry *entry = bucket; entry < bucket + WAYS; entry++) {
      if (matches(entry, &key) && !(s->reach &= ~(entry->slots | s->fresh))) return false;
    }
  }
  return true;
}

Visit visit(State *s) {
  Entry key = key_of(s), *bucket = bucket_of(&key);
  if (s->pass > 1 && pruned(SHARE_REACH) && !cut_by_earlier_passes(s, key, bucket)) return SEEN;
  for (Entry *entry = bucket; entry < bucket + WAYS; entry++) {
    if (!matches(entry, &key)) continue;
    s->reach &= ~entry->slots;
    entry->slots |= s->reach;
    return s->reach ? NEW_REACH : SEEN;
  }
  // Failing an empty place, the state nearest the end of the game is the cheapest to search again.
  Entry *place = bucket;
  for (Entry *entry = bucket + 1; in_use(place) && entry < bucket + WAYS; entry++) {
    if (!in_use(entry) || entry->cards < place->cards) place = entry;
  }
  *place = key;
  if (++stored > buckets * 3 / 2 && 2 * buckets <= most_buckets) double_table();
  return NEW;
}

void forget(const State *s) {
  Entry key = key_of(s), *bucket = bucket_of(&key);
  for (Entry *entry = bucket; entry < bucket + WAYS; entry++) {
    if (matches(entry, &key)) entry->piles = 0;
  }
}
