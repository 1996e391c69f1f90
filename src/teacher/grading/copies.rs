//! Finds students whose files share events, which only copying a file brings about.

use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::student::progress::Event;

/// For each sitting, the papers that have events of it, with a digest of each event. Two students may well take
/// turns in one sitting, so the sitting alone proves nothing.
#[derive(Default)]
pub(super) struct Copies(HashMap<u64, Vec<(usize, Vec<u32>)>>);

/// One student's sittings, each with the digests of its events.
pub(super) struct Traces(Vec<(u64, Vec<u32>)>);

impl Traces {
    pub fn of(events: &[Event]) -> Self {
        let digest = |event: &Event| FxBuildHasher.hash_one((event.id.number, event.at)) as u32;
        let runs = events.chunk_by(|one, next| one.id.sitting == next.id.sitting);
        Self(runs.map(|run| (run[0].id.sitting, run.iter().map(digest).collect())).collect())
    }
}

impl Copies {
    pub fn add(&mut self, paper: usize, traces: Traces) {
        for (sitting, digests) in traces.0 {
            self.0.entry(sitting).or_default().push((paper, digests));
        }
    }

    /// Groups of papers that are tied by shared events.
    pub fn groups(self, papers: usize) -> Vec<Vec<usize>> {
        let mut leaders: Vec<usize> = (0..papers).collect();
        for holders in self.0.into_values().filter(|holders| holders.len() > 1) {
            let mut first_holder: HashMap<u32, usize> = HashMap::new();
            for (paper, digests) in holders {
                for digest in digests {
                    let theirs = leader(&mut leaders, *first_holder.entry(digest).or_insert(paper));
                    let own = leader(&mut leaders, paper);
                    leaders[own] = theirs;
                }
            }
        }
        let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for paper in 0..papers {
            groups.entry(leader(&mut leaders, paper)).or_default().push(paper);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }
}

fn leader(leaders: &mut [usize], mut paper: usize) -> usize {
    while leaders[paper] != paper {
        leaders[paper] = leaders[leaders[paper]];
        paper = leaders[paper];
    }
    paper
}
