//! Several moves on one typed line.

/// No move takes more words than this beside another; it keeps a long line from taking long.
const MOST_WORDS: usize = 24;

/// The moves on `line`. What reads as one move stays one, and what doesn't read at all is left whole, to be refused.
pub(crate) fn split(line: &str, is_move: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut moves = Vec::new();
    if !is_move(line) {
        for clause in parts(line, |sign| sign == ';') {
            moves.extend(split_clause(clause, is_move).into_iter().map(str::to_owned));
        }
    }
    if moves.is_empty() { vec![line.to_owned()] } else { moves }
}

fn is_break(sign: char) -> bool {
    sign.is_whitespace() || sign == ','
}

fn parts(text: &str, is_between: fn(char) -> bool) -> Vec<&str> {
    text.split(is_between).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn split_clause<'a>(clause: &'a str, is_move: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    for moves in [vec![clause], parts(clause, |sign| sign == ','), parts(clause, char::is_whitespace)] {
        if moves.iter().all(|text| is_move(text)) {
            return moves;
        }
    }
    let (mut moves, mut rest) = (Vec::new(), clause);
    while !rest.is_empty() {
        let gaps = rest.match_indices(is_break).map(|(at, _)| at).filter(|&at| !rest[..at].ends_with(is_break));
        let ends: Vec<usize> = gaps.chain([rest.len()]).take(MOST_WORDS).collect();
        let Some(&end) = ends.iter().rfind(|&&end| is_move(&rest[..end])) else {
            // A move of several words may have been cut in the wrong place, so it is not played.
            if moves.iter().any(|text: &&str| text.contains(is_break)) {
                return vec![clause];
            }
            moves.push(rest);
            break;
        };
        moves.push(&rest[..end]);
        rest = rest[end..].trim_start_matches(is_break);
    }
    moves
}
