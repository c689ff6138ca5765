"""A warning for beginners, who take a card for its rank, and an outcome for True or False.

Python answers `card == 13` with False, which would give a wrong count in silence.
"""

import warnings
from numbers import Number


def warn_if_number_or_text(other: object, advice: str, stacklevel: int = 3) -> None:
    """Warn with `advice`, which points at the line that made the comparison."""
    if isinstance(other, Number | str):
        warnings.warn(advice, stacklevel=stacklevel)
