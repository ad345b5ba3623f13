"""Looking back on a game, or on a list of moves."""
