// Only an index: it finds the few rules worth trying at a position, since trying them all takes longer than all other
// work together. It may offer a rule that then fails, but never hides one that would match.
import type { Rule } from './rule.ts';

const PREFIX_LENGTH = 3;
const MOST_PREFIXES = 10_000;

/** A group's opening, a count, a class, an escape or a character. */
const TOKEN = /\(\?(?:<?[=!]|:)|\{[\d,]+\}|\[[^\]]*\]|\\.|./g;

/** Part of a pattern: a plain character, a class of characters, or a group's alternatives. */
interface Piece {
  matches: string | RegExp | Piece[][];
  optional?: boolean;
  repeats?: boolean;
}

/** Reads up to the group's end. Lookarounds and anchors are left out, as if they always held. */
function readGroup(tokens: Iterator<string, undefined>): Piece[][] {
  const alternatives: Piece[][] = [[]];
  for (let token = tokens.next().value; token !== undefined && token !== ')'; token = tokens.next().value) {
    const pieces = alternatives.at(-1)!;
    if (token === '|') alternatives.push([]);
    else if (token === '?') pieces.at(-1)!.optional = true;
    else if ('*+{'.includes(token[0]!))
      Object.assign(pieces.at(-1)!, { repeats: true, optional: /^\*|^\{0/.test(token) });
    else if (token === '(' || token === '(?:') pieces.push({ matches: readGroup(tokens) });
    else if (token[0] === '(') readGroup(tokens);
    else if (token === '^' || token === '$' || token === '\\b') continue;
    else pieces.push({ matches: token.length > 1 || token === '.' ? new RegExp(token) : token });
  }
  return alternatives;
}

/** Where in `prefix` a match of `piece` can end. Positions are bits. Past the prefix's end, anything matches. */
function ends(piece: Piece, prefix: string, starts: number): number {
  const { matches, optional, repeats } = piece;
  let reached = starts & (1 << prefix.length);
  if (Array.isArray(matches)) {
    for (const pieces of matches) reached |= pieces.reduce((at, next) => at && ends(next, prefix, at), starts);
  } else {
    for (let at = 0; at < prefix.length; at++) {
      const fits =
        starts & (1 << at) && (typeof matches === 'string' ? matches === prefix[at] : matches.test(prefix[at]!));
      if (fits) reached |= 2 << at;
    }
  }
  if (repeats && reached & ~starts) reached |= ends(piece, prefix, starts | reached);
  return optional ? reached | starts : reached;
}

export function lookup(rules: Rule[]): (text: string, position: number) => Rule[] {
  const outlines = new Map(rules.map((rule) => [rule, { matches: readGroup(rule.source.match(TOKEN)!.values()) }]));
  const known = new Map<string, Rule[]>();
  function startingWith(prefix: string): Rule[] {
    let found = prefix === '' ? rules : known.get(prefix);
    if (found) return found;
    found = startingWith(prefix.slice(0, -1)).filter((rule) => ends(outlines.get(rule)!, prefix, 1) !== 0);
    if (known.size >= MOST_PREFIXES) known.clear();
    known.set(prefix, found);
    return found;
  }
  return (text, position) => startingWith(text.slice(position, position + PREFIX_LENGTH));
}
