//! Puzzles at the solver's limits and far beyond them, each as a step in YAML's one-line form.

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The cells in rows of `width`.
fn rows(width: usize, cells: &str) -> String {
    let cells: Vec<&str> = cells.split_whitespace().collect();
    format!("'{}'", joined(cells.chunks(width).map(|row| row.join(" ")), " / "))
}

/// From `count` down to 1, to be put in order.
fn sorting(width: usize, count: usize, gap: &str, step: &str) -> String {
    let [start, goal] = [joined((1..=count).rev(), " "), joined(1..=count, " ")];
    let [start, goal] = [start, goal].map(|cells| rows(width, &format!("{cells} {gap}")));
    format!("grid: {{start: {start}, goal: {goal}, step: {step}}}")
}

fn knights() -> String {
    let sides = |top: &str, bottom: &str| rows(8, &(top.repeat(8) + &". ".repeat(48) + &bottom.repeat(8)));
    format!("grid: {{start: {}, goal: {}, step: knight}}", sides("W ", "B "), sides("B ", "W "))
}

fn lights(step: &str) -> String {
    format!("grid: {{start: {}, goal: {}, step: {step}}}", rows(8, &"X ".repeat(64)), rows(8, &". ".repeat(64)))
}

/// A ring of 32 places, each also joined to the fifth along.
fn ring(visit: &str) -> String {
    let roads = (0..32).flat_map(|place| [1, 5].map(|ahead| format!("p{place}-p{}", (place + ahead) % 32)));
    format!("roads: {{map: [{}], visit: {visit}}}", joined(roads, ", "))
}

fn crowd() -> String {
    let pieces = joined((1..=20).map(|weight| format!("p{weight}: {{weight: {weight}}}")), ", ");
    let never = "{carrying: sum(weight) > 50, say: Too heavy.}, {together: p1 and p2 and not p3, say: They fight.}";
    format!("rules: {{places: [left, right], pieces: {{{pieces}}}, carry: 3, never: [{never}]}}")
}

fn pieces(size: &str, keys: &str) -> String {
    format!("fill: {{grid: {size}, place: king, {keys}}}")
}

fn magic(side: u32) -> String {
    let (last, sum) = (side * side, side * (side * side + 1) / 2);
    format!(
        "fill: {{grid: {side}x{side}, values: 1..{last}, must: [different, 'rows, columns, diagonals: sum = {sum}']}}"
    )
}

pub fn puzzles() -> Vec<(&'static str, String)> {
    let pegs = rows(8, &("o ".repeat(27) + ". " + &"o ".repeat(36)));
    let counters = joined((1..=9).map(|counter| format!("c{counter}: 1")), ", ");
    let additions = joined((1..=9).map(|step| format!("n + {step}")), ", ");
    let jugs = "9973, 9967, 9949, 9941, 9931, 9929, 9923, 9907, 9901";
    vec![
        ("the 15-puzzle", sorting(4, 15, ".", "adjacent")),
        ("63 different tiles on 8×8", sorting(8, 63, ".", "adjacent")),
        ("64 different cards, `swap any`", sorting(8, 64, "", "swap any")),
        ("64 pancakes", sorting(64, 64, "", "reverse")),
        ("8 knights a side on 8×8", knights()),
        ("63 pegs on 8×8", format!("grid: {{start: {pegs}, moves: [o o . -> . . o], goal: {{o: 1}}}}")),
        ("lights on 8×8", lights("flip cross")),
        ("`flip 16` on 8×8", lights("flip 16")),
        ("31 tokens a side", "tokens: {red: 31, blue: 31}".into()),
        ("9 jugs of about 10,000, with a tap", format!("jugs: {{capacities: [{jugs}], tap: yes, goal: 1}}")),
        (
            "5,000,000 numbers, `n + 1` to `n + 9`",
            format!("number: {{start: 1, goal: 5000000, commands: [{additions}], range: [1, 5000000]}}"),
        ),
        (
            "9 counters up to 10⁹",
            format!(
                "number: {{start: {{{counters}}}, goal: c1 = 0, commands: [n + 1, n * 2], range: [0, 1000000000]}}"
            ),
        ),
        ("a tour of 32 places", ring("places")),
        ("a walk along 64 roads", ring("roads")),
        ("20 pieces, `carry: 3`, two conditions", crowd()),
        ("a tower of 14 discs", "tower: {discs: 14}".into()),
        ("a tower of 20 discs", "tower: {discs: 20}".into()),
        ("a tower of 32 discs on 9 pegs", "tower: {discs: 32, pegs: 9}".into()),
        ("a family of towers, 1 to 32 discs", "id: towers, for: {n: [1, 32]}, tower: {discs: n}".into()),
        ("the most kings on 8×8", pieces("8x8", "must: ['touching: count <= 1'], most: count")),
        ("the fewest kings that guard 10×10", pieces("10x10", "must: ['around: count >= 1'], least: count")),
        ("a magic square of 10×10", magic(10)),
        ("a magic square of 5×5, with its `ways`", magic(5) + ", text: '{{ways}}'"),
        (
            "a Latin square of 10×10, with its `ways`",
            "fill: {grid: 10x10, values: 1..10, must: ['rows, columns: different']}, text: '{{ways}}'".into(),
        ),
        ("40 coins, `either`", "secret: {coins: 40, fake: either}".into()),
        ("a number up to a million", "secret: {number: 1..1000000}".into()),
        ("the same with `ask: greater`", "secret: {number: 1..1000000, ask: greater}".into()),
        ("the order of 8 cards", "secret: {cards: 8, find: order}".into()),
        ("both ends of 8 cards", "secret: {cards: 8, find: both}".into()),
        ("a code of 4 pegs in 6 colours", "secret: {code: 4, colours: 6}".into()),
        ("a code of 3 pegs in 10 colours", "secret: {code: 3, colours: 10}".into()),
        ("a code of 5 pegs in 4 colours", "secret: {code: 5, colours: 4}".into()),
        ("a code of 6 pegs in 3 colours", "secret: {code: 6, colours: 3}".into()),
        ("a code of 10 pegs in 2 colours", "secret: {code: 10, colours: 2}".into()),
        ("a code of 5 pegs in 6 colours", "secret: {code: 5, colours: 6}".into()),
    ]
}
