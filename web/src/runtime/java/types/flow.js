/**
 * javac's checks of the flow: no unreachable statement, no missing `return`, and no variable that
 * is read before it surely has a value.
 * @import { Node } from "../parse/tree.js"
 * @typedef {{isReached: boolean, unset: bigint}} State `unset` has a bit for each variable's id.
 */
import { reject } from "../errors.js";

/** @type {State} */
const DEAD = { isReached: false, unset: 0n };

/** @type {(...states: State[]) => State} Where paths meet. */
const join = (...states) =>
  states.reduce(
    (a, b) => ({ isReached: a.isReached || b.isReached, unset: a.unset | b.unset }),
    DEAD,
  );

/** @param {{id: number}} local */
const bitOf = ({ id }) => 1n << BigInt(id);

/** @type {(routine: Node, mustReturn: boolean) => void} */
export function checkFlow({ body, line }, mustReturn) {
  const end = new Flow().statement(body, { isReached: true, unset: 0n });
  if (mustReturn && end.isReached)
    reject({ line: body.lastLine ?? line }, "missing return statement");
}

class Flow {
  /** @type {{id: number, kind: string, state: State}[]} Those that have not met their target yet. */
  jumps = [];

  /** @type {(id: number, ...kinds: string[]) => State} */
  arrivals(id, ...kinds) {
    return join(
      ...this.jumps
        .filter((each) => each.id === id && kinds.includes(each.kind))
        .map(({ state }) => state),
    );
  }

  /** @type {(node: Node | undefined, state: State) => State} */
  value(node, state) {
    return node ? join(...this.branches(node, state)) : state;
  }

  /** @type {(node: Node, state: State) => [whenTrue: State, whenFalse: State]} */
  branches(node, state) {
    const { kind, operator, operands, local } = node;
    const [first, second, third] = operands;
    const never = { ...state, unset: 0n };
    if (kind === "constant" && typeof node.value === "boolean")
      return node.value ? [state, never] : [never, state];
    if (operator === "!" || operator === "&&" || operator === "||" || kind === "conditional") {
      const [yes, no] = this.branches(first, state);
      if (operator === "!") return [no, yes];
      const [one, other] = [
        operator === "||" ? [yes, never] : this.branches(second, yes),
        operator === "&&" ? [never, no] : this.branches(third ?? second, no),
      ];
      return [join(one[0], other[0]), join(one[1], other[1])];
    }
    if (kind === "local" && state.unset & bitOf(local))
      reject(node, `variable ${local.name} might not have been initialized`);
    if (kind === "lambda") new Flow().statement(node.code.body, state);
    const isSetting = kind === "assign" && first.kind === "local";
    /** @type {Node[]} */
    const read = isSetting && !node.isCompound ? [second] : operands;
    let after = read.reduce((before, each) => this.value(each, before), state);
    if (kind === "switchExpression")
      after = { ...this.statement(node.body, state), isReached: true };
    if (isSetting) after = { ...after, unset: after.unset & ~bitOf(first.local) };
    return [after, after];
  }

  /** @type {(nodes: Node[], state: State) => State} */
  statements(nodes, state) {
    return nodes.reduce((before, each) => this.statement(each, before), state);
  }

  /** @type {(node: Node, state: State) => State} */
  statement(node, state) {
    if (!state.isReached) reject(node, "unreachable statement");
    const { kind, id, body } = node;
    const start = this.value(node.value, state);
    switch (kind) {
      case "block":
        return this.statements(body, state);
      case "locals":
        return this.statements(node.variables, state);
      case "local": {
        const declared = { ...state, unset: state.unset | bitOf(node.local) };
        const after = this.value(node.value, declared);
        return node.value ? { ...after, unset: after.unset & ~bitOf(node.local) } : declared;
      }
      case "if": {
        const [yes, no] = this.branches(node.test, state);
        return join(
          this.statement(body, yes),
          node.otherwise ? this.statement(node.otherwise, no) : no,
        );
      }
      case "loop":
        return this.loop(node, this.statements(node.setup, state));
      case "each":
        this.statement(body, start);
        return join(start, this.arrivals(id, "break"));
      case "labeled":
        return join(this.statement(body, state), this.arrivals(id, "break"));
      case "switch":
        return this.switch(node, start);
      case "try":
        return this.try(node, state);
      case "effect":
      case "class":
        return start;
      default:
        this.jumps.push({ id, kind, state: start });
        return DEAD;
    }
  }

  /** @type {(node: Node, state: State) => State} */
  loop({ id, test, body, updates, testsLast }, state) {
    /** @param {State} start */
    const round = (start) => join(this.statement(body, start), this.arrivals(id, "continue"));
    const [yes, no] = this.branches(test, testsLast ? round(state) : state);
    const fixed = test.kind === "constant" ? test.value : null;
    if (!testsLast)
      this.statements(updates, {
        ...round({ ...yes, isReached: fixed !== false }),
        isReached: true,
      });
    return join(fixed ? DEAD : no, this.arrivals(id, "break"));
  }

  /** @type {(node: Node, start: State) => State} */
  switch({ id, cases, isExpression }, start) {
    /** @type {State[]} */
    const ends = [];
    let [falling, declared] = [DEAD, 0n];
    for (const { body, isRule } of cases) {
      falling = this.statements(body, join(falling, { ...start, unset: start.unset | declared }));
      for (const { local } of body.flatMap((/** @type {Node} */ each) => each.variables ?? []))
        declared |= bitOf(local);
      if (isRule) [falling, ends[ends.length]] = [DEAD, falling];
    }
    const isCovered = isExpression || cases.some((/** @type {Node} */ { keys }) => !keys.length);
    return join(falling, ...ends, isCovered ? DEAD : start, this.arrivals(id, "break", "yield"));
  }

  /** @type {(node: Node, state: State) => State} */
  try({ body, catches, cleanUp }, state) {
    const count = this.jumps.length;
    const ends = [body, ...catches.map((/** @type {Node} */ each) => each.body)].map((each) =>
      this.statement(each, state),
    );
    if (!cleanUp) return join(...ends);
    const passing = this.jumps.splice(count);
    const last = this.statement(cleanUp, state);
    /** @type {(before: State) => State} */
    const through = (before) =>
      last.isReached ? { ...before, unset: before.unset & last.unset } : DEAD;
    this.jumps.push(...passing.map((jump) => ({ ...jump, state: through(jump.state) })));
    return through(join(...ends));
  }
}
