"""Rules, positions, solvers and notation. Nothing here reads, writes or draws."""
