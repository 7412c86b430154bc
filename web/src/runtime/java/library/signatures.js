/**
 * The part of Java's library that a program may use, as each class's head and its members.
 *
 * A constructor is called `new`. An instance method is the method of that name on our object, and a
 * constructor or a static member is in index.js. `= name` gives another name there, and
 * `= Class.name` a function of index.js, which gets any receiver first. A member with a `$word` is
 * one for each of that word's types. `$text` and `$value` arrive as JavaScript strings.
 */

const NUMBERS = ["char", "byte", "short", "int", "long", "float", "double"];
const PRINTED = ["boolean", "char", "int", "long", "float", "double", "char[]"];

/** @type {Record<string, string[]>} */
export const VARIANTS = {
  $number: NUMBERS,
  $any: ["boolean", ...NUMBERS],
  $wide: ["int", "long", "float", "double"],
  $value: PRINTED,
  $text: [...PRINTED, "String", "Object"],
};

/** @type {Record<string, string>} Each with its superclass. */
export const EXCEPTIONS = {
  "java.lang.Throwable": "Object",
  "java.lang.Error": "Throwable",
  "java.lang.AssertionError": "Error",
  "java.lang.Exception": "Throwable",
  "java.lang.CloneNotSupportedException": "Exception",
  "java.lang.InterruptedException": "Exception",
  "java.io.IOException": "Exception",
  "java.io.FileNotFoundException": "IOException",
  "java.lang.RuntimeException": "Exception",
  "java.lang.ArithmeticException": "RuntimeException",
  "java.lang.ArrayStoreException": "RuntimeException",
  "java.lang.ClassCastException": "RuntimeException",
  "java.lang.IllegalArgumentException": "RuntimeException",
  "java.lang.NumberFormatException": "IllegalArgumentException",
  "java.lang.IllegalStateException": "RuntimeException",
  "java.lang.IndexOutOfBoundsException": "RuntimeException",
  "java.lang.ArrayIndexOutOfBoundsException": "IndexOutOfBoundsException",
  "java.lang.StringIndexOutOfBoundsException": "IndexOutOfBoundsException",
  "java.lang.NegativeArraySizeException": "RuntimeException",
  "java.lang.NullPointerException": "RuntimeException",
  "java.lang.UnsupportedOperationException": "RuntimeException",
  "java.util.ConcurrentModificationException": "RuntimeException",
  "java.util.EmptyStackException": "RuntimeException",
  "java.util.NoSuchElementException": "RuntimeException",
  "java.util.InputMismatchException": "NoSuchElementException",
};

/** @param {string} name */
function exceptionMembers(name) {
  const hasCause = /\.(Throwable|Error|(Runtime|IO|IllegalArgument|IllegalState)?Exception)$/.test(
    name,
  );
  const own = name.endsWith("Throwable")
    ? "String getMessage(); void printStackTrace() = Throwable.print"
    : "";
  const withMessage = name.endsWith("EmptyStackException") ? "" : "new(String);";
  return `new(); ${withMessage} ${hasCause ? "new(Throwable); new(String, Throwable);" : ""} ${own}`;
}

/** @type {(name: string, type: string, more?: string) => [string, string]} */
const boxClass = (name, type, more = "") => [
  `final java.lang.${name} extends ${type === "char" || type === "boolean" ? "" : "Number, "}Comparable<${name}>`,
  `int compareTo(${name}); ${more && `new(${type}); static ${name} valueOf(${type}); static String toString(${type}); static int compare(${type}, ${type}); ${more}`}`,
];

/** @type {(name: string) => [string, string]} */
const builder = (name) => [
  `final java.lang.${name} extends CharSequence`,
  `new(); new(int); new(String); new(CharSequence); ${name} append($text); ${name} insert(int, $text);
  ${name} delete(int, int); ${name} deleteCharAt(int); ${name} reverse(); void setCharAt(int, char);
  void setLength(int); String substring(int); String substring(int, int); int indexOf(String)`,
];

/** @type {(head: string, method: string) => [string, string]} */
const functional = (head, method) => [`interface java.util.function.${head}`, `${method} = call`];

const IO = "throws IOException";
const COPY = "new(Collection<? extends E>) = copy";
const PRINTING =
  "void print($text) = write; void println($text); void println(); void flush(); void close()";

