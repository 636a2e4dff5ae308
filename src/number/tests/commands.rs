//! The numerical commands, sums and matrices.

use super::*;

#[test]
fn derivatives() {
    assert_shown(
        Angle::Rad,
        &[
            ("d/dx(X^3+4X²+X-6,3)", "52"),
            ("d/dx(sin X,1)", "0.5403023059"),
            ("d/dx(sin X,pi/2)", "0"),
            ("d2/dx2(exp X,1)", "2.718281828"),
            ("d2/dx2(sin X,pi)", "0"),
            // Round steps would land on the same phase, or pass over what matters.
            ("d/dx(sin (2piX),100)", "6.283185307"),
            ("d/dx(Int X,1000.5)", "0"),
            ("d/dx(exp (-(X-1000)²),1000.5)", "-0.7788007831"),
            // The step must suit the scale.
            ("d/dx(X²+1E6,1)", "2"),
            ("d/dx(ln X,1E20)", "1.ᴇ-20"),
            ("d/dx(X²,1E-20)", "2.ᴇ-20"),
            ("d/dx(Int X,1)", "Ma ERROR: no slope here"),
            ("d/dx(cbrt X,0)", "Ma ERROR: no slope here"),
            ("d2/dx2(Abs X,0)", "Ma ERROR: no slope here"),
        ],
    );
}

#[test]
fn integrals() {
    assert_shown(
        Angle::Rad,
        &[
            ("Integral(2X²+3X+4,1,5)", "134.6666667"),
            ("Integral(X,3,1)", "-4"),
            ("Integral(X,2,2)", "0"),
            ("Integral(sin X,0,2pi)", "0"),
            ("Integral(sin X,0,1000)", "0.4376209237"),
            ("Integral(Int X,0,3.3)", "3.9"),
            // The function is undefined at an end, or at 0.
            ("Integral(1/sqrt (1-X²),-1,1)", "3.141592654"),
            ("Integral(sin X/X,-1,1)", "1.892166141"),
            // The function is almost 0 over nearly all of the range.
            ("Integral(exp (-X²),-1000,1000)", "1.772453851"),
            ("Integral(1/X,-1,1)", "Ma ERROR: diverges"),
            ("Integral(sqrt X,-1,1)", MA),
        ],
    );
}

#[test]
fn roots() {
    assert_shown(
        Angle::Rad,
        &[
            ("Solve(cos X=X,0)", "0.7390851332"),
            ("Solve(X²-2,1,-5,0)", "-1.414213562"),
            ("Solve(X²-2,1,2,5)", "Ma ERROR: no root"),
            ("Solve(X²-2,1,5,0)", MA),
            ("Solve(X-1E-20,1)", "1.ᴇ-20"),
            ("Solve(X-1E30,1)", "1.ᴇ+30"),
            ("Solve((X-100)(X-101)(X-102),0)", "100"),
            // The function touches 0, ends on it, or is lost in rounding around it.
            ("Solve((X-pi)²,0)", "3.141592654"),
            ("Solve(sqrt (X-2),5)", "2"),
            ("Solve(X^3-3X²+3X-1,0)", "1"),
            ("Solve(exp X-1,1)", "0"),
            // A pole, a near miss and an underflow are no roots.
            ("Solve(1/X,1)", "Ma ERROR: no root"),
            ("Solve(X²+0.001,10000)", "Ma ERROR: no root"),
            ("Solve(exp (-X²),0)", "Ma ERROR: no root"),
        ],
    );
}

#[test]
fn optima() {
    assert_shown(
        Angle::Rad,
        &[
            ("FMin(X^3-X,0,2)", "{0.5773502692,-0.3849001795}"),
            ("FMin(X^4+1,-1,2)", "{0,1}"),
            ("FMin(Abs (X-pi),0,5)", "{3.141592654,0}"),
            ("FMin(X²-4X+9,0,1E6)", "{2,5}"),
            ("FMin(X,0,3)", "{0,0}"),
            ("FMin(sqrt X,-1,2)", "{0,0}"),
            ("FMax(1/X,-1,1)", "Ma ERROR: no extremum"),
        ],
    );
}

#[test]
fn sums_and_sequences() {
    assert_shown(
        Angle::Rad,
        &[
            ("Sigma(1⌟K,K,1,5)", "2⌟17⌟60"),
            ("Sigma(sin (2piK/7),K,1,7)", "0"),
            ("Sigma(K,K,1,5,0)", MA),
            ("Seq(sin X,X,0,2pi,pi/2)", "{0,1,0,-1,0}"),
            ("Mean({1,2},{0,0})", MA),
            ("Median({1,2,3},{1,1,2})", "2.5"),
        ],
    );
}

#[test]
fn determinants_and_inverses() {
    assert_shown(
        Angle::Rad,
        &[
            ("Det [[123456789,123456788][123456790,123456789]]", "1"),
            ("Det [[0,1⌟2][1⌟3,1]]", "-1⌟6"),
            ("[[1,1⌟2][1⌟2,1⌟3]]⁻¹", "[[4,-6][-6,12]]"),
            ("[[1,{i}][0,2]]⁻¹", "[[1,-0.5𝐢][0,0.5]]"),
            ("[[3,2,7][1,9,4][5,6,1]]⁻¹*[[3,2,7][1,9,4][5,6,1]]", "[[1,0,0][0,1,0][0,0,1]]"),
            // These matrices are singular, apart from the rounding of their cells.
            ("Det ([[101,102,103][104,105,106][107,108,109]]/7)", "0"),
            ("([[1,2,3][4,5,6][7,8,9]]*1E8pi)⁻¹", MA),
            // The intermediate products are out of range.
            ("Det (100Identity 30)", "1.ᴇ+60"),
            ("Det (1E-20Identity 4)", "1.ᴇ-80"),
        ],
    );
}
