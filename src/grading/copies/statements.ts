// Reads a program as statements, with no comments, layout, imports, types or wording of messages.

import type { Parser, SyntaxNodeRef } from "@lezer/common";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Source } from "../programs/sources.ts";
import { plainFormOf, type Token } from "./plain-form.ts";

const typescript = javascript.configure({ dialect: "ts" });

// These match the names that the three grammars give to their nodes.
const STATEMENT = /(Statement|Declaration|FunctionDefinition)$/;
const FUNCTION = /^(Function(Definition|Declaration|Expression)|(Method|Constructor)Declaration)$/;
const NAME = /^(Variable|Property|PrivateProperty|Type)?(Name|Definition|Identifier)$/;
const STRING = /^((Format|Continued|Template)?String|StringLiteral|TextBlock)$/;
const SET_ASIDE = /Comment$|^(Import|Package|Interface|Type(Alias|Annotation|Def$|ParamList|ArgList)|Modifiers)/;

const FILLER = new Set([...",;:)]{}", "", "const", "let", "var", "export", "private", "readonly"]);
/** What stands before the arguments of a call that only displays or asks. */
const DISPLAY = /\b(print(ln|f)?|input|prompt|alert|console\.\w+)\s*$/;

/** The tokens of each simple statement, and of each heading such as `while a < b`, in order and in their plain form. */
export function statementsOf(source: Source): Token[][] {
  const { text } = source;
  const statements: Token[][] = [];
  const imported = new Set<string>();
  const functions: number[] = [];
  let statement: Token[] = [];

  function endStatement(): void {
    const isDocstring = statement.length === 1 && statement[0]?.text.startsWith('"');
    if (statement.length > 0 && !isDocstring) statements.push(plainFormOf(statement, imported));
    statement = [];
  }

  /** Says whether to go on to the node's children. */
  function enter(node: SyntaxNodeRef): boolean {
    const { name, from: at } = node;
    const typed = text.slice(at, node.to);
    if (name.startsWith("Import")) for (const word of typed.split(/\W+/)) imported.add(word);
    if (isSetAside(node, text)) return false;
    if (STRING.test(name)) {
      statement.push({ text: `"${dataIn(typed)}"`, at });
      return false;
    }
    if (STATEMENT.test(name)) endStatement();
    if (FUNCTION.test(name)) functions.push(at);
    if (NAME.test(name)) statement.push({ text: typed, at, scope: functions.at(-1) ?? -1 });
    else if (!node.node.firstChild && !FILLER.has(typed)) statement.push({ text: typed, at });
    return true;
  }

  function leave({ name }: SyntaxNodeRef): void {
    if (STATEMENT.test(name)) endStatement();
    if (FUNCTION.test(name)) functions.pop();
  }

  parserFor(source).parse(text).iterate({ enter, leave });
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
