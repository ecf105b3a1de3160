// Gives one spelling to the statements that a copier can respell without thinking.

export interface Token {
  readonly text: string;
  /** Its place in the source's text. */
  readonly at: number;
  /** Only a name that the author chose has this: the place of the function that it is used in. */
  readonly scope?: number;
}

const BUILT_IN = /^(print|input|range|len|int|str|abs|min|max|sum|list|set|sorted|enumerate|zip|Math|Array|console)$/;
const LOOSE_EQUALITY = new Map([
  ["===", "=="],
  ["!==", "!="],
]);

export function plainFormOf(statement: readonly Token[], imported: ReadonlySet<string>): Token[] {
  const tokens = shortenAssignment(dropModules(statement, imported));
  return tokens.map((token, place) => {
    const isMember = tokens[place - 1]?.text === "." && !/^(self|this)$/.test(tokens[place - 2]?.text ?? "");
    const isChosen = token.scope !== undefined && !isMember && !BUILT_IN.test(token.text);
    return isChosen ? token : { text: LOOSE_EQUALITY.get(token.text) ?? token.text, at: token.at };
  });
}

/** Turns `random.randint` into `randint`. */
function dropModules(tokens: readonly Token[], imported: ReadonlySet<string>): Token[] {
  const isModule = (place: number): boolean =>
    imported.has(tokens[place]?.text ?? " ") && tokens[place + 1]?.text === ".";
  return tokens.filter((_, place) => !isModule(place) && !isModule(place - 1));
}

/** Turns `a[0] = a[0] - b` into `a[0] -= b`. */
function shortenAssignment(tokens: Token[]): Token[] {
  const length = tokens.findIndex(({ text }) => text === "=");
  const operator = tokens[2 * length + 1];
  if (length < 1 || !operator || !/^[-+*/]$/.test(operator.text)) return tokens;
  const target = tokens.slice(0, length);
  if (target.some(({ text }, place) => text !== tokens[length + 1 + place]?.text)) return tokens;
  return [...target, { text: `${operator.text}=`, at: operator.at }, ...tokens.slice(2 * length + 2)];
}
