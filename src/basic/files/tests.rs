use std::sync::Arc;

use proptest::prelude::*;

use super::listing::tokens_of;
use super::*;
use crate::basic::review;
use crate::basic::tokens::{self, TABLE, from_bytes};
use crate::support::seeded::seeded;

const LISTING: &str = include_str!("../../../tests/formats/v1/SAMPLE.txt");

pub(crate) const LATER_LISTING: &str = include_str!("../../../tests/formats/added/LATER.txt");

fn items(bytes: impl AsRef<[u8]>) -> Vec<Item> {
    read("some file.txt", bytes.as_ref()).unwrap().items
}

fn code(text: &str) -> Vec<Token> {
    read("A", text.as_bytes()).unwrap().programs().next().unwrap().code().to_vec()
}

fn packet(content: &[u8]) -> Vec<u8> {
    let checksum = content.iter().fold(0_u8, |sum, byte| sum.wrapping_sub(*byte));
    [b":", content, &[checksum]].concat()
}

/// A variable A of -0.015, a function, and a program HI that is `If A`.
pub(crate) fn cas_sample() -> Vec<u8> {
    let header = |start: &[u8]| packet(&[start, &[0xFF; 48][start.len()..]].concat());
    let packets = [
        header(b"VAL\0VM\0\x01\0\x01A"),
        packet(b"\0\x01\0\x01\x01\x50\0\0\0\0\0\0\x50\x98"),
        header(b"FNC\0GF\0\0\0\x04Y1"),
        packet(b"X\xFF"),
        header(b"TXT\0PG\0\0\0\x06HI"),
        packet(b"\xF7\0A\xFF"),
        header(b"END"),
    ];
    packets.concat()
}

fn g1m_of(kind: u8, items: &[(&str, u8, &[u8])]) -> Vec<u8> {
    let header = [&b"USBPower"[..], &[kind], &[0; 22], &[items.len() as u8]]
        .concat()
        .into_iter()
        .map(|byte| !byte);
    let item = |&(name, kind, data): &(&str, u8, &[u8])| {
        let (name, length) = (format!("{name:\0<8}"), (data.len() as u32).to_be_bytes());
        [&[0; 19][..], &[1], b"system\0\0", name.as_bytes(), &[kind], &length, &[0; 3], data]
            .concat()
    };
    header.chain(items.iter().flat_map(item)).collect()
}

/// The same program, one of each kind of data, and the settings.
pub(crate) fn g1m_sample() -> Vec<u8> {
    let cells = |sides: [u8; 2], starts: &[[u8; 3]]| {
        let numbers = starts.iter().flat_map(|start| [&start[..], &[0; 9]].concat());
        Vec::from_iter([0; 9].into_iter().chain([sides[0], 0, sides[1], 0, 0, 0, 0]).chain(numbers))
    };
    let picture = [&[0; 16][..], &[0x60]].concat();
    g1m_of(
        0x31,
        &[
            ("HI", 1, b"\0\0\0\0\0\0\0\0\0\0\xF7\0A\0\0\0"),
            ("1LIST12", 5, &cells([2, 0], &[[0x10, 0x11, 0x20], [0x59, 0x95, 0]])),
            ("MAT_B", 6, &cells([1, 1], &[[0x90, 0x03, 0], [0x60, 0x02, 0]])),
            ("STR2", 5, b"\xE6\x1C\xE5\x0D!\0\0"),
            ("PICT20", 7, &picture),
            ("CAPT1", 10, &[&[0; 4][..], &picture].concat()),
            ("SETUP", 20, &[0; 4]),
        ],
    )
}

pub(crate) fn cat_sample() -> Vec<u8> {
    Archive::of(items(LISTING)).write(Format::Cat)
}

#[test]
fn version_1_of_the_listing_opens_whole_and_is_written_the_same() {
    let archive = read("x", LISTING.as_bytes()).unwrap();
    let names = Vec::from_iter(archive.items.iter().map(Item::to_string));
    assert_eq!(names, ["SAMPLE", "SUB θ", "Mat A", "List 2", "r"]);
    assert_eq!(String::from_utf8(archive.write(Format::Text)).unwrap(), LISTING.replace('\r', ""));
    assert_eq!(items(cat_sample()), archive.items);
}

