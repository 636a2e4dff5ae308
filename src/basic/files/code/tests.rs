use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::basic::files::{self, Format};
use crate::basic::workspace::CAPACITY;
use crate::basic::{Program, Token, Workspace};

pub(crate) const SAMPLE: &str = include_str!("../../../../tests/formats/next/program-code.txt");

/// The bytes in a code.
pub(crate) fn unpacked(code: &str) -> Vec<u8> {
    let data = long::decode(KIND, code).unwrap();
    decompress_to_vec_zlib_with_limit(&data[1..], FILE_SIZE_LIMIT).unwrap()
}

/// The code of any bytes.
pub(crate) fn packed(bytes: &[u8]) -> String {
    long::encode(KIND, &[vec![VERSION], compress_to_vec_zlib(bytes, 6)].concat()).unwrap()
}

fn items_in(text: &str) -> Result<Vec<Item>> {
    files::read("", text.as_bytes()).map(|archive| archive.items)
}

#[test]
fn the_sample_holds_its_programs_and_data() {
    let listing = files::read("", SAMPLE.as_bytes()).unwrap().write(Format::Text);
    assert_eq!(
        String::from_utf8(listing).unwrap(),
        "@@ cfx 1\n\n@@ Prog \"GAME\"\nProg \"SUB\"\nMat A[1,2]×List 2[1]→B\n\n\
         @@ Prog \"SUB\"\n@@ Password \"KEY\"\n\"HELLO\"\n\n@@ Mat A\n1,6\n\n@@ List 2\n7,8\n"
    );
}

#[test]
fn all_that_a_file_holds_comes_back() {
    let later = files::tests::LATER_LISTING.as_bytes().to_vec();
    let listing = include_bytes!("../../../../tests/formats/v1/SAMPLE.txt").to_vec();
    for file in [later, listing, files::tests::cat_sample(), files::tests::g1m_sample()] {
        let archive = files::read("A", &file).unwrap();
        let code = write(&archive).unwrap();
        assert_eq!(items_in(&code), Ok(archive.items));
    }
}

#[test]
fn tactix_fits_in_6000_characters() {
    let tactix = Item::Program(Arc::clone(Workspace::new(0).programs.titled("TACTIX").unwrap()));
    let code = write(&Archive::of([tactix.clone()])).unwrap();
    assert!(code.len() <= 6000, "{}", code.len());
    assert_eq!(items_in(&code), Ok(vec![tactix]));
}

#[test]
fn a_code_is_found_in_a_message_but_not_in_a_listing() {
    let (code, link) = (SAMPLE.trim(), "https://example.org/cfx/#");
    let (start, end) = code.split_at(40);
    for text in [
        code.to_lowercase(),
        format!("#{code}"),
        format!("'{code}'"),
        format!("Here's my game: <{link}{code}>. Have fun!\nAnn"),
        format!("Ann wrote:\n> {link}{start}\r\n> {end}\n\nSent from my phone"),
    ] {
        assert_eq!(items_in(&text), items_in(code), "{text}");
    }
    for remark in ["# Play it at", "//", "1→A //", "'"] {
        assert!(!is_recognised(&format!("{remark} {link}{code}\n2→B")), "{remark}");
    }
    assert!(!is_recognised(&format!("@@ Prog \"A\"\n\"{code}\"")));
    assert!(!is_recognised("\"PRGMCOLLECTION\""));
}

#[test]
fn a_code_that_is_cut_off_mistyped_or_newer_says_so() {
    let code = SAMPLE.trim();
    for at in KIND.len() + 8..code.len() {
        let cut = format!("the code is cut off: it has {at} of its {} characters", code.len());
        assert_eq!(items_in(&code[..at]), Err(cut));
        let other = if &code[at..=at] == "X" { "Y" } else { "X" };
        let mistyped = [&code[..at], other, &code[at + 1..]].concat();
        assert_eq!(items_in(&mistyped), Err(BadCode::Mistyped.to_string()));
    }
    let newer = long::encode(KIND, &[VERSION + 1, 0, 0]).unwrap();
    assert_eq!(items_in(&newer), Err(BadCode::Unknown.to_string()));
}

#[test]
fn unpacking_has_the_limits_of_a_file() {
    let program = |length| format!("@@ Prog \"A\"\n{}", "1\n".repeat(length)).into_bytes();
    for (bytes, cause) in [
        (vec![0; FILE_SIZE_LIMIT + 1], "larger than 4096 KB"),
        (program(CAPACITY), "more than 256 KB"),
        (program(CAPACITY / 4).repeat(3), "more than 256 KB"),
        (program(1).repeat(2000), "more than 1200 items"),
    ] {
        let error = items_in(&packed(&bytes)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_code_that_is_too_long_for_a_link_is_refused() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut noise = |length| {
        let tokens = (0..length).map(|_| Token::ascii(rng.random_range('A'..='Z')));
        Archive::of([Item::Program(Arc::new(Program::new("A".parse().unwrap(), tokens.collect())))])
    };
    let short = noise(30_000);
    assert_eq!(items_in(&write(&short).unwrap()), Ok(short.items));
    assert!(write(&noise(40_000)).unwrap_err().ends_with("the limit for a link is 32000"));
}
