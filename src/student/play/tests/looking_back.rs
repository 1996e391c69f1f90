//! The review, the map and the cards.

use super::*;
use crate::puzzles::board::Spot;

impl Face {
    fn walk(&self) -> WalkView {
        let Screen::Walk(walk) = self.play.view().screen else { panic!("no walk") };
        walk
    }

    fn map(&self) -> MapView {
        match self.play.view().screen {
            Screen::Map(map) => map,
            Screen::Step(StepView { task: TaskView::Waves(map), .. }) => *map,
            _ => panic!("no map"),
        }
    }

    fn list(&self) -> ListView {
        let Screen::List(list) = self.play.view().screen else { panic!("no list") };
        list
    }
}

#[test]
fn the_review_opens_at_the_mistake_with_the_better_move_said_and_drawn() {
    let mut face = Face::with(&[JUGS]);
    let walk = face.press(EIGHT_POURS).press("v").walk();
    assert_eq!(said(&walk.comment), "Move 1: jug 1 into jug 3. That adds 1 pour. Better: jug 1 into jug 2.");
    assert_eq!((walk.scene.board.brief(), walk.scene.advised), ("8 0 0".into(), vec![Spot::Slot(0), Spot::Slot(1)]));
    assert_eq!(walk.chart.unwrap().own, [7, 7, 6, 5, 4, 3, 2, 1, 0].map(Some));
    assert_eq!(face.press("f").press(SEVEN_POURS).grade(), Grade::Optimal);
}

#[test]
fn the_better_line_goes_on_from_the_mistake_and_counts_as_help() {
    let mut face = Face::with(&[JUGS]);
    let better = face.press("1221").press(SEVEN_POURS).press("vby").walk();
    assert_eq!((better.skipped, better.plies.len(), better.scene.board.brief()), (1, 6, "3 5 0".into()));
    assert_eq!(face.act(Intent::Jump(isize::MAX)).walk().scene.board.brief(), "4 4 0");
    assert!(face.press("~").walk().is_review);
    assert_eq!(face.press("f233123122331").grade(), Grade::Solved);
    has(&face.status(), "You had help");
}

#[test]
fn the_review_names_slides_and_jumps() {
    let walk = Face::with(&["tokens: {red: 1, blue: 1}"]).press("1").wait().press("v").walk();
    has(&walk.plies[0].told.say(Lang::En), "slides");
    has(&walk.plies[1].told.say(Lang::En), "jumps");
}

#[test]
fn the_map_is_a_graph_of_legal_moves_whose_positions_open() {
    let mut face = Face::with(&[JUGS]);
    let map = face.press(SEVEN_POURS).press("g").map();
    let edges: Vec<_> =
        map.edges.iter().map(|edge| (&*map.nodes[edge.from].label, &*map.nodes[edge.to].label)).collect();
    assert_eq!((map.nodes.len(), &edges[..2]), (16, &[("8 0 0", "3 5 0"), ("8 0 0", "5 0 3")][..]));
    assert_eq!(map.edges.iter().filter(|edge| edge.is_walked).count(), 7);
    for pair in map.nodes.windows(2).filter(|pair| pair[0].wave == pair[1].wave) {
        assert!(pair[1].column >= pair[0].column + 2);
    }
    for (index, node) in map.nodes.iter().enumerate() {
        assert_eq!(face.act(Intent::Item(index)).map().scene.board.brief(), node.label);
    }
}

#[test]
fn dead_ends_are_folded_away_but_for_the_students_own() {
    let mut face = Face::with(&[TOKENS]);
    let folded = face.press("32").wait().press("gy").map();
    assert!(folded.nodes.iter().all(|node| !node.is_dead_end || node.is_visited));
    assert!(folded.nodes.iter().any(|node| node.is_dead_end) && folded.nodes.iter().any(|node| node.folded > 0));
    let positions = face.play.record().assignment.summary(At::default()).unwrap().positions;
    assert_eq!(face.press("d").map().nodes.len() as u64, positions);
}

#[test]
fn a_search_is_grown_wave_by_wave_on_a_page_for_free() {
    let mut face = Face::with(&["waves: share", &format!("id: share, {JUGS}")]);
    let sizes: Vec<usize> = (0..8).map(|_| face.press("\n").map().nodes.len()).collect();
    assert_eq!(sizes, [3, 6, 8, 10, 12, 14, 16, 16]);
    has(&face.map().caption.say(Lang::En), "Wave 8 is empty");
    assert!(!said(&face.map().comment).contains("away"));
    assert_eq!(face.press("\n").press(SEVEN_POURS).grade(), Grade::Optimal);
}

#[test]
fn a_lesson_and_the_course_end_on_cards_that_open_what_is_left() {
    let files = [
        ("a", vec![format!("title: Share, {JUGS}"), format!("title: Hop, {TOKENS}")]),
        ("b", vec!["text: Bye".into()]),
    ];
    let file = |(id, steps): (&str, Vec<String>)| {
        (format!("{id}.yaml"), lesson(id, &steps.iter().map(String::as_str).collect::<Vec<_>>()))
    };
    let bundle = Bundle { name: "Both".into(), lesson: None, files: files.map(file).into() };
    let mut face = Face::open(course(&bundle), Vec::new(), limits::POSITIONS, 1);
    let card = face.press(SEVEN_POURS).press("nn").list();
    assert_eq!(said(&card.notes), "You have done 1 of 2. 1 star Still to do: Hop");
    assert_eq!(face.act(Intent::Item(1)).step().title.unwrap(), "Hop");
    assert_eq!(face.press("n\n").step().text, "Bye");
    let card = face.press("n").list();
    assert_eq!((card.title.say(Lang::En), card.entries.len()), ("End of the course: Both".into(), 2));
    assert_eq!(face.main_offers()[0], Command::HandIn);
}
