def move(src, dest):
    print(src, "->", dest)


def gather(n, dest):
    if n == 0:
        return
    if peg[n] == dest:
        gather(n - 1, dest)
    else:
        spare = third(peg[n], dest)
        gather(n - 1, spare)
        move(peg[n], dest)
        peg[n] = dest
        gather(n - 1, dest)


def third(one, other):
    return "ABC".replace(one, "").replace(other, "")


# Type each ring's peg, the smallest ring's first: CAB
peg = dict(enumerate(input(), 1))
gather(len(peg), "C")
