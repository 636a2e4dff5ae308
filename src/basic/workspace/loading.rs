//! Merges a backup's data and programs into memory. Whatever the backup lacks is kept.

use std::collections::BTreeMap;

use super::merging::{equation_title, function_title, numbered, sequence_title};
use super::saved_programs::SavedPrograms;
use super::{Data, Settings, TableKind};
use crate::memory::Loadable;

fn take_entries<K: Copy + Ord, V: PartialEq>(
    present: &mut BTreeMap<K, V>,
    loaded: BTreeMap<K, V>,
    title: impl Fn(K, &V) -> String,
    replaced: &mut Vec<String>,
) {
    for (key, value) in loaded {
        replaced.extend(present.get(&key).filter(|&old| *old != value).map(|old| title(key, old)));
        present.insert(key, value);
    }
}

impl Loadable for Data {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        let Self {
            settings,
            variables,
            lists,
            list_titles,
            matrices,
            functions,
            formulas,
            windows,
            pictures,
            captures,
            strings,
            statistics,
            equations,
            mut recursion,
            tables,
            graph_memories,
            dynamic_memory,
        } = loaded;
        take_entries(&mut self.lists, lists, |name, _| name.title(), replaced);
        self.list_titles.extend(list_titles);
        take_entries(&mut self.matrices, matrices, |name, _| name.title(), replaced);
        take_entries(&mut self.functions, functions, function_title, replaced);
        take_entries(&mut self.formulas, formulas, numbered("f"), replaced);
        take_entries(&mut self.windows, windows, numbered("V-Window "), replaced);
        take_entries(&mut self.pictures, pictures, numbered("Pict "), replaced);
        take_entries(&mut self.captures, captures, numbered("Capt "), replaced);
        take_entries(&mut self.strings, strings, numbered("Str "), replaced);
        take_entries(&mut self.graph_memories, graph_memories, numbered("GM"), replaced);
        take_entries(
            &mut self.equations,
            equations,
            |kind, _| equation_title(kind).into(),
            replaced,
        );
        let table_title = |kind, _: &_| match kind {
            TableKind::Functions => "TABLE's table".to_owned(),
            TableKind::Recursion => "RECUR's table".to_owned(),
        };
        take_entries(&mut self.tables, tables, table_title, replaced);

        for (name, value) in variables.in_use() {
            let old = std::mem::replace(&mut self.variables[name], value);
            if !old.is_zero() && old != value {
                replaced.push(format!("the variable {}", name.token().text()));
            }
        }
        if recursion.sequences.iter().any(|sequence| !sequence.formula.is_empty()) {
            for (index, old) in self.recursion.sequences.iter().enumerate() {
                let new = &mut recursion.sequences[index];
                if new.formula.is_empty() {
                    new.clone_from(old);
                } else if !old.formula.is_empty() && old.formula != new.formula {
                    replaced.push(sequence_title(index).to_owned());
                }
            }
            self.recursion = recursion;
        }
        if let Some(new) = dynamic_memory
            && self.dynamic_memory.replace(new.clone()).is_some_and(|old| old != new)
        {
            replaced.push("DYNA's memory".to_owned());
        }
        if !statistics.values.is_empty() {
            self.statistics = statistics;
        }
        if ![&settings, &Settings::default()].contains(&&self.settings) {
            replaced.push("the settings".to_owned());
        }
        self.settings = settings;
    }
}

impl Loadable for SavedPrograms {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        for program in loaded.0 {
            if self.put(program.clone()).is_some_and(|old| old != program) {
                replaced.push(format!("the program {}", program.title_ref()));
            }
        }
    }
}
