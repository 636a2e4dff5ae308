//! The main menu.

use crate::Unit;
use crate::script::play_each;

#[test]
fn the_arrows_follow_the_real_places_and_scroll_the_games_out() {
    play_each("
        =TACTIX =SNAKE !PRGM DOWN !TACTIX =RUN_STAT_MAT_LIST_GRAPH =DYNA_TABLE_RECUR_CONICS_EQUA =PRGM_LINK_CONT_MEM UP =TACTIX
        DOWN DOWN RIGHT EXE =Table_Func
        RIGHT DOWN EXE =List_1
        RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT DOWN DOWN EXE =GAMOS
        UP EXE =Program_List
        LEFT EXE =Memory_Usage
        // A shortcut scrolls only if it must.
        1 MENU =TACTIX LOG MENU !TACTIX TAN MENU =TACTIX
    ");
}

#[test]
fn the_mouse_reaches_the_hidden_row_and_the_games_again() {
    let mut unit = Unit::new(1);
    unit.click(115, 3).script("=PRGM !GAMES").wait(3000).shows("GAMES");
    unit.click(113, 55).shows("TACTIX");
}

#[test]
fn set_up_opens_on_the_first_of_each_modes_own_rows() {
    let graphs = "Background,Plot/Line,Angle,Coord,Grid,Axes,Label,Display";
    let run = "Mode,Func Type,Draw Type,Derivative,Angle,Coord,Grid,Axes,Label,Display";
    for (keys, rows) in [
        ("1", run.to_owned()),
        ("LOG", run.to_owned()),
        ("2", format!("Stat Wind,Graph Func,{graphs}")),
        ("3", "Angle,Display".to_owned()),
        ("4", "List File,Angle,Display".to_owned()),
        ("5", format!("Draw Type,Graph Func,Dual Screen,Simul Graph,Derivative,{graphs}")),
        (
            "5 XTT EXE F6",
            format!("Draw Type,Graph Func,Dual Screen,Simul Graph,Derivative,{graphs}"),
        ),
        ("9", format!("Graph Func,Slope,{graphs}")),
        ("XTT", "Angle,Display".to_owned()),
    ] {
        let mut unit = Unit::new(1);
        let first_page = unit.keys(keys).keys("SHIFT MENU").calculator.lcd();
        for (index, row) in rows.split(',').enumerate() {
            // Six rows show below the title, and then the list scrolls.
            let screen = unit.calculator.text();
            assert!(
                screen.lines().nth(1 + index.min(5)).unwrap().starts_with(row),
                "{row}: {screen}"
            );
            unit.keys("DOWN");
        }
        assert_eq!(unit.calculator.lcd(), first_page, "{keys}");
    }
}
