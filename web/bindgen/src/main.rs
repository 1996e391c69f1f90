//! Turns compiled engines into what a page carries.
//!
//! - `bind MODULE.wasm FOLDER NAME` writes the JavaScript bindings `NAME.js`, and `NAME_bg.wasm`, which they call.
//! - `pack LEVEL OUT.xz MODULE.wasm` writes a module in xz. gzip's window is too short for the
//!   solver, which is compiled once for each kind.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [task, module, folder, name] if task == "bind" => bind(module, folder, name),
        [task, level, out, module] if task == "pack" => pack(level.parse()?, out, module),
        _ => Err("usage: fewest-bindgen bind MODULE.wasm FOLDER NAME, or pack LEVEL OUT.xz MODULE.wasm".into()),
    }
}

fn bind(module: &str, folder: &str, name: &str) -> Result<(), Box<dyn Error>> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

fn pack(level: u32, out: &str, module: &str) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(level);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(out)?, options)?;
    packed.write_all(&fs::read(module)?)?;
    packed.finish()?;
    Ok(())
}
