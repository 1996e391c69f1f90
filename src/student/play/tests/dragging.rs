//! A drag makes the move that was meant, or none.

use super::*;
use crate::puzzles::board::Spot::{self, Cell, Piece, Slot, Vehicle};

fn built_in(step: &str) -> Face {
    let mut face =
        Face::open(Arc::new(crate::lessons::lesson::builtin(Lang::En).course), Vec::new(), limits::POSITIONS, 1);
    face.act(Intent::Open(step.to_owned()));
    face
}

impl Face {
    fn drag(&mut self, from: Spot, to: Spot) -> &mut Self {
        self.act(Intent::Lift(from)).act(Intent::Drag { from, to: Some(to) })
    }

    fn lit(&mut self, from: Spot) -> Vec<Spot> {
        let scene = self.act(Intent::Lift(from)).puzzle().scene;
        self.act(Intent::Drag { from, to: None });
        if scene.lifted.is_some() { scene.offered } else { Vec::new() }
    }

    fn cell_with(&self, label: &str) -> usize {
        self.position().split(' ').filter(|word| *word != "/").position(|word| word == label).unwrap()
    }
}

#[test]
fn a_passenger_sits_in_the_boat_and_gets_out_again() {
    let (mut face, wolf) = (built_in("sheep-and-wolves"), Piece { place: 0, index: 5 });
    let puzzle = face.drag(wolf, Vehicle).puzzle();
    assert_eq!((puzzle.moves, puzzle.scene.chosen), (0, vec![wolf]));
    assert!(face.drag(wolf, Slot(0)).puzzle().scene.chosen.is_empty());
    assert_eq!(
        face.drag(wolf, Vehicle).drag(Piece { place: 0, index: 4 }, Vehicle).drag(Vehicle, Slot(1)).puzzle().moves,
        1
    );
}

#[test]
fn a_piece_with_one_move_makes_it_only_if_dropped_there() {
    let mut face = built_in("tiles-first");
    let (one, gap) = (face.cell_with("1"), face.cell_with("."));
    assert_eq!(face.lit(Cell(one)), [Cell(gap)]);
    assert_eq!(face.drag(Cell(one), Cell(one - 1)).puzzle().moves, 0);
    assert_eq!(face.drag(Cell(one), Cell(gap)).puzzle().moves, 1);
    assert_eq!(built_in("three-and-three").drag(Cell(2), Cell(1)).puzzle().moves, 0);
}

#[test]
fn a_pancake_goes_where_it_is_dropped_and_a_buried_disc_nowhere() {
    let mut face = built_in("three-pancakes");
    let largest = face.cell_with("3");
    assert_eq!(face.drag(Cell(largest), Cell(2)).puzzle().moves, 0);
    assert_eq!(face.drag(Cell(largest), Cell(0)).cell_with("3"), 0);
    assert_eq!(face.drag(Cell(0), Cell(2)).cell_with("3"), 2);
    let mut face = built_in("three-discs");
    has(&face.drag(Piece { place: 0, index: 0 }, Slot(2)).reply(), "Only the top one");
    assert_eq!((face.puzzle().moves, face.drag(Slot(0), Slot(2)).puzzle().moves), (0, 1));
}

#[test]
fn an_earlier_tap_does_not_take_a_drag_over() {
    let mut face = built_in("four-cards");
    let [one, two, four] = ["1", "2", "4"].map(|label| Cell(face.cell_with(label)));
    assert_eq!(face.act(Intent::Choose(one)).drag(four, two).position(), "3 1 2 4");
}

#[test]
fn a_domino_covers_both_ends_of_the_drag_and_a_walk_starts_at_the_walker() {
    let mut face = built_in("nim-dominoes");
    assert_eq!(face.press("1").drag(Cell(0), Cell(4)).puzzle().moves, 0);
    assert_eq!(face.drag(Cell(0), Cell(1)).puzzle().moves, 1);
    let mut face = Face::with(&["roads: {map: [A-B, B-C, A-C], start: A, goal: C}"]);
    assert_eq!(face.drag(Slot(1), Slot(2)).puzzle().moves, 0);
    assert_eq!(face.drag(Slot(0), Slot(1)).position(), "B");
}

#[test]
fn on_every_built_in_board_a_drop_changes_something_just_where_it_was_lit() {
    let course = Arc::new(crate::lessons::lesson::builtin(Lang::En).course);
    let mut boards = 0;
    for at in course
        .steps()
        .filter(|&at| course.step(at).variants().first().is_some_and(|it| it.puzzle.last_move().is_none()))
    {
        let mut face = Face::open(course.clone(), Vec::new(), 1, 1);
        let scene = face.act(Intent::Open(course.path(at))).puzzle().scene;
        let Some(&from) = scene.offered.first().filter(|&&from| scene.board.lifts(from) == Ok(true)) else { continue };
        boards += 1;
        let lit = face.lit(from);
        for to in scene.board.places_to_drop() {
            let after = face.drag(from, to).puzzle();
            let has_changed = after.moves > 0 || after.scene.chosen != scene.chosen || after.scene.board != scene.board;
            assert_eq!(has_changed, lit.contains(&to), "{} {from:?} {to:?}", course.path(at));
            face.act(Intent::Do(Command::Restart)).act(Intent::Open(course.path(at)));
        }
    }
    assert!(boards > 20, "{boards}");
}
