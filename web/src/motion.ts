// Makes a board's pieces be seen to move. It knows no board: src/html/svg marks what each piece is and where.

const STRAIGHT_MS = 260;
const BY_WAY_OF_MS = 460;
const POUR_MS = 520;

export interface Piece {
  readonly element: SVGElement;
  readonly identity: string;
  readonly place: string;
  readonly transform: string;
  /** A point that it passes on leaving or reaching this place. */
  readonly via: string | undefined;
  /** For water, how much. */
  readonly level: number | undefined;
}

function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function notePieces(root: ParentNode): Piece[] {
  return Array.from(root.querySelectorAll<SVGElement>("#table [data-piece]"), (element) => {
    const { piece = "", at = "", via, level } = element.dataset;
    return {
      element,
      identity: piece,
      place: at,
      transform: element.getAttribute("transform") ?? "",
      via: via === undefined ? undefined : `translate(${via})`,
      level: level === undefined ? undefined : Number(level),
    };
  });
}

/** An SVG attribute's `translate(1 2) scale(1 3)` as CSS spells it. */
function asCss(transform: string): string {
  return transform.replace(/(\w+)\(([^)]*)\)/g, (_, name: string, numbers: string) => {
    const unit = name === "translate" ? "px" : "";
    const parts = numbers.trim().split(/[\s,]+/);
    return `${name}(${parts.map((part) => part + unit).join(",")})`;
  });
}

/** Pieces that look alike are told apart by where they were: those that stayed first, and then the rest in order. */
function pairs(before: readonly Piece[], after: readonly Piece[]): [Piece, Piece][] {
  const [left, arrived] = [new Set(before), new Set(after)];
  const paired: [Piece, Piece][] = [];
  const likenesses: ((old: Piece, now: Piece) => boolean)[] = [
    (old, now) => old.transform === now.transform,
    (old, now) => old.place === now.place,
    () => true,
  ];
  for (const isAlike of likenesses) {
    for (const now of arrived) {
      const old = [...left].find((old) => old.identity === now.identity && isAlike(old, now));
      if (!old) continue;
      paired.push([old, now]);
      left.delete(old);
      arrived.delete(now);
    }
  }
  return paired;
}

function move(old: Piece, now: Piece): void {
  const frame = (transform: string, offset: number): Keyframe => ({ transform: asCss(transform), offset });
  const frames = [frame(old.transform, 0), frame(now.transform, 1)];
  let duration = now.level === undefined ? STRAIGHT_MS : POUR_MS;
  if (old.place !== now.place && old.via && now.via) {
    frames.splice(1, 0, frame(old.via, 0.25), frame(now.via, 0.75));
    duration = BY_WAY_OF_MS;
  }
  now.element.animate(frames, { duration, easing: "ease-in-out" });
}

function pour(root: ParentNode, moved: readonly [Piece, Piece][]): void {
  const changed = (sign: number): string =>
    moved.find(([old, now]) => Math.sign((now.level ?? 0) - (old.level ?? 0)) === sign)?.[1].identity ?? "";
  const name = `${changed(-1)}>${changed(1)}`;
  for (const stream of root.querySelectorAll<SVGElement>("#table [data-stream]")) {
    stream.classList.toggle("flowing", stream.dataset.stream === name);
    if (stream.dataset.stream !== name) continue;
    stream.animate([], POUR_MS).onfinish = () => stream.classList.remove("flowing");
  }
}

export function animatePieces(root: ParentNode, before: readonly Piece[]): void {
  if (wantsStillness()) return;
  // Elements are reused for other pieces, so a move that is still under way would go on with the wrong one.
  for (const element of root.querySelectorAll("#table [data-piece], #table [data-stream]")) {
    for (const animation of element.getAnimations()) {
      if (!(animation instanceof CSSAnimation)) animation.cancel();
    }
  }
  const moved = pairs(before, notePieces(root)).filter(([old, now]) => old.transform !== now.transform);
  for (const [old, now] of moved) move(old, now);
  pour(root, moved);
}
