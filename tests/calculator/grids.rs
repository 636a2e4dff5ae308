//! LIST, MAT and EQUA, and base-n.

use crate::Unit;
use crate::script::play_each;

#[test]
fn lists_are_edited() {
    play_each(
        "
        4 #1;2;3 UP UP F3 =1_1 =2_3 F5 =2_0 =3_3 #√4 =2_2 F4 F6 =1_1 F4 F1 !1_1
        4 #1;2 RIGHT UP OPTN F1 F1 #1×10 =1_1_10 =2_2_20
        4 #7 RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT =List_6 !List_2
        4 #7 SHIFT MENU F2 EXIT !1_7 #8 SHIFT MENU F1 EXIT =1_7
        // Sorting
        4 #3;1;2 RIGHT #30;10;20 F2 #2;1;2 =1_3_30 =2_2_20 =3_1_10
        4 #3;1;2 F1 #2;1;1 =Ma_ERROR EXIT F1 #7 =Arg_ERROR
        4 #3;1;2 RIGHT #5 F1 #2;1;2 =Dim_ERROR EXIT =1_3_5
        // A bad entry leaves the cell as it was.
        4 #5 UP #1÷0 =Ma_ERROR AC @5 #{1,2} =Syn_ERROR AC '9 EXIT @5 UP #3 =Syn_ERROR AC =1_5
    ",
    );
}

#[test]
fn a_list_ends_at_255_cells() {
    let mut unit = Unit::new(1);
    unit.script("4 UP OPTN F1 F5 #x,x,1,255 F5 =Dim_ERROR EXIT").keys(&"DOWN ".repeat(260));
    unit.script("#7 =Dim_ERROR AC UP @255");
}

#[test]
fn matrices_are_edited() {
    play_each("
        3 #2;2;1;2;3;4 F2 F2 =2_0_0 =3_3_4 F1 =2_3_4 F3 =3_0_0 EXIT F3 F3 =1_1_2_0 F1 =1_1_0 EXIT EXIT =Mat_A_:_3×_2
        3 #1;1;5 F2 F1 =Dim_ERROR EXIT @5
        3 #256 =Dim_ERROR AC #200;200 =Mem_ERROR EXIT =Mat_A_:None
        3 #2;2;9e99 F1 F2 #10;1 =Ma_ERROR EXIT F1 #3 =Arg_ERROR EXIT EXIT LEFT @9.E+99
        3 #1;1;5 EXIT F1 F6 !Mat_A_:None =EXE:_EDIT F1 F1 =Mat_A_:None =EXE:_CREATE
    ");
}

#[test]
fn equations_are_solved_kept_and_read_under_vars() {
    play_each(
        "
        XTT F1 F1 #1;2;3;2;4;6 F1 =Ma_ERROR EXIT =1_1_2_3
        XTT F2 F1 #0;1;2 F1 =Ma_ERROR
        XTT F2 F1 #√-1 =Ma_ERROR
        XTT F2 F1 #1;-2÷3;1÷9 F1 @0.3333333333;0.3333333333
        XTT F2 F2 #1;-4;5;-2 F1 @2;1;1 MENU 1 VARS F6 F3 F3 EXE =Ans @2;1;1
        XTT F1 F1 #2;-1;5;1;2;10 MENU 1 VARS F6 F3 F1 EXE @4;3 VARS F6 F3 F2 EXE =2_1_2_10
        XTT F1 F1 #7 EXIT =Data_For_2 F1 @7 F3 F1 @0 F2 F1 =No_Data
        1 VARS F6 F3 F1 EXE =Mem_ERROR
    ",
    );
}

#[test]
fn base_n_has_its_ranges_and_its_programs() {
    play_each("
        1 SHIFT MENU F4 EXIT #2 =Syn_ERROR AC F1 F1 #32768 =Ma_ERROR AC #1111111111111111 SHIFT MENU F2 EXIT EXE @-1
        1 SHIFT MENU F2 EXIT #2147483647+1 =Ma_ERROR AC #-7÷2 @-3 #1÷0 =Ma_ERROR AC '6 F2 F5 #3 @5 '6 F6 #3 @-6
        1 #2.9→A SHIFT MENU F3 EXIT #A×8 @00000010 SHIFT MENU F1 EXIT #A×8 @23.2
        // A BASE program, which leaves RUN in Comp.
        LOG F3 F2 #A SHIFT MENU F2 EXE TAN TAN '+1 SHIFT EXIT =A_B F1 @00000100 MENU 1 #1÷2 @0.5
        LOG F3 'A F5 #B 1 EXIT =* F2 =Password? #B ======A
    ");
}

#[test]
fn a_click_moves_the_cursor_to_its_cell_or_heading() {
    let mut unit = Unit::new(1);
    unit.script("4 #11;12;13 RIGHT RIGHT #31;32");
    unit.click(30, 28)
        .script("@13")
        .click(85, 20)
        .script("@32")
        .click(50, 44)
        .script("#21 =1_11_21_31");
    unit.click(110, 2).script("#{4,5} =2_12_32_5");
}

#[test]
fn everything_is_there_after_a_restart() {
    let mut unit = Unit::new(1);
    unit.script("2 #1;2;4 RIGHT #3;5;9 F2 F3 F1 MENU XTT F2 F1 #1;0;-4 MENU 3 #1;1;6 MENU 8 #2x F6 MENU 5 #x F5 F1 F2 MENU");
    unit.restarted().script("1 '10 OPTN F5 F2 EXE @21 VARS F6 F3 F3 EXE @2;-2 F6 VARS F6 F2 F3 EXE =5_5_8 MENU 3 EXE @6 \
        MENU 5 F2 F1 =Y1: F5 F2 F2 =Y1=X MENU 8 =2n");
}
