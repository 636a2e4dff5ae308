//! The tokens of later models. `later.tsv` spells the signs that games draw with, and all commands,
//! including those of the add-in C.Basic, so that a note can name the ones that do not run.

use super::{Token, among};

names! {
    MOD 0x7F3A, GCD 0x7F3C, LCM 0x7F3D, DIFFERENCES 0x7F52, LOG_TO_BASE 0x7F85, ROUND_TO 0x7F86,
    RANDOM_INTEGER 0x7F87, RANDOM_LIST 0x7F88, XOR 0x7FB4, QUOTIENT 0x7FBC, REMAINDER 0x7FBD,
    LINES_NORMAL 0xF71C, LINES_DOTTED 0xF71F, SKETCH_NORMAL 0xF78C, SKETCH_DOTTED 0xF78F,
    MENU 0xF79E, RCL_CAPTURE 0xF79F, ENG_ON 0xF90B, ENG_OFF 0xF90C, FORMULA 0xF91B, CLR_MAT 0xF91E,
    STR_JOIN 0xF930, STR_LEN 0xF931, STR_COMPARE 0xF932, STR_SEARCH 0xF933, STR_LEFT 0xF934,
    STR_RIGHT 0xF935, STR_MID 0xF936, FORMULA_TO_STR 0xF937, STR_VALUE 0xF938, STR_UPPER 0xF939,
    STR_REVERSE 0xF93B, STR_SHIFT 0xF93C, STR_ROTATE 0xF93D, STR 0xF93F,
    COLOR_AUTO 0xF973, COLOR_LINK 0xF97E, SET_COLOR 0xF998, LINE_COLOR 0xF999, BLACK 0xF99B,
    MAGENTA 0xF99D, CYAN 0xF99E, YELLOW 0xF99F, SKETCH_THIN 0xF9F3,
    SOLVE_ALL 0x7F30, POWER_MOD 0x7F3B, DEVIATION 0x7F3E, VARIANCE 0x7F3F, RANDOM_BINOMIAL 0x7F89,
    RANDOM_NORMAL 0x7F8A, X_DOT 0xF921, NORMAL_DENSITY 0xF980, NORMAL_LIMIT 0xF982, T_DENSITY 0xF983,
    CHI_DENSITY 0xF986, F_DENSITY 0xF989, F_AREA 0xF98A, BINOMIAL_DENSITY 0xF98C,
    POISSON_DENSITY 0xF98F, GEOMETRIC_DENSITY 0xF992, HYPERGEOMETRIC_LIMIT 0xF997,
    ECHELON_FORM 0x7F56,
    SIMPLIFY_AUTO 0xF730, NO_RESIDUALS 0xF776, STANDARD_QUARTILES 0xF787, DRAW_SPEED_NORMAL 0xF7BE,
    DRAW_SPEED_HIGH 0xF7BF, MIXED_FRACTIONS 0xF7CD, IMPROPER_FRACTIONS 0xF7CE, REAL_MODE 0xF908,
    RECTANGULAR_MODE 0xF909, OVERLAP_INEQUALITIES 0xF919,
    VAR_LIST 0xF91D, LINES_THIN 0xF9F4, REAL_BACKSLASH 0xE75C,
}

/// Runs of characters that the LCD shows as the nearest that it has, each with its first code.
const STAND_INS: [(u16, &str); 20] = [
    (0xE501, "AAAAÄAACEEEEIIIIDNOOOOÖOUUUÜYP"),
    (0xE520, "YAACCODEELNNORSSTUUZZZ"),
    (0xE590, "!?Ef.''\"\"cL"),
    (0xE5A1, "R°«»"),
    (0xE5A5, "▫×·"),
    (0xE5B0, "ᴇ𝐏rXY"),
    (0xE5C0, "0¹²³⁴56789"),
    (0xE5CB, "+⁻012"),
    (0xE5D0, "0₁₂3456789"),
    (0xE5E3, "♦"),
    (0xE5E8, "←→↑↓◀▶▲▼123456"),
    (0xE5FB, "789"),
    (0xE601, "aaaaäaaceeeeiiiidnooooöouuuüypßyaaccodeelnnorsstuuzzz"),
    (0xE647, "θ"),
    (0xE64B, "μ"),
    (0xE64F, "πpσ"),
    (0xE656, "x"),
    (0xE6BD, "ℯ"),
    (0xE741, "ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"),
    (0xE761, "abcdefghijklmnopqrstuvwxyz"),
];

impl Token {
    /// Returns the one character that the LCD shows for a later model's, so a screen keeps its layout.
    pub(super) fn stand_in(self) -> Option<&'static str> {
        let &(first, run) = STAND_INS.iter().rfind(|run| run.0 <= self.0)?;
        run.split_inclusive(|_| true).nth(usize::from(self.0 - first))
    }

    /// Whether the token is a letter or a sign of a later model, as opposed to a command.
    pub fn is_later_character(self) -> bool {
        (0xE5..=0xE7).contains(&(self.0 >> 8))
    }

    pub fn is_color_of_the_fx_cg(self) -> bool {
        among!(self, COLOR_AUTO..=COLOR_LINK | SET_COLOR..=YELLOW)
    }
}
