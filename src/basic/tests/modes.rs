//! The program commands of the other modes, and base-n.

use super::{Bench, check};
use crate::basic::graph::visible;

#[test]
fn commands_work_on_the_modes_data() {
    check(
        r#"
        1-Variable {1,2,2,9}:{Mod,Med,Q1,Q3}  ==>  {2,2,1.5,5.5}
        {1,2}->List 1:{3,1}->List 2:1-Variable:MeanX  ==>  1.5
        1-Variable {1,2},{0.5,1.5}:{MeanX,Med}  ==>  {1.75,2}
        1-Variable {1,2}:Scl:MeanX  ==>  Mem ERROR
        LinearReg {1,2}  ==>  Syn ERROR
        LogReg {1,10,100},{0,1,2}:\Ra  ==>  0
        PowerReg {1,2,3},{2,16,54},1:{\Ra,\Rb,250EstimateX}  ==>  {2,3,5}
        QuadReg {1,2,3},{1,4,9}:{\Rb,0EstimateY}  ==>  {0,0}
        QuadReg {1,2,3},{1,4,9}:4EstimateX  ==>  Ma ERROR
        Med-MedLine {1,2,3},{1,2,6},{2,1,1}:{\x1,\x2,\y3}  ==>  {1,1.5,6}
        Med-MedLine {1,2,3},{1,2,6},{1.5,1,1}  ==>  Ma ERROR
        P(0)  ==>  0.5
        3->P:P(2)  ==>  6
        "X²"->Y1:2->F Start:3->F End:1->F pitch:DispF-Tbl:F Result  ==>  [[2,4][3,9]]
        "X"->Y1:"2X"->Y2:T SelOff 1:{4}->List 2:VarList2:DispF-Tbl:F Result[1,2]  ==>  8
        an+1 Type:"3an+2"->an+1:1->a0:1->R Start:2->R End:DispR-Tbl:R Result  ==>  [[1,5][2,17]]
        "an+1+an"->an+2:1->a1:4->R Start:5->R End:ΣdispOn:DispR-Tbl:R Result  ==>  [[4,3,7][5,5,12]]
        "n²"->an:"n"->bn:R SelOff an:1->R Start:2->R End:DispR-Tbl:R Result  ==>  [[1,1][2,2]]
        "X"->Y1:StoGMEM 2:""->Y1:RclGMEM 2:4->X:Y1  ==>  4
        RclGMEM 1  ==>  Mem ERROR
        "X"->Y1:DrawDyna  ==>  Arg ERROR
        Graph ∫X²,0,3:Ans  ==>  9
        Tangent X²,1:PxlTest 2,84  ==>  1
        Normal X²,1:PxlTest 27,84  ==>  1
        Inverse X²:PxlTest 12,104  ==>  1
        4->RightYmax:RightYmax+Ymax  ==>  7.1
        d²/dx²(X^3,3,16)  ==>  Ma ERROR
        d²/dx²(X^6,0,1)  ==>  -0.0128
        d/dx(X,1,0)  ==>  Ma ERROR
        [[1,0][0,1]]^32766  ==>  [[1,0][0,1]]
        "#,
        Bench::calculate,
    );
}

#[test]
fn a_base_n_listing_has_prefixes_and_hexadecimal_digits() {
    let run = |code: &str| Bench::run(&format!("@@ Prog \"A\"\n@@ Base-n\n{code}"));
    check(
        "
        hFF+b10+o7  ==>  264
        Hex:1F and 0C  ==>  0000000𝗖
        Hex:A+d9+b11  ==>  00000016
        Hex:FF->A:A-1  ==>  000000𝗙𝗘
        Bin:Not 0 xor 1  ==>  1111111111111110
        0->S:Lbl 1:S+2->S:S<7=>Goto 1:S  ==>  8
        sin 1  ==>  Syn ERROR
        ",
        run,
    );
}

#[test]
fn a_table_draws_the_true_curve() {
    let drawn = |command: &str| {
        visible(
            &Bench::run(&format!("ViewWindow 0,6,1,-2,106,2\n\"3X²-2\"->Y1\n{command}")).workspace,
        )
    };
    assert_eq!(drawn("DrawFTG-Con"), drawn("DrawGraph"));
    assert_ne!(drawn("DrawFTG-Plt"), drawn("DrawGraph"));
}