/** @type {[head: string, members: string][]} */
export const SIGNATURES = [
  [
    "java.lang.Object",
    `new(); boolean equals(Object); int hashCode(); String toString();
    Class<Object> getClass() = Object.classOf; protected Object clone() throws CloneNotSupportedException`,
  ],
  ["abstract java.lang.Class<T>", ""],
  [
    "abstract java.lang.Enum<E> extends Comparable<E>",
    "new(); String name(); int ordinal(); int compareTo(E)",
  ],
  ["abstract java.lang.Record", "new()"],
  ["interface java.lang.Cloneable", ""],
  ["interface java.io.Serializable", ""],
  ["interface java.lang.AutoCloseable", "void close() throws Exception"],
  ["interface java.lang.Runnable", "void run()"],
  ["interface java.lang.Comparable<T>", "int compareTo(T)"],
  ["interface java.lang.Iterable<T>", "Iterator<T> iterator()"],
  ...Object.entries(EXCEPTIONS).map(
    ([name, above]) =>
      /** @type {[string, string]} */ ([`${name} extends ${above}`, exceptionMembers(name)]),
  ),
  [
    "final java.lang.System",
    `static final InputStream in; static final PrintStream out; static final PrintStream err;
    static void setIn(InputStream); static void exit(int); static void arraycopy(Object, int, Object, int, int);
    static long currentTimeMillis(); static long nanoTime(); static String lineSeparator()`,
  ],
  [
    "final java.lang.Math",
    `static $wide max($wide, $wide); static $wide min($wide, $wide); static int abs(int) = absInt;
    static long abs(long); static float abs(float); static double abs(double); static int floorMod(int, int);
    static double pow(double, double); static double sqrt(double); static double floor(double);
    static double ceil(double); static long round(double); static double signum(double)`,
  ],
  [
    "abstract java.lang.Number",
    "int intValue() = Number.toInt; long longValue() = Number.toLong; double doubleValue() = Number.toDouble",
  ],
  boxClass(
    "Integer",
    "int",
    `static final int MAX_VALUE = 2147483647; static final int MIN_VALUE = -2147483648;
    static int parseInt(String); static Integer valueOf(String) = parse; new(String) = parse; static int sum(int, int);
    static int max(int, int) = Math.max; static int min(int, int) = Math.min; static int signum(int);
    static int bitCount(int); static String toBinaryString(int); static String toString(int, int) = inRadix`,
  ),
  boxClass(
    "Long",
    "long",
    `static final long MAX_VALUE = 9223372036854775807; static final long MIN_VALUE = -9223372036854775808;
    static long parseLong(String); static long max(long, long) = Math.max; static long min(long, long) = Math.min`,
  ),
  boxClass("Double", "double", "static final double MAX_VALUE = 1.7976931348623157e308"),
  boxClass("Boolean", "boolean", "boolean booleanValue() = Number.value"),
  boxClass(
    "Character",
    "char",
    `char charValue() = Number.value; static boolean isDigit(char); static boolean isLetter(char);
    static boolean isUpperCase(char); static int getNumericValue(char)`,
  ),
  boxClass("Float", "float"),
  boxClass("Short", "short"),
  boxClass("Byte", "byte"),
  ["interface java.lang.CharSequence", "default int length(); default char charAt(int)"],
  [
    "final java.lang.String extends CharSequence, Comparable<String>",
    `new(); new(String); new(char[]) = fromLetters;
    static String valueOf($value); static String valueOf(Object) = ofObject; static String format(String, Object...);
    static String join(CharSequence, CharSequence...); static String join(CharSequence, Collection<? extends CharSequence>);
    int compareTo(String); boolean isEmpty(); boolean contains(CharSequence); boolean startsWith(String);
    boolean endsWith(String); int indexOf(int); int indexOf(String); int indexOf(int, int); int indexOf(String, int);
    int lastIndexOf(int); int lastIndexOf(String); String substring(int); String substring(int, int); String trim();
    String strip() = trim; String concat(String); String repeat(int); String toUpperCase(); String toLowerCase();
    String replace(char, char); String replace(CharSequence, CharSequence); String replaceAll(String, String);
    String[] split(String); char[] toCharArray(); IntStream chars() = String.chars`,
  ],
  builder("StringBuilder"),
  builder("StringBuffer"),

  ["abstract java.io.InputStream extends AutoCloseable", `int read() ${IO}; void close() ${IO}`],
  ["java.io.BufferedInputStream extends InputStream", "new(InputStream)"],
  ["java.io.File", "new(String)"],
  [
    "java.io.FileInputStream extends InputStream",
    "new(String) throws FileNotFoundException; new(File) throws FileNotFoundException",
  ],
  [
    "abstract java.io.Reader extends AutoCloseable",
    `int read() ${IO}; boolean ready() ${IO}; void close() ${IO}`,
  ],
  ["java.io.InputStreamReader extends Reader", "new(InputStream)"],
  [
    "java.io.FileReader extends Reader",
    "new(String) throws FileNotFoundException; new(File) throws FileNotFoundException",
  ],
  ["java.io.StringReader extends Reader", "new(String)"],
  [
    "java.io.BufferedReader extends Reader",
    `new(Reader); new(Reader, int); String readLine() ${IO}`,
  ],
  [
    "abstract java.io.OutputStream extends AutoCloseable",
    `void write(int) ${IO} = writeCode; void flush() ${IO}; void close() ${IO}`,
  ],
  ["java.io.BufferedOutputStream extends OutputStream", "new(OutputStream)"],
  [
    "java.io.PrintStream extends OutputStream",
    `${PRINTING}; PrintStream printf(String, Object...); PrintStream format(String, Object...) = printf`,
  ],
  [
    "abstract java.io.Writer extends AutoCloseable",
    `void write(String) ${IO} = writeString; void write(int) ${IO} = writeCode;
    Writer append(CharSequence) ${IO} = writeString; Writer append(char) ${IO} = writeCode; void flush() ${IO}; void close() ${IO}`,
  ],
  ["java.io.OutputStreamWriter extends Writer", "new(OutputStream)"],
  ["java.io.BufferedWriter extends Writer", `new(Writer); void newLine() ${IO} = println`],
  [
    "java.io.PrintWriter extends Writer",
    `new(Writer); new(Writer, boolean); new(OutputStream) = ofStream; new(OutputStream, boolean) = ofStream;
    ${PRINTING}; PrintWriter printf(String, Object...); void write(String) = writeString; void write(int) = writeCode;
    PrintWriter append(CharSequence) = writeString; PrintWriter append(char) = writeCode`,
  ],
  [
    "final java.util.Scanner extends AutoCloseable",
    `new(InputStream); new(Reader); new(String) = ofText; new(File) throws FileNotFoundException = ofFile;
    String next(); int nextInt(); long nextLong(); String nextLine(); boolean hasNext(); boolean hasNextInt();
    boolean hasNextLine() = ready; void close()`,
  ],
  [
    "java.util.StringTokenizer",
    "new(String); new(String, String); String nextToken(); boolean hasMoreTokens(); boolean hasMoreElements() = hasMoreTokens; int countTokens()",
  ],

  ["interface java.util.Iterator<E>", "boolean hasNext(); E next(); default void remove()"],
  [
    "interface java.util.Collection<E> extends Iterable<E>",
    `int size(); boolean isEmpty(); boolean contains(Object); boolean add(E);
    boolean remove(Object); boolean addAll(Collection<? extends E>); void clear(); Object[] toArray(); <T> T[] toArray(T[]);
    void forEach(Consumer<? super E>); Stream<E> stream() = Collection.stream`,
  ],
  [
    "interface java.util.List<E> extends Collection<E>",
    `E get(int); E set(int, E); void add(int, E) = insert; E remove(int) = removeAt;
    int indexOf(Object); void sort(Comparator<? super E>); static <T> List<T> of(T...)`,
  ],
  [
    "interface java.util.Queue<E> extends Collection<E>",
    `boolean offer(E) = add; E poll() = pollFirst; E peek() = peekFirst;
    E remove() = Deque.removeFirst; E element() = Deque.getFirst`,
  ],
  [
    "interface java.util.Deque<E> extends Queue<E>",
    `void addFirst(E); void addLast(E) = add; boolean offerFirst(E) = addFirst;
    boolean offerLast(E) = add; void push(E) = addFirst; E pollFirst(); E pollLast(); E peekFirst(); E peekLast();
    E pop() = Deque.removeFirst; E removeFirst() = Deque.removeFirst; E removeLast() = Deque.removeLast;
    E getFirst() = Deque.getFirst; E getLast() = Deque.getLast`,
  ],
  ["java.util.ArrayList<E> extends List<E>, Cloneable", `new(); new(int); ${COPY}; Object clone()`],
  [
    "java.util.LinkedList<E> extends List<E>, Deque<E>, Cloneable",
    `new(); ${COPY}; Object clone()`,
  ],
  [
    "java.util.ArrayDeque<E> extends Deque<E>, Cloneable",
    `new(); new(int); ${COPY}; ArrayDeque<E> clone()`,
  ],
  [
    "java.util.Vector<E> extends List<E>, Cloneable",
    `new(); new(int); ${COPY}; E elementAt(int) = get; Object clone()`,
  ],
  [
    "java.util.Stack<E> extends Vector<E>",
    "new(); E push(E) = Stack.push; E pop() = Stack.pop; E peek() = Stack.peek; boolean empty() = isEmpty",
  ],
  [
    "java.util.PriorityQueue<E> extends Queue<E>",
    "new(); new(int); new(Comparator<? super E>); new(int, Comparator<? super E>)",
  ],
  ["interface java.util.Set<E> extends Collection<E>", ""],
  ["java.util.HashSet<E> extends Set<E>", `new(); new(int); ${COPY}`],
  ["java.util.LinkedHashSet<E> extends HashSet<E>", `new(); ${COPY}`],
  ["java.util.TreeSet<E> extends Set<E>", "new(); new(Comparator<? super E>); E first(); E last()"],
  ["interface java.util.Map.Entry<K, V>", "K getKey(); V getValue()"],
  [
    "interface java.util.Map<K, V>",
    `int size(); boolean isEmpty(); V get(Object); V getOrDefault(Object, V) = get; V put(K, V);
    V putIfAbsent(K, V); V computeIfAbsent(K, Function<? super K, ? extends V>); boolean containsKey(Object); V remove(Object);
    void clear(); Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet()`,
  ],
  ["java.util.HashMap<K, V> extends Map<K, V>", "new(); new(int)"],
  ["java.util.LinkedHashMap<K, V> extends HashMap<K, V>", "new()"],
  ["java.util.TreeMap<K, V> extends Map<K, V>", "new(); new(Comparator<? super K>)"],
  [
    "interface java.util.Comparator<T>",
    `int compare(T, T); default Comparator<T> reversed() = Comparator.reversed;
    default Comparator<T> thenComparingInt(ToIntFunction<? super T>) = Comparator.thenInt;
    static <U> Comparator<U> naturalOrder(); static <U> Comparator<U> reverseOrder() = reversed;
    static <U> Comparator<U> comparingInt(ToIntFunction<? super U>); static <U, K> Comparator<U> comparing(Function<? super U, ? extends K>)`,
  ],
  [
    "final java.util.Collections",
    `static <T> void sort(List<T>); static <T> void sort(List<T>, Comparator<? super T>); static void reverse(List<?>);
    static void swap(List<?>, int, int); static <T> List<T> nCopies(int, T); static <T> Comparator<T> reverseOrder() = Comparator.reversed;
    static <T> T max(Collection<? extends T>); static <T> T max(Collection<? extends T>, Comparator<? super T>);
    static <T> T min(Collection<? extends T>); static <T> T min(Collection<? extends T>, Comparator<? super T>)`,
  ],
  [
    "final java.util.Objects",
    `static boolean equals(Object, Object); static int hash(Object...); static int hashCode(Object);
    static <T> T requireNonNull(T); static boolean isNull(Object); static boolean nonNull(Object)`,
  ],
  [
    "final java.util.Arrays",
    `static void fill($any[], $any); static void fill(Object[], Object); static void fill($any[], int, int, $any) = fillRange;
    static void setAll(int[], IntUnaryOperator); static <T> void setAll(T[], IntFunction<? extends T>);
    static $any[] copyOf($any[], int); static <T> T[] copyOf(T[], int); static $any[] copyOfRange($any[], int, int);
    static <T> T[] copyOfRange(T[], int, int); static void sort($number[]) = sortNumbers; static void sort(Object[]);
    static <T> void sort(T[], Comparator<? super T>); static String toString($any[]); static String toString(Object[]);
    static String deepToString(Object[]); static boolean equals($any[], $any[]); static boolean equals(Object[], Object[]);
    static boolean deepEquals(Object[], Object[]); static int hashCode($any[]); static int hashCode(Object[]);
    static int deepHashCode(Object[]); static <T> List<T> asList(T...); static IntStream stream(int[]);
    static LongStream stream(long[]); static <T> Stream<T> stream(T[])`,
  ],
  ["java.awt.Point", "new(); new(int, int); new(Point) = copy; int x; int y"],

  functional("Function<T, R>", "R apply(T)"),
  functional("BiFunction<T, U, R>", "R apply(T, U)"),
  functional("Consumer<T>", "void accept(T)"),
  functional("BiConsumer<T, U>", "void accept(T, U)"),
  functional("Supplier<T>", "T get()"),
  functional("Predicate<T>", "boolean test(T)"),
  functional("BiPredicate<T, U>", "boolean test(T, U)"),
  functional("ToIntFunction<T>", "int applyAsInt(T)"),
  functional("ToLongFunction<T>", "long applyAsLong(T)"),
  functional("IntFunction<R>", "R apply(int)"),
  functional("IntConsumer", "void accept(int)"),
  functional("IntPredicate", "boolean test(int)"),
  functional("IntUnaryOperator", "int applyAsInt(int)"),
  functional("IntBinaryOperator", "int applyAsInt(int, int)"),
  ["interface java.util.function.UnaryOperator<T> extends Function<T, T>", ""],
  [
    "interface java.util.stream.Stream<T>",
    `static <U> Stream<U> of(U...) = Arrays.stream; <R> Stream<R> map(Function<? super T, ? extends R>);
    IntStream mapToInt(ToIntFunction<? super T>) = map; IntStream flatMapToInt(Function<? super T, ? extends IntStream>) = flatMap;
    LongStream mapToLong(ToLongFunction<? super T>) = map; LongStream flatMapToLong(Function<? super T, ? extends LongStream>) = flatMap;
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>>);
    Stream<T> filter(Predicate<? super T>); Stream<T> sorted(); Stream<T> sorted(Comparator<? super T>); void forEach(Consumer<? super T>);
    boolean anyMatch(Predicate<? super T>); boolean allMatch(Predicate<? super T>); long count(); Object[] toArray();
    <A> A[] toArray(IntFunction<A[]>); Optional<T> max(Comparator<? super T>); Optional<T> min(Comparator<? super T>);
    List<T> collect(Collector<?, ?, ?>)`,
  ],
  [
    "interface java.util.stream.IntStream",
    `static IntStream range(int, int); static IntStream rangeClosed(int, int);
    static IntStream of(int...) = Arrays.stream; IntStream map(IntUnaryOperator); <R> Stream<R> mapToObj(IntFunction<? extends R>) = map;
    IntStream filter(IntPredicate); Stream<Integer> boxed(); void forEach(IntConsumer); boolean anyMatch(IntPredicate);
    boolean allMatch(IntPredicate); long count(); int sum(); OptionalInt max(); OptionalInt min(); int[] toArray() = toInts`,
  ],
  [
    "interface java.util.stream.LongStream",
    "long count(); long sum() = sumLongs; OptionalLong max(); OptionalLong min(); long[] toArray() = toLongs",
  ],
  ["interface java.util.stream.Collector<T, A, R>", ""],
  ["final java.util.stream.Collectors", "static Collector<?, ?, ?> toList()"],
  [
    "final java.util.Optional<T>",
    "T get(); T orElseThrow() = get; T orElse(T); boolean isPresent()",
  ],
  [
    "final java.util.OptionalInt",
    "int getAsInt() = get; int orElseThrow() = get; int orElse(int); boolean isPresent()",
  ],
  [
    "final java.util.OptionalLong",
    "long getAsLong() = get; long orElse(long); boolean isPresent()",
  ],

  // The calls that pysolver/languages/java puts into a source.
  ["final tiltlab.Host", "static void exit(int); static String board()"],
  [
    "final tiltlab.Watch",
    "static boolean pass(int); static void write(Object[]); static boolean skip(int); static void enter(); static void leave()",
  ],
];
