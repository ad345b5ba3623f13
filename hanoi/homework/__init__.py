"""Reading and judging move lists, as people and programs write them.

A list's wording is the text that is the same in every move. It is guessed once, from the first lines. Then each line
is taken as a move or passed over. A run is one solution, and a list may hold several. Start at `marking.py`, which
joins up the reading and the judging. `conditions.py` alone decides whether a result is sure.
"""
