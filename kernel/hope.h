#pragma once

#include "state.h"

// True only if the game cannot be won from here.
bool is_hopeless(const State *s);
