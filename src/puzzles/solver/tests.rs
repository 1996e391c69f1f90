use super::*;

/// One-way roads with tolls, from town 0 to the goal.
struct Roads {
    roads: Vec<(u8, u8, Cost)>,
    goal: u8,
}

impl Puzzle for Roads {
    type State = u8;
    type Move = usize;
    type Refusal = ();

    const WORDS: usize = 0;

    fn start(&self) -> u8 {
        0
    }

    fn is_goal(&self, town: &u8) -> bool {
        *town == self.goal
    }

    fn candidates(&self, _: &u8, offer: impl FnMut(usize)) {
        (0..self.roads.len()).for_each(offer);
    }

    fn apply(&self, town: &u8, road: usize) -> Result<(u8, Cost), ()> {
        let (from, to, toll) = self.roads[road];
        if from == *town { Ok((to, toll)) } else { Err(()) }
    }

    fn key(&self, town: &u8) -> u64 {
        (*town).into()
    }

    fn store(&self, _: &u8, _: &mut [u64]) {}

    fn restore(&self, key: u64, _: &[u64]) -> u8 {
        key as u8
    }

    fn is_uniform(&self) -> bool {
        false
    }
}

fn roads(goal: u8, roads: &[(u8, u8, Cost)]) -> Arc<Roads> {
    Arc::new(Roads { roads: roads.to_vec(), goal })
}

#[test]
fn the_cheapest_line_beats_the_shortest_and_roads_are_one_way() {
    // Town 4 is a dead end, 5 lies beyond the goal, and 6 can't be reached.
    let puzzle = roads(3, &[(0, 3, 10), (0, 1, 2), (1, 2, 2), (2, 3, 2), (0, 2, 4), (1, 4, 1), (3, 5, 1), (6, 3, 1)]);
    let solved = solve(&puzzle, &Budget::new(100)).unwrap();
    let remaining: Vec<_> = (0..7).map(|town| solved.remaining(&town)).collect();
    assert_eq!(remaining, [Some(6), Some(4), Some(2), Some(0), None, None, None]);
    assert_eq!((solved.positions(), solved.best_lines()), (6, 2));
}

#[test]
fn distances_outgrow_two_bytes() {
    let solved = solve(&roads(2, &[(0, 1, 1_000_000), (1, 2, 65_534)]), &Budget::new(100)).unwrap();
    assert_eq!([0, 1].map(|town| solved.remaining(&town)), [Some(1_065_534), Some(65_534)]);
}

#[test]
fn counting_lines_stops_at_the_largest_number() {
    let twin_roads =
        |towns: u8| roads(towns, &(0..towns).flat_map(|town| [(town, town + 1, 1); 2]).collect::<Vec<_>>());
    assert_eq!(solve(&twin_roads(63), &Budget::new(100)).unwrap().best_lines(), 1 << 63);
    assert_eq!(solve(&twin_roads(70), &Budget::new(100)).unwrap().best_lines(), u64::MAX);
}

#[test]
fn the_limit_on_positions_is_exact() {
    let puzzle = roads(2, &[(0, 1, 1), (1, 2, 1)]);
    assert_eq!(solve(&puzzle, &Budget::new(3)).unwrap().positions(), 3);
    assert_eq!(solve(&puzzle, &Budget::new(2)).err(), Some(Stop::TooManyPositions));
}

#[test]
fn a_search_can_be_cancelled() {
    let budget = Budget::new(100);
    budget.cancel();
    assert_eq!(solve(&roads(1, &[(0, 1, 1)]), &budget).err(), Some(Stop::Cancelled));
}

fn ways(goal: u8, map: &[(u8, u8, Cost)]) -> Ways {
    let budget = Budget::new(1_000);
    solve(&roads(goal, map), &budget).unwrap().count_ways(&budget).unwrap()
}

#[test]
fn only_a_loop_on_the_way_to_a_first_goal_makes_the_ways_endless() {
    let map = [(0, 1, 1), (0, 2, 5), (1, 2, 1), (1, 2, 2)];
    let with = |more: &[(u8, u8, Cost)]| ways(2, &[&map[..], more].concat());
    assert_eq!(with(&[]), Ways::Exactly(3));
    assert_eq!(with(&[(2, 0, 1), (1, 3, 1), (3, 4, 1), (4, 3, 1)]), Ways::Exactly(3));
    assert_eq!([with(&[(1, 0, 1)]), with(&[(1, 1, 1)])], [Ways::Endless; 2]);
    assert_eq!([ways(9, &map), ways(0, &map)], [Ways::Exactly(0), Ways::Exactly(1)]);
}

#[test]
fn ways_are_exact_up_to_the_largest_number() {
    // Town `t` is reached in 2^t ways, and has one road to the goal.
    let mut map: Vec<_> = (0..63).flat_map(|town| [(town, town + 1, 1); 2]).collect();
    map.extend((0..64).map(|town| (town, 99, 1)));
    assert_eq!(ways(99, &map), Ways::Exactly(u64::MAX));
    map.push((0, 99, 1));
    assert_eq!(ways(99, &map), Ways::TooMany);
    map.push((63, 63, 1));
    assert_eq!(ways(99, &map), Ways::Endless);
}
