"""Random Java expressions over every primitive type, with their edge values."""

from random import Random

VALUES = {
    "int": ["0", "1", "-1", "7", "-129", "33", "65536", "2147483647", "-2147483648", "0xff", "017"],
    "long": ["0L", "-3L", "4294967297L", "9223372036854775807L", "-9223372036854775808L"],
    "char": ["'a'", "'0'", "'\\n'", "'\\u00ff'"],
    "byte": ["(byte) -128", "(byte) 5"],
    "short": ["(short) 32767", "(short) -2"],
    "double": ["0.0", "-0.0", "2.5", "-1e10", "1e-4", "0.1"],
    "float": ["1.5f", "-0.25f", "3f"],
}
WHOLE = ["int", "int", "int", "long", "char", "byte", "short"]
NUMERIC = [*WHOLE, "double", "float"]


def number(rng, depth, types=NUMERIC):
    """Literals make constants, which the translator folds, and variables make code."""
    kind = rng.choice(types)
    if not depth:
        return rng.choice([rng.choice(VALUES[kind]), f"{kind}0", f"{kind}1", f"{kind}s[1]"])

    def inner(these=types):
        return f"({number(rng, rng.randrange(depth), these)})"

    place = rng.choice([f"{kind}0", f"{kind}s[0]", f"held.{kind}0"])
    return rng.choice(
        [
            lambda: f"{inner()} {rng.choice('+-*/%')} {inner()} {rng.choice('+-*')} {inner()}",
            lambda: f"{inner(WHOLE)} {rng.choice(['<<', '>>', '>>>', *'&|^'])} {inner(WHOLE)}",
            lambda: f"({kind}) {inner(NUMERIC)}",
            lambda: f"{rng.choice('+-')}{inner()} - ~{inner(WHOLE)}",
            lambda: f"{truth(rng, depth - 1)} ? {inner()} : {inner()}",
            lambda: f"{place} {rng.choice('+-*/%')}= {inner(NUMERIC)}",
            lambda: rng.choice([f"{place}++", f"--{place}"]),
            lambda: f"Math.{rng.choice(['max', 'min'])}({inner()}, Math.abs({inner()}))",
            lambda: f"boxed {rng.choice('+*')} {inner()}",
        ]
    )()


def truth(rng, depth):
    compare = rng.choice(["<", ">", "<=", ">=", "==", "!="])
    one = f"({number(rng, depth)}) {compare} ({number(rng, depth)})"
    joint = rng.choice(["&&", "||", "^", "&", "|"])
    return f"({one} {joint} !{truth(rng, depth - 1)})" if depth else f"({one})"


def program(seed, count):
    rng = Random(seed)
    fields = "".join(
        f"{kind} {kind}0 = {values[1]}, {kind}1 = {values[-1]};"
        f"{kind}[] {kind}s = {{{', '.join(values)}}};"
        for kind, values in VALUES.items()
    )
    # Older JDKs print some doubles with a digit too many, so those are shown by their bits.
    shows = "".join(
        f'static void show({kind} x) {{ System.out.println("{kind} " + {shown}); }}'
        for kind in VALUES
        for shown in ["Double.valueOf(x).hashCode()" if kind in ("double", "float") else "x"]
    )
    methods = "\n".join(
        f"void m{at}() {{ try {{ show({number(rng, 3)}); }} "
        "catch (ArithmeticException e) { System.out.println(e.getMessage()); } }"
        for at in range(count)
    )
    calls = "".join(f"(held = new Main()).m{at}();" for at in range(count))
    main = f"public static void main(String[] a) {{ {calls} }}"
    start = "static Main held = new Main(); Integer boxed = 1000;"
    return f"public class Main {{ {start} {fields}\n{shows}\n{methods}\n{main} }}"
