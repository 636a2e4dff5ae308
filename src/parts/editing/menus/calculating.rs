//! The menus of functions and variables.

use super::*;

pub(crate) fn optn() -> TokenMenu {
    menu![
        "LIST" => menu![
            "List" LIST, "L→M" LIST_TO_MAT, "Dim" DIM, "Fill" FILL, "Seq" SEQ,
            "Min" MIN, "Max" MAX, "Mean" MEAN, "Med" MEDIAN, _,
            "Sum" SUM, "Prod" PROD, "Cuml" CUML, "%" PERCENT,
        ],
        "MAT" => menu![
            "Mat" MAT, "M→L" MAT_TO_LIST, "Det" DET, "Trn" TRANSPOSE, "Aug" AUGMENT,
            "Iden" IDENTITY, "Dim" DIM, "Fill" FILL,
        ],
        "CPLX" => menu![
            "i" IMAGINARY, "Abs" ABS, "Arg" ARG, "Conj" CONJUGATE, "ReP" REAL_PART, "ImP" IMAGINARY_PART,
        ],
        "CALC" => menu![
            "Solv" SOLVE, "d/dx" DERIVATIVE, "d²" SECOND_DERIVATIVE, "∫dx" INTEGRAL, _,
            "FMin" F_MIN, "FMx" F_MAX, "Σ(" SIGMA,
        ],
        "STAT" => menu!["ẋ" ESTIMATE_X, "ŷ" ESTIMATE_Y],
        "COLR" => menu!["Orng" ORANGE, "Grn" GREEN],
        "HYP" => menu!["sinh" SINH, "cosh" COSH, "tanh" TANH, "sh⁻¹" ASINH, "ch⁻¹" ACOSH, "th⁻¹" ATANH],
        "PROB" => menu![
            "x!" FACTORIAL, "nPr" PERMUTATIONS, "nCr" COMBINATIONS, "Ran#" RANDOM, _,
            "P(" AREA_BELOW, "Q(" AREA_FROM_ZERO, "R(" AREA_ABOVE, "t(" STANDARDISED,
        ],
        "NUM" => menu!["Abs" ABS, "Int" INT, "Frac" FRAC, "Rnd" RND, "Intg" INTG],
        "ANGL" => menu![
            "°" IN_DEGREES, "r" IN_RADIANS, "g" IN_GRADS, "°'\"" SEXAGESIMAL, "→°'\"" (MenuAction::ShowSexagesimal),
            "Pol(" POL, "Rec(" REC,
        ],
        "ESYM" => menu![
            "m" MILLI, "μ" FEMTO + 3, "n" FEMTO + 2, "p" FEMTO + 1, "f" FEMTO,
            "k" KILO, "M" KILO + 1, "G" KILO + 2, "T" KILO + 3, "P" KILO + 4,
            "E" EXA,
        ],
        "PICT" => menu!["Sto" STO_PICT, "Rcl" RCL_PICT],
        "fn" => menu![
            "f1" F_MEMORY_1, "f2" F_MEMORY_1 + 1, "f3" F_MEMORY_1 + 2,
            "f4" F_MEMORY_1 + 3, "f5" F_MEMORY_1 + 4, "f6" F_MEMORY_6,
        ],
        "LOGIC" => menu!["And" AND, "Or" OR, "Not" NOT],
    ]
}

pub(crate) fn vars() -> TokenMenu {
    menu![
        "WIN" => menu![
            "X" => menu!["min" X_MIN, "max" X_MAX, "scal" X_SCALE],
            "Y" => menu!["min" Y_MIN, "max" Y_MAX, "scal" Y_SCALE],
            "T,θ" => menu!["min" T_MIN, "max" T_MAX, "ptch" T_PITCH],
            "R-X" => menu!["min" RIGHT_X_MIN, "max" RIGHT_X_MIN + 1, "scal" RIGHT_X_MIN + 2],
            "R-Y" => menu!["min" RIGHT_Y_MIN, "max" RIGHT_Y_MIN + 1, "scal" RIGHT_Y_MIN + 2],
            "R-T" => menu!["min" RIGHT_T_MIN, "max" RIGHT_T_MIN + 1, "ptch" RIGHT_T_MIN + 2],
        ],
        "FACT" => menu!["Xfct" X_FACTOR, "Yfct" Y_FACTOR],
        "STAT" => results(),
        "GRPH" => menu!["Y" FUNCTION_Y, "r" FUNCTION_R, "Xt" FUNCTION_XT, "Yt" FUNCTION_YT, "X" FUNCTION_X],
        "DYNA" => menu!["Strt" D_START, "End" D_START + 1, "ptch" D_PITCH],
        "TABL" => menu!["Strt" F_START, "End" F_START + 1, "ptch" F_PITCH, "Rslt" F_RESULT],
        "RECR" => recursion(),
        "EQUA" => menu!["S·Rlt" SIM_RESULT, "S·Cf" SIM_COEF, "P·Rlt" PLY_RESULT, "P·Cf" PLY_COEF],
    ]
}

fn results() -> TokenMenu {
    menu![
        "X" => menu![
            "n" COUNT, "ẍ" MEAN_X, "Σx" SUM_X, "Σx²" SUM_X_SQUARED, "xσn" DEVIATION_X,
            "σn-1" ESTIMATED_DEVIATION_X, "minX" MIN_X, "maxX" MAX_X,
        ],
        "Y" => menu![
            "ȳ" MEAN_Y, "Σy" SUM_Y, "Σy²" SUM_Y_SQUARED, "Σxy" SUM_XY, "yσn" DEVIATION_Y,
            "σn-1" ESTIMATED_DEVIATION_Y, "minY" MIN_Y, "maxY" MAX_Y,
        ],
        "GRPH" => menu![
            "a" FIT_A, "b" FIT_B, "c" FIT_C, "d" FIT_D, "e" FIT_E,
            "r" CORRELATION, "Q1" Q1, "Med" MED, "Q3" Q3, "Mod" MODE,
        ],
        "PTS" => menu![
            "x1" POINT_X1, "y1" POINT_X1 + 1, "x2" POINT_X1 + 2, "y2" POINT_X1 + 3, "x3" POINT_X1 + 4,
            "y3" POINT_Y3,
        ],
    ]
}

fn recursion() -> TokenMenu {
    menu![
        "FRM" => menu![
            "aₙ" RECUR_A, "aₙ₊₁" RECUR_A + 1, "aₙ₊₂" RECUR_A + 2,
            "bₙ" RECUR_B, "bₙ₊₁" RECUR_B + 1, "bₙ₊₂" RECUR_B + 2,
        ],
        "RANG" => menu![
            "Strt" R_START, "End" R_END, "a0" RECUR_A0, "a1" RECUR_A0 + 1, "a2" RECUR_A2,
            "b0" RECUR_B0, "b1" RECUR_B0 + 1, "b2" RECUR_B0 + 2, "aₙSt" AN_START, "bₙSt" BN_START,
        ],
        "Rslt" R_RESULT,
    ]
}

/// RUN's own row in base-n.
pub(crate) fn base_n() -> TokenMenu {
    menu![
        "d~o" => menu!["d" IN_DEC, "h" IN_HEX, "b" IN_BIN, "o" IN_OCT],
        "LOG" => menu!["Neg" BIT_NEG, "Not" BIT_NOT, "and" BIT_AND, "or" BIT_OR, "xor" BIT_XOR, "xnor" BIT_XNOR],
    ]
}
