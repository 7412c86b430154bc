"""The watcher's calls in Java."""

from collections.abc import Sequence

from pysolver.languages.braces.declarations import Variable
from pysolver.languages.braces.instrumenter import Instrumenter

_ZEROS = dict.fromkeys(("int", "long", "short", "byte", "char", "double", "float"), "0")
_HOLD_NO_POSITION = "Scanner", "Reader", "Writer", "Tokenizer", "Builder", "Buffer", "Stream"


class JavaInstrumenter(Instrumenter):
    def __init__(self, source: str, gives_values: bool) -> None:
        """Java refuses to read a variable that may have no value, so those either get one where
        they are declared, or are not shown. A lambda can use only the second kind."""
        self.gives_values = gives_values
        super().__init__(source)

    def snapshot(self, site: int, variables: Sequence[Variable]) -> str:
        values = ",".join(each.name for each in variables)
        return f"if(tiltlab.Watch.pass({site}))tiltlab.Watch.write(new Object[]{{{values}}});"

    def skip(self, site: int) -> str:
        return f"if(tiltlab.Watch.skip({site}))continue;"

    def frame(self) -> tuple[str, str]:
        return "tiltlab.Watch.enter();try{", "}finally{tiltlab.Watch.leave();}"

    def can_show(self, variable: Variable) -> bool:
        return "unset" not in variable.modifiers and not variable.type.endswith(_HOLD_NO_POSITION)

    def on_type(self, keyword: str, closing: int, fields: Sequence[Variable]) -> None:
        """Reflection finds the fields."""

    def on_local(self, variable: Variable) -> Variable:
        if variable.is_initialised:
            return variable
        if not self.gives_values or "final" in variable.modifiers:
            return variable._replace(modifiers=variable.modifiers | {"unset"})
        zeros = {} if variable.dimensions else _ZEROS | {"boolean": "false"}
        self.after(variable.last, f"={zeros.get(variable.type, 'null')}")
        return variable
