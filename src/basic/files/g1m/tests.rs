use super::write;
use crate::basic::files::listing::tokens_of;
use crate::basic::files::{Archive, Item, read};
use crate::basic::tokens::{FILE, Token};

fn listing(text: &str) -> Archive {
    read("A", text.as_bytes()).unwrap()
}

fn read_back(items: &[Item]) -> Archive {
    read("A", &write(items).bytes).unwrap()
}

#[test]
fn a_program_has_the_header_group_and_padding_of_real_files() {
    let bytes = write(&listing("Cls").items).bytes;
    let header = Vec::from_iter(bytes[..32].iter().map(|byte| !byte));
    let start = b"USBPower\x31\0\x10\0\x10\0\x99\x01\0\0\0\x58\x10";
    assert_eq!(header, [&start[..], &[0xFF; 9], &[0, 1]].concat());
    let group = b"PROGRAM\0\0\0\0\0\0\0\0\0\0\0\0\x01system\0\0A\0\0\0\0\0\0\0\x01\0\0\0\x0C\0\0\0";
    assert_eq!(bytes[32..], [&group[..], &[0; 10], b"\xD1\0"].concat());
}

#[test]
fn commands_are_translated_and_texts_are_not() {
    for (ours, theirs) in [
        ("Orange Text 1,1,\"A\":A⇒Green \"B\"", "Text 1,1,\"A\":A⇒\"B\""),
        ("A⇒P/L-Green:OrangeG 12:B", "A⇒S-L-Normal:S-L-Normal:B"),
        ("S-Gph1 DrawOn,xyLine,List1,List2,1,Dot,Blue", "S-Gph1 DrawOn,xyLine,List 1,List 2,1,Dot"),
        ("VarList2:Norm", "VarList 2:Norm1"),
        ("A÷Y1(K)+f2(3)+Y2", "A÷Y1^1(K)+fn2^1(3)+Y2"),
        ("\"Y2(X)\"→Y1:\"Y2(X)\"", "\"Y2^1(X)\"→Y1:\"Y2(X)\""),
        ("'ProgramMode:RUN\nY1(K)", "'ProgramMode:RUN\nY1(K)"),
    ] {
        let (back, expected) = (read_back(&listing(ours).items), listing(theirs));
        let [back, expected] = [&back, &expected].map(|file| file.programs().next().unwrap());
        assert_eq!(back.code(), expected.code(), "{ours}");
    }
    // A listing reads `File 6` as our model's one token.
    let back = read_back(&listing("File6").items);
    assert_eq!(back.programs().next().unwrap().code()[..], [FILE, Token::ascii('6')]);
}

#[test]
fn a_subprogram_of_a_later_models_program_keeps_its_calls() {
    let file = listing("@@ Prog \"A\"\nRanInt#(1,2)→K:Prog \"B\"\n@@ Prog \"B\"\nY1(K)");
    let back = read_back(&file.items);
    assert!(back.programs().nth(1).unwrap().code().ends_with(&tokens_of("Y1(K)").unwrap()));
}

#[test]
fn what_has_no_counterpart_is_named() {
    let notes = |text| write(&listing(text).items).notes;
    assert_eq!(notes("Mcl:Defm 4"), ["A uses what the fx-9860G lacks: Defm, Mcl"]);
    assert!(notes("If A:Then 1:Else If B:Then 2:IfEnd")[0].contains("Else If"));
    assert_eq!(notes("If A:Then 1:Else If B:Then 2:IfEnd:IfEnd"), [""; 0]);
}

#[test]
fn data_comes_back_or_is_named() {
    let sample = include_str!("../../../../tests/formats/v1/SAMPLE.txt");
    let mut items = listing(sample).items;
    items.extend(listing(crate::basic::files::tests::LATER_LISTING).items);
    items.extend(listing("@@ Mat Z\n0,-0.015,1E99\n1.23456789012345E-99,120,2 -3i").items);
    let (kept, lost): (Vec<_>, Vec<_>) = items
        .iter()
        .partition(|item| !matches!(item, Item::Variable(..) | Item::List(..) | Item::String(..)));
    assert_eq!(write(&items).left_out, Vec::from_iter(lost.iter().map(|item| item.to_string())));
    let back = read_back(&items).items;
    assert_eq!(back.len(), kept.len());
    for pair in kept.into_iter().zip(&back) {
        match pair {
            (Item::Program(old), Item::Program(new)) => assert_eq!(
                (&old.name, &old.password, old.is_base_n),
                (&new.name, &new.password, new.is_base_n)
            ),
            (Item::Picture(_, old), Item::Picture(_, new)) => {
                let mono = |digit: char| digit.is_ascii_digit();
                assert_eq!(old.to_string().replace(mono, "1"), new.to_string());
            }
            (old, new) => assert_eq!(old, new),
        }
    }
}
