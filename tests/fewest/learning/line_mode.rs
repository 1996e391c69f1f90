//! What line mode reads and prints.

use std::io::Write;

use super::pupil::*;
use crate::support::Machine;

const CROSSING: &str = "rules: {places: [left, right], pieces: [farmer, wolf, goat], carry: 2, \
    labels: {left: левый, right: правый, farmer: фермер, wolf: серый волк, goat: коза}, \
    never: [{carrying: not farmer, say: Only the farmer rows.}]}";

#[test]
fn a_step_shows_its_text_rules_goal_and_board() {
    let out = Pupil::with(&[&format!("title: Eight, text: 'In **{{{{optimal}}}}** pours.', {JUGS}")]).sit("rules");
    let rules = "Rules:\n- Pour until";
    says(&out, &["step 1 of 1: Eight\nIn 7 pours.", rules, "Goal: 4, 4 and 0", "such as 1-3", "Jug 1: 8 of 8.", rules]);
}

#[test]
fn moves_and_commands_are_read_in_any_case_and_spelling() {
    let pupil = Pupil::with(&["jugs: {capacities: [3, 5], tap: yes, goal: 4}"]);
    pupil.sit("\u{feff}FILL 1\r; UNDO\r; fill-2; «отмена»; ReDo;   2 1  ; Empty 1; 2>1; наполнить 2; 2-1");
    assert_eq!(pupil.results(), "optimal 6");
}

#[test]
fn labels_may_be_typed_for_names() {
    let pupil = Pupil::with(&[CROSSING]);
    let out = pupil.sit("левый-правый:коза; ЛЕВЫЙ-правый:коза+фермер; right-left:farmer; 1-2:серый волк+фермер");
    says(&out, &["Only the farmer rows.", "Solved in 3 moves!"]);
    assert_eq!(pupil.results(), "optimal 3");
}

#[test]
fn a_run_of_number_commands_is_made_whole_or_not_at_all() {
    let pupil = Pupil::with(&[MACHINE]);
    let out = pupil.sit("219; 212211; 222222; 2 1; 222; undo; 1");
    says(&out, &["because move 3 of them", "because move 6 of them", "That would make 128", "The number is 24."]);
    assert_eq!(pupil.results(), "optimal 5");
}

#[test]
fn forced_moves_play_themselves_and_undo_goes_back_to_the_choice() {
    let pupil = Pupil::with(&["tokens: {red: 3, blue: 3}"]);
    let mut talk = pupil.talk();
    talk.say("3-4; 5-3; 6-5; 4-6; 2-4");
    let played = talk.say("1-2");
    says(&played, &["Move 6: red slides from 1 to 2.", "Move 7 plays itself: 3-1"]);
    assert_eq!(talk.say("undo"), "Undone.\nSo far: 5 moves.\nRow: R_BRBRB. Red: 1, 4, 6. Empty: 2. Blue: 3, 5, 7.\n");
    talk.say("undo");
    talk.say("redo");
    assert_eq!(talk.say("redo"), played);
    assert_eq!(talk.say("redo"), "There is nothing to redo.\n");
    talk.finish();
}

#[test]
fn a_forced_first_move_is_made_once_and_cannot_be_undone() {
    let pupil = Pupil::with(&["tokens: {start: R__, goal: __R}"]);
    says(&pupil.sit("undo"), &["Move 1 plays itself", "Move 2 plays itself", "Solved", "nothing to undo"]);
    never_says(&pupil.sit(""), &["plays itself"]);
    assert_eq!(pupil.results(), "optimal 2");
}

#[test]
fn a_new_move_forgets_what_there_was_to_redo() {
    says(&Pupil::with(&[JUGS]).sit("1-2; undo; 1-3; redo"), &["There is nothing to redo."]);
}

#[test]
fn a_bad_line_gets_one_reason_and_changes_nothing() {
    let grid = "grid: {start: \"3 1\\n2 .\", goal: \"1 2\\n3 .\"}";
    let long = "x".repeat(100_000);
    let bad = ["0-1", "1-1", "99999999999999999999999-1", "-", "a-b:c", "undo 2", "review x", "\u{1b}[2J", &long];
    for step in [JUGS, TOKENS, MACHINE, BRIDGE, grid, "text: A page"] {
        let pupil = Pupil::with(&[step]);
        let mut talk = pupil.talk();
        talk.say("");
        let before = talk.say("show");
        for line in bad {
            let reason = talk.say(line);
            assert!(reason.lines().count() == 1 && !reason.contains('\u{1b}'), "{step}, {line:.30}: {reason:.300}");
        }
        assert_eq!(talk.say("show"), before);
        talk.finish();
    }
}

#[test]
fn a_misspelt_command_is_recognised() {
    says(&Pupil::with(&[JUGS]).sit("hnit; подсказк"), &["Did you mean hint?", "Did you mean подсказка?"]);
}

#[test]
fn a_finished_step_waits_for_next_and_next_skips_an_unfinished_one() {
    let pupil = Pupil::with(&[JUGS, TOKENS, "text: The end"]);
    let out = pupil.sit(&format!("back; {SEVEN_POURS}; 1-2"));
    says(&out, &["This is the first step.", "Type next to go on.", "already"]);
    never_says(&out, &["step 2 of 3"]);
    says(&pupil.sit("next; next; next; back"), &["step 2 of 3", "The end", "1 of 2", "last step", "step 2 of 3"]);
    assert_eq!(pupil.results(), "optimal 7, unsolved");
}

#[test]
fn a_sitting_opens_where_the_last_left_off_unless_a_step_is_named() {
    let pupil = Pupil::with(&["text: A page", JUGS]);
    pupil.sit("next; 1-2; quit; 2-3");
    says(&pupil.sit(""), &["step 2 of 2", "So far: 1 pour.\nJug 1: 3 of 8. Jug 2: 5 of 5."]);
    says(&pupil.sit_with(&["--step", "1"], "").out, &["step 1 of 2"]);
}

#[test]
fn the_last_line_needs_no_line_end() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.machine.type_into(&[LESSON], "21221").exits(0);
    assert_eq!(pupil.results(), "optimal 5");
}

#[test]
fn the_menu_lists_lessons_and_opens_one() {
    let out = Machine::new().type_into(&[], &lines("menu; go 3; next; 1-2; go towers/two-discs")).exits(0).out;
    says(&out, &["1. Token shuffle: 0 of", "10. Towers", "Split it in half, step 1", "Towers, step 2"]);
}

#[test]
fn nothing_but_plain_lines_is_printed() {
    let pupil =
        Pupil::with(&["id: why, text: '# A **bold** `one`', question: {open: yes}", "tokens: {red: 1, blue: 1}"]);
    let script = "\u{1b}[31mred\u{7}; next; 1-2; review; map; solution; help; menu; back";
    for lang in ["en", "ru"] {
        let ran = pupil.sit_with(&["--lang", lang, "--step", "1", "--student", "\u{1b}[2Jann"], script);
        assert!(ran.out.chars().all(|character| character == '\n' || !character.is_control()), "{}", ran.out);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_with_the_work_saved() {
    let pupil = Pupil::with(&[MACHINE]);
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut child = pupil.machine.command(&[LESSON]).stdout(writer).spawn().unwrap();
    let mut greeting = [0; 5];
    std::io::Read::read_exact(&mut reader, &mut greeting).unwrap();
    drop(reader);
    // The input stays open, so only the closed pipe can end it.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"21221\n").unwrap();
    while stdin.write_all(b"rules\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert_eq!(pupil.results(), "optimal 5");
}
