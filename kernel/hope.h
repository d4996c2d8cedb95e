#pragma once

#include "state.h"

// True only if the reserve can never be emptied from here.
bool is_hopeless(const State *s);
