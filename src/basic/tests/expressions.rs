use super::{Bench, check};
use crate::basic::Status;

#[test]
fn priorities_are_the_real_ones() {
    check(
        "1÷2π  ==>  0.1591549431
         6÷2(1+2)  ==>  1
         3→A:6÷2A  ==>  1
         sin 2π  ==>  0
         √4÷2  ==>  1
         -2^4  ==>  -16
         2^3^2  ==>  64
         2^-1  ==>  0.5
         2√4×3  ==>  12
         Deg:cos (3)^2×0+cos (30)^1  ==>  0.8660254038
         2×5 nCr 2  ==>  20
         3!²  ==>  36
         1⌟2^2  ==>  1⌟4
         1+1=2 And 3>4 Or 1  ==>  1
         Not 0+1  ==>  2
         Int 6×0.5+7  ==>  10
         0.5→A:Int 7A+7  ==>  10
         ((1+2)×(3+4  ==>  21
         (1+2→A:A²  ==>  9
         --2  ==>  2
         .  ==>  0
         ᴇ2  ==>  100
         100Frac 0.37=37  ==>  1
         0.1+0.2-0.3  ==>  0",
        Bench::calculate,
    );
}

#[test]
fn variables_and_ans_hold_results() {
    check(
        "2+3:Ans×2  ==>  10
         7→A~C:A+B+C  ==>  21
         2→r:3→θ:rθ  ==>  6
         4→a1:5→b0:a1b0  ==>  20
         1+i→Z:Z²  ==>  2𝐢
         5→A:Mcl:A  ==>  0
         -2→Xmin:Xmin+Xmax  ==>  4.3
         \"X²+1\"→Y1:3→X:Y1  ==>  10
         \"2A\"→f1:4→A:f1+1  ==>  9
         Fix 2:1÷3:Rnd:Norm 1:Ans  ==>  0.33
         Sci 3:1234  ==>  1.23ᴇ+03
         Eng:1234  ==>  1.234k
         1▫30▫+0°30°36°  ==>  2.01
         Deg:πʳ  ==>  180",
        Bench::calculate,
    );
}

#[test]
fn lists_and_matrices_are_values() {
    check(
        "{1,2,3}²+1  ==>  {2,5,10}
         {1,2}×{3,4}  ==>  {3,8}
         {3,1,2→List 1:SortA(List 1):List 1  ==>  {1,2,3}
         {1,2→List 1:{8,9→List 2:SortD(List 1,List 2):List 2  ==>  {9,8}
         3→Dim List 2:7→List 2[2]:List 2  ==>  {0,7,0}
         {1→List 1:File2:{2→List 1:File1:List 1[1]  ==>  1
         {1→List 1:\\@F9\\@1C2:{2→List 1:File2:List 1[1]  ==>  2
         Sum Seq(X²,X,1,4,1)  ==>  30
         Max({1,5,2})-Min({4,3})  ==>  2
         Max({1,5},{4,3})  ==>  {4,5}
         Mean({1,2,6})+Median({1,2,6})  ==>  5
         Cuml {1,2,3}  ==>  {1,3,6}
         Percent {1,3}  ==>  {25,75}
         Prod {2,3,4}  ==>  24
         [[1,2][3,4]]×[[0,1][1,0  ==>  [[2,1][4,3]]
         [[1,2][3,4]]⁻¹  ==>  [[-2,1][1.5,-0.5]]
         Det Trn [[1,2][3,4]]  ==>  -2
         {2,3}→Dim Mat A:Fill(4,Mat A):5→Mat A[2,3]:Mat A  ==>  [[4,4,4][4,4,5]]
         Identity 2→Mat B:Dim Mat B  ==>  {2,2}
         Augment([[1][2]],[[3][4]])  ==>  [[1,3][2,4]]
         {1,2→List 1:{3,4→List 2:List→Mat(List 1,List 2)  ==>  [[1,3][2,4]]
         [[1,2][3,4→Mat A:Mat→List(Mat A,2)  ==>  {2,4}
         [[1,2][3,4→Mat A:Swap A,1,2:*Row+ 2,A,1,2:Mat A  ==>  [[3,4][7,10]]
         {1,2}:List Ans×2  ==>  {2,4}",
        Bench::calculate,
    );
}

#[test]
fn errors_have_their_real_names() {
    check(
        "1+  ==>  Syn ERROR
         1.2.3  ==>  Syn ERROR
         (2+3)ᴇ2  ==>  Syn ERROR
         1)  ==>  Syn ERROR
         1→2  ==>  Syn ERROR
         1÷0  ==>  Ma ERROR
         9ᴇ99×10  ==>  Ma ERROR
         ln 0  ==>  Ma ERROR
         List 3  ==>  Mem ERROR
         Mat A  ==>  Mem ERROR
         {1,2}+{1,2,3}  ==>  Dim ERROR
         {1→List 1:List 1[2]  ==>  Dim ERROR
         {200,200}→Dim Mat A  ==>  Mem ERROR
         Fix 10  ==>  Arg ERROR
         1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1  ==>  11
         1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1  ==>  Stk ERROR
         ((((((((((((((((((((((((((1  ==>  1
         (((((((((((((((((((((((((((1  ==>  Stk ERROR
         \"Y1\"→Y1:Y1  ==>  Stk ERROR",
        Bench::calculate,
    );
}

#[test]
fn an_error_is_placed_at_its_token_and_leaves_ans() {
    let mut bench = Bench::calculate("7:1+×2");
    assert!(matches!(bench.interpreter().status(), Status::Failed(fault) if fault.at == 4));
    let ans = bench.workspace.data.variables[crate::basic::workspace::Variable::ANS];
    assert_eq!(ans, 7.into());
}

#[test]
fn a_long_statement_goes_on_over_ticks_and_gives_its_result() {
    let mut bench = Bench::loaded("Σ(X,X,1,50000,1)");
    bench.execution.tick(&mut bench.workspace, crate::basic::Speed::Max);
    assert!(bench.execution.is_in_long_statement());
    assert_eq!(bench.settled().outcome(), "1250025000");
}
