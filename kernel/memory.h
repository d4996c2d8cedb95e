// The table's memory: one block that only grows, and is asked for only when a search needs it.
#pragma once

#include <stddef.h>
#include <stdint.h>

static void *claim_memory(uint64_t bytes) {
  enum { PAGE = 65536 };
  static size_t first_page;
  size_t pages = __builtin_wasm_memory_size(0);
  if (!first_page) first_page = pages;
  size_t wanted = first_page + (bytes + PAGE - 1) / PAGE;
  if (wanted > pages && __builtin_wasm_memory_grow(0, wanted - pages) == SIZE_MAX) return NULL;
  return (void *)(first_page * PAGE);
}
