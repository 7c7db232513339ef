// The two searches that are made of dialogs and maps. Neither recurses: a dialog may be one long chain.

/** All that the search for loops needs of a vertex. */
interface Linked<V> {
  next: V[];
}

/** `starts` and all that they lead to. */
export function reachable<V>(starts: Iterable<V>, next: (vertex: V) => V[]): Set<V> {
  const found = new Set(starts);
  for (const vertex of found) for (const each of next(vertex)) found.add(each);
  return found;
}

/** Each largest set of these vertices that all lead to one another, by Kosaraju's algorithm. */
export function* loopsAmong<V extends Linked<V>>(vertices: V[]): Generator<Set<V>> {
  const before = new Map<V, V[]>(vertices.map((vertex) => [vertex, []]));
  for (const vertex of vertices) for (const next of vertex.next) before.get(next)?.push(vertex);
  for (const root of finishingOrder(vertices).toReversed()) {
    if (!before.has(root)) continue;
    const group = reachable([root], (vertex) => before.get(vertex)?.filter((each) => before.has(each)) ?? []);
    for (const vertex of group) before.delete(vertex);
    if (group.size > 1 || root.next.includes(root)) yield group;
  }
}

/** The order in which a depth-first search is done with them. */
function finishingOrder<V extends Linked<V>>(vertices: V[]): V[] {
  const unseen = new Set(vertices);
  const order: V[] = [];
  const stack = vertices.map((vertex) => ({ vertex, done: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { vertex, done } = top;
    if (done) order.push(vertex);
    if (!unseen.delete(vertex)) continue;
    stack.push({ vertex, done: true });
    for (const next of vertex.next) stack.push({ vertex: next, done: false });
  }
  return order;
}
