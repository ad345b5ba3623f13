def move(src, dest):
    print(src, "->", dest)


def hanoi(n, src, dest, spare):
    # Write the body here. A move is:
    # move(src, dest)
    pass


hanoi(3, "A", "C", "B")
