"""Takes a failing program from its first snapshots to its first error."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pysolver.engine.solve import Solution
from pysolver.engine.trace.decoding.log import Log
from pysolver.engine.trace.decoding.printed import Prints
from pysolver.engine.trace.decoding.watching import LONGEST_WINDOW, PrintWatcher, Watcher
from pysolver.engine.trace.diagnosis.experiments import Detail, Experiments
from pysolver.engine.trace.diagnosis.first_error import FirstError
from pysolver.engine.trace.diagnosis.leaks import never_reset
from pysolver.engine.trace.diagnosis.lines import suspect_lines
from pysolver.engine.trace.diagnosis.moves import find_move_error, wrong_move, wrong_moves
from pysolver.engine.trace.diagnosis.search import SearchDiagnosis, find_departure
from pysolver.engine.trace.diagnosis.search_lines import print_sites
from pysolver.engine.trace.diagnosis.slowness import Slowness, find_endless_loop, repetition
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.discovery import Candidates, find_grids, find_numbers
from pysolver.engine.trace.variables.orders import find_shape
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.tree import Tree
from pysolver.engine.trace.wording.debugger import Debugger, debugger
from pysolver.engine.trace.wording.playback import Playback, playback
from pysolver.languages.language import Program
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.runs import Hosted, Run


class Trace(NamedTuple):
    error: FirstError | None = None
    playback: Playback | None = None
    debugger: Debugger | None = None
    source: Message | None = None
    """Says where the positions come from, or why there are none."""
    print_line: str = ""
    """One to add, if the program can be neither watched nor read from its prints."""


def _has_debug_prints(run: Run) -> bool:
    """An answer is at most a number and a route."""
    return bool(run.errors) or len(run.output.split()) > 2


class Tracing:
    """All the watched runs of one program. What it learns from one serves the next."""

    def __init__(self, puzzle: AnyPuzzle, program: Program, seconds: float) -> None:
        self.rules = Rules(puzzle)
        self.program = program
        self.seconds = seconds
        self._is_watched: bool | None = None
        self._found: dict[bool, tuple[Candidates, Experiments | None]] = {}
        """By whether it was found in prints."""

    def slowness(self, board: Board, move: str = "") -> Hosted[Slowness]:
        if not (watcher := (yield from self._watcher())):
            return Slowness()
        if endless := (yield from find_endless_loop(watcher, board, move)):
            return endless
        experiments = None if move else (yield from self._search(watcher))[1]
        return (experiments and repetition((yield from experiments.tree(board)))) or Slowness()

    def debug_print(self, board: Board, move: str = "") -> Hosted[int | None]:
        """The line that prints most, other than the one that printed the answer."""
        if not (watcher := (yield from self._watcher())):
            return None
        log = yield from watcher.run(board, watcher.plan(board, {}), move)
        sites = print_sites(log, self.program.language.print_names)
        others = sites if log.is_cut else sites[1:] or [s for s in sites if log.counts[s] > 1]
        busiest = max(others, key=log.counts.__getitem__, default=None)
        return None if busiest is None else log.sites[busiest].line

    def first_error(
        self,
        board: Board,
        solution: Solution,
        run: Run,
        answer_of: Callable[[Run], int | None],
        wants_debugger: bool,
    ) -> Hosted[Trace]:
        """`run` is how the program ran on this board when it was not watched."""
        watcher = yield from self._watcher()
        source = Message("trace.cannot-watch") if self.program.language.print_names else None
        tree = None
        if watcher:
            candidates, experiments = yield from self._search(watcher)
            tree = (yield from experiments.tree(board)) if experiments else None
            is_ended = tree and not tree.log.is_cut and run.ending == "exited"
            if tree and is_ended and answer_of(tree.log.run) != answer_of(run):
                source, watcher, tree = Message("trace.answers-differently"), None, None
            else:
                source = self._source(experiments)
        if not tree and _has_debug_prints(run):
            printing = PrintWatcher(self.program, self.seconds, Prints(self.rules.tracer))
            if (found := (yield from self._search(printing)))[1]:
                watcher, (candidates, experiments) = printing, found
                tree = yield from found[1].tree(board)
                source = Message("trace.printed", why=source or "")
        if not watcher:
            return Trace(source=source, print_line=self._print_line(run))
        error = departure = None
        if experiments and tree:
            departure = yield from find_departure(tree, solution)
            error = yield from self._move_error(experiments, tree)
            answer = answer_of(run)
            # Prints may hide a wrong move on one board, so there every run has to be clean.
            trees = experiments.trees if watcher.is_printed else [tree]
            is_legal = not any(any(wrong_moves(each)) for each in trees)
            if not error and answer not in (None, solution.answer) and is_legal:
                assert answer is not None
                error = yield from SearchDiagnosis(experiments, tree, solution, answer).find(
                    departure
                )
        boards = None
        if wants_debugger:
            survey = Reader(self.rules, (yield from watcher.survey(board)))
            boards = debugger(survey, candidates, tree, departure)
        print_line = "" if candidates else self._print_line(run)
        return Trace(error, error and playback(self.rules, error), boards, source, print_line)

    def wrong_single_move(
        self, board: Board, move: str, got: Board, right: Sequence[tuple[Board, str]]
    ) -> Hosted[Trace]:
        """For a program that makes one move. `right` holds some that it made rightly."""
        lines: list[int] = []
        if watcher := (yield from self._watcher()):
            candidates = yield from self._candidates(watcher, move)
            passed = []
            for each, way in right:
                counts = (yield from watcher.run(each, watcher.plan(each, {}), way)).counts
                passed.append({site for site, count in enumerate(counts) if count})
            plan = watcher.plan(board, {})._replace(window=range(LONGEST_WINDOW))
            log = yield from watcher.run(board, plan, move)
            detail = Detail(Reader(self.rules, log), candidates)
            expected = self.rules.step(board, move).after
            lines = suspect_lines(detail, expected, got, [log.by_site.keys()], passed)
        error = wrong_move(self.rules, board, move, got, lines)
        return Trace(error, playback(self.rules, error))

    def _move_error(self, experiments: Experiments, tree: Tree) -> Hosted[FirstError | None]:
        """On a small board a wrong move may give just what another move gives. On a probe not."""
        error = yield from find_move_error(experiments, tree)
        for probe in self.rules.tracer.probes:
            if not error:
                on_probe = yield from experiments.tree(probe, is_brief=True)
                error = yield from find_move_error(experiments, on_probe)
        return error or never_reset(tree)

    def _watcher(self) -> Hosted[Watcher | None]:
        if self._is_watched is None:
            self._is_watched = yield from self.program.instrument()
        return Watcher(self.program, self.seconds) if self._is_watched else None

    def _search(self, watcher: Watcher) -> Hosted[tuple[Candidates, Experiments | None]]:
        if watcher.is_printed not in self._found:
            survey = yield from watcher.survey(self.rules.tracer.probes[0])
            # A survey is short, so the program is stuck in one statement, and would be again.
            if survey.run.ending == "timed-out" and not watcher.is_printed:
                return self._found.setdefault(False, ({}, None))
            candidates = yield from self._candidates(watcher, survey=survey)
            reader = Reader(self.rules, survey)
            shape = yield from find_shape(reader, candidates, watcher.is_printed)
            experiments = shape and Experiments(self.rules, watcher, candidates, shape)
            if experiments and not watcher.is_printed:
                yield from experiments.learn_directions(reader)
            self._found[watcher.is_printed] = candidates, experiments
        return self._found[watcher.is_printed]

    def _candidates(
        self, watcher: Watcher, move: str = "", survey: Log | None = None
    ) -> Hosted[Candidates]:
        tracer = self.rules.tracer
        surveys = []
        for probe in tracer.layout_probes:
            surveys.append((yield from watcher.survey(probe, move)))
        numbers = find_numbers(self.rules, surveys)
        grids = find_grids(
            self.rules, survey or (yield from watcher.survey(tracer.probes[0], move))
        )
        return {name: numbers.get(name, []) + grids.get(name, []) for name in numbers | grids}

    def _source(self, experiments: Experiments | None) -> Message:
        if not experiments:
            return Message("trace.no-search")
        shape = experiments.shape
        names = f"`{', '.join(shape.expanded.names)}`"
        return Message(
            "trace.watching", names=names, line=self.program.sites[shape.expand_site].line
        )

    def _print_line(self, run: Run) -> str:
        """A program that prints already would only be told to do what it does."""
        if _has_debug_prints(run):
            return ""
        return self.program.language.print_lines.get(
            "numbers" if self.rules.tracer.layouts else "grid", ""
        )
