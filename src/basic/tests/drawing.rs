use super::{Bench, check};
use crate::basic::graph::{COLUMNS, Pixel, ROWS, visible};
use crate::basic::tokens::TABLE;
use crate::ui::Font;

const PIXELS: &str = "AxesOff:ViewWindow 1,127,0,63,1,0:";

/// Draws a listing and returns the top left corner: 1 is blue, 2 orange and 4 green, added up.
fn corner(listing: &str) -> String {
    let bench = Bench::run(&format!("{PIXELS}{listing}"));
    assert!(!bench.outcome().contains("ERROR"), "{listing}: {}", bench.outcome());
    let picture = visible(&bench.workspace).to_string();
    Vec::from_iter(picture.lines().take(5).map(|row| &row[..5])).join(" ")
}

#[test]
fn each_command_draws_its_pixels() {
    let lists = "{1,5→List 1:{2,2→List 2:S-WindMan:S-Gph1 DrawOn,";
    for (listing, expected) in [
        ("PxlOn 1,3:Orange PxlOn 2,1", "..1.. 2.... ..... ..... ....."),
        ("PlotOn 3,1:Green PlotChg 1,2:PlotOn 2,2:PlotOff 2,2", "..1.. 4.... ..... ..... ....."),
        (
            "Green F-Line 1,1,5,1:PxlOn 1,1:Green PxlOff 1,2:PxlChg 1,3",
            "5.544 ..... ..... ..... .....",
        ),
        ("Horizontal 2:Orange Vertical 4", "...2. 11131 ...2. ...2. ...2."),
        ("Plot 1,1:Plot 500,1:Plot 5,5:Line", "1.... .1... ..1.. ...1. ....1"),
        ("Circle 3,3,2", ".111. 1...1 1...1 1...1 .111."),
        ("Vertical 2:Vertical 5:Text 1,1,\" \"", "....1 ....1 ....1 ....1 ....1"),
        ("Green Text 1,2,\"T\"", ".444. ..4.. ..4.. ..4.. ..4.."),
        ("PxlOn 1,1:StoPict 2:Cls:PxlOn 2,2:RclPict 2", "1.... .1... ..... ..... ....."),
        ("PxlOn 1,1:StoPict 1:BG-Pict 1:PxlOn 2,2:Cls", "1.... ..... ..... ..... ....."),
        (
            "Green PlotOn 1,1:Green PlotOn 2,1:PlotOff 1,1:Orange PlotOff 2,1",
            ".4... ..... ..... ..... .....",
        ),
        ("Graph Y<3", "11111 11111 ..... ..... ....."),
        ("Graph Y≤3:Orange Graph Y>X", "..... 2.... 22... ..... ....."),
        (
            "SketchDot Horizontal 1:SketchThick F-Line 2,4,3,4:Vertical 5",
            "1.1.1 ....1 111.1 111.1 ....1",
        ),
        ("S-L-Dot:F-Line 1,1,4,1:F-Line 4,2,1,2", ".1.1. 1.1.. ..... ..... ....."),
        ("S-L-Broken:Horizontal 2:S-L-Normal:Horizontal 5", "1.11. 1.11. ..... ..... 11111"),
        ("Graph Y=X", "1.... .1... ..1.. ...1. ....1"),
        ("1→Tθmin:3→Tθmax:1→Tθptch:Graph (X,Y)=(2,T)", ".1... .1... .1... ..... ....."),
        ("\"3\"→Y2:GreenG 2:DrawGraph", "..... ..... 44444 ..... ....."),
        (&format!("{lists}xyLine,List1,List2,1,Dot:DrawStat"), "..... 11111 ..... ..... ....."),
        (
            &format!("{lists}Scatter,List1,List2,1,Dot,Orange:DrawStat"),
            "..... 2...2 ..... ..... .....",
        ),
    ] {
        assert_eq!(corner(listing), expected, "{listing}");
    }
}

#[test]
fn pixels_can_be_tested_and_must_be_on_the_screen() {
    check(
        "PxlOn 9,9:PxlTest 9,9:Ans→A:PxlTest 9,8:2A+Ans  ==>  2
         PxlOn 2,126:Text 1,122,\"  \":PxlTest 2,126  ==>  1
         Text 1,1,\"U:(T\":PxlTest 5,13  ==>  1
         Plot 1,2:10X+Y  ==>  12
         ViewWindow 0,1,0,0,1,0:StoV-Win 1:ClrGraph:Xmax→A:RclV-Win 1:A+Xmax  ==>  7.3
         PxlOn 64,1  ==>  Arg ERROR
         Text 1,1.5,1  ==>  Arg ERROR
         RclPict 1  ==>  Mem ERROR
         ViewWindow 1,1  ==>  Ma ERROR",
        Bench::run,
    );
}

/// The most pixels that the curve has in any one column between two rows.
fn tallest_stroke(listing: &str, rows: std::ops::RangeInclusive<i32>) -> usize {
    let picture = visible(&Bench::run(&format!("AxesOff:{listing}")).workspace);
    let count = |column| rows.clone().filter(|&row| picture.is_set(Pixel { row, column })).count();
    (1..=COLUMNS).map(count).max().unwrap()
}

#[test]
fn poles_jumps_and_gaps_draw_no_false_line_but_a_steep_curve_is_joined() {
    let middle = ROWS / 2 - 3..=ROWS / 2 + 4;
    for curve in ["tan X", "1÷(X-0.05)", "2(X>0.05)-1", "Abs X÷X", "√(X²-4)÷X"] {
        let stroke = tallest_stroke(&format!("Graph Y={curve}"), middle.clone());
        assert!(stroke < 5, "{curve} has a stroke of {stroke}");
    }
    assert!(tallest_stroke("Graph Y=40X", middle) >= 8);
}

#[test]
fn both_screens_have_a_glyph_for_every_token() {
    let characters = TABLE.iter().flat_map(|row| row.screen.chars()).filter(|&c| c != '?');
    for (character, font) in characters.flat_map(|c| [(c, Font::Large), (c, Font::Graph)]) {
        assert!(font.ink(character).ne(font.ink('?')), "{font:?} lacks {character}");
    }
}
