//! The solver, held against a minimax over plain lists of secrets that knows no symmetry.

use std::collections::{BTreeMap, HashMap};

use crate::base::text::Lang;
use crate::puzzles::kinds::tests::secret::*;
use crate::puzzles::kinds::tests::typing::all_read;
use crate::puzzles::kinds::tests::{puzzle, read, round, solved};

/// A set of secrets, by their places in a list.
type Set = u128;

struct Naive {
    /// What must be told of each secret. Without names, a right guess ends it.
    names: Option<Vec<String>>,
    everything: Set,
    /// Each question's text, and each reply to it with the secrets that get that reply.
    questions: Vec<(String, BTreeMap<String, Set>)>,
    last_reply: String,
    known: HashMap<Set, u64>,
}

impl Naive {
    fn new<S, Q>(secrets: &[S], questions: Vec<(String, Q)>, reply: impl Fn(&S, &Q) -> String) -> Self {
        let replies = |question: &Q| {
            let mut replies = BTreeMap::new();
            secrets.iter().enumerate().for_each(|(at, it)| *replies.entry(reply(it, question)).or_default() |= 1 << at);
            replies
        };
        let questions = questions.into_iter().map(|(text, question)| (text, replies(&question))).collect();
        let everything = (1 << secrets.len()) - 1;
        Self { names: None, everything, questions, last_reply: "right".into(), known: HashMap::new() }
    }

    fn needed(&mut self, set: Set) -> u64 {
        let mut names = self.names.iter().flatten().enumerate().filter(|(at, _)| set >> at & 1 == 1).map(|it| it.1);
        if names.next().is_some_and(|first| names.all(|name| name == first)) {
            return 0;
        }
        if let Some(&known) = self.known.get(&set) {
            return known;
        }
        let mut best = u64::MAX;
        for index in 0..self.questions.len() {
            let goes_on = |reply: &String| self.names.is_some() || *reply != self.last_reply;
            let parts = self.questions[index].1.iter().filter(|(reply, _)| goes_on(reply)).map(|(_, part)| part & set);
            let parts = Vec::from_iter(parts.filter(|&part| part != 0));
            if !parts.contains(&set) {
                best = best.min(1 + parts.into_iter().map(|part| self.needed(part)).max().unwrap_or(0));
            }
        }
        self.known.insert(set, best);
        best
    }

    /// Asks at random, useless questions too, and gives any true reply.
    fn agrees_with(mut self, form: &str) {
        let puzzle = puzzle(&format!("secret: {{{form}}}"));
        let (solution, mut seed) = (solved(&*puzzle), 27_u64);
        let mut draw = |count: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (seed >> 33) as usize % count
        };
        for _ in 0..25 {
            let (mut position, mut set) = (puzzle.start(), self.everything);
            for _ in 0..6 {
                assert_eq!(solution.remaining(&position), Some(self.needed(set)), "{form}");
                let (text, replies) = self.questions[draw(self.questions.len())].clone();
                let is_last = |reply: &String| self.names.is_none() && *reply == self.last_reply;
                let replies = Vec::from_iter(replies.into_iter().filter(|it| it.1 & set != 0 && !is_last(&it.0)));
                let Some(hardest) = replies.iter().map(|(_, part)| self.needed(part & set)).max() else { break };
                let asked = puzzle.play(&position, &text).unwrap().after;
                let given = solution.reply(&*puzzle, &asked, 0).unwrap().text;
                let part = replies.iter().find(|reply| reply.0 == given).expect(form).1;
                assert_eq!(self.needed(part & set), hardest, "{form}: {text}");
                let (reply, part) = &replies[draw(replies.len())];
                (position, set) = (puzzle.play(&asked, reply).unwrap().after, set & part);
            }
        }
    }
}

/// Every list of this length whose items are below `base`.
fn lists(length: usize, base: usize) -> Vec<Vec<usize>> {
    (0..base.pow(length as u32)).map(|it| (0..length).map(|at| it / base.pow(at as u32) % base).collect()).collect()
}

fn tilt(left_over_right: i64) -> String {
    ["right", "level", "left"][(left_over_right.signum() + 1) as usize].to_owned()
}

#[test]
fn coins() {
    for (count, fake) in (3..=7).flat_map(|count| ["lighter", "heavier", "either"].map(|fake| (count, fake))) {
        let errors = [(-1, "heavier"), (1, "lighter")].into_iter().filter(|error| error.1 != fake);
        let secrets = Vec::from_iter(errors.flat_map(|(error, _)| (0..count).map(move |coin| (coin, error))));
        let pan = |sides: &[usize], side| {
            Vec::from_iter((1..=count).filter(|it| sides[it - 1] == side).map(|it| it.to_string()))
        };
        let weighings =
            lists(count, 3).into_iter().filter(|it| pan(it, 0).len() == pan(it, 2).len() && it.contains(&0));
        let weighings = weighings.map(|it| (format!("{}/{}", pan(&it, 2).join("+"), pan(&it, 0).join("+")), it));
        let naive =
            Naive::new(&secrets, weighings.collect(), |&(coin, error), sides| tilt((sides[coin] as i64 - 1) * error));
        let names = Some(secrets.iter().map(|secret| format!("{secret:?}")).collect());
        Naive { names, ..naive }.agrees_with(&format!("coins: {count}, fake: {fake}"));
    }
}

