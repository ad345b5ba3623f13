#include <iostream>
using namespace std;

void move(char src, char dest) {
    cout << src << "->" << dest << endl;
}

void hanoi(int n, char src,
        char dest, char spare) {
    if (n == 1) {
        move(src, dest);
    } else {
        hanoi(n - 1, src, spare, dest);
        move(src, dest);
        hanoi(n - 1, spare, dest, src);
    }
}

int main() {
    hanoi(3, 'A', 'C', 'B');
}
