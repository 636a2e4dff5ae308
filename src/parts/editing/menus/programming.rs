//! The menus of commands.

use super::*;

pub(crate) fn prgm() -> TokenMenu {
    menu![
        "COM" => menu![
            "If" IF, "Then" THEN, "Else" ELSE, "I·End" IF_END, _,
            "For" FOR, "To" TO, "Step" STEP, "Next" NEXT, _,
            "Whl" WHILE, "W·E" WHILE_END, "Do" DO, "Lp·W" LOOP_WHILE,
        ],
        "CTL" => menu!["Prog" PROG, "Rtrn" RETURN, "Brk" BREAK, "Stop" STOP],
        "JUMP" => jumps(),
        "?" ASK,
        "◢" DISPLAY,
        "CLR" => menu!["Text" CLR_TEXT, "Grph" CLR_GRAPH, "List" CLR_LIST],
        "DISP" => menu![
            "Stat" DRAW_STAT, "Grph" DRAW_GRAPH, "Dyna" DRAW_DYNA,
            "F·Tbl" => menu!["Tabl" SHOW_TABLE, "G·Cn" DRAW_TABLE_CURVES, "G·Plt" DRAW_TABLE_POINTS],
            "R·Tbl" => menu![
                "Tabl" SHOW_RECURSION, "Web" DRAW_WEB, "a·Cn" DRAW_TERMS_JOINED, "Σ·Cn" DRAW_SUMS_JOINED,
                "a·Pl" DRAW_TERMS, "Σ·Pl" DRAW_SUMS,
            ],
        ],
        "REL" => menu!["=" EQUAL, "≠" UNEQUAL, ">" GREATER, "<" LESS, "≥" AT_LEAST, "≤" AT_MOST],
        "I/O" => menu!["Lcte" LOCATE, "Gtky" GETKEY, "Send" SEND, "Recv" RECEIVE],
        ":" COLON,
    ]
}

pub(crate) fn sketch() -> TokenMenu {
    menu![
        "Cls" CLS, "Tang" TANGENT, "Nrm" NORMAL, "Inv" MIRRORED,
        "GRPH" => menu![
            "Y=" GRAPH_Y, "r=" GRAPH_POLAR, "Prm" GRAPH_PARAMETRIC, "X=c" GRAPH_X, "∫dx" GRAPH_INTEGRAL,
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

fn statistics() -> TokenMenu {
    menu![
        "DRAW" => menu!["On" DRAW_ON, "Off" DRAW_OFF],
        "GRPH" => menu![
            "GPH1" STAT_GRAPH_1, "GPH2" STAT_GRAPH_1 + 1, "GPH3" STAT_GRAPH_3, "Scat" SCATTER, "xy" XY_LINE,
            "Hist" HISTOGRAM, "Box" HISTOGRAM + 1, "ẍBox" HISTOGRAM + 2, "N·Dis" HISTOGRAM + 3, "Brkn" HISTOGRAM + 4,
            "X" LINEAR, "Med" LINEAR + 1, "X^2" LINEAR + 2, "X^3" LINEAR + 3, "X^4" LINEAR + 4,
            "Log" LOG_GRAPH, "Exp" EXP_GRAPH, "Pwr" POWER_GRAPH,
        ],
        "LIST" => menu![
            "List1" LIST_1, "List2" LIST_1 + 1, "List3" LIST_1 + 2,
            "List4" LIST_1 + 3, "List5" LIST_1 + 4, "List6" LIST_6,
        ],
        "MARK" => menu!["▫" SQUARE, "×" CROSS, "·" DOT],
        "COLR" => menu!["Blue" BLUE, "Orng" ORANGE, "Grn" GREEN],
        "CALC" => menu![
            "1VAR" ONE_VARIABLE, "2VAR" TWO_VARIABLE, _, _, _,
            "X" LINEAR_REG, "Med" LINEAR_REG + 1, "X^2" LINEAR_REG + 2, "X^3" LINEAR_REG + 3, "X^4" LINEAR_REG + 4,
            "Log" LINEAR_REG + 5, "Exp" LINEAR_REG + 6, "Pwr" POWER_REG,
        ],
    ]
}

fn other_modes() -> TokenMenu {
    menu![
        "STAT" => statistics(),
        "MAT" => menu!["Swap" SWAP, "×Rw" SCALE_ROW, "×R+" ADD_SCALED_ROW, "Rw+" ADD_ROW],
        "LIST" => menu!["Srt·A" SORT_UP, "Srt·D" SORT_DOWN],
        "GRPH" => menu![
            "SEL" => menu!["On" SELECT_ON, "Off" SELECT_OFF],
            _,
            "TYPE" => curve_kinds(),
            "COLR" => menu!["Blue" BLUE_GRAPH, "Orng" ORANGE_GRAPH, "Grn" GREEN_GRAPH],
            "MEM" => menu!["Sto" STO_GMEM, "Rcl" RCL_GMEM],
        ],
        "DYNA" => menu![
            "On" DYNA_ON, "Off" DYNA_OFF, "Var" D_VAR, "TYPE" => function_kinds(),
            "SPD" => menu!["Step" STOP_AND_GO, "Slow" NORMAL_SPEED + 2, "Nrm" NORMAL_SPEED, "Fast" NORMAL_SPEED + 1],
            "END" => dynamic_types(),
        ],
        "TABL" => menu!["On" TABLE_ON, "Off" TABLE_OFF, "TYPE" => function_kinds()],
        "RECR" => menu![
            "SEL" => menu!["On" RECUR_ON, "Off" RECUR_OFF], _, "TYPE" => recursion_kinds(),
            "n,aₙ" => menu![
                "n" RECUR_N, "aₙ" RECUR_A, "aₙ₊₁" RECUR_A + 1, "bₙ" RECUR_B, "bₙ₊₁" RECUR_B + 1,
            ],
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

pub(crate) fn base_n_editor() -> TokenMenu {
    let mut menu = editor();
    menu[3] = SoftKey::submenu("MENU", base_n());
    menu
}

pub(crate) fn base_n_prgm() -> TokenMenu {
    menu![
        "Prog" PROG, "JUMP" => jumps(), "?" ASK, "◢" DISPLAY, _,
        "=" EQUAL, "≠" UNEQUAL, ">" GREATER, "<" LESS, "≥" AT_LEAST,
        "≤" AT_MOST, ":" COLON,
    ]
}

fn jumps() -> TokenMenu {
    menu!["Lbl" LBL, "Goto" GOTO, "⇒" IMPLIES, "Isz" ISZ, "Dsz" DSZ]
}

pub(crate) fn recursion_kinds() -> TokenMenu {
    menu!["aₙ" GENERAL_TYPE, "aₙ₊₁" GENERAL_TYPE + 1, "aₙ₊₂" THREE_TERM_TYPE]
}
