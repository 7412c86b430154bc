import java.util.*;

public class Newer {
    record Cell(int y, char mark, List<Integer> more) {
        Cell down() { return new Cell(y + 1, mark, more); }
    }

    public static void main(String[] args) {
        Set<Cell> seen = new HashSet<>(List.of(new Cell(1, 'R', List.of(2))));
        Cell cell = new Cell(0, 'R', List.of(2)).down();
        System.out.println(cell + " " + seen.contains(cell) + cell.y());
        for (int way = 0; way < 4; way++) {
            switch (way) {
                case 0, 1 -> System.out.print("across ");
                default -> { if (way == 3) continue; }
            }
            System.out.println(switch (way) {
                case 0 -> "L";
                case 1 -> { String both = "R" + way; yield both; }
                default -> "U";
            });
        }
    }
}
