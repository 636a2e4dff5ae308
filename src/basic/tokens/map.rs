//! Keeps the answers of a long `match` on tokens, for the interpreter's inner loop.

use super::Token;

/// The first bytes of all tokens that mean something outside strings.
const PAGES: [u8; 4] = [0, 0x7F, 0xF7, 0xF9];

pub(crate) struct TokenMap<T>([[Option<T>; 256]; PAGES.len()]);

impl<T: Copy> TokenMap<T> {
    pub fn new(meaning: fn(Token) -> Option<T>) -> Self {
        Self(PAGES.map(|page| {
            std::array::from_fn(|code| meaning(Token(u16::from_be_bytes([page, code as u8]))))
        }))
    }

    #[inline]
    pub fn get(&self, token: Token) -> Option<T> {
        let [page, code] = token.0.to_be_bytes();
        self.0[PAGES.iter().position(|&known| known == page)?][usize::from(code)]
    }
}
