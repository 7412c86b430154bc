"""Which names a program's own `#include` lines bring under the judge's GCC.

Other compilers' headers include each other differently, and the page precompiles them all. To get
the judge's answer anywhere, a name that the program has no header for is renamed. If the program
declares that name itself, no harm is done. If not, it is now undeclared, as at the judge.
"""

import re
from collections.abc import Collection

from pysolver.languages.braces.tokens import code_only
from pysolver.languages.cpp.declared import MEASURED_HEADERS, NAMES_AND_HEADERS

HEADERS_OF = {
    name: headers.split() for names, headers in NAMES_AND_HEADERS for name in names.split()
}
"""The first is the one that is meant for the name."""


def names_used(source: str) -> set[str]:
    """Those of the library, unless they are also members, as in `seen.count(...)`."""
    code = re.sub(r"(?m)^\s*#\s*include.*", "", code_only(source))
    members = set(re.findall(r"(?:\.|->)\s*(\w+)", code))
    return (set(re.findall(r"\w+", code)) - members) & HEADERS_OF.keys()


def is_declared(name: str, includes: Collection[str]) -> bool:
    """A header that was not measured may declare anything."""
    if not set(includes) <= set(MEASURED_HEADERS.split()):
        return True
    return not set(includes).isdisjoint(HEADERS_OF.get(name, ()))
