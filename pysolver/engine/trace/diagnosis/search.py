"""For a program whose moves are legal: where it leaves the right route, or misjudges its end."""

from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from pysolver.engine.solve import Solution, searching
from pysolver.engine.trace.diagnosis.experiments import Detail, Experiments
from pysolver.engine.trace.diagnosis.first_error import FirstError, Kind, best_lines
from pysolver.engine.trace.diagnosis.search_lines import (
    answer_lines,
    guard_lines,
    last_decisions,
    limit_lines,
)
from pysolver.engine.trace.variables.tree import Node, Tree
from pysolver.model.board import MOVES, Board
from pysolver.model.messages import Message
from pysolver.model.runs import Hosted
from pysolver.model.search import Progress
from pysolver.model.snapshots import loops_around

LIMIT_SLIP = 2
"""A search that stops this many moves short has a wrong limit. If sooner, it has another fault."""


class Departure(NamedTuple):
    """The furthest that the program got on a best route, and the move that comes next."""

    node: Node
    move: str


def find_departure(tree: Tree, solution: Solution) -> Generator[Progress, None, Departure | None]:
    """Any best route will do, so this changes to another wherever the program went that way."""
    rules, limit = tree.rules, solution.problem.limit
    is_scored = rules.tracer.score is not None
    nearest: dict[Board, Node] = {}
    for node in sorted(tree.nodes, key=lambda each: (each.level, not each.goes_on)):
        if node.level >= 0:
            nearest.setdefault(node.position, node)
    node = tree.root
    for level in range(1, (limit if is_scored and limit else len(solution.moves)) + 1):
        good, followed = [], []
        for move in MOVES:
            step = rules.step(node.position, move)
            if step.outcome == "won":
                return Departure(node, move)
            if step.outcome or not step.changed:
                continue
            left = limit - level if is_scored and limit else None
            route = (yield from searching(rules.puzzle, step.after, left)).route
            wanted = solution.answer if is_scored else len(solution.moves) - level
            if route and route.score == wanted:
                good.append((len(route.moves), move))
                found = (nearest.get(form) for form in (step.after, *rules.forms(step.after)))
                followed += [
                    (not e.goes_on, len(route.moves), e) for e in found if e and e.level <= level
                ]
        if not followed:
            return Departure(node, min(good)[1]) if good else None
        node = min(followed, key=lambda each: each[:2])[2]
    return None


