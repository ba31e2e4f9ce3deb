import { alphaBeta, bestMove } from "@grid/play";
import { seededRandom } from "@grid/puzzle";
import { Negamax, NegamaxOpts, Node } from "minimaxer";
import {
  actions,
  apply,
  estimate,
  isOver,
  type Position,
  START,
  value,
} from "../games/plain-connect-four.ts";
import { sum } from "../report.ts";

const DEPTH = 8;
/** The empty board, and the boards after 1 to 6 random moves. */
const OPENINGS = 7;

// minimaxer declares these as `const enum`s, which do not exist at run time.
const NODE_TYPE = { root: 0, inner: 1, leaf: 2 } as const;
const METHOD = { depth: 0, deepening: 2 } as const;

type Work = () => { result: number; results: number[]; size: number };

function overOpenings(search: (position: Position) => { score: number; nodes: number }): Work {
  const random = seededRandom(1);
  const openings = Array.from({ length: OPENINGS }, (_, moves) => {
    let position = START;
    for (let move = 0; move < moves; move++) position = apply(position, random.pick(actions(position)));
    return position;
  });
  return () => {
    const searches = openings.map(search);
    const results = searches.map(({ score }) => score);
    return { result: sum(results), results, size: sum(searches.map(({ nodes }) => nodes)) };
  };
}

export function withAlphaBeta(): Work {
  return overOpenings((initial) => {
    const { score, stats } = bestMove<Position, number>(
      {
        initial,
        turn: ({ player }) => (player > 0 ? "max" : "min"),
        actions,
        apply,
        value,
        estimate,
        key: ({ cells }) => cells,
      },
      { strategy: alphaBeta(), maxDepth: DEPTH },
    );
    return { score, nodes: stats.generated };
  });
}

/** `optimal` is its fastest alpha-beta: it makes children lazily, and sorts them by the last pass if there was one. */
export function withMinimaxer(method: keyof typeof METHOD): Work {
  return overOpenings((initial) => {
    const options = Object.assign(new NegamaxOpts(), { depth: DEPTH, method: METHOD[method], optimal: true });
    const tree = new Negamax(new Node(NODE_TYPE.root, initial, -1, 0, initial.player), options);
    tree.GetMoves = ({ gamestate }) => actions(gamestate);
    tree.CreateChildNode = ({ gamestate }, column) => {
      const next = apply(gamestate, column);
      return new Node(isOver(next) ? NODE_TYPE.leaf : NODE_TYPE.inner, next, column, 0);
    };
    tree.EvaluateNode = ({ gamestate, type }) =>
      type === NODE_TYPE.leaf ? value(gamestate) : estimate(gamestate);
    const result = tree.evaluate();
    return { score: result.value, nodes: result.nodes };
  });
}
