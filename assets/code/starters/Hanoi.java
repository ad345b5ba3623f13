public class Hanoi {

    static void move(char src, char dest) {
        System.out.println(src + "->" + dest);
    }

    static void hanoi(int n, char src,
            char dest, char spare) {
        // Write the body here. A move is:
        // move(src, dest);
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