#[test]
fn a_listing_for_a_later_model_opens_whole_and_is_written_the_same() {
    let archive = read("x", LATER_LISTING.as_bytes()).unwrap();
    assert_eq!(
        Vec::from_iter(archive.items.iter().map(Item::to_string)),
        ["LATER", "Str 1", "List 26", "Picture 20"]
    );
    assert_eq!(review::notes(&archive), [""; 0]);
    assert_eq!(
        String::from_utf8(archive.write(Format::Text)).unwrap(),
        LATER_LISTING.replace('\r', "")
    );
}

#[test]
fn cat_is_written_as_the_link_software_spells_it() {
    let cat = Archive::of(items("For 1→A To 9\n-A≠π⇒Goto r◢\n\"*×\"")).write(Format::Cat);
    let expected = "%Header Record|Format:TXT|Communication SW:0|Data Type:PG|Capacity:24|\
        File Name:SOME FIL|Group Name:|Password:|Option1:NL|Option2:|Option3:|Option4:|%Data Record|\
        \\For 1\\->A \\To 9|\\(-)A\\<>\\Pi\\=>\\Goto\\r\\Disp\"\\aster*\"|%End|";
    assert_eq!(String::from_utf8(cat).unwrap(), expected.replace('|', "\r\n"));
}

#[test]
fn an_unedited_cat_record_keeps_its_oddities_and_an_edited_one_is_written_afresh() {
    let ours = String::from_utf8(Archive::of(items("For 1→A To 9")).write(Format::Cat)).unwrap();
    let odd = ours.replace("Capacity:11", "Capacity:7").replace(" \\To ", "\\To ");
    let with_picture = format!("{odd}%Header Record\r\nData Type:PC\r\n%Data Record\r\n00\r\n%End");
    let archive = read("x", with_picture.as_bytes()).unwrap();
    assert_eq!(archive.write(Format::Cat), with_picture.as_bytes());
    assert_eq!(archive.skipped.len(), 1);
    assert_eq!(Archive::of(archive.items.clone()).write(Format::Cat), odd.as_bytes());

    let program = archive.programs().next().unwrap();
    let edited = program.edited(program.name.clone(), program.code().to_vec());
    assert_eq!(Archive::of([Item::Program(Arc::new(edited))]).write(Format::Cat), ours.as_bytes());
}

#[test]
fn a_cat_file_that_an_editor_has_been_at_reads_like_a_clean_one() {
    let clean = items("For 1→A To 9\nNext\n'END\\@20\n1").into_iter().chain(items("@@ Mat A\n1,2"));
    let cat = String::from_utf8(Archive::of(clean.clone()).write(Format::Cat)).unwrap();
    assert!(items(format!("\u{feff}\n{}", cat.replace('\r', ""))).into_iter().eq(clean));

    let cat =
        String::from_utf8(Archive::of(items("For 1→A To 9\nNext")).write(Format::Cat)).unwrap();
    for line_end in ["  \r\n", "\r\n\r\n", "\r"] {
        assert_eq!(items(cat.replace("\r\n", line_end)), items(&cat), "{line_end:?}");
    }
}

#[test]
fn the_binary_formats_give_their_programs_and_name_what_is_skipped() {
    let (cas, g1m) = (read("x", &cas_sample()).unwrap(), read("x", &g1m_sample()).unwrap());
    assert_eq!(cas.items, items("@@ A\n-0.015\n@@ Prog HI\nIf A"));
    assert_eq!(g1m.items[0], cas.items[1]);
    let picture = format!("{:.<127}\n{}", "11", format!("{}\n", ".".repeat(127)).repeat(62));
    let data = "@@ List 12\n12,-0.5\n@@ Mat B\n3 -2i\n@@ Str 2\n\"\\@E6\\@1CI\\!mark\"";
    assert_eq!(
        g1m.items[1..],
        items(format!("{data}\n@@ Picture 20\n{picture}@@ Capture 1\n{picture}"))
    );
    assert_eq!(items(g1m.write(Format::Text)), g1m.items);
    assert_eq!(items(g1m_of(0x75, &[("STR1", 5, b"A")])), items("@@ Str 1\nA"));
    assert_eq!([cas.skipped, g1m.skipped], [["\"Y1\" of type \"GF\""], ["\"SETUP\""]]);
}

