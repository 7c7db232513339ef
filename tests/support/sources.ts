// A walk over the content, from where things come into the game.

/** Every value under this key, at any depth. */
export function valuesAt(part, key) {
  if (typeof part !== 'object' || part === null) return [];
  const entries = part instanceof Map ? [...part] : Object.entries(part);
  return entries.flatMap(([name, value]) => [...(name === key ? [value].flat() : []), ...valuesAt(value, key)]);
}

/** The items that guests bring, and that shops, patches, foes, hands and effects give, with all that is in them or made of them. */
export function obtainable(content) {
  const { archetypes, people, targets, shops, patches, foes, hands, prologue, items, containers, recipes, loot } =
    content;
  const drawn = (part) =>
    ['loot', 'goods', 'cover', 'trinkets'].flatMap((key) =>
      valuesAt(part, key).flatMap((id) => Object.keys(loot.get(id) ?? {})),
    );
  const named = (part) => ['item', 'bag', 'box', 'supper', 'key'].flatMap((key) => valuesAt(part, key));
  const opened = new Set(valuesAt(content, 'gather'));
  const visited = [...patches].filter(([id]) => opened.has(id));
  const fought = [
    'guest',
    'watchman',
    ...valuesAt([archetypes, targets, visited], 'foe'),
    ...valuesAt(content, 'fight'),
  ];
  const sources = [archetypes, people, targets, shops, hands, prologue, visited];
  const found = new Set([
    ...named(sources),
    ...drawn(sources),
    ...valuesAt(content, 'give'),
    ...fought.flatMap((id) => Object.keys(foes.get(id)?.drops ?? {})),
  ]);
  for (const id of found) {
    const within = [items.get(id)?.bundle, containers.get(items.get(id)?.container)];
    const cooked = [...recipes.values()].filter(({ needs }) => Object.keys(needs).every((each) => found.has(each)));
    for (const next of [...named(within), ...drawn(within), ...cooked.map(({ makes }) => makes)]) found.add(next);
  }
  return { items: new Set([...found].filter((id) => items.has(id))), foes: new Set(fought) };
}
