"""Exact answers: the chance of a win, the chance of each score, and every deal of a small clock."""

from .engine.exact import all_deals, turned_chances, win_chance

__all__ = ["all_deals", "turned_chances", "win_chance"]
