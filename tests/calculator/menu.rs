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
