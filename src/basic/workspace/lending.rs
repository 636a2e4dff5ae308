//! Keeps the user's data safe from what cfx does by itself. The built-in TACTIX runs on data of its own,
//! and settings that we supply to a program are undone afterwards.

use serde::{Deserialize, Serialize};

use super::data::Variables;
use super::{Data, Settings, Variable, Workspace};
use crate::basic::graph_screen::{GraphScreen, Window};
use crate::basic::tokens::RADIUS;
use crate::memory::{Item, Loadable, merge_value};
use crate::number::Scalar;

/// The user's data and graph, which are kept here while the built-in program runs.
#[derive(Clone)]
pub(super) struct SetAside {
    data: Data,
    graph: (GraphScreen, Option<Window>, Option<Window>),
}

/// What TACTIX remembers between runs. On a real unit it is in the variables r and θ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TactixRecord {
    /// The game's options, as digits to base 11. The value is 0 until some have been chosen.
    options: u32,
    highscore: u16,
}

impl Item for TactixRecord {
    const NAME: &str = "tactix-basic.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let options = merge_value(base.options, ours.options, theirs.options);
        Self { options, highscore: ours.highscore.max(theirs.highscore) }
    }
}

impl Loadable for TactixRecord {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        *self = loaded.or(*self);
    }
}

impl TactixRecord {
    const VARIABLES: [Variable; 2] = [Variable::named(RADIUS), Variable::THETA];

    /// What θ is without the highscore. The program checks that it fits r.
    fn check_number(options: u32) -> i64 {
        10_000 * (i64::from(options) + 9850)
    }

    /// Reads the record from the variables. Returns the default unless TACTIX has set them.
    fn in_variables(variables: &Variables) -> Self {
        let read = || {
            let [options, checked] =
                Self::VARIABLES.map(|name| variables[name].real().ok()?.to_integer());
            let options = u32::try_from(options?).ok()?;
            let highscore =
                u16::try_from(checked?.checked_sub(Self::check_number(options))?).ok()?;
            (highscore < 10_000).then_some(Self { options, highscore })
        };
        read().unwrap_or_default()
    }

    fn write_to(self, variables: &mut Variables) {
        let values =
            [self.options.into(), Self::check_number(self.options) + i64::from(self.highscore)];
        for (name, value) in Self::VARIABLES.into_iter().zip(values).filter(|_| self.options > 0) {
            variables[name] = Scalar::Real(value.into());
        }
    }

    /// Merges two records: this one's options if it has some, and the better highscore.
    fn or(self, other: Self) -> Self {
        let options = if self.options > 0 { self.options } else { other.options };
        Self { options, highscore: self.highscore.max(other.highscore) }
    }
}

impl Workspace {
    /// Lets a program change the settings for a while. What gets saved is still the user's settings.
    pub fn lend_settings(&mut self) {
        self.own_settings.get_or_insert_with(|| self.data.settings.clone());
    }

    /// Gives the built-in program fresh data, in the place of the user's.
    pub fn enter_built_in(&mut self) {
        if self.set_aside.is_none() {
            let mut data = Data::default();
            self.tactix_record().write_to(&mut data.variables);
            let graph = (
                std::mem::take(&mut self.graph),
                self.unzoomed.take(),
                self.previous_window.take(),
            );
            self.set_aside =
                Some(Box::new(SetAside { data: std::mem::replace(&mut self.data, data), graph }));
        }
    }

    /// Gives the user's data back. Does nothing unless the built-in program has been entered.
    pub fn leave_built_in(&mut self) {
        if self.set_aside.is_some() {
            self.tactix_record = self.tactix_record();
        }
        if let Some(own) = self.set_aside.take() {
            self.data = own.data;
            (self.graph, self.unzoomed, self.previous_window) = own.graph;
        }
    }

    /// Restores the user's data and settings, wherever a program had its own.
    pub fn restore_user_data(&mut self) {
        self.leave_built_in();
        if let Some(own) = self.own_settings.take() {
            self.set_window(own.window);
            self.data.settings = own;
        }
    }

    /// Returns the user's data, even while a program has its own data or settings.
    pub(super) fn own_data(&self) -> Data {
        let mut data = self.set_aside.as_ref().map_or(&self.data, |own| &own.data).clone();
        if let Some(own) = &self.own_settings {
            data.settings = own.clone();
        }
        data
    }

    /// Replaces the user's data. A program that has its own data or settings keeps them.
    pub(super) fn set_own_data(&mut self, mut data: Data) {
        let in_use = self.set_aside.as_ref().map_or(&self.data, |own| &own.data);
        if let Some(own) = &mut self.own_settings {
            *own = std::mem::replace(&mut data.settings, Settings::clone(&in_use.settings));
        }
        if let Some(own) = &mut self.set_aside {
            own.data = data;
            return;
        }
        if data.settings.window != self.data.settings.window {
            self.set_window(data.settings.window);
        }
        // Equal pictures may differ in the text that can be read back from them.
        if data != self.data {
            self.data = data;
        }
    }

    /// Returns TACTIX's record. Memory saved by an earlier release may have it in the user's variables.
    pub(super) fn tactix_record(&self) -> TactixRecord {
        let in_variables = TactixRecord::in_variables(&self.data.variables);
        match self.set_aside {
            Some(_) => in_variables.or(self.tactix_record),
            None => self.tactix_record.or(in_variables),
        }
    }
}
