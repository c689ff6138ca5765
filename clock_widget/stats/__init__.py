"""Wins against the odds: luck, tallies, the binomial and the simulation."""
