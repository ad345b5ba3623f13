def move(src, dest):
    print(src, "->", dest)


def hanoi(n, src, dest, spare):
    if n == 1:
        move(src, dest)
    else:
        hanoi(n - 1, src, spare, dest)
        move(src, dest)
        hanoi(n - 1, spare, dest, src)


hanoi(3, "A", "C", "B")
