#include <iostream>
using namespace std;

void move(char src, char dest) {
    cout << src << "->" << dest << endl;
}

void hanoi(int n, char src,
        char dest, char spare) {
    // Write the body here. A move is:
    // move(src, dest);
}

int main() {
    hanoi(3, 'A', 'C', 'B');
}
