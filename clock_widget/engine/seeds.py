"""Reading a seed: a whole number, or one of NumPy's sources of random numbers."""

import sys
from typing import Any

from .checks import whole_number

_SEEDS = 2**64


def whole_seed(seed: Any) -> int:
    """The seed as a whole number. One is drawn from a NumPy Generator or SeedSequence."""
    # Whoever has one of those has loaded NumPy's module. The engine itself never does.
    if numpy_random := sys.modules.get("numpy.random"):
        if isinstance(seed, numpy_random.Generator):
            return int(seed.integers(_SEEDS, dtype="uint64"))
        if isinstance(seed, numpy_random.SeedSequence):
            return int(seed.generate_state(1, "uint64")[0])
    try:
        return whole_number(seed, "seed", 0, _SEEDS - 1)
    except TypeError as error:
        raise TypeError(f"{error}. A NumPy Generator or SeedSequence will do too") from None
