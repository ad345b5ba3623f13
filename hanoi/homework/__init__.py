"""Move lists as people and programs write them, and the verdict on each.

The wording is guessed once, from its form. Then every line is accounted for: it is a move, or it is passed over, or
it is a doubt, which might have changed the verdict. `marking.py` runs the whole of it.
"""
