//! G1M, the later fx-9860G's memory archive. Many programs for our model survive only in it.

use std::sync::Arc;

use super::{Archive, Item, Result};
use crate::basic::tokens::{self, from_bytes};
use crate::basic::{Code, Token};
use crate::support::text::quoted;

const SIGNATURE: &[u8] = b"USBPower";
const PROGRAM: u8 = 1;

/// The header has every bit inverted.
pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    bytes.iter().take(SIGNATURE.len()).map(|byte| !byte).eq(SIGNATURE.iter().copied())
}

fn until_zero(field: &[u8]) -> Vec<Token> {
    from_bytes(field.split(|&byte| byte == 0).next().unwrap_or_default())
}

fn count(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

pub(super) fn read(bytes: &[u8], unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let mut rest = bytes;
    let mut take = |length: usize| {
        let place = bytes.len() - rest.len();
        rest.split_off(..length).ok_or(format!("byte {place}: the file is cut short"))
    };
    let header = Vec::from_iter(take(32)?.iter().map(|byte| !byte));
    if !matches!(header[8], 0x31 | 0x62) {
        return Err(
            "it is an add-in or another file of a later model, and no memory archive".to_owned()
        );
    }
    let mut items_left = count(&header[30..]);
    while items_left > 0 {
        for _ in 0..count(&take(20)?[16..]) {
            let header = take(24)?;
            let (name, data) = (until_zero(&header[8..16]), take(count(&header[17..21]))?);
            items_left = items_left.saturating_sub(1);
            let Some((options, code)) = data.split_at_checked(10).filter(|_| header[16] == PROGRAM)
            else {
                archive.skip(quoted(&tokens::text(&name)))?;
                continue;
            };
            let mut program =
                super::program(name, unnamed, until_zero(&options[..8]), code_of(code))?;
            program.is_base_n = options[8] == 1;
            archive.add(Item::Program(Arc::new(program)))?;
        }
    }
    Ok(())
}

/// A zero ends it, but not as the second byte of a token such as If.
fn code_of(bytes: &[u8]) -> Vec<Token> {
    from_bytes(bytes).into_iter().take_while(|token| token.0 != 0).collect()
}
