/** Draws simple Markdown. It makes nodes and never HTML, so text stays text. */

import { Lexer, type MarkedToken, type Token, Tokenizer, type Tokens } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** Quotes and lists nested deeper than this are shown as typed. */
const MAX_DEPTH = 8;
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d+[.)][ \\t])){${MAX_DEPTH + 1}}`, "m");

/** Does not know the marks that would hide or reshape what somebody typed without meaning them. */
class SimpleTokenizer extends Tokenizer {
  code = () => undefined;
  def = () => undefined;
  del = () => undefined;
  html = () => undefined;
  lheading = () => undefined;
  table = () => undefined;
  tag = () => undefined;
}

/** Stars that touch a number are sums, as in 2*3*4, and single ones inside a word are no italics. */
function isLiteral(token: Tokens.Em | Tokens.Strong, before = "", after = ""): boolean {
  const neighbours = before.slice(-1) + after.slice(0, 1);
  return (token.type === "em" ? /[\d\p{Script=Latin}]/u : /\d/).test(neighbours);
}

/** A link that has words of its own also says where it leads. */
function Link({ token }: { token: Tokens.Link }) {
  let url: URL;
  try {
    url = new URL(token.href);
  } catch {
    return <>{token.raw}</>;
  }
  if (url.protocol !== "http:" && url.protocol !== "https:") return <>{token.raw}</>;
  const worded = token.raw.startsWith("[");
  return (
    <a href={url.href} target="_blank" rel="noopener noreferrer">
      {worded ? draw(token.tokens) : token.text}
      {worded && <small> ({url.host})</small>}
    </a>
  );
}

function List({ token }: { token: Tokens.List }) {
  const items = token.items.map((item, index) => (
    <li key={index} value={token.ordered ? Number.parseInt(item.raw, 10) : undefined}>
      {draw(item.tokens)}
    </li>
  ));
  return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
}

function drawToken(token: MarkedToken, before?: Token, after?: Token): ComponentChildren {
  switch (token.type) {
    case "space":
      return null;
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "heading":
      // The page's own headings stay above any that a text brings.
      return token.depth === 1 ? <h3>{draw(token.tokens)}</h3> : <h4>{draw(token.tokens)}</h4>;
    case "blockquote":
      return <blockquote>{draw(token.tokens)}</blockquote>;
    case "list":
      return <List token={token} />;
    case "hr":
      return <hr />;
    case "br":
      return <br />;
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "em":
    case "strong": {
      const inner = draw(token.tokens);
      if (!isLiteral(token, before?.raw, after?.raw))
        return token.type === "em" ? <em>{inner}</em> : <strong>{inner}</strong>;
      const mark = token.raw.slice(0, token.type === "em" ? 1 : 2);
      return [mark, inner, mark];
    }
    case "link":
      return <Link token={token} />;
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? draw(token.tokens) : token.raw;
    default:
      return token.raw;
  }
}

function draw(tokens: Token[]): ComponentChildren[] {
  return tokens.map((token, index) =>
    drawToken(token as MarkedToken, tokens[index - 1], tokens[index + 1]),
  );
}

export default function Formatted({ text }: { text: string }) {
  return useMemo(() => {
    if (TOO_DEEP.test(text)) return <p>{text}</p>;
    return draw(Lexer.lex(text, { gfm: true, breaks: true, tokenizer: new SimpleTokenizer() }));
  }, [text]);
}
