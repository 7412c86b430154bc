import java.util.*;

public class Crashes {
    static int[][] unset;
    static int runs;

    public static void main(String[] args) {
        int[] few = new int[2];
        Queue<Integer> queue = new LinkedList<>();
        Scanner in = new Scanner(System.in);
        System.out.println(++runs);
        switch (in.nextInt()) {
            case 0: few[2] = 1; break;
            case 1: few[0] += few[-1]; break;
            case 2: unset[0][0]++; break;
            case 3: int first = queue.poll(); break;
            case 4: queue.remove(); break;
            case 5: System.out.println(1 % few[0]); break;
            case 6: "abc".charAt(3); break;
            case 7: Integer.parseInt("1 2"); break;
            case 8: new ArrayList<Integer>().get(0); break;
            case 9: new Stack<Integer>().peek(); break;
            case 10: few = new int[-1]; break;
            case 11: in.nextInt(); break;
            case 12: new StringTokenizer("").nextToken(); break;
            case 13: new PriorityQueue<int[]>().add(few); break;
            case 14: Arrays.asList(1).add(2); break;
            case 15: System.exit(3); break;
            case 16: throw new IllegalStateException("own");
            case 17: queue = null; queue.add(few[5]); break;
            case 18: try { System.exit(0); } finally { System.out.println("never"); }
        }
    }
}
