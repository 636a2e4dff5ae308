//! What the menus hold. An entry that does not work here is left out, and its key is left blank.

use crate::basic::tokens::*;
use crate::ui::{Menu, SoftKey};

pub(crate) type TokenMenu = Menu<Entry>;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Entry {
    Tokens(&'static [Token]),
    Action(MenuAction),
}

/// What a menu has its screen do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuAction {
    ShowSexagesimal,
    ToTop,
    ToBottom,
    Search,
}

/// `"label" TOKEN` types a token, and `TOKEN + 1` is the next of its run. `"label" => menu()` opens
/// a menu, `"label" (ACTION)` acts, and `_` leaves a gap.
macro_rules! menu {
    ($($label:tt $($token:ident $(+ $steps:literal)?)? $(($action:expr))? $(=> $menu:expr)?),* $(,)?) => {
        vec![$(entry!($label $($token $(+ $steps)?)? $(($action))? $(=> $menu)?)),*]
    };
}

macro_rules! entry {
    (_) => { None };
    ($label:literal => $menu:expr) => { SoftKey::submenu($label, $menu) };
    ($label:literal ($action:expr)) => { SoftKey::action($label, Entry::Action($action)) };
    ($label:literal $token:ident $(+ $steps:literal)?) => { SoftKey::token($label, Entry::Tokens(&[Token($token.0 $(+ $steps)?)])) };
}

/// A menu of `command` with each of some digits.
macro_rules! numbered {
    ($command:expr; $($digit:literal)*) => {
        vec![$(SoftKey::token(stringify!($digit), Entry::Tokens(&[$command, Token(DIGIT_0.0 + $digit)]))),*]
    };
}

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
        _,
        "COLR" => menu!["Orng" ORANGE, "Grn" GREEN],
        "HYP" => menu!["sinh" SINH, "cosh" COSH, "tanh" TANH, "sh⁻¹" ASINH, "ch⁻¹" ACOSH, "th⁻¹" ATANH],
        "PROB" => menu!["x!" FACTORIAL, "nPr" PERMUTATIONS, "nCr" COMBINATIONS, "Ran#" RANDOM],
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
        ],
        "FACT" => menu!["Xfct" X_FACTOR, "Yfct" Y_FACTOR],
        _,
        "GRPH" => menu!["Y" FUNCTION_Y, "r" FUNCTION_R, "Xt" FUNCTION_XT, "Yt" FUNCTION_YT, "X" FUNCTION_X],
    ]
}

pub(crate) fn prgm() -> TokenMenu {
    menu![
        "COM" => menu![
            "If" IF, "Then" THEN, "Else" ELSE, "I·End" IF_END, _,
            "For" FOR, "To" TO, "Step" STEP, "Next" NEXT, _,
            "Whl" WHILE, "W·E" WHILE_END, "Do" DO, "Lp·W" LOOP_WHILE,
        ],
        "CTL" => menu!["Prog" PROG, "Rtrn" RETURN, "Brk" BREAK, "Stop" STOP],
        "JUMP" => menu!["Lbl" LBL, "Goto" GOTO, "⇒" IMPLIES, "Isz" ISZ, "Dsz" DSZ],
        "?" ASK,
        "◢" DISPLAY,
        "CLR" => menu!["Text" CLR_TEXT, "Grph" CLR_GRAPH, "List" CLR_LIST],
        "DISP" => menu!["Stat" DRAW_STAT, "Grph" DRAW_GRAPH],
        "REL" => menu!["=" EQUAL, "≠" UNEQUAL, ">" GREATER, "<" LESS, "≥" AT_LEAST, "≤" AT_MOST],
        "I/O" => menu!["Lcte" LOCATE, "Gtky" GETKEY],
        ":" COLON,
    ]
}

pub(crate) fn sketch() -> TokenMenu {
    menu![
        "Cls" CLS, _, _, _,
        "GRPH" => menu![
            "Y=" GRAPH_Y, "r=" GRAPH_POLAR, "Prm" GRAPH_PARAMETRIC, "X=c" GRAPH_X, _,
            "Y>" GRAPH_ABOVE, "Y<" GRAPH_BELOW, "Y≥" GRAPH_AT_LEAST, "Y≤" GRAPH_AT_MOST,
        ],
        "PLOT" => menu!["Plot" PLOT, "Pl·On" PLOT_ON, "Pl·Of" PLOT_OFF, "Pl·Ch" PLOT_CHANGE],
        "LINE" => menu!["Line" LINE, "F·Lin" F_LINE],
        "Crcl" CIRCLE, "Vert" VERTICAL, "Hztl" HORIZONTAL,
        _, "Text" TEXT,
        "PIXL" => menu!["On" PIXEL_ON, "Off" PIXEL_OFF, "Chg" PIXEL_CHANGE],
        "Test" PIXEL_TEST,
    ]
}

pub(crate) fn zoom() -> TokenMenu {
    menu!["Fact" FACTOR]
}

pub(crate) fn window() -> TokenMenu {
    menu!["V·W" VIEW_WINDOW, "Sto" STO_WINDOW, "Rcl" RCL_WINDOW]
}

pub(crate) fn angles() -> TokenMenu {
    menu!["Deg" DEG, "Rad" RAD, "Gra" GRA]
}

pub(crate) fn coordinates() -> TokenMenu {
    menu!["On" COORD_ON, "Off" COORD_OFF]
}

pub(crate) fn grid() -> TokenMenu {
    menu!["On" GRID_ON, "Off" GRID_OFF]
}

pub(crate) fn axes() -> TokenMenu {
    menu!["On" AXES_ON, "Off" AXES_OFF]
}

