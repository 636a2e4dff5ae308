//! Sets `cfg(browser)` for the browser version. Gives `cfx.exe` its icon and its manifest, which
//! `packaging/icons.sh` has put into `packaging/cfx.res`.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=packaging/cfx.res");
    let setting = |name| env::var(name).unwrap_or_default();
    let has_host = env::var("CARGO_FEATURE_HOST").is_ok();
    println!("cargo::rustc-check-cfg=cfg(browser)");
    if env::var("CARGO_FEATURE__BROWSER").is_ok() && setting("CARGO_CFG_TARGET_FAMILY") == "wasm" {
        println!("cargo::rustc-cfg=browser");
    }
    if setting("CARGO_CFG_TARGET_OS") != "windows" || !has_host {
        return;
    }
    let resources = Path::new(&setting("CARGO_MANIFEST_DIR")).join("packaging/cfx.res");
    if setting("CARGO_CFG_TARGET_ENV") == "msvc" {
        return println!("cargo::rustc-link-arg-bins={}", resources.display());
    }
    // The GNU linker needs them as an object file.
    let object = Path::new(&setting("OUT_DIR")).join("resources.o");
    let windres = if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" };
    match Command::new(windres).arg(&resources).arg(&object).status() {
        Ok(status) if status.success() => {
            println!("cargo::rustc-link-arg-bins={}", object.display())
        }
        _ => println!("cargo::warning=cfx.exe gets no icon, since {windres} did not run"),
    }
}
