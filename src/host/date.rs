//! Today's date, and dates as text, for telling the calculator what day it is.

use anyhow::{Context, Result};
use chrono::{Datelike, Local, NaiveDate};

use crate::support::text::quoted;

pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub(crate) fn parse(text: &str) -> Result<NaiveDate> {
    let is_whole = |date: &NaiveDate| (1000..=9999).contains(&date.year());
    let date = text.parse().ok().filter(is_whole);
    date.with_context(|| format!("{} is no date such as 2026-12-31", quoted(text)))
}
