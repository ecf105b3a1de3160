// Reads a program down to what a disguise leaves alone: no comments, layout, names, types or wording of messages.

import type { Parser, SyntaxNodeRef } from "@lezer/common";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Source } from "../programs/sources.ts";

export interface Token {
  /** "_" for any name that the author chose. */
  readonly text: string;
  /** Tokens that name one variable in one function have the same. */
  readonly variable?: string;
  /** Its place in the source's text. */
  readonly at: number;
}

const typescript = javascript.configure({ dialect: "ts" });

const STATEMENT = /(Statement|Declaration|FunctionDefinition)$/;
const FUNCTION = /^(Function(Definition|Declaration|Expression)|(Method|Constructor)Declaration)$/;
const NAME = /^(Variable|Property|PrivateProperty)?(Name|Definition|Identifier)$/;
const STRING = /^((Format|Continued|Template)?String|StringLiteral|TextBlock)$/;
/** The nodes that are left out, with all that they hold. */
const SET_ASIDE = /Comment$|^(Import|Package|Interface|Type(Alias|Annotation|Def$|ParamList|ArgList)|Modifiers)/;
const FILLER = new Set([...",;:)]{}", "", "const", "let", "var", "export", "private", "readonly"]);
/** What stands before the arguments of a call that only displays or asks. */
const DISPLAY = /\b(print(ln|f)?|input|prompt|alert|console\.\w+)\s*$/;
const BUILT_IN = /^(print|input|range|len|int|str|abs|min|max|sum|list|set|sorted|enumerate|zip|Math|Array|console)$/;

/** The tokens of each simple statement, and of each heading such as `while a < b`, in order. */
export function statementsOf(source: Source): Token[][] {
  const { text } = source;
  const statements: Token[][] = [];
  const functions: number[] = [];
  let statement: Token[] = [];

  function endStatement(): void {
    const isDocstring = statement.length === 1 && statement[0]?.text === '""';
    if (statement.length > 0 && !isDocstring) statements.push(statement);
    statement = [];
  }

  function tokenOf({ name, from: at, to }: SyntaxNodeRef): Token {
    const typed = text.slice(at, to);
    if (STRING.test(name)) return { text: `"${dataIn(typed)}"`, at };
    const [owner, last] = [statement.at(-2), statement.at(-1)];
    const isMember = last?.text === "." && owner?.text !== "this" && !owner?.variable?.endsWith(" self");
    const isChosen = NAME.test(name) && !isMember && !BUILT_IN.test(typed);
    return isChosen
      ? { text: "_", variable: `${functions.at(-1)} ${typed}`, at }
      : { text: typed.replace(/^([=!]=)=$/, "$1"), at };
  }

  parserFor(source)
    .parse(text)
    .iterate({
      enter(node) {
        if (isSetAside(node, text)) return false;
        if (STATEMENT.test(node.name)) endStatement();
        if (FUNCTION.test(node.name)) functions.push(node.from);
        if (!STRING.test(node.name) && node.node.firstChild) return true;
        const token = tokenOf(node);
        if (!FILLER.has(token.text)) statement.push(token);
        return false;
      },
      leave({ name }) {
        if (STATEMENT.test(name)) endStatement();
        if (FUNCTION.test(name)) functions.pop();
      },
    });
  endStatement();
  return statements;
}

/** These parsers recover from any error, so a language without one is read as its nearest relative. */
export function parserFor({ path }: Source): Parser {
  if (/\.[cm]?[jt]s$/i.test(path)) return typescript;
  return /\.(java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|swift|php)$/i.test(path) ? java : python;
}

function isSetAside(node: SyntaxNodeRef, text: string): boolean {
  if (node.name === "(") return node.matchContext(["ParenthesizedExpression"]);
  if (/^Arg(ument)?List$/.test(node.name)) return DISPLAY.test(text.slice(Math.max(0, node.from - 20), node.from));
  return SET_ASIDE.test(node.name);
}

/** A symbol, a key or a route is data. A string with spaces and small letters is a message, which anyone can reword. */
function dataIn(literal: string): string {
  const inside = literal.replace(/^\w*["'`]{1,3}|["'`]{1,3}$/g, "");
  return /\s/.test(inside) && /\p{Ll}/u.test(inside) ? "" : inside;
}
