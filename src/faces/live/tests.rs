use ts_rs::TypeVisitor;

use super::protocol::{LiveAnswer, LiveAsk};
use crate::faces::tests::Declarations;

#[test]
fn the_typescript_is_made_from_the_rust() {
    let mut types = Declarations::default();
    types.visit::<LiveAsk>();
    types.visit::<LiveAnswer>();
    types.hold("live/protocol.generated.ts", "src/faces/live/protocol.rs");
}
