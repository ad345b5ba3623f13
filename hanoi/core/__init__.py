"""Rules, positions, solvers and notation. Nothing here reads, writes or draws.

Its values are named tuples: importing dataclasses would add a third to the start-up of every command.
"""
