public class HanoiLoop {

    static void move(char src, char dest) {
        System.out.println(src + "->" + dest);
    }

    static void hanoi(int n, char src, char dest, char spare) {
        // A move's number says which ring moves: halve it until it is
        // odd, and go up one ring each time. Half of the rest, rounded
        // down, is how often that ring has moved before.
        // Each ring always goes round the pegs the same way. Ring n goes
        // forwards, the next smaller ring backwards, and so on.
        char[] forwards = {src, dest, spare};
        char[] backwards = {src, spare, dest};
        char[] route;
        long number = 0, last = 0, rest;
        int ring, place;
        char here, there;
        for (ring = 1; ring <= n; ring++)
            last = 2 * last + 1;  // Each ring doubles the moves, and adds one.

        while (number != last) {
            number++;
            ring = 1; rest = number;
            while (rest % 2 == 0) {
                ring++; rest = rest / 2;
            }
            route = forwards;
            if ((n - ring) % 2 == 1)
                route = backwards;
            place = (int) (rest / 2 % 3);
            here = route[place];
            there = route[(place + 1) % 3];
            move(here, there);
        }
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
