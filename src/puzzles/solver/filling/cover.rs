//! A bound on how many pieces fit: cells are parted into groups, of which each has room for only a few.

use super::problem::{MOST_CELLS, each};

/// Cells, and how many of them may have a piece.
pub(super) type Group = (u128, i64);

/// Ways to part `cells` that leave room for fewer pieces than there are cells. Queens get their rows and their columns,
/// and kings their blocks of two by two.
pub(super) fn covers(cells: u128, limits: &[Group]) -> Vec<Vec<Group>> {
    let mut rivals = [0_u128; MOST_CELLS];
    for &(group, _) in limits.iter().filter(|(_, room)| *room == 1) {
        each(group).for_each(|cell| rivals[cell] |= group & !(1 << cell));
    }
    let room = |cover: &[Group]| cover.iter().map(|(_, room)| room).sum::<i64>();
    let first = part(cells, &rivals, limits);
    if room(&first) >= i64::from(cells.count_ones()) {
        return Vec::new();
    }
    for &(group, _) in &first {
        each(group).for_each(|cell| rivals[cell] &= !group);
    }
    let is_new = |&&(limit, _): &&Group| first.iter().all(|&(group, _)| group != limit & cells);
    let second = part(cells, &rivals, &Vec::from_iter(limits.iter().filter(is_new).copied()));
    if room(&second) <= room(&first) { vec![first, second] } else { vec![first] }
}

/// Each next cell goes into whichever group has the least room for its size.
fn part(mut left: u128, rivals: &[u128], limits: &[Group]) -> Vec<Group> {
    let mut groups = Vec::new();
    while let Some(cell) = each(left).next() {
        let (mut clique, mut joinable) = (1 << cell, rivals[cell] & left);
        while let Some(next) = each(joinable).next() {
            (clique, joinable) = (clique | 1 << next, joinable & rivals[next]);
        }
        let own = limits.iter().filter(|(group, _)| group >> cell & 1 == 1).map(|&(group, room)| (group & left, room));
        let size = |group: u128| i64::from(group.count_ones());
        let tighter =
            |best: Group, next: Group| if next.1 * size(best.0) < best.1 * size(next.0) { next } else { best };
        let group = own.fold((clique, 1), tighter);
        left &= !group.0;
        groups.push(group);
    }
    groups
}