pub(crate) fn labels() -> TokenMenu {
    menu!["On" LABEL_ON, "Off" LABEL_OFF]
}

pub(crate) fn derivatives() -> TokenMenu {
    menu!["On" DERIV_ON, "Off" DERIV_OFF]
}

pub(crate) fn formulas() -> TokenMenu {
    menu!["On" FUNC_ON, "Off" FUNC_OFF]
}

pub(crate) fn draw_types() -> TokenMenu {
    menu!["Con" CONNECTED, "Plot" DOTTED]
}

pub(crate) fn sketch_colors() -> TokenMenu {
    menu!["Blue" SKETCH_BLUE, "Orng" SKETCH_ORANGE, "Grn" SKETCH_GREEN]
}

pub(crate) fn curve_kinds() -> TokenMenu {
    menu![
        "Y=" Y_TYPE, "r=" POLAR_TYPE, "Prm" PARAMETRIC_TYPE, "X=c" X_TYPE, _,
        "Y>" ABOVE_TYPE, "Y<" BELOW_TYPE, "Y≥" AT_LEAST_TYPE, "Y≤" AT_MOST_TYPE,
    ]
}

pub(crate) fn list_files() -> TokenMenu {
    menu![
        "File1" FILE_1, "File2" FILE_1 + 1, "File3" FILE_1 + 2,
        "File4" FILE_1 + 3, "File5" FILE_1 + 4, "File6" FILE_6,
    ]
}

pub(crate) fn backgrounds() -> TokenMenu {
    menu!["None" BG_NONE, "PICT" => numbered![BG_PICT; 1 2 3 4 5 6]]
}

pub(crate) fn displays() -> TokenMenu {
    menu![
        "Fix" => numbered![FIX; 0 1 2 3 4 5 6 7 8 9],
        "Sci" => numbered![SCI; 0 1 2 3 4 5 6 7 8 9],
        "Nrm" NORM,
        "Eng" ENG,
    ]
}

/// SET UP in the program editor, where it types commands.
pub(crate) fn set_up() -> TokenMenu {
    menu![
        "ANGL" => angles(), "COOR" => coordinates(), "GRID" => grid(), "AXES" => axes(), "LABL" => labels(),
        "DISP" => menu!["Fix" FIX, "Sci" SCI, "Nrm" NORM, "Eng" ENG],
        "P/L" => sketch_colors(), "DRAW" => draw_types(), "DERV" => derivatives(),
        "BACK" => menu!["None" BG_NONE, "Pict" BG_PICT],
        "FUNC" => formulas(), _,
        "S·WIN" => menu!["Auto" STAT_WINDOW_AUTO, "Man" STAT_WINDOW_MANUAL],
        "LIST" => list_files(),
    ]
}

fn statistics() -> TokenMenu {
    menu![
        "DRAW" => menu!["On" DRAW_ON, "Off" DRAW_OFF],
        "GRPH" => menu![
            "GPH1" STAT_GRAPH_1, "GPH2" STAT_GRAPH_1 + 1, "GPH3" STAT_GRAPH_3, "Scat" SCATTER, "xy" XY_LINE,
        ],
        "LIST" => menu![
            "List1" LIST_1, "List2" LIST_1 + 1, "List3" LIST_1 + 2,
            "List4" LIST_1 + 3, "List5" LIST_1 + 4, "List6" LIST_6,
        ],
        "MARK" => menu!["▫" SQUARE, "×" CROSS, "·" DOT],
        "COLR" => menu!["Blue" BLUE, "Orng" ORANGE, "Grn" GREEN],
    ]
}

fn other_modes() -> TokenMenu {
    menu![
        "STAT" => statistics(),
        "MAT" => menu!["Swap" SWAP, "×Rw" SCALE_ROW, "×R+" ADD_SCALED_ROW, "Rw+" ADD_ROW],
        "LIST" => menu!["Srt·A" SORT_UP, "Srt·D" SORT_DOWN],
        "GRPH" => menu![
            "SEL" => menu!["On" SELECT_ON, "Off" SELECT_OFF],
            "TYPE" => curve_kinds(),
            "COLR" => menu!["Blue" BLUE_GRAPH, "Orng" ORANGE_GRAPH, "Grn" GREEN_GRAPH],
        ],
    ]
}

fn symbols() -> TokenMenu {
    menu![
        "'" COMMENT, "\"" QUOTE, "~" RANGE, "*" ASTERISK, "/" SLASH, "#" HASH,
    ]
}

/// The program editor's own row.
pub(crate) fn editor() -> TokenMenu {
    menu![
        "TOP" (MenuAction::ToTop), "BTM" (MenuAction::ToBottom), "SRC" (MenuAction::Search),
        "MENU" => other_modes(), _, "SYBL" => symbols(),
    ]
}

/// The row of a screen that asks for a text.
pub(crate) fn prompt() -> TokenMenu {
    menu![_, _, _, _, _, "SYBL" => symbols()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::is_supported;
    use crate::ui::Effect;

    fn check(menu: TokenMenu) {
        for key in menu.into_iter().flatten() {
            assert!(key.fits(), "{} is too wide", key.label);
            match key.effect {
                Effect::Opens(inner) => check(inner),
                Effect::Gives(Entry::Tokens(tokens)) => {
                    assert!("*/#".contains(&key.label) || is_supported(tokens[0]), "{}", key.label);
                }
                Effect::Gives(Entry::Action(_)) => {}
            }
        }
    }

    #[test]
    fn every_entry_works_and_its_label_fits() {
        for menu in [optn, vars, prgm, sketch, zoom, window, set_up, editor, displays, backgrounds]
        {
            check(menu());
        }
    }
}
