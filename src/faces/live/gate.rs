//! How much each address and each device may ask, so that one joker holds up nobody else.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// Under the 1,024 files that a process may usually have open.
pub(super) const MOST_CONNECTIONS: usize = 900;
/// A whole class may be behind one address.
pub(super) const MOST_CONNECTIONS_OF_AN_ADDRESS: usize = 400;
/// The teacher's page gets in even when the rest are taken.
const KEPT_FOR_TEACHER: usize = 50;
/// A request counts once, and once more for each so many bytes of its body.
const BYTES_PER_REQUEST: u64 = 2048;
/// No device may have more than a tenth of the class's thread.
const TIME_PER_CALL: Duration = Duration::from_millis(3);
const MOST_REMEMBERED: usize = 10_000;

/// So much at once, and then so much a second.
struct Allowance<K> {
    burst: f64,
    per_second: f64,
    /// What each had left, and when.
    left: HashMap<K, (f64, Instant)>,
}

/// Where a code is tried. A page that is left open for a class that has ended must not keep its device out of the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Attempt {
    Joining,
    Returning,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Tried {
    Right,
    Wrong,
    /// It wasn't looked at.
    TooSoon,
}

pub(super) struct Gate {
    connections: HashMap<IpAddr, usize>,
    requests: Allowance<IpAddr>,
    calls: Allowance<String>,
    wrong_codes: Allowance<(IpAddr, Attempt)>,
}

impl<K: Eq + Hash> Allowance<K> {
    fn new(burst: f64, per_second: f64) -> Self {
        Self { burst, per_second, left: HashMap::new() }
    }

    fn left(&self, key: &K, now: Instant) -> f64 {
        let regained = |&(left, then): &(f64, Instant)| left + (now - then).as_secs_f64() * self.per_second;
        self.left.get(key).map_or(self.burst, regained).min(self.burst)
    }

    fn spend(&mut self, key: K, cost: f64, now: Instant) {
        if self.left.len() >= MOST_REMEMBERED && self.left.len().is_multiple_of(MOST_REMEMBERED) {
            let (burst, per_second) = (self.burst, self.per_second);
            self.left.retain(|_, (left, then)| *left + (now - *then).as_secs_f64() * per_second < burst);
        }
        let left = self.left(&key, now) - cost;
        self.left.insert(key, (left, now));
    }

    fn take(&mut self, key: K, cost: f64, now: Instant) -> bool {
        let has_enough = self.left(&key, now) >= cost;
        if has_enough {
            self.spend(key, cost, now);
        }
        has_enough
    }
}

impl Gate {
    pub fn new() -> Self {
        Self {
            connections: HashMap::new(),
            requests: Allowance::new(3000.0, 1500.0),
            calls: Allowance::new(60.0, 30.0),
            wrong_codes: Allowance::new(5.0, 1.0 / 3.0),
        }
    }

    /// Each that is let in must [`Self::disconnect`].
    pub fn connect(&mut self, address: IpAddr, is_this_computer: bool) -> bool {
        let most = MOST_CONNECTIONS + if is_this_computer { KEPT_FOR_TEACHER } else { 0 };
        let own = self.connections.get(&address).copied().unwrap_or(0);
        let has_room = own < MOST_CONNECTIONS_OF_AN_ADDRESS && self.connections.values().sum::<usize>() < most;
        if has_room {
            self.connections.insert(address, own + 1);
        }
        has_room
    }

    pub fn disconnect(&mut self, address: IpAddr) {
        if let Some(count @ 2..) = self.connections.remove(&address) {
            self.connections.insert(address, count - 1);
        }
    }

    pub fn request(&mut self, address: IpAddr, bytes: u64, now: Instant) -> bool {
        self.requests.take(address, (1 + bytes / BYTES_PER_REQUEST) as f64, now)
    }

    pub fn call(&mut self, token: &str, now: Instant) -> bool {
        self.calls.take(token.to_owned(), 1.0, now)
    }

    /// A call that took long counts as several.
    pub fn charge(&mut self, token: &str, took: Duration, now: Instant) {
        self.calls.spend(token.to_owned(), took.div_duration_f64(TIME_PER_CALL).floor(), now);
    }

    /// After a few wrong codes even the right one must wait, or it could still be told from the rest.
    pub fn try_code(&mut self, address: IpAddr, attempt: Attempt, is_right: bool, now: Instant) -> Tried {
        match self.wrong_codes.left(&(address, attempt), now) {
            ..1.0 => Tried::TooSoon,
            _ if is_right => Tried::Right,
            _ => {
                self.wrong_codes.spend((address, attempt), 1.0, now);
                Tried::Wrong
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(number: u16) -> IpAddr {
        [127, 1, (number >> 8) as u8, number as u8].into()
    }

    #[test]
    fn wrong_codes_slow_only_their_own_address_and_only_for_a_while() {
        let (mut gate, now) = (Gate::new(), Instant::now());
        let mut tried = |number, attempt, is_right, seconds| {
            gate.try_code(address(number), attempt, is_right, now + Duration::from_secs(seconds))
        };
        for _ in 0..5 {
            assert_eq!(tried(1, Attempt::Joining, false, 0), Tried::Wrong);
        }
        assert_eq!(tried(1, Attempt::Joining, true, 2), Tried::TooSoon);
        assert_eq!(tried(2, Attempt::Joining, true, 2), Tried::Right);
        assert_eq!(tried(1, Attempt::Returning, true, 2), Tried::Right);
        assert_eq!(tried(1, Attempt::Joining, true, 4), Tried::Right);
    }

    #[test]
    fn a_device_waits_for_the_time_that_it_has_taken() {
        let (mut gate, now) = (Gate::new(), Instant::now());
        assert_eq!((0..100).filter(|_| gate.call("eager", now)).count(), 60);
        gate.charge("heavy", Duration::from_secs(1), now);
        assert!(!gate.call("heavy", now + Duration::from_secs(8)));
        assert!(gate.call("heavy", now + Duration::from_secs(10)) && gate.call("other", now));
    }

    #[test]
    fn large_bodies_use_up_an_addresss_allowance() {
        let (mut gate, now) = (Gate::new(), Instant::now());
        assert_eq!((0..100).filter(|_| gate.request(address(1), 600 << 10, now)).count(), 9);
        assert!(gate.request(address(2), 600 << 10, now));
    }

    #[test]
    fn connections_are_limited_and_some_are_kept_for_the_teacher() {
        let mut gate = Gate::new();
        assert_eq!((0..1000).filter(|_| gate.connect(address(1), false)).count(), MOST_CONNECTIONS_OF_AN_ADDRESS);
        let others = (2..1000).filter(|&number| gate.connect(address(number), false)).count();
        assert_eq!(others, MOST_CONNECTIONS - MOST_CONNECTIONS_OF_AN_ADDRESS);
        gate.disconnect(address(1));
        assert!(gate.connect(address(1), false) && !gate.connect(address(1001), false));
        assert!(gate.connect(address(0), true));
    }
}
