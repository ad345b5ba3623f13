"""The solvers. Read `textbook` first, then `tree`, which defines the solution that the others build."""
