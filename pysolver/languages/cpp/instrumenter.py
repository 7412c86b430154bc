"""The watcher's calls in C++. include/watch.h is their other end."""

from collections.abc import Sequence

from pysolver.languages.braces.declarations import Variable
from pysolver.languages.braces.instrumenter import Instrumenter


class CppInstrumenter(Instrumenter):
    def snapshot(self, site: int, variables: Sequence[Variable]) -> str:
        values = "".join(f"watch_put({_shown(each)});" for each in variables)
        return f"if(watch_pass({site})){{{values}watch_end();}}"

    def skip(self, site: int) -> str:
        return f"if(watch_skip({site}))continue;"

    def frame(self) -> tuple[str, str]:
        return "watch_frame watch_here;", ""

    def can_show(self, variable: Variable) -> bool:
        """Only a parameter's pointer is sure to point at something."""
        is_given = "parameter" in variable.modifiers
        return (is_given or not variable.pointers) and variable.dimensions <= 3

    def type_end(self, closing: int, end: int) -> int:
        return self.tokens.find(closing + 1, end, ";")

    def on_type(self, keyword: str, closing: int, fields: Sequence[Variable]) -> None:
        shown = "".join(
            f'watch_field("{each.name.removesuffix("__own")}",{each.name});'
            for each in fields
            if "static" not in each.modifiers
            and each.name not in self.left_out
            and self.can_show(each)
        )
        self.before(closing, f"public:void watch_fields()const{{{shown}}}")

    def on_local(self, variable: Variable) -> Variable:
        return variable._replace(modifiers=variable.modifiers | {"local"})


def _shown(variable: Variable) -> str:
    """No template takes an array whose length is a variable, so that goes by its first item."""
    name, dimensions = variable.name, variable.dimensions
    if "local" in variable.modifiers and variable.has_sized_dimension:
        if dimensions > 2:
            return "nullptr"
        counts = f"sizeof {name}/sizeof*{name}", f"sizeof*{name}/sizeof**{name}"
        return f"watch_array(&{'*' * dimensions}{name},{','.join(counts[:dimensions])})"
    return name
