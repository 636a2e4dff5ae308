use super::{Bench, check};
use crate::basic::tokens::Token;
use crate::basic::workspace::Variable;
use crate::basic::{Speed, Status};
use crate::ui::Font;

#[test]
fn functions_of_whole_numbers_and_of_chance() {
    check(
        "{MOD(17,3),MOD(-17,3),MOD(17,-3),-17 Rmdr 3,-17 Int÷ 3}  ==>  {2,1,2,-2,-5}
         1+17 Int÷ 3×2  ==>  11
         MOD({4,5},2  ==>  {0,1}
         MOD(1,0)  ==>  Ma ERROR
         1.5 Rmdr 2  ==>  Ma ERROR
         {GCD(28,-35),LCM(4,6),LCM(0,0),logab(2,8),RndFix(2÷3,2)}  ==>  {7,12,0,3,0.67}
         {1 Xor 1,2 Xor 0,0 Xor 1 And 0}  ==>  {0,1,0}
         RanInt#(-1,2,500)→List 26:{Min(List 26),Max(List 26),Dim List 26}  ==>  {-1,2,500}
         RanInt#(2,1)  ==>  Arg ERROR
         RanList#(99)→List 1:{Dim List 1,Max(List 1)<1,Max(List 1)>Min(List 1)}  ==>  {99,1,1}
         {1,4,9}→List 7:ΔList 7  ==>  {3,5}",
        Bench::run,
    );
}

/// The values that are not plain to see are from mpmath.
#[test]
fn distributions_keep_their_digits_in_the_tails() {
    check(
        r#"NormCD(-1,1)  ==>  0.6826894921
         NormCD(10,1E99)  ==>  7.619853024ᴇ-24
         NormCD(-1E99,{100,115},15,100)  ==>  {0.5,0.8413447461}
         NormCD(0,1E-40,1,1)  ==>  Ma ERROR: too many digits cancel
         {NormPD(0),InvNormCD(.975),InvNormCD("C",.95),InvNormCD(1,.5,2,7)}  ==>  {0.3989422804,1.959963985,-1.959963985,7}
         {tCD(0,1,1),InvTCD(.25,1),ChiPD(0,2),InvChiCD(e^-3,2),FCD(0,3,2,2),InvFCD(.25,2,2)}  ==>  {0.25,1,0.5,6,0.75,3}
         BinomialPD(4,.5)×16  ==>  {1,4,6,4,1}
         {BinomialCD(2,4,.5),BinomialCD(1,2,4,.5),InvBinomialCD(.6875,4,.5)}  ==>  {0.6875,0.625,2}
         {PoissonPD(0,1),InvPoissonCD(PoissonCD(7,3),3)}  ==>  {0.3678794412,7}
         {GeoPD(3,.5),GeoCD(3,.5),InvGeoCD(.875,.5),HypergeoPD(1,2,2,5)}  ==>  {0.125,0.875,3,0.6}
         NormPD(1,0,0)  ==>  Ma ERROR
         InvNormCD(1)  ==>  Ma ERROR
         BinomialPD(1.5,4,.5)  ==>  Ma ERROR
         NormCD(1)  ==>  Syn ERROR
         NormCD({1,2},{3,4,5})  ==>  Dim ERROR
         Abs (Mean(RanBin#(10,.3,200))-3)<.5  ==>  1
         Abs (StdDev(RanNorm#(2,50,200))-2)<.5  ==>  1"#,
        Bench::run,
    );
}

#[test]
fn roots_spreads_powers_and_echelon_forms() {
    check(
        "SolveN(X²=9)  ==>  {-3,3}
         SolveN(A^3-A,A,0,5)  ==>  {0,1}
         SolveN(X²=9,-5,0)  ==>  {-3}
         SolveN(X²+1)  ==>  Ma ERROR: no root
         {StdDev({1,3,5}),Variance({1,4},{2,1}),MOD_Exp(2,100,1001)}  ==>  {2,3,562}
         Rref [[2,1,5][1,-1,1]]  ==>  [[1,0,2][0,1,1]]
         Rref [[.1,.2,.3][.4,.5,.6][.7,.8,.9]]  ==>  [[1,0,-1][0,1,2][0,0,0]]
         Rref [[0,1,2,1][0,2,4,5]]  ==>  [[0,1,2,0][0,0,0,1]]
         ViewWindow 0,63,0,0,1,0:Xdot  ==>  0.5",
        Bench::run,
    );
}

#[test]
fn strings_are_stored_joined_cut_and_searched() {
    check(
        r#""sin x"→Str 20:"<"+Str 20+Str 3+">"  ==>  <sin x>|Done
         "ABCDE"→Str 1:StrLeft(Str 1,2)+StrRight(Str 1,1)+StrMid(Str 1,2,2)+StrMid(Str 1,4)  ==>  ABEBCDE|Done
         StrLeft("AB",9)+StrMid("AB",9)+StrJoin("c",StrUpr("d1"))+StrLwr(StrInv("FE  ==>  ABcD1ef|Done
         StrShift("ABC",1)+StrShift("ABC")+StrRotate("ABC",4)+StrRotate("",1)  ==>  BCABBCA|Done
         {StrLen("■é"),StrCmp("A","B"),StrCmp("A","A"),StrSrc("ABAB","B",3),StrSrc("A","C")}  ==>  {2,-1,0,4,0}
         2→A:"A+1"→Str A:Str 2→fn20:Exp(Str 2)×fn20  ==>  9
         "2X"→Y1:Exp->Str(Y1,Str 1):Locate 9,1,Str 1:Locate 20,1,"X"  ==>  2X         X
         "say \"A:B\" \\"  ==>  say "A:B" \|Done
         Locate 20,1,"¥":Locate 21,1,"¥"  ==>  ¥¥
         "A"→Str 1:Lbl 1:Str 1+Str 1→Str 1:Goto 1  ==>  Mem ERROR
         "A"→Str 21  ==>  Arg ERROR
         "\@F9\@38\@F9\@3F1"→Str 1:Exp(Str 1)  ==>  Stk ERROR
         1+Str 1  ==>  Syn ERROR"#,
        Bench::run,
    );
    let mut bench = Bench::run("?→Str 1:StrLen(Str 1)");
    bench.interpreter().answer("1++".chars().map(Token::ascii).collect());
    assert_eq!(bench.settled().outcome(), "3");
}

#[test]
fn memory_is_larger_only_for_a_later_program() {
    check(
        r#"999→Dim List 7:1→List 7[999]:Sum List 7  ==>  1
         256→Dim List 1  ==>  Dim ERROR
         1000→Dim List 7  ==>  Dim ERROR
         For 1→B To 2:For 1→A To 26:999→Dim List A:Next:File2:Next:List 7  ==>  Mem ERROR
         "HI"→List 25[0]:5→List "HI"[2]:List 25  ==>  {0,5}
         [[1→Mat A:[[2→Mat B:ClrMat A:Mat B[1,1]  ==>  2
         [[1→Mat A:ClrMat :Mat A  ==>  Mem ERROR
         {1→List 26:ClrList:List 26  ==>  Mem ERROR
         PxlOn 1,1:StoPict 20:Cls:RclPict 20:PxlTest 1,1  ==>  1
         RclCapt 1  ==>  Mem ERROR
         {1,2,3→List 7:Σ(List 7[K,K,2,3  ==>  5
         {1,3→List 7:1→Tθmin:2→Tθmax:1→Tθptch:Graph (X,Y)=(List 7[T],0):X  ==>  3
         \@A70+MOD(2,2)  ==>  1
         MOD(1,2):If 1:Then 4:Else If 1:Then 5:IfEnd:6  ==>  4"#,
        Bench::run,
    );
}

#[test]
fn a_menu_goes_on_at_the_chosen_label() {
    for (index, outcome) in [(0, "1"), (1, "Go ERROR")] {
        let mut bench = Bench::run(r#"Menu "T","yes",A,"no",2:Stop:Lbl A:1"#);
        let Status::Choosing(choice) = bench.interpreter().status().clone() else {
            panic!("no menu")
        };
        bench.interpreter().choose(choice.entries[index].1);
        assert_eq!(bench.settled().outcome(), outcome);
    }
}

#[test]
fn a_later_program_runs_at_its_models_pace() {
    let passes_in_a_second = |start: &str| {
        let mut bench = Bench::loaded(&format!("{start}:Lbl 1:X+1→X:Goto 1"));
        (0..100).for_each(|_| bench.execution.tick(&mut bench.workspace, Speed::Real));
        bench.workspace.data.variables[Variable::X].to_string()
    };
    assert_eq!(["Deg", "ClrMat "].map(passes_in_a_second), ["97", "266"]);
}

#[test]
fn every_later_character_that_is_known_has_a_glyph() {
    let characters =
        (0xE500..=0xE7FF).flat_map(|code| Token(code).text().chars()).filter(|&c| c != '?');
    for (character, font) in characters.flat_map(|c| [(c, Font::Large), (c, Font::Graph)]) {
        assert!(font.ink(character).ne(font.ink('?')), "{font:?} lacks {character}");
    }
}
