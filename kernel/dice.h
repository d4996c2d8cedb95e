#pragma once

#include <stdint.h>

static inline int roll(uint32_t *dice, int sides) {
  *dice = *dice * 1664525 + 1013904223;
  return (*dice >> 16) % sides;
}
