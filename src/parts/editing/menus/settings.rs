//! The commands behind SET UP's choices.

use super::*;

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
        "FUNC" => formulas(), "SIML" => simultaneous(), "S·WIN" => stat_windows(), "LIST" => list_files(), _,
        "T·VR" => table_variables(), "ΣDSP" => sums(),
    ]
}

/// The kinds that TABLE and DYNA offer.
pub(crate) fn function_kinds() -> TokenMenu {
    curve_kinds().into_iter().take(3).collect()
}

pub(crate) fn bases() -> TokenMenu {
    menu!["Dec" DEC, "Hex" HEX, "Bin" BIN, "Oct" OCT]
}

pub(crate) fn stat_windows() -> TokenMenu {
    menu!["Auto" STAT_WINDOW_AUTO, "Man" STAT_WINDOW_MANUAL]
}

pub(crate) fn simultaneous() -> TokenMenu {
    menu!["On" SIMUL_ON, "Off" SIMUL_OFF]
}

pub(crate) fn sums() -> TokenMenu {
    menu!["On" SUMS_ON, "Off" SUMS_OFF]
}

pub(crate) fn dual_graphs() -> TokenMenu {
    menu!["Grph" DUAL_GRAPH, "GtoT" DUAL_TO_TABLE, "Off" DUAL_OFF]
}

pub(crate) fn dual_tables() -> TokenMenu {
    menu!["T+G" DUAL_TABLE, "Off" DUAL_OFF]
}

pub(crate) fn dynamic_types() -> TokenMenu {
    menu!["Cnt" DYNA_ENDLESS, "Stop" DYNA_STOP]
}

pub(crate) fn table_variables() -> TokenMenu {
    menu![
        "Rang" VAR_RANGE,
        "LIST" => menu![
            "List1" VAR_LIST_1, "List2" VAR_LIST_1 + 1, "List3" VAR_LIST_1 + 2,
            "List4" VAR_LIST_1 + 3, "List5" VAR_LIST_1 + 4, "List6" VAR_LIST_6,
        ],
    ]
}
