#include <cmath>
#include <iostream>
#include <string>
using namespace std;

void hanoi(int n, string peg) {
    // peg holds the source, the destination and the spare.
    // Halve the move's number, m, until it is odd. That finds
    // the ring, and k / 2 is how often it has moved before.
    // A ring always goes round by the same step: 1 peg or 2.
    unsigned long long m, k;
    int ring, step, a, b;

    for (m = 1; m < pow(2, n); m++) {
        ring = 1; k = m;
        while (k % 2 == 0) {
            ring++; k = k / 2;
        }
        step = 1 + (n - ring) % 2;
        a = (k / 2 * step) % 3;
        b = (a + step) % 3;
        cout << peg[a] << "->" << peg[b] << endl;
    }
}

int main() {
    hanoi(3, "ACB");
}
