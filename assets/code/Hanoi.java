public class Hanoi {

    static void move(char src, char dest) {
        System.out.println(src + "->" + dest);
    }

    static void hanoi(int n, char src,
            char dest, char spare) {
        if (n == 1) {
            move(src, dest);
        } else {
            hanoi(n - 1, src, spare, dest);
            move(src, dest);
            hanoi(n - 1, spare, dest, src);
        }
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
