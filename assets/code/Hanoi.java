import static java.lang.System.out;

public class Hanoi {

    static void hanoi(int n, char src,
            char dest, char spare) {
        if (n == 1) {
            out.println(src + "->" + dest);
        } else {
            hanoi(n - 1, src, spare, dest);
            out.println(src + "->" + dest);
            hanoi(n - 1, spare, dest, src);
        }
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
