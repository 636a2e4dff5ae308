//! The built-in programs. Reading their listings needs all of `basic`, so they are loaded here.

use super::workspace::BuiltIn;
use super::{Workspace, files};

static PROGRAMS: BuiltIn = BuiltIn::new(|| {
    let archive = files::read("TACTIX", include_bytes!("TACTIX.txt"));
    archive.expect("the built-in listing is valid").programs().cloned().collect()
});

impl Workspace {
    pub fn new(seed: u64) -> Self {
        Self::with_built_in(seed, &PROGRAMS)
    }
}
