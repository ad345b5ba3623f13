def hanoi(n, src, dest, spare):
    if n == 1:
        print(src, "->", dest)
    else:
        hanoi(n - 1, src, spare, dest)
        print(src, "->", dest)
        hanoi(n - 1, spare, dest, src)


hanoi(3, "A", "C", "B")
