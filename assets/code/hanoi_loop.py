def hanoi(n, peg):
    # peg holds the source, the destination and the spare.
    # Halve the move's number, m, until it is odd. That finds
    # the ring, and k // 2 is how often it has moved before.
    # A ring always goes round by the same step: 1 peg or 2.

    for m in range(1, 2**n):
        ring, k = 1, m
        while k % 2 == 0:
            ring, k = ring + 1, k // 2
        step = 1 + (n - ring) % 2
        a = (k // 2 * step) % 3
        b = (a + step) % 3
        print(peg[a], "->", peg[b])


hanoi(3, "ACB")
