"""The toy on screen: its stand, pegs and rings. It is told what may be lifted, what has moved and what to point out."""
