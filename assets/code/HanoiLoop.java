import static java.lang.Math.pow;
import static java.lang.System.out;

public class HanoiLoop {

    static void hanoi(int n, char[] peg) {
        // peg holds the source, the destination and the spare.
        // Halve the move's number, m, until it is odd. That finds
        // the ring, and k / 2 is how often it has moved before.
        // A ring always goes round by the same step: 1 peg or 2.
        long m, k;
        int ring, step, a, b;

        for (m = 1; m < pow(2, n); m++) {
            ring = 1; k = m;
            while (k % 2 == 0) {
                ring++; k = k / 2;
            }
            step = 1 + (n - ring) % 2;
            a = (int) (k / 2 * step % 3);
            b = (a + step) % 3;
            out.println(peg[a]+"->"+peg[b]);
        }
    }

    public static void main(String[] args) {
        hanoi(3, "ACB".toCharArray());
    }
}
