#include <iostream>
using namespace std;

void hanoi(int n, char src,
        char dest, char spare) {
    if (n == 1) {
        cout << src << "->" << dest << endl;
    } else {
        hanoi(n - 1, src, spare, dest);
        cout << src << "->" << dest << endl;
        hanoi(n - 1, spare, dest, src);
    }
}

int main() {
    hanoi(3, 'A', 'C', 'B');
}
