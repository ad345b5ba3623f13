"""A game, its record, and the ways to study one. Nothing here draws, reads, writes or speaks."""
