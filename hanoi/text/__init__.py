"""What the game says, as whole sentences with named blanks.

Every `Line` is made here: the words under the toy, the endings and the reasons. What a thing is *called* is not: a
label stands with its control, and a notice or an error where it arises.
"""
