package tiltlab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.*;

/** Keeps a watched program's log, as model/snapshots.py describes. Written for Java 8. */
public final class Watch {
    private static final int MOST_ITEMS = 700, MOST_LISTS = 3, MOST_OBJECTS = 3, MOST_DEPTH = 4096;

    private static PrintWriter out;
    private static long steps, mostSteps, characters, mostCharacters, windowStart, windowEnd;
    private static long lastSnapshot;
    private static long[] counts, lasts, quotas;
    private static String[] masks;
    private static int side, skippedSite, skippedRounds, depth, site, items;
    private static boolean isWhole;
    private static final int[] siteAt = new int[MOST_DEPTH];
    private static final Map<String, Integer> numbers = new HashMap<>();

    static void start(File folder) throws IOException {
        File file = new File(folder, ".plan");
        if (!file.exists()) return;
        Scanner plan = new Scanner(new String(Files.readAllBytes(file.toPath()), UTF_8));
        mostSteps = plan.nextLong();
        mostCharacters = plan.nextLong();
        side = plan.nextInt();
        windowStart = plan.nextLong();
        windowEnd = plan.nextLong();
        skippedSite = plan.nextInt();
        skippedRounds = plan.nextInt();
        masks = new String[plan.nextInt()];
        counts = new long[masks.length];
        lasts = new long[masks.length];
        quotas = new long[masks.length];
        for (int at = 0; at < masks.length; at++) {
            quotas[at] = plan.nextLong();
            masks[at] = plan.next();
        }
        steps = characters = lastSnapshot = depth = 0;
        numbers.clear();
        out = new PrintWriter(new File(folder, ".log"), "UTF-8");
    }

    /** The host outlives any crash of the program, so the log need not be flushed before this. */
    static void finish(String how) {
        if (out == null) return;
        int counted = number(Arrays.toString(counts)), last = number(Arrays.toString(lasts));
        out.print(how + " " + steps + " " + counted + " " + last + "\n");
        out.close();
        out = null;
    }

    public static void enter() {
        depth++;
    }

    public static void leave() {
        depth--;
    }

    public static boolean skip(int loop) {
        return loop == skippedSite && counts[loop] <= skippedRounds;
    }

    public static boolean pass(int passed) {
        if (steps >= mostSteps || characters > mostCharacters) {
            finish("cut");
            Host.exit(0);
        }
        lasts[passed] = ++steps;
        counts[passed]++;
        site = siteAt[depth % MOST_DEPTH] = passed;
        isWhole = steps >= windowStart && steps < windowEnd;
        return isWhole || quotas[passed]-- > 0;
    }

    public static void write(Object[] values) {
        List<Integer> ran = new ArrayList<>();
        for (int at = 0; at < lasts.length; at++) if (lasts[at] > lastSnapshot) ran.add(at);
        int caller = depth > 1 ? siteAt[(depth - 1) % MOST_DEPTH] : -1;
        StringBuilder record = new StringBuilder();
        record.append(steps + " " + site + " " + depth + " " + caller + " " + number("" + ran));
        for (int at = 0; at < values.length; at++) {
            boolean isWanted = isWhole || masks[site].charAt(at + 1) == '1';
            items = 0;
            String text = isWanted ? json(values[at], 0, 0) : "";
            record.append(' ').append(isWanted ? number(items > MOST_ITEMS ? "null" : text) : -1);
        }
        lastSnapshot = steps;
        characters += record.length();
        out.print(record.append('\n'));
    }

    private static int number(String text) {
        if (numbers.putIfAbsent(text, numbers.size()) == null) {
            characters += text.length();
            out.print("=" + text + "\n");
        }
        return numbers.get(text);
    }

    private static String json(Object value, int lists, int objects) {
        if (value == null || ++items > MOST_ITEMS) return "null";
        if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
        if (value instanceof Enum) return "" + ((Enum<?>) value).ordinal();
        if (value instanceof Number) return "" + ((Number) value).longValue();
        if (value instanceof char[]) value = new String((char[]) value);
        if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            text = text.substring(0, Math.min(text.length(), lists > 0 ? side : side * side));
            return "\"" + text.replaceAll("[^ !#-\\[\\]-~]", " ") + "\"";
        }
        if (value instanceof Deque || value instanceof Stack) return ends(value, lists, objects);
        if (value instanceof List || value.getClass().isArray()) return list(value, lists, objects);
        boolean isPoint = value.getClass().getName().equals("java.awt.Point");
        boolean isOwn = value.getClass().getClassLoader() != null;
        return (isPoint || isOwn) && objects < MOST_OBJECTS ? fields(value, lists, objects) : "null";
    }

    private static String ends(Object value, int lists, int objects) {
        Collection<?> all = (Collection<?>) value;
        if (all.isEmpty()) return "{\"size\":0}";
        boolean isStack = value instanceof Stack;
        Object front = isStack ? null : ((Deque<?>) value).peekFirst();
        Object back = isStack ? ((Stack<?>) value).peek() : ((Deque<?>) value).peekLast();
        return "{\"size\":" + all.size() + ",\"front\":" + json(front, lists, objects)
                + ",\"back\":" + json(back, lists, objects) + "}";
    }

    private static int size(Object value) {
        if (value instanceof List) return ((List<?>) value).size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    private static Object item(Object list, int at) {
        return list instanceof List ? ((List<?>) list).get(at) : Array.get(list, at);
    }

    private static String list(Object value, int lists, int objects) {
        int nesting = 1;
        for (Object inner = value; size(inner) > 0 && nesting <= MOST_LISTS; ) {
            inner = item(inner, 0);
            if (size(inner) >= 0) nesting++;
        }
        if (lists + nesting > MOST_LISTS) return "null";
        int most = nesting == MOST_LISTS ? 12 : nesting + lists == 1 ? side * side : side;
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (int at = 0; at < Math.min(size(value), most); at++)
            text.add(json(item(value, at), lists + 1, objects));
        return text.toString();
    }

    private static String fields(Object value, int lists, int objects) {
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (Field field : value.getClass().getDeclaredFields()) {
            // A link to another object of its class leads to a parent, and on through the search.
            boolean isLink = field.isSynthetic() || field.getType() == value.getClass();
            if (isLink || Modifier.isStatic(field.getModifiers())) continue;
            try {
                if (!Modifier.isPublic(field.getModifiers()) || isHidden(value))
                    field.setAccessible(true);
                text.add("\"" + field.getName() + "\":" + json(field.get(value), lists, objects + 1));
            } catch (IllegalAccessException | RuntimeException closed) {
                return "null";
            }
        }
        return text.toString();
    }

    private static boolean isHidden(Object value) {
        return !Modifier.isPublic(value.getClass().getModifiers());
    }
}
