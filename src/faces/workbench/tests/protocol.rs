use ts_rs::TypeVisitor;

use crate::faces::tests::Declarations;
use crate::faces::workbench::protocol::{Answer, Ask};

#[test]
fn the_typescript_is_made_from_the_rust() {
    let mut types = Declarations::default();
    types.visit::<Ask>();
    types.visit::<Answer>();
    types.hold("workbench/protocol.generated.ts", "src/faces/workbench/protocol.rs");
}