#[test]
fn every_dialect_gives_the_same_tokens() {
    let clean = code("If A≠2×θ\nThen A≤1⇒\"Hi - 2\"◢\nFor 1→B To 9÷r\nNext");
    for text in [
        "If A<>2*theta\nThen A<=1=>\"Hi - 2\"_\nFor 1->B To 9/r\nNext",
        "\u{feff}  if a != 2 * theta \r\n\r\n\tthen a <= 1 => \"Hi - 2\" _ for 1 -> b to 9 / r\r\nnext\r\n\r\n",
        "IF A<>2*THETA\nTHEN A<=1=>“Hi – 2”#\nFOR 1->B TO 9/r\nNEXT",
        "Filename:X\nIf A¬2£–·\nThen A®1î\"Hi - 2\"»\nFor 1‡B To 9¤Ð·\nNext\nEndFilename",
        "# a remark\nIf A≠2×θ↵\nThen A≤1⇒\"Hi - 2\"DispFor 1→B To 9÷r↵\nNext",
    ] {
        assert_eq!(tokens::to_cat(&code(text)), tokens::to_cat(&clean), "{text}");
    }
}

#[test]
fn ambiguous_spellings_are_read_by_their_surroundings() {
    for (text, cat) in [
        ("-A-1", "\\(-)A-1"),
        ("1E-3+2E3", "1\\EE\\(-)3+2\\EE3"),
        ("2E-1->E", "2E-1\\->E"),
        ("2i", "2\\{i}"),
        ("2i->i", "2I\\->I"),
        ("Asin X+asin X", "A\\sin X+\\asin X"),
        ("1->P:2->I:P(2PI)", "1\\->P:2\\->I:P(2PI)"),
        ("2PI+LN(e) OR(1)", "2\\Pi+\\ln ((\\e^x1))\\ Or (1)"),
        ("6.67E-11+1E-9->E", "6.67\\EE\\(-)11+1\\EE\\(-)9\\->E"),
        ("\"->E\":2E-1", "\"->E\":2\\EE\\(-)1"),
        ("5->R:pir", "5\\->R:\\PiR"),
        ("sin-1(1)+log10(2)+sin-1", "\\asin (1)+\\log (2)+\\sin \\(-)1"),
        ("If A Then 1 Else 2", "\\If A:\\Then 1:\\Else 2"),
        ("\"A\nNEXT*\"", "\"A\nNEXT\\aster\""),
        ("\"sin X\"->Y1:\"sin X\"", "\"\\sin X\"\\->\\Y 1:\"sin X\""),
        ("File 6", "\\File6"),
    ] {
        assert_eq!(tokens::to_cat(&tokens_of(text).unwrap()), cat);
    }
}

#[test]
fn a_missing_command_is_named_unless_it_is_only_text() {
    let notes = |text: &str| review::notes(&read("A", text.as_bytes()).unwrap()).concat();
    assert!(
        notes("Cmpd_PV(1,6)→A\n\nSend38k A").ends_with(": Cmpd_PV( (line 1), Send38k (line 3)")
    );
    assert!(
        notes("ColorClr Plot 1,1").ends_with("settings, which are missing here: ColorClr (line 1)")
    );
    assert_eq!(notes("\"plain\nwords over\nthree lines\"?→A:\"more words\"→Str 1"), "");
    assert!(notes("Disp A:sqr 4").ends_with(": Disp (line 1), sqr (line 1)"));
    assert!(notes("\\@F9\\@E0 1").ends_with(": OneSampleZTest (line 1)"));
    assert!(notes("\\@F7FF").ends_with(": the unknown code F7FF (line 1)"));
    let cat = String::from_utf8(cat_sample()).unwrap().replace("\\Cls", "\\Rref(");
    assert!(notes(&cat).contains(": Rref (line"));
    assert_eq!(notes("\"\\Send(\":'\\DrawDyna"), "");
}

