"""Python runs this first in the solver's worker."""

import gc

# Imports and searches make many objects and next to no cycles, so collecting often only costs time.
gc.set_threshold(200_000)
