"""One clock: its games, its settings, its lesson, and its answers to a screen's requests."""