#[test]
fn umlauts_in_texts_are_written_out_with_a_note() {
    let archive = read("A", "\"Größe: 3€\"?→A:'plaît".as_bytes()).unwrap();
    assert_eq!(archive.items, items("@@ Prog A\n\"Groesse: 3EUR\"?→A:'plait"));
    assert!(review::notes(&archive)[0].contains("ß î ö €"));
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let (cat, mut cas) = (cat_sample(), cas_sample());
    cas[60] ^= 1;
    for (bytes, cause) in [
        (&b" \r\n"[..], "it holds no program"),
        (b"\x89PNG\0\0\x0D", "it is not a CAT, CAS, G1M or text file"),
        ("1\n2ö".as_bytes(), "line 2: the calculator has no \"ö\""),
        (
            b"\xF8\xA1\xBF\xCA\xAE\xA9\xB3\xA2\xB5\xA1\xA6\xA4\xA2",
            "it is in fx-Interface's own format",
        ),
        (b"@@ Picture 21\n1", "line 1: \"21\" is no number from 1 to 20"),
        (b"@@ Picture 1\n1", "line 1: a picture needs 63 rows"),
        (b"@@ cfx 2\n1", "line 1: version \"2\""),
        (b"@@ Prog \"NINE SIGNS\"", "line 1: the name \"NINE SIGNS\" is not"),
        (b"@@ Mat A\n1,2\n3", "line 1: \"Mat A\" needs even rows"),
        (b"@@ List 1\n1,x", "line 2: \"x\" is no number"),
        (&cat[..200], "line 1: the record has no %End"),
        (&cas, "byte 50: the packet's checksum is wrong"),
        (&g1m_sample()[..80], "byte 76: the file is cut short"),
        (&b"1+".repeat(200_000), "line 1: its programs take more than 256 KB"),
        (&b"@@ Prog A\n".repeat(1201), "it holds more than 1200 items"),
    ] {
        let error = read("x", bytes).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn listings_are_read_as_books_forums_and_other_editors_write_them() {
    for (text, clean) in [
        ("// it's \"one\n1 // and — two\n\"//\"", "1\n\"//\""),
        ("Goto th:Lbl th:sin th", "Goto θ:Lbl θ:sin θ"),
        ("1→T:2→H:th", "1→T:2→H:TH"),
        ("1→T:2→t:t+T", "1→T:2→θ:θ+T"),
        ("[sqrt] 4[ne]5 [nCr] 2[a b/c]3+[pi]+List 1[pi]:1|2", "√4≠5 nCr 2⌟3+π+List 1[π]:1⌟2"),
        ("3\u{a0}🡪\u{200b}Ａ↲\nА⩾２⇨A∗𝜋≦1∕𝜃⦟", "3→A\nA≥2⇒A×π≤1÷θ◢"),
        ("'猫 A:☃\n4", "'? A:?\n4"),
        ("'ProgramMode:RUN\n\"_#E6A6__->_ __\"Disps", "'ProgramMode:RUN\n\"■→ __\"◢"),
        ("\"#E69C@7C·!·\"", "\"▲|!\""),
        ("GCD(2):exp(1):STR", "G C D(2):ℯ(1):S T R"),
    ] {
        assert_eq!(tokens::to_cat(&code(text)), tokens::to_cat(&code(clean)), "{text}");
    }
    for text in ["======FOUR======\n4", "@@ Prog \"FOUR\" ( )\n4"] {
        assert_eq!(items(text), items("@@ Prog FOUR\n4"));
    }
    assert_eq!(items("@@ Prog \"A\" (PW)\n4"), items("@@ Prog A\n@@ Password PW\n4"));
}

#[test]
fn opening_names_the_first_mistakes_with_their_lines() {
    let notes = |text: &str| review::notes(&read("A", text.as_bytes()).unwrap());
    let first = "A has a mistake in line 3: this program has no Lbl 1";
    assert_eq!(notes("1\n// remark\nGoto 1"), [first]);
    assert_eq!(notes(&"Goto 1\n".repeat(9)).len(), 3);
    assert_eq!(notes(LISTING), [""; 0]);
}

#[test]
fn a_picture_comes_back_from_cat_in_its_colours() {
    let rows = format!("{:.<126}7\n", "124").repeat(63);
    let picture = items(format!("@@ Picture 3\n{rows}"));
    let cat = String::from_utf8(Archive::of(picture.clone()).write(Format::Cat)).unwrap();
    assert!(cat.contains("Color:1\r\n0101"), "it starts at the bottom right");
    assert_eq!(items(cat), picture);
}

#[test]
fn a_cas_list_needs_no_width_and_cells_go_where_they_say() {
    let header = |start: &[u8]| packet(&[start, &[0xFF; 48][start.len()..]].concat());
    let cell = |row, column, digit| packet(&[0, row, 0, column, digit, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
    let list = [header(b"VAL\0LT\0\x01\0\0List 1"), cell(1, 1, 5)];
    let matrix = [
        header(b"VAL\0MT\0\x02\0\x02Mat A"),
        cell(1, 1, 1),
        cell(2, 1, 3),
        cell(1, 2, 2),
        cell(2, 2, 4),
    ];
    assert_eq!(
        items([list.concat(), matrix.concat()].concat()),
        items("@@ List 1\n5\n@@ Mat A\n1,2\n3,4")
    );
}

/// Regroups tokens as reading them from a file would, where a lead byte joins the next one.
fn regrouped(tokens: impl IntoIterator<Item = Token>) -> Vec<Token> {
    from_bytes(&Vec::from_iter(tokens.into_iter().flat_map(Token::bytes)))
}

/// Generates tokens, mostly those that decide how their neighbours are read.
fn any_tokens() -> impl Strategy<Value = Vec<Token>> {
    let telling = Vec::from_iter(
        "\"'#@: ()=<>EYXDOINST1.\\_%\r\x0e\x0c\u{87}\u{99}\u{ab}\u{cd}".chars().map(Token::ascii),
    );
    let known = prop::sample::select(Vec::from_iter(TABLE.iter().map(|row| row.token)));
    let any = (1..=255_u16).prop_map(Token);
    let token = prop_oneof![4 => prop::sample::select(telling), 3 => known, 1 => any];
    prop::collection::vec(token, 0..24).prop_map(regrouped)
}

proptest! {
    #![proptest_config(seeded(7, 5000))]

    #[test]
    fn any_program_comes_back_from_both_formats(code in any_tokens(), name in any_tokens()) {
        let name = regrouped(name.into_iter().filter(|&token| token != NEWLINE).take(LONGEST_NAME));
        let program = program(name.clone(), &name_after_file("A"), name, code).unwrap();
        let archive = Archive::of([Item::Program(Arc::new(program))]);
        for format in [Format::Cat, Format::Text] {
            let file = archive.write(format);
            prop_assert_eq!(&items(&file), &archive.items, "{}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn a_listing_that_is_not_in_utf_8_is_refused_with_that_cause() {
    let cause = read("", b"2\xD73->A").err().unwrap();
    assert!(cause.contains("line 1") && cause.contains("not in UTF-8"), "{cause}");
}

#[test]
fn a_note_counts_all_the_missing_commands() {
    let name = |index: u8| {
        format!("Zz{}{}q\n", char::from(b'a' + index / 10), char::from(b'a' + index % 10))
    };
    let listing = format!("@@ Prog A\n{}", String::from_iter((0..50).map(name)));
    let notes = crate::basic::review::notes(&read("", listing.as_bytes()).unwrap());
    assert!(notes[0].ends_with("and 10 more"), "{notes:?}");
}

#[test]
fn a_g1m_list_is_not_replaced_by_that_of_another_list_file() {
    let list = |digit: u8| [&[0; 9][..], &[1], &[0; 6], &[0x10, digit], &[0; 10]].concat();
    let file = g1m_of(0x31, &[("1LIST2", 5, &list(7)), ("2LIST2", 5, &list(8))]);
    assert_eq!(read("", &file).unwrap().skipped, ["\"2LIST2\""]);
    assert_eq!(items(file), items("@@ List 2\n7"));
}
