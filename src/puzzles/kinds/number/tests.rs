use crate::base::text::{Lang, Text};
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::tests::number::{HEAPS, JARS};
use crate::puzzles::kinds::tests::puzzle;

#[test]
fn a_move_may_be_typed_in_several_ways() {
    let jars = puzzle(JARS);
    for line in
        ["1:left:3 2:1", "1 LEFT 3, 2 1", "1:1:3; from both 1", "from one jar (left, k = 3), 2 к=1", "n-k left 3 2:1"]
    {
        let texts = jars.split(line).into_iter().map(|text| jars.play(&jars.start(), &text).unwrap().text);
        assert_eq!(texts.collect::<Vec<_>>(), ["1:left:3", "2:1"], "{line}");
    }
}

#[test]
fn a_label_cannot_hide_another_commands_standard_text() {
    let puzzle = puzzle("number: {start: 0, goal: 9, commands: {add: n + k, '1:2': n + 5}}");
    assert_eq!(puzzle.play(&puzzle.start(), "1:2").unwrap().text, "1:2");
}

#[test]
fn any_k_is_chosen_by_its_digits() {
    for (least, most) in [(1, 3), (0, 9), (1, 100), (-120, 15), (-30, -5), (995, 1_005)] {
        let range = "range: [-2000, 2000]";
        let puzzle =
            puzzle(&format!("number: {{start: 0, goal: 1, commands: [n + 3k + 1], k: [{least}, {most}], {range}}}"));
        for ply in puzzle.moves(&puzzle.start()) {
            let spots = puzzle.word(&puzzle.start(), &ply).spots;
            for (count, next) in spots.iter().enumerate() {
                let pick = puzzle.pick(&puzzle.start(), &spots[..count]);
                assert!(matches!(pick, Pick::More { spots, .. } if spots.contains(next)), "{}", ply.text);
            }
            assert!(
                matches!(puzzle.pick(&puzzle.start(), &spots), Pick::Move(text) if text == ply.text),
                "{}",
                ply.text
            );
        }
    }
}

#[test]
fn a_counter_may_be_chosen_before_its_command() {
    let picked = |yaml: &str, codes: &str| {
        let chosen: Vec<Spot> = codes.split(' ').map(|code| Spot::parse(code).unwrap()).collect();
        match puzzle(yaml).pick(&puzzle(yaml).start(), &chosen) {
            Pick::Move(text) => text,
            Pick::More { prompt: said, .. } | Pick::Refused(said) => said.say(Lang::En),
        }
    };
    assert_eq!(picked(JARS, "p0-1 s0 p1-2"), "1:right:3");
    assert_eq!(picked(JARS, "s0"), "Choose left or right.");
    assert_eq!(picked(JARS, "s0 p1-2"), "Choose left or right first.");
    assert_eq!(picked(HEAPS, "p0-0 p1-0"), "So far: 1. Choose OK, or one more digit.");
    assert_eq!(picked(HEAPS, "p0-0 p1-0 p2-0"), "1:a:11");
}

#[test]
fn the_rules_say_what_a_labelled_command_does() {
    assert_eq!(
        Text::join(puzzle(&JARS.replace("n - k", "n - 2 * k")).rules(), " ").say(Lang::En),
        "Command 1, from one jar: n becomes n - 2 × k. Command 2, from both: take away any amount from 1 to 8 from \
         each number. Only if left ≠ right. It costs 2. You choose which number is n: left or right. You choose k, from 1 \
         to 8. Any other command costs 1. Each number stays between 0 and 1000."
    );
}

#[test]
fn a_fingerprint_follows_the_rules_and_not_their_spelling() {
    let changed = |from: &str, to: &str| puzzle(&JARS.replace(from, to)).fingerprint() != puzzle(JARS).fingerprint();
    for (from, to) in
        [("[1, 8]", "[1, 7]"), ("cost: 2", "cost: 3"), ("!=", "<"), ("= 0", "= 1"), ("left: 4", "left: 5")]
    {
        assert!(changed(from, to), "{to}");
    }
    for (from, to) in [("from both", "both"), ("!=", "≠"), ("goal: left + right = 0", "goals: [LEFT+right == 0]")] {
        assert!(!changed(from, to), "{to}");
    }
    assert_eq!(puzzle(JARS).fingerprint(), "4aeb031749617b8d");
}
