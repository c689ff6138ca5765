"""One clock's games: fair counting, and the state that a screen is sent."""
