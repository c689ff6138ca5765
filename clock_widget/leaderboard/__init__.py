"""Online leaderboards: the server, its store, and the widget's client."""
