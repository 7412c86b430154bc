import java.util.*;

public class Main {
    static class Spot {
        int y;

        Spot(int y) { this.y = y; }

        @Override
        public boolean equals(Object o) {
            if (o == null || getClass() != o.getClass()) return false;
            return y == ((Spot) o).y;
        }

        @Override
        public int hashCode() { return Objects.hash(y); }
    }

    static class Hole extends Spot {
        Hole(int y) { super(y); }
    }

    public static void main(String[] args) {
        Set<Spot> seen = new HashSet<>(List.of(new Spot(1), new Spot(1), new Hole(1), new Spot(2)));
        System.out.println(seen.size() + " " + new Hole(1).equals(new Hole(1)));
    }
}
