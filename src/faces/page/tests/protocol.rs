use ts_rs::TypeVisitor;

use crate::faces::page::protocol::{Reply, Request, Start};
use crate::faces::tests::Declarations;

#[test]
fn the_typescript_is_made_from_the_rust() {
    let mut types = Declarations::default();
    types.visit::<Start>();
    types.visit::<Request>();
    types.visit::<Reply>();
    types.hold("protocol.generated.ts", "src/faces/page/protocol.rs");
}