#[test]
fn numbers() {
    for last in [0, 1, 5, 6, 7, 14, 40] {
        let secrets = Vec::from_iter(-1..=last);
        let questions = || Vec::from_iter(secrets.iter().map(|&number: &i64| (number.to_string(), number)));
        let hint =
            |secret: &i64, guess: &i64| ["lower", "right", "higher"][((secret - guess).signum() + 1) as usize].into();
        Naive::new(&secrets, questions(), hint).agrees_with(&format!("number: -1..{last}"));
        let naive = Naive::new(&secrets, questions(), |secret, asked| if secret > asked { "yes" } else { "no" }.into());
        let names = Some(secrets.iter().map(i64::to_string).collect());
        Naive { names, ..naive }.agrees_with(&format!("number: -1..{last}, ask: greater"));
    }
}

#[test]
fn cards() {
    for (count, find) in (2..=5).flat_map(|count| ["order", "lightest", "heaviest", "both"].map(|find| (count, find))) {
        let secrets =
            Vec::from_iter(lists(count, count).into_iter().filter(|it| (0..count).all(|weight| it.contains(&weight))));
        let pairs = lists(2, count).into_iter().filter(|pair| pair[0] != pair[1]);
        let pairs = pairs.map(|pair| (format!("{}/{}", pair[0] + 1, pair[1] + 1), pair));
        let naive = Naive::new(&secrets, pairs.collect(), |weights, pair| {
            tilt(weights[pair[0]] as i64 - weights[pair[1]] as i64)
        });
        let is_told = |weight: usize| {
            find == "order" || (weight == 0 && find != "heaviest") || (weight == count - 1 && find != "lightest")
        };
        let name =
            |weights: &Vec<usize>| format!("{:?}", Vec::from_iter(weights.iter().map(|&it| is_told(it).then_some(it))));
        Naive { names: Some(secrets.iter().map(name).collect()), ..naive }
            .agrees_with(&format!("cards: {count}, find: {find}"));
    }
}

#[test]
fn codes() {
    for (length, colours) in [(1, 5), (2, 2), (2, 3), (2, 5), (3, 2), (3, 3), (4, 2), (3, 4)] {
        let codes = lists(length, colours);
        let guesses =
            codes.iter().map(|code| (code.iter().map(|colour| (colour + 1).to_string()).collect(), code.clone()));
        let pegs = |secret: &Vec<usize>, guess: &Vec<usize>| {
            let placed = secret.iter().zip(guess).filter(|(one, other)| one == other).count();
            let shared =
                |colour| [secret, guess].map(|code| code.iter().filter(|&&it| it == colour).count()).into_iter().min();
            format!("{placed}:{}", (0..colours).filter_map(shared).sum::<usize>() - placed)
        };
        let naive = Naive { last_reply: format!("{length}:0"), ..Naive::new(&codes, guesses.collect(), pegs) };
        naive.agrees_with(&format!("code: {length}, colours: {colours}"));
    }
}

#[test]
fn the_classic_results() {
    for (form, fewest) in [
        ("coins: 12, fake: either", 3),
        ("coins: 13, fake: either", 4),
        ("coins: 39, fake: either", 4),
        ("coins: 40, fake: either", 5),
        ("coins: 27, fake: lighter", 3),
        ("coins: 28, fake: lighter", 4),
        ("number: 1..1000000", 20),
        ("cards: 6, find: order", 10),
        ("cards: 8, find: both", 10),
    ] {
        let puzzle = puzzle(&format!("secret: {{{form}}}"));
        let solution = solved(&*puzzle);
        let asked: u64 = round(&*puzzle, &solution).iter().map(|(_, ply)| ply.cost).sum();
        assert_eq!((solution.summary.optimal, asked), (Some(fewest), fewest), "{form}");
    }
}

#[test]
fn past_a_limit_it_is_refused_when_it_is_read() {
    let forms = ["coins: 41, fake: lighter", "number: 0..1000000", "cards: 9, find: order", "code: 5, colours: 5"];
    for form in forms.into_iter().chain(["coins: 2, fake: either", "number: 5..5, ask: greater", "fake: lighter"]) {
        assert!(read(&format!("secret: {{{form}}}")).is_err(), "{form}");
    }
}

#[test]
fn questions_are_read_as_children_type_them() {
    all_read(COINS, &[("2 + 1 / 4+3", "1+2/3+4"), ("1+2/3", "Put as many coins on one pan as on the other.")]);
    all_read(COINS, &[("1/1", "1 can't be weighed in two places at once."), ("= 5 light", "=5 lighter")]);
    all_read(
        HUNDRED,
        &[("50 lower 60 higher", "50 | lower | 60 | No secret fits that reply. Here the reply can be lower.")],
    );
    all_read(CODE, &[("115", "A guess has 3 pegs, each from 1 to 4.")]);
}

#[test]
fn a_claim_that_is_too_soon_is_shown_another_secret() {
    let puzzle = puzzle("secret: {coins: 3, fake: lighter}");
    let claimed = puzzle.play(&puzzle.start(), "=1").unwrap().after;
    let other = puzzle.secret().unwrap().disclosure(&claimed).unwrap().say(Lang::En);
    assert!(puzzle.is_refuted(&claimed) && !puzzle.is_goal(&claimed) && !other.contains('1'), "{other}");
}
