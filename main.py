"""Start Hanoi from a checkout: the same as the installed `hanoi` command."""

import sys

from hanoi.cli import main

if __name__ == "__main__":
    sys.exit(main())
