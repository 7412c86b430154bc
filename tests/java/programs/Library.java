import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Library {
    static void say(Object value) { System.out.println(value); }

    public static void main(String[] args) throws IOException {
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 3, 1, 3));
        list.remove(1);
        list.remove(Integer.valueOf(5));
        list.add(0, 9);
        say(list + " " + list.indexOf(3) + list.contains(3L) + list.equals(List.of(9, 1, 3)) + list.hashCode());
        Collections.sort(list, Collections.reverseOrder());
        Collections.swap(list, 0, 2);
        say(list + " " + Collections.max(list) + list.stream().mapToInt(Integer::intValue).sum());
        try { for (int each : list) list.add(each); } catch (ConcurrentModificationException e) { say("changed"); }
        for (Iterator<Integer> each = list.iterator(); each.hasNext(); ) if (each.next() == 1) each.remove();
        say(Arrays.toString(list.toArray(new Integer[0])));

        Deque<int[]> deque = new ArrayDeque<>();
        deque.push(new int[] {1});
        deque.offer(new int[] {2});
        deque.addFirst(new int[] {3});
        say(deque.pop()[0] + " " + deque.peekLast()[0] + deque.size());
        Stack<Character> stack = new Stack<>();
        for (char each : "abc".toCharArray()) stack.push(each);
        say(stack.pop() + "" + stack + stack.peek() + new LinkedList<String>().poll());

        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        int[][] pairs = new int[20][];
        for (int at = 0; at < 20; at++) heap.add(pairs[at] = new int[] {at * 7 % 3, at});
        StringBuilder text = new StringBuilder();
        while (!heap.isEmpty()) text.append(heap.poll()[1]).append(' ');
        Arrays.sort(pairs, (a, b) -> a[0] > b[0] ? 1 : -1);
        say(text.reverse().insert(0, 1.5).deleteCharAt(1) + Arrays.deepToString(pairs));
        Arrays.sort(pairs, Comparator.<int[]>comparingInt(a -> -a[0]).thenComparingInt(a -> a[1]));
        List<Point> points = new ArrayList<>();
        for (int[] pair : pairs) points.add(new Point(pair[0], pair[1]));
        points.sort(Comparator.comparing(point -> point.y % 5));
        say(points.get(3) + " " + new HashSet<>(points));

        Map<String, List<Integer>> groups = new HashMap<>();
        Set<Integer> powers = new HashSet<>();
        for (int at = 0; at < 30; at++) {
            groups.computeIfAbsent("key" + at * at % 17, key -> new ArrayList<>()).add(at);
            if (at < 11) powers.add(16 << at);
        }
        say(groups);
        say(powers.size() + " " + powers.contains(64) + new TreeSet<String>().isEmpty());
        Map<Character, Integer> counts = new TreeMap<>();
        for (char each : "mississippi".toCharArray()) counts.put(each, counts.getOrDefault(each, 0) + 1);
        for (Map.Entry<Character, Integer> entry : counts.entrySet()) say(entry.getKey() + "=" + entry.getValue());
        Set<List<Integer>> seen = new HashSet<>();
        Set<int[]> byIdentity = new HashSet<>();
        for (int at = 0; at < 2; at++) say(seen.add(Arrays.asList(1, 2)) + " " + byIdentity.add(new int[] {1}));

        int[] row = Arrays.stream(" 2 0  4 ".trim().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        int[][] grid = {row, Arrays.copyOf(row, 4), Arrays.copyOfRange(row, 1, 3)};
        int[][] deep = Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
        System.arraycopy(row, 0, row, 1, 2);
        Arrays.fill(deep[2], 8);
        say(Arrays.deepToString(grid) + Arrays.deepEquals(grid, deep) + Arrays.deepHashCode(deep) + Objects.hash(1, "a"));
        say(Arrays.stream(deep).flatMapToInt(Arrays::stream).max().getAsInt());
        say(IntStream.range(0, 6).filter(n -> n % 2 == 0).boxed().collect(Collectors.toList()));
        say(Arrays.toString("a,b,,".split(",")) + Arrays.toString("abc".split("")) + Arrays.toString(" a b".split(" ")));
        say(String.join("-", "a", "b") + String.valueOf(new char[] {'o', 'k'}) + "abc".compareTo("abd") + "abc".hashCode());

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        say(words.countTokens() + words.nextToken() + new Scanner(System.in).hasNext());
        Scanner scanner = new Scanner("12 x\nrest\n");
        say(scanner.nextInt() + "|" + scanner.hasNextInt() + scanner.nextLine() + "|" + scanner.nextLine());
        new PrintWriter(System.out).println("never flushed");
        try (BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            out.write(65);
            out.write(65 + "\n");
            say("first");
        }
        say("closed");
    }
}
