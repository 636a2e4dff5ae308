//! Finds the longest ASCII spelling that a text starts with, in one step for each byte.

use super::Token;

#[derive(Clone)]
struct Node {
    /// The token whose spelling ends here.
    token: Option<Token>,
    /// For each byte, the index of the next node, or 0 if no spelling goes on with it.
    next: [u16; 128],
}

const LEAF: Node = Node { token: None, next: [0; 128] };

pub(super) struct Trie(Vec<Node>);

impl Trie {
    /// Builds the trie. Of two equal spellings the earlier counts.
    pub fn new(spellings: impl Iterator<Item = (&'static str, Token)>) -> Self {
        let mut nodes = vec![LEAF];
        for (spelling, token) in spellings {
            let mut at = 0;
            for byte in spelling.bytes().map(usize::from) {
                if nodes[at].next[byte] == 0 {
                    nodes[at].next[byte] = nodes.len() as u16;
                    nodes.push(LEAF);
                }
                at = nodes[at].next[byte].into();
            }
            nodes[at].token.get_or_insert(token);
        }
        Self(nodes)
    }

    /// Returns the token with the longest spelling that `text` starts with, and that spelling's length.
    pub fn longest(&self, text: impl Iterator<Item = u8>) -> Option<(Token, usize)> {
        let (mut node, mut found) = (&self.0[0], None);
        for (byte, length) in text.zip(1..) {
            let Some(&next @ 1..) = node.next.get(usize::from(byte)) else { break };
            node = &self.0[usize::from(next)];
            found = node.token.map(|token| (token, length)).or(found);
        }
        found
    }
}
