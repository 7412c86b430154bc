import static java.lang.Math.*;

import java.util.*;
import java.util.function.*;

public class Language {
    static final int SIDE = 4, AREA = SIDE * SIDE;
    static final String GREETING = "h" + 'i' + AREA;
    static int calls;
    static int[] order = {next(), next()};
    int own = 7;

    enum Way {
        UP(-1), DOWN(1);
        final int step;
        Way(int step) { this.step = step; }
        Way back() { return values()[1 - ordinal()]; }
    }

    interface Shape {
        int area();
        default String describe() { return "area " + area(); }
    }

    abstract static class Base implements Shape, Cloneable {
        static { say("Base is loaded"); }
        int size = 1;
        int[] marks = new int[2];
        Base(int size) { say(name()); this.size = size; }
        String name() { return "base"; }
        @Override protected Base clone() throws CloneNotSupportedException { return (Base) super.clone(); }
    }

    static class Square extends Base {
        int size = 5;
        Square() { this(3); if (size > 0) return; say("never"); }
        Square(int size) { super(size); }
        public int area() { return super.size * size; }
        String name() { return "square " + size + super.name(); }
    }

    static class Pair<A, B extends Comparable<B>> implements Comparable<Pair<A, B>> {
        A first; B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
        public int compareTo(Pair<A, B> other) { return second.compareTo(other.second); }
        public String toString() { return first + ":" + second; }
    }

    class Inner {
        int twice() { return 2 * own + Language.this.own; }
        class Deeper { int more() { return twice() + own++; } }
    }

    static class Trouble extends Exception {
        Trouble(String why) { super(why); }
    }

    static int next() { return ++calls; }
    static void say(Object value) { System.out.println(value); }
    static String which(int x) { return "int"; }
    static String which(long x) { return "long"; }
    static String which(Integer x) { return "Integer"; }
    static String which(Object x) { return "Object"; }
    static String which(int... x) { return "many " + x.length; }
    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }

    static int attempt(int n) {
        try {
            if (n == 0) throw new Trouble("none");
            return 10 / (n - 1);
        } catch (Trouble | ArithmeticException error) {
            say(error);
            return -1;
        } finally {
            say("finally " + n);
        }
    }

    public static void main(String[] args) throws Exception {
        say(GREETING + Arrays.toString(order) + max(2, 'a') + abs(Integer.MIN_VALUE));
        say(which('a') + which(1L) + which(Integer.valueOf(1)) + which(1.0) + which() + which(1, 2));
        Integer small = 127, same = 127, large = 128, other = 128;
        say((small == same) + " " + (large == other) + " " + large.equals(other) + (large <= other));
        String word = "R", read = new StringBuilder("R").toString();
        say((word == "R") + " " + (read == "R") + ("a" + "b" == "ab") + (word + "" == word));
        say(1 + 2 + "3" + 4 + 5 + 'c' + (char) ('c' + 1) + ('c' + 1) + null + 1.0f / 3 + 1e7 + 100.0 / 8);

        int[][] grid = {{1, 2}, {3, 4}}, shallow = grid.clone();
        shallow[0][0] = 9;
        int at = 0;
        grid[at][at++] = at++ + ++at;
        say(Arrays.deepToString(grid) + at + Arrays.deepToString(new char[1][0]) + new int[2][].length);

        Square square = new Square();
        Base copy = square.clone();
        copy.marks[0] = 1;
        say(square.describe() + " " + copy.size + square.size + square.marks[0] + (copy instanceof Shape));
        Language outer = new Language();
        say(outer.new Inner().new Deeper().more() + " " + outer.own);

        rows:
        for (int y = 0; ; y++) {
            for (int x = 0; x < 3; x++) {
                if (x > y) continue rows;
                if (y == 2) break rows;
                switch (x + y) {
                    case 0: int shown = 5; say(shown);
                    case SIDE - 3: shown = 6; say("fell " + shown); break;
                    default: continue;
                }
                say("after");
            }
        }
        do at--; while (at > 0);
        switch (read) { case "L": say("left"); break; case "R": say("right"); }
        for (Way way : Way.values()) {
            switch (way) { case UP: say(way.back() + " " + way.step); break; default: say(Way.valueOf("UP").compareTo(way)); }
        }
        for (int n = 0; n < 3; n++) say(attempt(n));

        List<Supplier<Integer>> later = new ArrayList<>();
        for (int each : new int[] {1, 2}) later.add(() -> each * calls);
        for (var each : later) say(each.get());
        BiFunction<Integer, Integer, Integer> add = Integer::sum;
        Function<Integer, int[]> make = int[]::new;
        Shape fixed = () -> 12;
        Shape counting = new Shape() {
            int count = AREA;
            public int area() { return count++ + word.length(); }
        };
        class Local { int get() { return small; } }
        say(add.apply(1, 2) + " " + make.apply(3).length + fixed.describe() + counting.area() + counting.area() + new Local().get());
        say(larger(new Pair<>("a", 1), new Pair<>("b", 2)).first.toUpperCase() + larger(3, 4));

        Object anything = at > 0 ? "text" : 5;
        char letter = true ? 'x' : 0;
        letter += 1.5;
        Character boxedLetter = letter;
        boxedLetter++;
        say((int) anything + " " + letter + boxedLetter + (at == 0 ? 1 : 'a') + (at == 0 ? null : 0));
        String joined = null;
        joined += 1;
        say(joined + " " + -7 / 2 + -7 % 2 + (1 << 35) + (1L << 35) + (int) 1e20 + (byte) 200 + Math.round(-2.5) + pow(2, 10));
        System.out.printf("%3d|%-3s|%03d|%c%n", 7, "a", -7, 'z');
        try { say((String) anything); } catch (ClassCastException error) { say("no string"); }
    }
}
