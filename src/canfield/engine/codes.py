"""The numbers on which Python and the C search kernel must agree. They are written only here.

The build turns each group below into a C enum, in a header named codes.h (see
tools/kernel_header.py). It runs this file before the package is installed, so this file must
import nothing.
"""

# What a request asks for. The code is its first byte, and kernel/mailbox.c has a handler for each.
REQUESTS = START, RESUME, PLAN, TRY, SHORTEN, STAY, PLAY, PLAY_ON, BLUNDER, DESCRIBE = range(10)

# How a search stands. PAUSED: it has used the nodes that it was given, and can be resumed.
# WON: it reached its goal. LOST: it proved that no line does. TOO_DEEP: it found no win, but had
# to cut some line short for lack of room, so it proves nothing.
OUTCOMES = PAUSED, WON, LOST, TOO_DEEP = range(4)

# What a search counts as won. ALL_UP: every card is on a foundation. ANY_PROGRESS: a card has gone
# up, or left the reserve. RESERVE_DOWN_TO: the reserve is down to some size, which a request adds
# to this code. MOST_UP is ALL_UP, but a loss also proves that no line gets more cards up than the
# line found. The kernel sets that goal itself, on PLAY_ON, so no request names it.
GOALS = ALL_UP, ANY_PROGRESS, RESERVE_DOWN_TO, MOST_UP = range(4)

# The simulated players, in kernel/players.c.
PLAYERS = CASUAL, SKILLED, STEADY = range(3)

# Where a step takes its card: to its foundation, to any pile that will have it, or into a space.
# TURN moves no card, and turns the stock. A target under 52 is the card that it goes on.
TARGETS = UP, ANY_PILE, SPACE, TURN = range(52, 56)

# The learned evaluation, in kernel/learned.c: the kinds of game that have weights of their own, the
# room for inputs in each, the inputs that describe one step, and the weight that stands for 1.
EVALUATION = KINDS, INPUTS, SITUATIONS, UNIT = 4, 1100, 16, 12

# The pruning rules, a bit each, with the file in kernel/ that shows why the rule loses no win.
EACH_RULE = (
    SKIP_TURNS,  # talon.c
    SHARE_REACH,  # table.c
    LOOSE_RUNS,  # loose.c
    SAFE_UP,  # steps.c
    BRIDGES_ONLY,  # steps.c
    HOPELESS,  # hope.c
    EASIER_GAME,  # easier.c
    HELD_BASES,  # cases.c
    JAMS,  # buried.c, exact.c
    UNWINDING,  # waste.c
    DEEP_RESERVE,  # buried.c
    FAILED_STEPS,  # failed.c
    LEARNED_ORDER,  # learned.c, which skips nothing, but changes the order
) = [1 << rule for rule in range(13)]
