"""The numbers of some easy deals for a newcomer, so that a first visit waits for no search."""

# Each is Easy in Draw 3 and in Draw 1, and the casual player wins over half of its games in Draw 3.
_NUMBERS = (
    "1012 1292 1332 1446 1568 1682 1876 2276 2319 2382 2831 2842 2864 2871 2909 2977 "
    "3155 3194 3206 3240 3247 3256 3622 3713 3738 3781 3833 3968 4038 4102 4110 4149"
)
FIRST_DEALS = tuple(map(int, _NUMBERS.split()))
