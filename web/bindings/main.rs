//! Writes a WebAssembly module again, with the JavaScript and the types that call it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else { return Err("give a module and a folder".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("cfx").omit_default_module_path(false);
    bindgen.web(true)?.typescript(true).generate(folder)?;
    Ok(())
}