class SearchDiagnosis:
    def __init__(
        self, experiments: Experiments, tree: Tree, solution: Solution, answer: int
    ) -> None:
        self.experiments = experiments
        self.tree = tree
        self.rules = tree.rules
        self.solution = solution
        self.answer = answer
        self.limit = solution.problem.limit
        self.name = tree.rules.puzzle.name
        self.is_printed = experiments.watcher.is_printed

    def find(self, departure: Departure | None) -> Hosted[FirstError | None]:
        score = self.rules.tracer.score
        if self.is_printed and score:  # Dumped boards do not say how deep they are.
            return None
        error = yield from (self._by_score() if score else self._by_wins())
        if error or self.tree.log.is_cut:  # What is not in a cut log may still have happened.
            return error
        if self._hides_last_moves:
            return None
        if departure and not (score and self.answer > self.solution.answer):
            return (yield from self._departure(*departure))
        if self.is_printed:
            return None
        message = Message(f"{self.name}.unfounded", answer=self.answer)
        return self._error("wrong-conclusion", message, self._answer_lines())

    @property
    def _hides_last_moves(self) -> bool:
        """Whether the result of a list's last move was never seen."""
        return self.tree.shape.order == "replayed" and not self.tree.shape.results

    def _by_score(self) -> Hosted[FirstError | None]:
        score, limit = self.rules.tracer.score, self.limit
        assert score and limit is not None
        wanted = max(self.answer, self.solution.answer)
        nodes = [
            each for each in self.tree.nodes if each.level >= 0 and score(each.position) == wanted
        ]
        node = min(nodes, key=lambda each: each.level, default=None)
        if node and node.level > limit and wanted == self.answer:
            message = Message(f"{self.name}.too-deep", depth=node.level, score=wanted, limit=limit)
            return self._error("wrong-conclusion", message, self._limit_lines(), node)
        if not node or node.level > limit or wanted == self.answer:
            return None
        detail = yield from self._detail_of(node)
        scoring = self._answer_lines()
        passed = {detail.log.site_of(each).line for each in detail.snapshots} if detail else ()
        # A replay scores a board only after its list, so what it did at this one shows nothing.
        is_scored = (
            not detail
            or self.tree.shape.order == "replayed"
            or any(line in passed for line in scoring[:1])
        )
        tests = last_decisions(detail, node) if detail else []
        message = Message(f"{self.name}.misjudged", score=wanted, answer=self.answer)
        lines = [*scoring, *tests] if is_scored else [*tests, *self._limit_lines(), *scoring]
        return self._error("wrong-conclusion", message, lines, node)

    def _by_wins(self) -> Hosted[FirstError | None]:
        """An answer that says that it has won, where the rules allow no such win."""
        problem = self.solution.problem
        if self.answer < 1 or (problem.output == "possible" and self.answer > 1):
            return None
        for node in reversed(self.tree.nodes):
            is_counted = problem.output == "possible" or node.level + 1 == self.answer
            if not (is_counted and node.snapshot and self.rules.is_valid(node.position)):
                continue
            for move in MOVES:
                step, arrow = self.rules.step(node.position, move), Message(f"trace.arrow.{move}")
                if step.outcome == "won" and self.limit is not None and node.level >= self.limit:
                    message = Message(
                        f"{self.name}.too-deep", depth=node.level + 1, limit=self.limit
                    )
                    return self._error("wrong-conclusion", message, self._limit_lines(), node, move)
                is_too_good = not self.solution.moves or self.answer < self.solution.answer
                if step.outcome == "lost" and not step.after.pieces() and is_too_good:
                    detail = yield from self._detail_of(node, move)
                    lines = last_decisions(detail, node) if detail else self._answer_lines()
                    message = Message(f"{self.name}.all-fall", answer=self.answer, move=arrow)
                    return self._error("wrong-conclusion", message, lines, node, move)
        return None

    def _departure(self, node: Node, move: str) -> Hosted[FirstError | None]:
        step = self.rules.step(node.position, move)
        is_tried = any(self.tree.shape.directions.get(each.key) == move for each in node.rounds)
        detail = yield from self._detail_of(node, move)
        lines = last_decisions(detail, node) if detail else []
        is_unseen = self.is_printed or not self.tree.shape.has_direction_loop
        if not node.goes_on and not self.is_printed and node.made_by:
            deepest = max((each.level for each in self.tree.nodes if each.goes_on), default=0)
            needed, limits = len(self.solution.moves), self._limit_lines()
            is_near = self.limit is None or node.level + LIMIT_SLIP >= min(self.limit, needed)
            # It was left waiting in the queue, or a test of the limit turned it away.
            is_cut_off = {*lines} & {*limits} if node.snapshot else node.level + 1 == self.limit
            if deepest < node.level and is_near and is_cut_off:
                message = Message(f"{self.name}.too-shallow", depth=node.level, needed=needed)
                return self._error("wrong-conclusion", message, lines or limits, node, move)
            if not (is_unseen and step.outcome):
                parent = node.made_by.parent
                way = self.rules.moves_to(parent.position, node.position)
                if not way:
                    return None
                why = self._why_dropped(node.position, node.level, node)
                return self._missed(parent, way[0], why, lines or self._final_lines())
        if step.outcome and (is_tried or is_unseen):
            arrow = Message(f"trace.arrow.{move}")
            message = Message(
                f"{self.name}.misjudged", move=arrow, depth=node.level + 1, answer=self.answer
            )
            limits = self._limit_lines()[:1] if node.level + 1 == self.limit else []
            lines = [*limits, *lines[:2], *self._answer_lines()]
            return self._error("wrong-conclusion", message, lines, node, move)
        if node.rounds and not is_tried:
            loop = self.tree.log.site_of(node.rounds[0].snapshot).line
            # If it never makes that move, the loop is too short. Otherwise something ended it.
            is_short = move not in self.tree.shape.directions.values()
            lines = [loop, *lines] if is_short else [*lines[:2], loop]
            return self._missed(node, move, Message("trace.not-tried"), lines)
        forms = self.rules.forms(step.after) if self.tree.has_turned_boards else {step.after}
        is_held = detail and any(each.position in forms for each in detail.held)
        why = self._why_dropped(step.after, node.level + 1, None)
        if not (is_held or (self.is_printed and why.key != "trace.dropped")):
            why = Message("trace.unseen")
        return self._missed(node, move, why, [*guard_lines(self.tree, move), *lines])

    def _why_dropped(self, position: Board, level: int, own: Node | None) -> Message:
        others = [each for each in self.tree.nodes if each is not own]
        late = [each.level for each in others if each.position == position and each.level > level]
        if late:
            return Message("trace.late", late=min(late), depth=level)
        for key, part in self.rules.tracer.partial_keys.items():
            # The start may never have been marked as seen.
            taken = {each.position for each in self.tree.nodes if each.goes_on or self.is_printed}
            parts = [part(each) for each in taken - {self.tree.root.position}]
            if len(set(parts)) == len(parts) and part(position) in map(part, taken):
                return Message("trace.dropped-as", why=Message(key))
        return Message("trace.dropped")

    def _missed(self, node: Node, move: str, why: Message, lines: Sequence[int]) -> FirstError:
        message = Message("trace.missed", move=Message(f"trace.arrow.{move}"), why=why)
        return self._error("missed-position", message, lines, node, move)

    def _detail_of(self, node: Node, move: str = "") -> Hosted[Detail | None]:
        """The round of that move; else the last round, which ended the loop; else all of it."""
        if self.is_printed or not node.snapshot:
            return None
        starts = [each.snapshot.step for each in node.rounds]
        ways = [self.tree.shape.directions.get(each.key) for each in node.rounds]
        steps = range(node.snapshot.step, node.end)
        if move and starts:
            at = ways.index(move) if move in ways else len(starts) - 1
            steps = range(starts[at], [*starts, node.end][at + 1])
        if node.moves and node.moves[0].steps[-1] in steps and self.tree.shape.order == "recursive":
            steps = range(steps.start, node.moves[0].steps[-1])
        return (yield from self.experiments.detail(self.tree, steps))

    def _final_lines(self) -> list[int]:
        """The last decisions of the whole run, for a search that ended too soon."""
        log = self.tree.log
        jumps = [at for at, site in enumerate(log.sites) if site.kind == "test" and log.lasts[at]]
        return [log.sites[at].line for at in sorted(jumps, key=lambda at: -log.lasts[at])]

    def _answer_lines(self) -> list[int]:
        return answer_lines(self.tree.log, self.experiments.watcher.program.language.print_names)

    def _limit_lines(self) -> list[int]:
        log, shape = self.tree.log, self.tree.shape
        # A replay's limit may be the length of its lists, which its loops go through.
        loops = loops_around(log.sites, shape.expand_site) if shape.order == "replayed" else []
        return [*limit_lines(log, self.limit or 0), *(log.sites[each].line for each in loops)]

    def _error(
        self,
        kind: Kind,
        message: Message,
        lines: Iterable[int],
        node: Node | None = None,
        move: str = "",
    ) -> FirstError:
        before = node.position if node else None
        return FirstError(kind, message, best_lines(lines), self.tree.log.board, before, move)
