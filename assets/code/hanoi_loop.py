def move(src, dest):
    print(src, "->", dest)


def hanoi(n, src, dest, spare):
    # A move's number says which ring moves: halve it until it is
    # odd, and go up one ring each time. Half of the rest, rounded
    # down, is how often that ring has moved before.
    # Each ring always goes round the pegs the same way. Ring n goes
    # forwards, the next smaller ring backwards, and so on.
    forwards = [src, dest, spare]
    backwards = [src, spare, dest]

    for number in range(1, 2**n):
        ring, rest = 1, number
        while rest % 2 == 0:
            ring, rest = ring + 1, rest // 2
        route = forwards
        if (n - ring) % 2 == 1:
            route = backwards
        place = rest // 2 % 3
        here = route[place]
        there = route[(place + 1) % 3]
        move(here, there)


hanoi(3, "A", "C", "B")
