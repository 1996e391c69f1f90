//! `fewest-bindgen MODULE.wasm FOLDER LEVEL` writes the module's JavaScript bindings, and the module that they
//! call, plain and in xz at that level. gzip's window is too short for the solver, which is compiled once for each kind.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, level] = arguments.as_slice() else {
        return Err("usage: fewest-bindgen MODULE.wasm FOLDER LEVEL".into());
    };
    let folder = Path::new(folder);
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let mut options = XzOptions::with_preset(level.parse()?);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(folder.join("engine.wasm.xz"))?, options)?;
    packed.write_all(&fs::read(folder.join("engine_bg.wasm"))?)?;
    packed.finish()?;
    Ok(())
}
